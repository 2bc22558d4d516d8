#include "format/statements.h"

#include "format/wrapping.h"

namespace umber::formatting {
namespace {

class StatementWriter {
 public:
  StatementWriter(const Atoms& atoms, LineWriter& writer)
      : atoms_(atoms), writer_(writer), wrapper_(atoms, writer) {}

  // `terminator` is a comma for members, and otherwise a semicolon.
  void writeSequence(Stretch atoms, Tok terminator, u32 level) {
    bool followsBody = false;
    for (u32 at = atoms.start; at < atoms.stop;) {
      const bool hasBody = atoms_[endOfHead({at, atoms.stop}, terminator)].kind == Tok::LeftBrace;
      const bool standsApart =
          level == 0 && (hasBody || followsBody) && !atoms_[at].isHole && !atoms_[at - 1].isHole;
      writer_.breakLine(level, at == atoms.start ? Blank::Never
                               : standsApart     ? Blank::Always
                                                 : Blank::AsWritten);
      at = writeStatement({at, atoms.stop}, terminator, level);
      followsBody = hasBody;
    }
  }

 private:
  // A hole on lines of its own stands for whole statements, unless what follows can only continue it.
  bool isLoneHole(u32 at) const {
    using enum Tok;
    constexpr TokSet kContinues{Equal, CompoundAssign, Operator, Dot, Colon, Comma, Semicolon, LeftBrace};
    return atoms_[at].isHole && atoms_[at + 1].startedLine && !kContinues.has(atoms_[at + 1].kind);
  }

  // The terminator or the opening brace, or else where the statement ends without one.
  u32 endOfHead(Stretch rest, Tok terminator) const {
    u32 at = rest.start;
    while (atoms_[at].isHole && !isLoneHole(at) && at + 1 < rest.stop) at++;
    return isLoneHole(at) ? at + 1 : atoms_.find({terminator, Tok::LeftBrace}, rest);
  }

  // Returns where the next one starts.
  u32 writeStatement(Stretch rest, Tok terminator, u32 level) {
    u32 at = rest.start;
    do {
      const Stretch head{at, endOfHead({at, rest.stop}, terminator)};
      const bool hasBody = head.stop < rest.stop && atoms_[head.stop].kind == Tok::LeftBrace;
      // A header continues further in than its body.
      writeHead(head, hasBody ? 2 : 1, level, hasBody ? level + 2 : level + 1);
      at = hasBody ? writeBody(head, level) : head.stop;
    } while (at < rest.stop && atoms_[at].kind == Tok::Else && atoms_[at - 1].kind == Tok::RightBrace);
    while (at < rest.stop && atoms_[at].kind == terminator) writer_.put(at++, level);
    return at;
  }

  // A function's attributes have a line of their own. Others get one if the declaration is too long.
  void writeHead(Stretch head, u32 tail, u32 level, u32 hang) {
    u32 at = head.start;
    while (at + 1 < head.stop && atoms_[at].kind == Tok::At) {
      at += 2;
      if (at < head.stop && atoms_[at].kind == Tok::LeftParen) at = atoms_.after(at);
    }
    if (at != head.start && at < head.stop && (atoms_[at].kind == Tok::Fn || !writer_.fits(head, tail))) {
      wrapper_.write({head.start, at}, 0, level);
      writer_.breakLine(level);
      head.start = at;
    } else if (atoms_[at].kind == Tok::Else && atoms_[at].mustBreak) {
      writer_.breakLine(level);
    }
    wrapper_.write(head, tail, hang);
  }

  u32 writeBody(Stretch head, u32 level) {
    const u32 closer = atoms_[head.stop].closer;
    const Stretch body{head.stop + 1, closer};
    const bool isStruct = atoms_.find(Tok::Struct, head) != head.stop;
    writer_.put(head.stop, level);
    if (body.start != body.stop) {
      writeSequence(body, isStruct ? Tok::Comma : Tok::Semicolon, level + 1);
      if (isStruct && atoms_[closer].allowsComma) writer_.putComma();
      writer_.breakLine(level);
    }
    writer_.put(closer, level);
    return closer + 1;
  }

  const Atoms& atoms_;
  LineWriter& writer_;
  Wrapper wrapper_;
};

}  // namespace

void writeModule(const Atoms& atoms, LineWriter& writer) {
  StatementWriter(atoms, writer).writeSequence({1, atoms.end()}, Tok::Semicolon, 0);
}

}  // namespace umber::formatting
