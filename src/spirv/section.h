#pragma once

#include <initializer_list>

#include "base/vec.h"
#include "spirv/numbers.h"

namespace umber::spirv {

using Id = u32;
using Words = std::initializer_list<u32>;

// One of the runs of instructions that make up a module.
class Section {
 public:
  // The room that `start` gives has this many words more, which may be scribbled on.
  static constexpr u32 kSpareWords = 4;

  Section() = default;
  UMBER_INLINE explicit Section(u32 expectedWords) { words_.reserve(expectedWords); }

  // Starts an instruction, and returns the room for its operands. That is valid until the next one.
  UMBER_INLINE u32* start(Opcode opcode, u32 operandCount) {
    u32* out = words_.extend(operandCount + 1, kSpareWords);
    *out = (operandCount + 1) << 16 | opcode;
    return out + 1;
  }

  // Up to four operands go in registers.
  template <size_t N>
  requires(N <= kSpareWords) UMBER_INLINE void add(Opcode opcode, const u32 (&operands)[N]) {
    addShort((N + 1) << 16 | opcode, operands[0], N > 1 ? operands[1] : 0, N > 2 ? operands[2] : 0,
             N > 3 ? operands[3] : 0);
  }
  // The same with no call, for the commonest instructions.
  template <size_t N>
  UMBER_INLINE void addInline(Opcode opcode, const u32 (&operands)[N]) {
    u32* out = start(opcode, N);
    for (const u32 word : operands) *out++ = word;
  }
  void add(Opcode opcode) { addShort(1 << 16 | opcode, 0, 0, 0, 0); }
  void add(Opcode opcode, Words operands, Slice<const u32> more);
  void addModuleHeader(u32 minorVersion, Id bound) {
    const u32 header[] = {kMagicNumber, 0x10000 | minorVersion << 8, 0, bound, 0};
    std::memcpy(words_.extend(std::size(header)), header, sizeof header);
  }
  void addWithText(Opcode opcode, Words operands, Str text, Slice<const u32> more = {});
  void append(Section& other) { words_.append(other.words()); }
  // Moves all of `other` to before the word at `position`.
  void takeAt(u32 position, Section& other);

  static constexpr u32 wordsFor(Str text) { return static_cast<u32>(text.size() / 4 + 1); }

  Slice<u32> words() { return words_.slice(); }
  void truncate(u32 size) { words_.truncate(size); }

 private:
  void addShort(u32 header, u32 a, u32 b, u32 c, u32 d);

  Vec<u32> words_;
};

}  // namespace umber::spirv
