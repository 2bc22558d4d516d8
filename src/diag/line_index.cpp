#include "diag/line_index.h"

#include "base/utf8.h"

namespace umber {
namespace {

// A code point is counted at its first byte.
u32 utf16UnitsAt(char byte) {
  if (isUtf8Continuation(byte)) return 0;
  return static_cast<u8>(byte) >= 0xf0 ? 2 : 1;
}

// Whether a line break ends with the byte at `at`. #line-break
bool endsLineBreak(Str source, u32 at) {
  const auto before = [&](u32 back) { return at >= back ? static_cast<u8>(source[at - back]) : 0; };
  switch (before(0)) {
    case '\n':
    case '\v':
    case '\f': return true;
    case '\r': return at + 1 == source.size() || source[at + 1] != '\n';
    case 0x85: return before(1) == 0xc2;
    case 0xa8:
    case 0xa9: return before(1) == 0x80 && before(2) == 0xe2;
    default: return false;
  }
}

}  // namespace

Position LineIndex::advance(Position position, u32 from, u32 to) const {
  u32 lineStart = position.offset + 1 - position.column;
  for (u32 at = from; at < to; at++) {
    if (static_cast<signed char>(source_[at]) > '\r') [[likely]] {
      position.offset++;
      continue;
    }
    position.offset += utf16UnitsAt(source_[at]);
    if (endsLineBreak(source_, at)) {
      position.line++;
      lineStart = position.offset;
    }
  }
  position.column = position.offset + 1 - lineStart;
  return position;
}

Position LineIndex::positionOf(u32 byteOffset) {
  byteOffset = min(byteOffset, static_cast<u32>(source_.size()));
  const u32 nearest = byteOffset / kCheckpointBytes;
  while (checkpoints_.size() <= nearest) {
    const u32 at = checkpoints_.size() * kCheckpointBytes;
    checkpoints_.push(at == 0 ? Position{0, 1, 1} : advance(checkpoints_.back(), at - kCheckpointBytes, at));
  }
  return advance(checkpoints_[nearest], nearest * kCheckpointBytes, byteOffset);
}

u32 LineIndex::byteOffsetOf(u32 utf16Offset) const {
  u32 at = 0;
  for (u32 units = 0; at < source_.size(); at++) {
    units += utf16UnitsAt(source_[at]);
    if (units > utf16Offset) break;
  }
  return at;
}

}  // namespace umber
