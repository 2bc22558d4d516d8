#include "format/line_writer.h"

namespace umber::formatting {
namespace {

constexpr u32 kTabColumns = 4;
constexpr Str kSpaces = " \t";

u32 columnsOfIndentation(Str text) {
  u32 columns = 0;
  for (const char c : text) columns += c == '\t' ? kTabColumns : 1;
  return columns;
}

Str withoutTrailingSpaces(Str text) { return {text.data(), text.find_last_not_of(kSpaces) + 1}; }

// The first line's ending decides.
Str lineEndOf(Str source) {
  const size_t at = source.find('\n');
  return at != Str::npos && at > 0 && source[at - 1] == '\r' ? "\r\n" : "\n";
}

// Whether every later line starts with a star, so that they can be indented with the first.
bool isStarred(Str comment) {
  for (size_t at = comment.find('\n'); at != Str::npos; at = comment.find('\n', at + 1)) {
    if (comment[comment.find_first_not_of(kSpaces, at + 1)] != '*') return false;
  }
  return true;
}

bool wantsBlank(Blank blank, u8 breaksWritten) {
  return blank == Blank::Always || (blank == Blank::AsWritten && breaksWritten > 1);
}

}  // namespace

LineWriter::LineWriter(const Atoms& atoms, const Style& style)
    : atoms_(atoms),
      style_(style),
      lineEnd_(lineEndOf(atoms.source)),
      indentColumns_(columnsOfIndentation(style.indent)),
      marginColumns_(columnsOfIndentation(style.margin)) {}

void LineWriter::breakLine(u32 level, Blank blank) {
  isBreakPending_ = true;
  pendingLevel_ = level;
  pendingBlank_ = blank;
}

bool LineWriter::fits(Stretch atoms, u32 tail) const {
  if (isBreakPending_) return fitsOnNewLine(atoms, tail, pendingLevel_);
  return atoms_.canJoin(atoms) && column_ + atoms_.widthOf(atoms) + tail <= style_.width;
}

bool LineWriter::fitsOnNewLine(Stretch atoms, u32 tail, u32 level) const {
  const u32 width = atoms_.widthOf(atoms) - atoms_[atoms.start].isSpaced;
  return atoms_.canJoin(atoms) && marginColumns_ + level * indentColumns_ + width + tail <= style_.width;
}

void LineWriter::put(Stretch atoms, u32 hang) {
  for (u32 at = atoms.start; at < atoms.stop; at++) put(at, hang);
}

void LineWriter::put(u32 at, u32 hang) {
  const Atom& atom = atoms_[at];
  if (atom.mustBreak && !isBreakPending_) breakLine(hang);
  const Str text = atom.span.in(atoms_.source);
  // At the start of a line, `#N` would be a directive.
  if (text.starts_with('#') && !text.starts_with("#{") && at > 1 && !atom.startedLine)
    isBreakPending_ = false;
  if (atom.remarksEnd != atoms_[at - 1].remarksEnd) {
    putRemarks(at);
  } else if (isBreakPending_) {
    startLine(pendingLevel_, wantsBlank(pendingBlank_, atom.breaksBefore));
  } else if (atom.isSpaced) {
    write(" ");
  }
  isBreakPending_ = false;
  write(text);
}

void LineWriter::putComma() { write(","); }

// Ends where the atom goes.
void LineWriter::putRemarks(u32 at) {
  const Atom& atom = atoms_[at];
  const bool isCloser = kClosers.has(atom.kind) || atom.kind == Tok::End;
  // Remarks before a closer are the last of its contents.
  const u32 level = pendingLevel_ + kClosers.has(atom.kind);
  Blank blank = isCloser && atoms_[at - 1].closer != at ? Blank::AsWritten : pendingBlank_;
  bool isSpaced = isBreakPending_ ||
                  !TokSet(Tok::LeftParen, Tok::LeftBracket, Tok::TemplateStart).has(atoms_[at - 1].kind);
  bool isOnNewLine = false;
  const Slice<const Remark> remarks = atoms_.remarksBefore(at);
  for (const Remark& remark : remarks) {
    if (isBreakPending_ && !remark.trails && (!isOnNewLine || remark.breaksBefore != 0)) {
      startLineFor(remark, level, blank);
      isOnNewLine = true;
      blank = Blank::AsWritten;
    } else if (isSpaced) {
      write(" ");
    }
    isSpaced = true;
    const Str text = remark.span.in(atoms_.source);
    if (remark.trails && &remark == remarks.begin() && text.starts_with("//") && !isOff_) {
      sideComments_.push({text_.size(), line_, column_, columnsOf(withoutTrailingSpaces(text))});
    }
    putRemark(remark);
  }
  if (isBreakPending_ && (!isOnNewLine || atom.breaksBefore != 0 || isCloser)) {
    startLine(pendingLevel_, !isCloser && wantsBlank(blank, atom.breaksBefore));
  } else if (!kFollowers.has(atom.kind) || atom.kind == Tok::RightBrace) {
    write(" ");
  }
}

// A directive keeps its own indentation, which some preprocessors insist on.
void LineWriter::startLineFor(const Remark& remark, u32 level, Blank blank) {
  if (remark.kind != Remark::Kind::Directive) return startLine(level, wantsBlank(blank, remark.breaksBefore));
  endLine(blank != Blank::Never && remark.breaksBefore > 1);
  const Str before = Span{0, remark.span.start}.in(atoms_.source);
  write(Span{static_cast<u32>(withoutTrailingSpaces(before).size()), remark.span.start}.in(atoms_.source));
}

void LineWriter::putRemark(const Remark& remark) {
  const Str text = remark.span.in(atoms_.source);
  if (remark.kind == Remark::Kind::On && isOff_) {
    isOff_ = false;
    write(Span{offSince_, remark.span.end}.in(atoms_.source));
    line_++;
  } else if (remark.kind == Remark::Kind::Comment) {
    putComment(text);
  } else if (remark.kind == Remark::Kind::Off && !isOff_) {
    isOff_ = true;
    offSince_ = remark.span.start;
  } else {
    write(text);
  }
}

void LineWriter::putComment(Str comment) {
  if (comment.starts_with("//")) return write(withoutTrailingSpaces(comment));
  if (isStarred(comment)) {
    for (size_t at = comment.find('\n'); at != Str::npos; at = comment.find('\n')) {
      write({comment.data(), at + 1});
      write(style_.margin);
      for (u32 i = 0; i < level_; i++) write(style_.indent);
      write(" ");
      comment.remove_prefix(comment.find_first_not_of(kSpaces, at + 1));
    }
  }
  write(comment);
}

void LineWriter::endLine(bool withBlank) {
  if (!text_.empty()) {
    write(lineEnd_);
    if (withBlank) write(lineEnd_);
  }
  line_ += 1 + withBlank;
  column_ = 0;
}

void LineWriter::startLine(u32 level, bool withBlank) {
  endLine(withBlank);
  write(style_.margin);
  for (u32 i = 0; i < level; i++) write(style_.indent);
  level_ = level;
  column_ = marginColumns_ + level * indentColumns_;
}

void LineWriter::write(Str text) {
  if (!isOff_ && !isTooLong()) text_.add(text);
  column_ += columnsOf(text);
}

Str LineWriter::finish() {
  const u32 end = atoms_.end();
  breakLine(0, Blank::AsWritten);
  put(end, 0);
  if (isOff_) {
    text_.add(Span{offSince_, static_cast<u32>(atoms_.source.size())}.in(atoms_.source));
  } else if (!isTooLong()) {
    text_.truncate(text_.size() - static_cast<u32>(style_.margin.size()));
  }
  return alignSideComments();
}

// Comments on consecutive lines start in one column, as far as the width allows.
Str LineWriter::alignSideComments() const {
  if (sideComments_.empty() || isTooLong()) return text_.str();
  Text aligned;
  u32 copied = 0;
  for (u32 first = 0, stop = 0; first < sideComments_.size(); first = stop) {
    u32 column = sideComments_[first].column;
    u32 widest = sideComments_[first].width;
    for (stop = first + 1; stop < sideComments_.size(); stop++) {
      const SideComment& next = sideComments_[stop];
      if (next.line != sideComments_[stop - 1].line + 1) break;
      if (max(column, next.column) + max(widest, next.width) > style_.width) break;
      column = max(column, next.column);
      widest = max(widest, next.width);
    }
    for (const SideComment& comment : sideComments_.slice().first(stop).from(first)) {
      aligned.add(Span{copied, comment.offset}.in(text_.str()));
      for (u32 at = comment.column; at < column; at++) aligned.add(' ');
      copied = comment.offset;
    }
  }
  return aligned.add(Span{copied, text_.size()}.in(text_.str())).str();
}

}  // namespace umber::formatting
