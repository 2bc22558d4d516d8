#include "format/wrapping.h"

#include "syntax/precedence.h"

namespace umber::formatting {
namespace {

// Brackets up to this wide, such as an index, look wrong when broken.
constexpr u32 kWidestUnbroken = 12;
// Elements up to this wide are packed several to a line.
constexpr u32 kWidestPacked = 16;

constexpr TokSet kSeparators{Tok::Comma, Tok::Semicolon};

}  // namespace

void Wrapper::write(Stretch atoms, u32 tail, u32 hang) {
  if (atoms.start == atoms.stop) return;
  if (writer_.fits(atoms, tail) || atoms_[atoms.start].depth >= kDeepestWrap) return writer_.put(atoms, hang);
  if (atoms_.find(Tok::Comma, atoms) != atoms.stop) return writeItems(atoms, {}, tail, hang);
  const u32 equal = atoms_.find({Tok::Equal, Tok::CompoundAssign}, atoms);
  if (equal + 1 < atoms.stop) return writeAssignment(atoms, equal, tail, hang);
  writeChain(atoms, tail, hang);
}

void Wrapper::writeAssignment(Stretch atoms, u32 equal, u32 tail, u32 hang) {
  const Stretch value{equal + 1, atoms.stop};
  writeOperand({atoms.start, value.start}, 0, hang);
  const bool movesDown = !writer_.fits(value, tail) && !atoms_[value.start].isGlued &&
                         writer_.fitsOnNewLine(value, tail, hang) && !hasWrappedChain(value);
  if (movesDown || atoms_[value.start].mustBreak) writer_.breakLine(hang);
  writeChain(value, tail, hang);
}

// Operators lead their lines. The author's breaks stay, and others come where the line is full.
void Wrapper::writeChain(Stretch atoms, u32 tail, u32 hang) {
  if (writer_.fits(atoms, tail)) return writer_.put(atoms, hang);
  u32 op = findLoosestOperator(atoms);
  if (op == atoms.stop) return writeOperand(atoms, tail, hang);

  writeChain({atoms.start, op}, 0, hang + 1);
  while (op != atoms.stop) {
    const Stretch operand{op + 1, findOperatorLike(op, {op + 1, atoms.stop})};
    const u32 room = operand.stop == atoms.stop ? tail : 0;
    if (atoms_[operand.start].mustBreak) {
      writer_.put(op, hang);
      writer_.breakLine(hang);
    } else {
      const bool staysUp = !atoms_[op].startedLine && !atoms_[operand.start].startedLine &&
                           (writer_.fits({op, operand.stop}, room) || canHug({op, operand.stop}, room, hang));
      if (!staysUp) writer_.breakLine(hang);
      writer_.put(op, hang);
    }
    writeChain(operand, room, hang + 1);
    op = operand.stop;
  }
}

// Brackets break if they do not fit with what follows them, up to the next that could break instead.
void Wrapper::writeOperand(Stretch atoms, u32 tail, u32 hang) {
  u32 opener = findBreakable(atoms);
  writer_.put({atoms.start, opener}, hang);
  while (opener != atoms.stop) {
    const Stretch brackets{opener, atoms_.after(opener)};
    const u32 next = findBreakable({brackets.stop, atoms.stop});
    const u32 room = atoms_.widthOf({brackets.stop, next}) + (next == atoms.stop ? tail : 1);
    if (writer_.fits(brackets, room)) {
      writer_.put(brackets, hang);
    } else {
      writeBrackets(opener, room, hang);
    }
    writer_.put({brackets.stop, next}, hang);
    opener = next;
  }
}

void Wrapper::writeBrackets(u32 opener, u32 tail, u32 hang) {
  const Atom& open = atoms_[opener];
  const Stretch contents{opener + 1, open.closer};
  writer_.put(opener, hang);
  const u32 level = writer_.level();
  const bool isSingle = atoms_.find(kSeparators, contents) == contents.stop;
  const bool endsAreFree = !atoms_[contents.start].mustBreak && !atoms_[contents.stop].mustBreak;
  if (isSingle && endsAreFree && open.opensList && canHug(contents, 1, level + 1)) {
    write(contents, tail + 1, hang);
    return writer_.put(open.closer, hang);
  }

  writer_.breakLine(level + 1);
  if (isSingle && !open.opensList) {
    write(contents, 0, level + 1);
  } else {
    writeItems(contents, packingOf(opener), 1, level + 1);
    if (open.opensList && atoms_[open.closer].allowsComma) writer_.putComma();
  }
  writer_.breakLine(level);
  writer_.put(open.closer, level);
}

void Wrapper::writeItems(Stretch items, Packing packing, u32 tail, u32 level) {
  bool wasBroken = false;
  for (u32 start = items.start, count = 0; start < items.stop; count++) {
    const Stretch item{start, atoms_.find(kSeparators, {start, items.stop})};
    const u32 room = item.stop == items.stop ? tail : 1;
    if (start != items.start && item.start != item.stop) {
      const bool startsRow = count % packing.mostPerLine == 0 || atoms_[start].mustBreak ||
                             (packing.keepsRows && atoms_[start].startedLine);
      if (startsRow || wasBroken || !writer_.fits(item, room))
        writer_.breakLine(level, packing.keepsRows ? Blank::AsWritten : Blank::Never);
    }
    wasBroken = item.start != item.stop && !writer_.fits(item, room);
    write(item, room, level + 1);
    if (item.stop != items.stop) writer_.put(item.stop, level);
    start = item.stop + 1;
  }
}

Wrapper::Packing Wrapper::packingOf(u32 opener) const {
  const Atom& open = atoms_[opener];
  const Stretch items{opener + 1, open.closer};
  const bool holdsParameters = opener > 2 && atoms_[opener - 2].kind == Tok::Fn;
  if (!open.opensList || holdsParameters || items.start == items.stop) return {1};
  if (open.keepsRows) return {.keepsRows = true};
  if (writer_.fits(items, 1)) return {};
  u32 count = 0;
  for (u32 start = items.start; start < items.stop; count++) {
    const u32 stop = atoms_.find(Tok::Comma, {start, items.stop});
    if (!open.opensAggregate || atoms_.widthOf({start, stop}) > kWidestPacked) return {1};
    start = stop + 1;
  }
  // A matrix of scalars has a line for each column.
  return open.matrixRows != 0 && count > 4 ? Packing{open.matrixRows} : Packing{};
}

// The first of those that bind least tightly, or the end.
u32 Wrapper::findLoosestOperator(Stretch atoms) const {
  u32 loosest = atoms.stop;
  for (u32 at = atoms_.after(atoms.start); at + 1 < atoms.stop; at = atoms_.after(at)) {
    if (!atoms_[at].isBinary || atoms_[at].isGlued) continue;
    if (loosest == atoms.stop || bindsTighter(precedenceOf(atoms_[loosest].op), precedenceOf(atoms_[at].op)))
      loosest = at;
  }
  return loosest;
}

u32 Wrapper::findOperatorLike(u32 model, Stretch atoms) const {
  const Precedence precedence = precedenceOf(atoms_[model].op);
  for (u32 at = atoms_.after(atoms.start); at + 1 < atoms.stop; at = atoms_.after(at)) {
    if (atoms_[at].isBinary && !atoms_[at].isGlued && precedenceOf(atoms_[at].op) == precedence) return at;
  }
  return atoms.stop;
}

bool Wrapper::hasWrappedChain(Stretch atoms) const {
  for (u32 op = findLoosestOperator(atoms); op != atoms.stop;
       op = findOperatorLike(op, {op + 1, atoms.stop})) {
    if (atoms_[op].startedLine || atoms_[op + 1].startedLine) return true;
  }
  return false;
}

// The opener of the first brackets that are worth breaking, or the end.
u32 Wrapper::findBreakable(Stretch atoms) const {
  for (u32 at = atoms.start; at < atoms.stop; at = atoms_.after(at)) {
    if (atoms_[at].kind != Tok::LeftParen && atoms_[at].kind != Tok::LeftBracket) continue;
    const Stretch brackets{at, atoms_.after(at)};
    const bool isAttribute = at > 2 && atoms_[at - 2].kind == Tok::At;
    if (!atoms_.canJoin(brackets)) return at;
    if (isAttribute || brackets.stop == at + 2) continue;
    if (atoms_.widthOf(brackets) > kWidestUnbroken) return at;
    if (atoms_.find(Tok::Comma, {at + 1, atoms_[at].closer}) != atoms_[at].closer) return at;
  }
  return atoms.stop;
}

// A call that would not fit on a line of its own may as well start on this one.
bool Wrapper::canHug(Stretch operand, u32 tail, u32 level) const {
  if (operand.start == operand.stop || writer_.fitsOnNewLine(operand, tail, level)) return false;
  const u32 first = operand.start + atoms_[operand.start].isBinary;
  if (findLoosestOperator({first, operand.stop}) != operand.stop) return false;
  const u32 opener = findBreakable(operand);
  return opener != operand.stop && atoms_[opener].opensList && writer_.fits({operand.start, opener + 1}, 0);
}

}  // namespace umber::formatting
