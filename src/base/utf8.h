#pragma once

#include "base/basics.h"

namespace umber {

constexpr bool isUtf8Continuation(char byte) { return (static_cast<u8>(byte) & 0xc0) == 0x80; }

struct CodePoint {
  static constexpr u32 kInvalid = ~0U;
  u32 value;
  u32 bytes;
};

// The code point at the start of `text`, which is not empty. A malformed byte is one invalid code point.
CodePoint decodeUtf8(Str text);

}  // namespace umber
