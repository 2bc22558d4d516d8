// The IR: typed values that are assigned once, variables, and structured control flow, in one flat
// run of words. It has no pointers, overrides or abstract types, and knows no target.
#pragma once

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

constexpr Space toSpace(AddressSpace space) { return static_cast<Space>(space); }
static_assert(toSpace(AddressSpace::Handle) == Space::Handle);

// Whether the host sees the bytes, so that they must have WGSL's layout.
constexpr bool isHostVisible(Space space) { return space >= Space::Uniform && space <= Space::Immediate; }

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
  Slice<const u32> operands() const { return {words_ + kFixedWords, words_[0] >> 16}; }

  // It is its own iterator.
  Instruction operator*() const { return *this; }
  void operator++() { words_ = operands().end(); }
  bool operator!=(Instruction other) const { return words_ != other.words_; }

 private:
  const u32* words_;
};

struct Instructions {
  Slice<const u32> words;

  Instruction begin() const { return Instruction(words.begin()); }
  Instruction end() const { return Instruction(words.end()); }
};

// What a texture operation does not use is None.
struct TextureOperands {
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

  static constexpr u32 kWords = 13;

  static TextureOperands of(Instruction instruction) {
    TextureOperands operands;
    std::memcpy(&operands, instruction.operands().data(), sizeof operands);
    return operands;
  }
};
static_assert(sizeof(TextureOperands) == TextureOperands::kWords * sizeof(u32));

struct ScalarConstant {
  Value id;
  TypeId type;
  u32 bits;
};

// A parameter, or a variable whose contents start undefined.
struct Local {
  Value id;
  TypeId type;
  Space space;  // A parameter that has one stands for a whole variable of the caller's.
};

struct Variable {
  Value id;
  TypeId type;
  Space space;
  Access access;
  Value initializer;  // Private only.
  u32 group;
  u32 binding;
};

// An input or an output. It is never a struct, an f16, or a built-in value that others determine.
struct StageVariable {
  Value id;
  TypeId type;
  Space space;
  IoAttributes io;
};

struct EntryPoint {
  Str name;
  Stage stage;
  u32 workgroupSize[3];
  Vec<StageVariable> interface;
};

struct Function {
  Value id;
  TypeId result;
  Slice<const Local> parameters;
  Slice<const Local> locals;
  u32 codeStart;
  u32 codeEnd;
  const EntryPoint* entryPoint;  // If it is one. Then it takes and returns nothing.
};

struct DebugName {
  Value id;
  Str name;
};

struct Program {
  const TypeTable* types = nullptr;
  // The length of each array that an override sizes, by TypeId, and of each sized buffer.
  IntMap lengths;
  // A buffer is an array of this scalar.
  TypeId bufferUnit = kU32;

  u32 valueCount = 1;
  Vec<ScalarConstant> scalars;
  IntMap scalarIds;     // By pairKey(type, bits).
  Vec<u32> composites;  // Zero and Construct instructions, each after its parts.
  Vec<Variable> variables;
  Vec<Function> functions;  // Entry points first. Calls form no cycle.
  Vec<u32> code;

  // Set only for debugging.
  const SymbolTable* symbols = nullptr;
  Vec<DebugName> names;

  Instructions body(const Function& function) const {
    return {{code.data() + function.codeStart, function.codeEnd - function.codeStart}};
  }

  // The elements of a vector, a matrix, or an array or buffer that is not runtime-sized.
  u32 lengthOf(TypeId id) const {
    const Type& type = (*types)[id];
    return type.sizing == Sizing::Fixed && type.kind != TypeKind::Buffer ? type.count
                                                                         : lengths.get(index(id));
  }
};

}  // namespace umber::ir
