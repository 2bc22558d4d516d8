// How an instruction is stored, and a typed view of the operands of each shape in ops.h.
#pragma once

#include "base/check.h"
#include "diag/span.h"
#include "ir/ops.h"
#include "lang/types.h"

namespace umber::ir {

// Results, constants, variables and functions share one dense numbering.
enum class Value : u32 { None };

// WGSL's address spaces, and then the IR's own. None is for a parameter that is passed by value.
enum class Space : u8 {
  Function,
  Private,
  Workgroup,
  Uniform,
  Storage,
  Immediate,
  Handle,
  Input,
  Output,
  None
};
using SpaceSet = EnumSet<Space, u16>;

constexpr Space toSpace(AddressSpace space) { return static_cast<Space>(space); }
static_assert(toSpace(AddressSpace::Handle) == Space::Handle);

// Whether the host sees the bytes, so that they must have WGSL's layout.
constexpr bool isHostVisible(Space space) {
  return SpaceSet(Space::Uniform, Space::Storage, Space::Immediate).has(space);
}
// Whether a variable has a group and a binding.
constexpr bool isResource(Space space) {
  return SpaceSet(Space::Uniform, Space::Storage, Space::Handle).has(space);
}

// Operands that are all values.
struct Values {
  Slice<const u32> words;

  struct Iterator {
    const u32* at;
    Value operator*() const { return static_cast<Value>(*at); }
    void operator++() { at++; }
    bool operator!=(Iterator other) const { return at != other.at; }
  };

  Iterator begin() const { return {words.begin()}; }
  Iterator end() const { return {words.end()}; }
  u32 size() const { return words.size(); }
  bool empty() const { return words.empty(); }
  Value operator[](u32 i) const { return static_cast<Value>(words[i]); }
  Values first(u32 count) const { return {words.first(count)}; }
  Values from(u32 start) const { return {words.from(start)}; }
};

// A view of one instruction: a header, a type, a result or None, and operands.
class Instruction {
 public:
  static constexpr u32 kFixedWords = 3;

  explicit Instruction(const u32* words) : words_(words) {}

  // The Scalar that an operation works on, and the Space of its place if it has one.
  static constexpr u32 detail(Scalar scalar, Space space = Space::Function) {
    return index(scalar) | index(space) << 4;
  }
  static constexpr u32 header(Op op, u32 detail, u32 operandCount) {
    return index(op) | detail << 8 | operandCount << 16;
  }

  Op op() const { return static_cast<Op>(words_[0] & 0xff); }
  Space space() const { return static_cast<Space>(words_[0] >> 12 & 0xf); }
  // For a comparison or a conversion, the operand's.
  Scalar scalar() const { return static_cast<Scalar>(words_[0] >> 8 & 0xf); }
  TypeId type() const { return static_cast<TypeId>(words_[1]); }
  Value result() const { return static_cast<Value>(words_[2]); }

  const u32* address() const { return words_; }
  // Every operand, whatever it stands for.
  Slice<const u32> words() const { return {words_ + kFixedWords, words_[0] >> 16}; }

  // The operands that are values, variables or functions. Some of a texture operation's are None.
  Values values() const {
    const ShapeKind kind = shapeOf(op()).kind;
    if (kind >= ShapeKind::Texture)
      return {kind == ShapeKind::Texture ? words().from(1) : Slice<const u32>()};
    return {words().first(kind >= ShapeKind::Pick ? 1 : words().size())};
  }
  Value value(u32 i) const { return values()[i]; }

  // It is its own iterator.
  Instruction operator*() const { return *this; }
  void operator++() { words_ = words().end(); }
  bool operator!=(Instruction other) const { return words_ != other.words_; }

 private:
  const u32* words_;
};

struct Instructions {
  Slice<const u32> words;

  Instruction begin() const { return Instruction(words.begin()); }
  Instruction end() const { return Instruction(words.end()); }
};

// The operands of an instruction that must have this shape.
inline Slice<const u32> wordsOf(Instruction instruction, ShapeKind kind) {
  UMBER_CHECK(shapeOf(instruction.op()).kind == kind);
  return instruction.words();
}

struct PlaceOperands {
  Values values;  // To store, or for an atomic operation.
  Value variable;
  Values indices;  // Each is a u32, and that of a struct's member is a constant.

  static PlaceOperands of(Instruction instruction) { return of(instruction, instruction.op()); }
  // For a caller that knows the operation, and so needs no table.
  UMBER_INLINE static PlaceOperands of(Instruction instruction, Op op) {
    UMBER_CHECK(instruction.op() == op);
    const Values all{wordsOf(instruction, ShapeKind::Place)};
    const u32 count = shapeOf(op).count;
    return {all.first(count), all[count], all.from(count + 1)};
  }
};

struct PickOperands {
  Value composite;
  Slice<const u32> positions;  // Extract has one, and Shuffle one for each component of its result.

  static PickOperands of(Instruction instruction) {
    const Slice<const u32> words = wordsOf(instruction, ShapeKind::Pick);
    return {static_cast<Value>(words[0]), words.from(1)};
  }
};

struct CallOperands {
  Value function;
  Values arguments;

  static CallOperands of(Instruction instruction) {
    const Values all{wordsOf(instruction, ShapeKind::Call)};
    return {all[0], all.from(1)};
  }
};

struct CaseLabel {
  u32 bits;    // Of the selector.
  u32 target;  // The case's position.
};

struct SwitchOperands {
  static constexpr u32 kFixedWords = 3;

  Value selector;
  u32 caseCount;
  u32 defaultCase;
  Slice<const u32> labelWords;

  // Labels are in the order of their cases.
  u32 labelCount() const { return labelWords.size() / 2; }
  CaseLabel label(u32 i) const { return {labelWords[2 * i], labelWords[2 * i + 1]}; }

  static SwitchOperands of(Instruction instruction) {
    const Slice<const u32> words = wordsOf(instruction, ShapeKind::Switch);
    return {static_cast<Value>(words[0]), words[1], words[2], words.from(kFixedWords)};
  }
};

// What a texture operation does not use is None.
struct TextureOperands {
  static constexpr u32 kWords = 13;

  TypeId type;
  Value texture;  // A variable, as the sampler is.
  Value sampler;
  // An array's layer is the last component. Integer coordinates are unsigned and in range.
  Value coords;
  Value reference;  // The depth to compare with.
  Value component;  // To gather: a constant.
  Value texel;      // To store.
  Value bias;
  // An f32 to sample. Otherwise a u32, present for each texture that can have levels.
  Value level;
  Value ddx;
  Value ddy;
  Value offset;  // A constant.
  Value sample;

  static TextureOperands of(Instruction instruction) {
    TextureOperands operands;
    std::memcpy(&operands, wordsOf(instruction, ShapeKind::Texture).data(), sizeof operands);
    return operands;
  }
};
static_assert(sizeof(TextureOperands) == TextureOperands::kWords * sizeof(u32));

struct LineOperands {
  static constexpr u32 kWords = 2;

  u32 line;
  u32 column;

  static LineOperands of(Instruction instruction) {
    const Slice<const u32> words = wordsOf(instruction, ShapeKind::Line);
    return {words[0], words[1]};
  }
};

struct SourceOperands {
  static constexpr u32 kWords = 3;

  Span span;
  bool isStatement;  // Or else a call of a built-in function within one.

  static SourceOperands of(Instruction instruction) {
    const Slice<const u32> words = wordsOf(instruction, ShapeKind::Source);
    return {{words[0], words[1]}, words[2] != 0};
  }
};

}  // namespace umber::ir
