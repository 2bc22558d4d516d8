// The IR: typed values that are assigned once, variables, and structured control flow, in one flat
// run of words. It has no pointers, overrides or abstract types, and knows no target.
#pragma once

#include "ir/instruction.h"

namespace umber::ir {

// A buffer is an array of u32, which atomic operations may also work on.
inline constexpr u32 kWordBytes = 4;

// This many words can be read after the code, so that short lists of operands can be copied whole.
inline constexpr u32 kSpareWords = 4;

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
  Value initializer;  // Private only. With Access::Read, the variable is a table of constants.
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
  u32 subgroupSize;  // Zero for any.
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
  u32 returnCount = 1;
};

struct DebugName {
  Value id;
  Str name;
  Span span;
};

struct Program {
  const TypeTable* types = nullptr;
  // The length of each array that an override sizes, by TypeId, and of each sized buffer.
  IntMap lengths;

  u32 valueCount = 1;
  Vec<ScalarConstant> scalars;
  IntMap scalarIds;     // By pairKey(type, bits).
  Vec<u32> composites;  // Zero, Construct and Copy instructions, each after its parts.
  Vec<Variable> variables;
  Vec<Function> functions;  // Entry points first. Calls form no cycle.
  Vec<u32> code;
  bool demotes = false;         // Whether it has a Demote.
  bool mayBeCollective = true;  // False only if it has no barrier, derivative or subgroup operation.

  // Set only for debugging, and for text.
  const SymbolTable* symbols = nullptr;
  Vec<DebugName> names;
  Slice<Span> structSources;  // By TypeId. For text only.

  Instructions body(const Function& function) const {
    return {{code.data() + function.codeStart, function.codeEnd - function.codeStart}};
  }

  // The elements of a vector, a matrix, or an array or buffer that is not runtime-sized.
  u32 lengthOf(TypeId id) const {
    const Type& type = (*types)[id];
    return type.sizing == Sizing::Fixed && type.kind != TypeKind::Buffer ? type.count
                                                                         : lengths.get(index(id));
  }

  // A struct's member, or any element of another composite type.
  TypeId partType(TypeId id, u32 position) const {
    const Type& type = (*types)[id];
    if (type.kind == TypeKind::Struct) return types->members(id)[position].type;
    return type.kind == TypeKind::Buffer ? kU32 : type.element;
  }
};

}  // namespace umber::ir
