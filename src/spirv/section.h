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
  explicit Section(u32 expectedWords = 0) { words_.reserve(expectedWords); }

  // Starts an instruction, and returns the room for its operands. That is valid until the next one.
  UMBER_INLINE u32* start(Opcode opcode, u32 operandCount) {
    u32* out = words_.extend(operandCount + 1);
    *out = (operandCount + 1) << 16 | opcode;
    return out + 1;
  }

  void add(Opcode opcode, Words operands, Slice<const u32> more = {});
  void addWithText(Opcode opcode, Words operands, Str text, Slice<const u32> more = {});
  // Moves all of `other` to before the word at `position`.
  void takeAt(u32 position, Section& other);

  static constexpr u32 wordsFor(Str text) { return static_cast<u32>(text.size() / 4 + 1); }

  Slice<u32> words() { return words_.slice(); }
  void truncate(u32 size) { words_.truncate(size); }

 private:
  Vec<u32> words_;
};

}  // namespace umber::spirv
