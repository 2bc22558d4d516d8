#include "syntax/lex/unicode.h"

#include "base/utf8.h"
#include "syntax/lex/xid_table.h"

namespace umber {
namespace {

// The table unpacked for binary search, the first time that a source needs it.
struct XidIndex {
  u32 runs[kXidRunCount];  // First code point * 4 + class.

  UMBER_COLD XidIndex() {
    const u8* byte = kXidRuns;
    u32 start = 0x80;
    u32 kind = index(XidClass::Start);
    for (u32& run : runs) {
      u32 value = 0;
      for (u32 shift = 0; shift == 0 || byte[-1] >= 0x80; shift += 7) value |= (*byte++ & 0x7fU) << shift;
      kind = (kind + 1 + value % 2) % 3;
      run = start * 4 + kind;
      start += value / 2;
    }
  }
};

}  // namespace

UMBER_NOINLINE XidClass xidClassOf(u32 codePoint) {
  static const XidIndex xid;
  u32 low = 0;
  for (u32 high = kXidRunCount; high - low > 1;) {
    const u32 middle = (low + high) / 2;
    (xid.runs[middle] / 4 <= codePoint ? low : high) = middle;
  }
  return static_cast<XidClass>(xid.runs[low] % 4);
}

u32 lineBreaksIn(Str text) {
  u32 count = 0;
  for (size_t at = 0; at < text.size(); at++) {
    if (text[at] >= ' ' && text[at] <= '~') continue;
    const Str rest(text.data() + at, text.size() - at);
    count += isLineBreak(decodeUtf8(rest).value) && !rest.starts_with("\r\n");
  }
  return count;
}

}  // namespace umber
