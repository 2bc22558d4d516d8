#include "base/utf8.h"

namespace umber {

UMBER_COLD CodePoint decodeUtf8(Str text) {
  constexpr CodePoint kMalformed{CodePoint::kInvalid, 1};
  constexpr u32 kSmallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const u32 lead = static_cast<u8>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const u32 bytes = __builtin_clz(~(lead << 24));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return kMalformed;
  u32 value = lead & (0x7f >> bytes);
  for (u32 i = 1; i < bytes; i++) {
    if (!isUtf8Continuation(text[i])) return kMalformed;
    value = value << 6 | (text[i] & 0x3f);
  }
  const bool surrogate = value >= 0xd800 && value <= 0xdfff;
  return value < kSmallest[bytes] || value > 0x10ffff || surrogate ? kMalformed : CodePoint{value, bytes};
}

}  // namespace umber
