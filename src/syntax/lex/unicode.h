// The classes of code points beyond ASCII that WGSL tells apart.
#pragma once

#include "base/basics.h"

namespace umber {

// Whatever can start an identifier can also continue one. #identifiers
enum class XidClass : u8 { None, Continue, Start };

XidClass xidClassOf(u32 codePoint);

// #blankspace-and-line-breaks
constexpr bool isLineBreak(u32 codePoint) {
  return (codePoint >= '\n' && codePoint <= '\r') || codePoint == 0x85 || (codePoint | 1) == 0x2029;
}
constexpr bool isUnicodeBlank(u32 codePoint) { return isLineBreak(codePoint) || (codePoint | 1) == 0x200f; }

// CR LF counts as one.
u32 lineBreaksIn(Str text);

}  // namespace umber
