#include "ir/builder.h"

#include "base/limits.h"

namespace umber::ir {

Builder::Builder(const TypeTable& types, u32 expectedWords) : program{&types}, types_(types) {
  makeRoom(min(expectedWords, limits::kIrWords));
  constexpr u32 kWordsPerScalar = 32;
  constexpr u32 kUsualScalars = 16;
  program.scalars.reserve(room_ / kWordsPerScalar);
  program.scalarIds.reserve(room_ / kWordsPerScalar + kUsualScalars);
  constexpr u32 kUsualComposites = 16;
  compositeIndex_.reserve(kUsualComposites);
}

UMBER_COLD void Builder::makeRoom(u32 words) {
  Vec<u32>& code = program.code;
  if (code.size() + words > limits::kIrWords) {
    isFull_ = true;
    code.clear();
  }
  room_ = min(max(room_ * 2, code.size() + words), limits::kIrWords);
  code.reserve(room_ + kSpareWords);
}

UMBER_NOINLINE Value Builder::add(Op op, TypeId type, Slice<const Value> operands) {
  const Value result = newValue();
  u32* out = start(op, index(types_[type].scalar), type, result, operands.size());
  for (const Value operand : operands) *out++ = index(operand);
  return result;
}

UMBER_NOINLINE Value Builder::add(Op op, TypeId type, Value a) { return add(op, type, {&a, 1}); }

UMBER_NOINLINE Value Builder::add(Op op, TypeId type, Value a, Value b) {
  const Value result = newValue();
  u32* out = start(op, index(types_[type].scalar), type, result, 2);
  out[0] = index(a);
  out[1] = index(b);
  return result;
}

UMBER_NOINLINE Value Builder::add(Op op, TypeId type, Value a, Value b, Value c) {
  const Value operands[] = {a, b, c};
  return add(op, type, operands);
}

UMBER_NOINLINE Value Builder::withConstant(Op op, Value value, u32 number) {
  return add(op, kU32, value, unsignedInt(number));
}

UMBER_NOINLINE Value Builder::compare(Op op, TypeId operandType, Value a, Value b) {
  const Type& type = types_[operandType];
  const Value result = newValue();
  u32* out = start(op, index(type.scalar), vectorType(Scalar::Bool, type.rows), result, 2);
  out[0] = index(a);
  out[1] = index(b);
  return result;
}

UMBER_NOINLINE Value Builder::convert(TypeId to, Scalar from, Value value) {
  const Value result = newValue();
  *start(Op::Convert, index(from), to, result, 1) = index(value);
  return result;
}

UMBER_NOINLINE Value Builder::pick(TypeId type, Value composite, Slice<const u32> positions) {
  const Value result = newValue();
  const Op op = positions.size() == 1 ? Op::Extract : Op::Shuffle;
  u32* out = start(op, index(types_[type].scalar), type, result, 1 + positions.size());
  *out++ = index(composite);
  for (const u32 position : positions) *out++ = position;
  return result;
}

UMBER_NOINLINE Value Builder::splat(TypeId type, Value scalar) {
  const Value parts[] = {scalar, scalar, scalar, scalar};
  const u32 width = types_[type].rows;
  return width == 1 ? scalar : add(Op::Construct, type, {parts, width});
}

UMBER_COLD Value Builder::texture(Op op, TypeId type, const TextureOperands& operands) {
  const Value result = type == TypeId::Void ? Value::None : newValue();
  std::memcpy(start(op, 0, type, result, TextureOperands::kWords), &operands, sizeof operands);
  return result;
}

UMBER_NOINLINE void Builder::mark(Op op, Value operand) {
  u32* out = start(op, 0, TypeId::Void, Value::None, exists(operand) ? 1 : 0);
  if (exists(operand)) *out = index(operand);
}

UMBER_COLD void Builder::switchOn(Value selector, u32 caseCount, u32 defaultCase,
                                  Slice<const CaseLabel> labels) {
  u32* out = start(Op::Switch, 0, TypeId::Void, Value::None, SwitchOperands::kFixedWords + 2 * labels.size());
  *out++ = index(selector);
  *out++ = caseCount;
  *out++ = defaultCase;
  for (const CaseLabel label : labels) {
    *out++ = label.bits;
    *out++ = label.target;
  }
}

void Builder::source(SourceOperands place) {
  u32* out = start(Op::Source, 0, TypeId::Void, Value::None, SourceOperands::kWords);
  out[0] = place.span.start;
  out[1] = place.span.end;
  out[2] = place.isStatement ? 1 : 0;
}

UMBER_COLD void Builder::line(LineOperands position) {
  std::memcpy(start(Op::Line, 0, TypeId::Void, Value::None, LineOperands::kWords), &position,
              sizeof position);
}

u32 Builder::reserveStore() {
  u32* operands = start(Op::Nop, 0, TypeId::Void, Value::None, 2);
  operands[0] = operands[1] = index(Value::None);
  return static_cast<u32>(operands - program.code.data()) - Instruction::kFixedWords;
}

void Builder::fillStore(u32 position, TypeId type, Value value, Value variable) {
  u32* out = write(program.code.data() + position, Op::Store, 0, type, Value::None, 2);
  out[0] = index(value);
  out[1] = index(variable);
}

}  // namespace umber::ir
