// Signed arithmetic wraps in WGSL. Where a compiler may assume that it never does, it is done as unsigned.
// A run of such operations is converted only at its ends: `int(uint(a) * 3u + uint(b))`.
#include "text/writer.h"

namespace umber::text {

bool Writer::mustWrap(Instruction instruction) const {
  const Op op = instruction.op();
  return !traits_.wrapsSignedIntegers && instruction.scalar() == Scalar::I32 &&
         (op == Op::Add || op == Op::Subtract || op == Op::Multiply || op == Op::Negate);
}

Precedence Writer::writeWrapped(Instruction instruction) {
  print("$(", instruction.type());
  writeUnsignedOperation(instruction);
  return print(")");
}

Precedence Writer::writeUnsignedOperation(Instruction instruction) {
  const Op op = instruction.op();
  const Precedence precedence = op == Op::Multiply ? Precedence::Multiplicative : Precedence::Additive;
  Value right = instruction.values()[op == Op::Negate ? 0 : 1];
  if (op == Op::Negate) {
    out_.add("0u");
  } else {
    writeUnsigned(instruction.value(0), precedence);
    right = unsplatted(right);
  }
  out_.add(op == Op::Add ? " + " : op == Op::Multiply ? " * " : " - ");
  writeUnsigned(right, op == Op::Multiply ? Precedence::Unary : Precedence::Multiplicative);
  return precedence;
}

void Writer::writeUnsigned(Value value, Precedence least) {
  const ValueInfo& known = info(value);
  const u32 start = out_.size();
  if (known.role == Role::Scalar) {
    writeLiteral(kU32, known.position);
  } else if (!known.isInlined || !mustWrap(known.instruction())) {
    print("$($)", withScalar(types_[known.type], Scalar::U32), value);
  } else if (writeUnsignedOperation(known.instruction()) < least) {
    out_.parenthesizeFrom(start);
  }
}

}  // namespace umber::text
