// Appends instructions and constants to a Program.
#pragma once

#include "ir/program.h"
#include "lang/constant.h"

namespace umber::ir {

class Builder {
 public:
  // `expectedWords` is a guess at the size of the code.
  Builder(const TypeTable& types, u32 expectedWords);

  Program program;

  Value newValue() { return static_cast<Value>(program.valueCount++); }

  // Once the code has outgrown limits::kIrWords it means nothing, but building may safely go on.
  bool isFull() const { return isFull_; }

  // Starts an instruction, and returns the room for its operands. That is valid until the next one.
  UMBER_INLINE u32* start(Op op, u32 detail, TypeId type, Value result, u32 operandCount) {
    const u32 size = Instruction::kFixedWords + operandCount;
    if (program.code.size() + size > room_) [[unlikely]] {
      makeRoom(size);
    }
    return write(program.code.extendReserved(size), op, detail, type, result, operandCount);
  }

  // An operation on the scalars of its result's type.
  Value add(Op op, TypeId type, Value a);
  Value add(Op op, TypeId type, Value a, Value b);
  Value add(Op op, TypeId type, Value a, Value b, Value c);
  Value add(Op op, TypeId type, Slice<const Value> operands);
  // An operation on a u32 and a number.
  Value withConstant(Op op, Value value, u32 number);
  Value compare(Op op, TypeId operandType, Value a, Value b);
  Value convert(TypeId to, Scalar from, Value value);
  // An Extract for one position, and a Shuffle for more.
  Value pick(TypeId type, Value composite, Slice<const u32> positions);
  Value extract(TypeId type, Value composite, u32 position) { return pick(type, composite, {&position, 1}); }
  // `scalar` in every component of `type`, which may be a scalar.
  Value splat(TypeId type, Value scalar);
  Value texture(Op op, TypeId type, const TextureOperands& operands);
  // An instruction with no result.
  void mark(Op op, Value operand = Value::None);
  void switchOn(Value selector, u32 caseCount, u32 defaultCase, Slice<const CaseLabel> labels);
  void line(LineOperands position);
  void source(SourceOperands place);

  // Starts an operation on a place, and returns the room for its indices.
  UMBER_INLINE u32* access(Op op, TypeId type, Value result, Slice<const Value> values, Value variable,
                           Space space, u32 indexCount) {
    u32* out = start(op, Instruction::detail(types_[type].scalar, space), type, result,
                     values.size() + 1 + indexCount);
    for (const Value value : values) *out++ = index(value);
    *out++ = index(variable);
    return out;
  }

  // Leaves room for a store to a whole local variable, which may turn out to be needed later.
  u32 reserveStore();
  void fillStore(u32 position, TypeId type, Value value, Value variable);

  // Equal constants are one value.
  Value constant(const Constant* constant);
  Value scalar(TypeId type, u32 bits);
  Value unsignedInt(u32 value) {
    if (value >= kSmallIntegers) return scalar(kU32, value);
    Value& cached = smallIntegers_[value];
    return exists(cached) ? cached : cached = scalar(kU32, value);
  }
  // A scalar or a vector whose every component is `value`.
  Value number(TypeId type, double value);
  Value vector(TypeId type, Slice<const double> components);
  Value zero(TypeId type);
  // A new Copy among the constants.
  Value copyOfConstant(TypeId type, Value constant);

 private:
  static constexpr u32 kSmallIntegers = 16;

  static u32* write(u32* words, Op op, u32 detail, TypeId type, Value result, u32 operandCount) {
    words[0] = Instruction::header(op, detail, operandCount);
    words[1] = index(type);
    words[2] = index(result);
    return words + Instruction::kFixedWords;
  }

  void makeRoom(u32 words);
  Value fromLane(Scalar kind, Lane lane);
  Value fromLanes(TypeId id, const Lane* lanes);
  Value fromColumns(TypeId id, const Lane* lanes);
  Value fromElements(const Constant* constant);
  Value composite(TypeId type, Slice<const Value> parts);

  const TypeTable& types_;
  u32 room_ = 0;
  bool isFull_ = false;
  HashIndex compositeIndex_;  // Positions in Program::composites, plus one.
  IntMap aggregates_;         // By the address of a Constant, whose parts may be shared many times over.
  Value smallIntegers_[kSmallIntegers] = {};
};

}  // namespace umber::ir
