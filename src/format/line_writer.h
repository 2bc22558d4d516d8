// Writes atoms in order, on the lines that the layout chooses, and finds a place for each remark.
#pragma once

#include "format/atoms.h"
#include "format/format.h"

namespace umber::formatting {

// Whether a line break has a blank line with it.
enum class Blank : u8 { Never, AsWritten, Always };

class LineWriter {
 public:
  LineWriter(const Atoms& atoms, const Style& style);

  // The next atom starts a line. A level is a number of indents.
  void breakLine(u32 level, Blank blank = Blank::Never);
  // If the atom cannot stay on this line, it goes on one at level `hang`.
  void put(u32 atom, u32 hang);
  void put(Stretch atoms, u32 hang);
  void putComma();

  // Of the line that is being written, or that `breakLine` asked for.
  u32 level() const { return isBreakPending_ ? pendingLevel_ : level_; }
  // Whether the atoms can come next with no line break among them, and leave `tail` columns.
  bool fits(Stretch atoms, u32 tail) const;
  bool fitsOnNewLine(Stretch atoms, u32 tail, u32 level) const;

  bool isTooLong() const { return text_.size() > limits::kSourceBytes; }
  Str finish();

 private:
  // A comment at the end of a line of code.
  struct SideComment {
    u32 offset;
    u32 line;
    u32 column;
    u32 width;
  };

  void putRemarks(u32 atom);
  void startLineFor(const Remark& remark, u32 level, Blank blank);
  void putRemark(const Remark& remark);
  void putComment(Str comment);
  void endLine(bool withBlank);
  void startLine(u32 level, bool withBlank);
  void write(Str text);
  Str alignSideComments() const;

  const Atoms& atoms_;
  const Style& style_;
  Str lineEnd_;
  u32 indentColumns_;
  u32 marginColumns_;

  Text text_;
  Vec<SideComment> sideComments_;
  u32 line_ = 0;
  u32 column_ = 0;
  u32 level_ = 0;

  bool isBreakPending_ = true;
  u32 pendingLevel_ = 0;
  Blank pendingBlank_ = Blank::Never;

  // While formatting is off, nothing is written. The source from `offSince_` is copied when it comes on
  // again.
  bool isOff_ = false;
  u32 offSince_ = 0;
};

}  // namespace umber::formatting
