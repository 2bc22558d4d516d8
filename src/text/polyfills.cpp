// Helper functions that are the same text in every dialect.
#include "text/writer.h"

namespace umber::text {

Precedence Writer::writeCommonPolyfill(Instruction instruction) {
  const TypeId scalar = scalarType(instruction.scalar());
  switch (instruction.op()) {
    case Op::ExtractBits:
      return callHelper(instruction, "extractBits",
                        "$T $0($T x, uint offset, uint count) {\n"
                        "  if (count == 0u) return x & $1(0);\n"
                        "  return (x << (32u - offset - count)) >> (32u - count);\n"
                        "}\n",
                        scalar);
    case Op::InsertBits:
      return callHelper(instruction, "insertBits",
                        "$T $0($T x, $T bits, uint offset, uint count) {\n"
                        "  if (count == 0u) return x;\n"
                        "  $1 mask = $1((0xffffffffu >> (32u - count)) << offset);\n"
                        "  return (x & ~mask) | ((bits << offset) & mask);\n"
                        "}\n",
                        scalar);
    default:
      UMBER_CHECK(instruction.op() == Op::Remainder);
      return callHelper(instruction, "remainder", "$T $0($T a, $T b) {\n  return a - b * trunc(a / b);\n}\n");
  }
}

}  // namespace umber::text
