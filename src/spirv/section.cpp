#include "spirv/section.h"

namespace umber::spirv {

UMBER_NOINLINE void Section::addShort(u32 header, u32 a, u32 b, u32 c, u32 d) {
  u32* const out = words_.extend(header >> 16, kSpareWords);
  out[0] = header;
  out[1] = a;
  out[2] = b;
  out[3] = c;
  out[4] = d;
}

UMBER_NOINLINE void Section::add(Opcode opcode, Words operands, Slice<const u32> more) {
  const auto count = static_cast<u32>(operands.size());
  u32* out = copyFew(start(opcode, count + more.size()), operands.begin(), count);
  for (const u32 word : more) *out++ = word;
}

UMBER_COLD void Section::addWithText(Opcode opcode, Words operands, Str text, Slice<const u32> more) {
  const u32 textWords = wordsFor(text);
  u32* out = start(opcode, static_cast<u32>(operands.size()) + textWords + more.size());
  for (const u32 word : operands) *out++ = word;
  out[textWords - 1] = 0;
  copyBytes(reinterpret_cast<char*>(out), text.data(), text.size());
  out += textWords;
  for (const u32 word : more) *out++ = word;
}

UMBER_COLD void Section::takeAt(u32 position, Section& other) {
  const u32 count = other.words_.size();
  const u32 following = words_.size() - position;
  u32* const gap = words_.extend(count) - following;
  std::memmove(gap + count, gap, following * sizeof(u32));
  std::memcpy(gap, other.words().data(), count * sizeof(u32));
  other.truncate(0);
}

}  // namespace umber::spirv
