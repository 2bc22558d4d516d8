#pragma once

#include "base/vec.h"

namespace umber {

// A place as JavaScript and GPUCompilationMessage count it: in UTF-16 code units, with lines and
// columns that start at 1.
struct Position {
  u32 offset;
  u32 line;
  u32 column;
};

// Translates byte offsets into one source. It costs nothing until asked, and then reads no further
// than it must. Each later answer takes constant time, however long the lines are.
class LineIndex {
 public:
  explicit LineIndex(Str source) : source_(source) {}

  Position positionOf(u32 byteOffset);
  // The inverse of Position::offset. It rounds down within a surrogate pair, and stops at the end.
  u32 byteOffsetOf(u32 utf16Offset) const;

 private:
  static constexpr u32 kCheckpointBytes = 256;

  Position advance(Position position, u32 from, u32 to) const;

  Str source_;
  Vec<Position> checkpoints_;
};

}  // namespace umber
