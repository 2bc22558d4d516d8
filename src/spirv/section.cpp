#include "spirv/section.h"

namespace umber::spirv {

UMBER_NOINLINE void Section::add(Opcode opcode, Words operands, Slice<const u32> more) {
  u32* out = start(opcode, static_cast<u32>(operands.size()) + more.size());
  for (const u32 word : operands) *out++ = word;
  for (const u32 word : more) *out++ = word;
}

UMBER_NOINLINE void Section::addWithText(Opcode opcode, Words operands, Str text, Slice<const u32> more) {
  const u32 textWords = wordsFor(text);
  u32* out = start(opcode, static_cast<u32>(operands.size()) + textWords + more.size());
  for (const u32 word : operands) *out++ = word;
  out[textWords - 1] = 0;
  std::memcpy(out, text.data(), text.size());
  out += textWords;
  for (const u32 word : more) *out++ = word;
}

}  // namespace umber::spirv
