// Helper functions for what a version lacks, and for built-ins whose results GLSL gives less than full
// precision, which would spread to the expression around them.
#include "glsl/glsl_writer.h"

namespace umber::glsl {

Precedence GlslWriter::writePolyfill(Instruction instruction) {
  switch (instruction.op()) {
    case Op::Remainder: return writeCommonPolyfill(instruction);
    // GLSL promises no accuracy for it, and Mesa's is below WGSL's.
    case Op::Asin:
      return callHelper(instruction, "asin", "$T $0($T x) {\n  return atan(x, sqrt(1.0 - x * x));\n}\n");
    case Op::ExtractBits:
      if (is310_) return spell("bitfieldExtract($0, int($1), int($2))", instruction);
      return writeCommonPolyfill(instruction);
    case Op::InsertBits:
      if (is310_) return spell("bitfieldInsert($0, $1, int($2), int($3))", instruction);
      return writeCommonPolyfill(instruction);
    case Op::Ldexp:
      if (is310_) return spell("ldexp($0, $1)", instruction);
      // One power of two cannot span the range from the least float to the greatest.
      return callHelper(
          instruction, "ldexp",
          "$T $0($T x, $I exponent) {\n"
          "  $I whole = clamp(exponent, -254, 254);\n"
          "  $I first = whole >> 1;\n"
          "  return x * intBitsToFloat((first + 127) << 23) * intBitsToFloat((whole - first + 127) << 23);\n"
          "}\n");
    case Op::Frexp:
    case Op::Modf: return writeSplit(instruction);
    case Op::QuantizeToF16:
      return callHelper(instruction, "quantizeToF16",
                        "float $0(float x) {\n  return unpackHalf2x16(packHalf2x16(vec2(x))).x;\n}\n");
    case Op::Unpack2x16float:
      return callHelper(instruction, "unpack2x16float",
                        "vec2 $0(uint bits) {\n  return unpackHalf2x16(bits);\n}\n");
    case Op::Pack4x8snorm:
    case Op::Pack4x8unorm: {
      const bool isSigned = instruction.op() == Op::Pack4x8snorm;
      return callHelper(instruction, isSigned ? "pack4x8snorm" : "pack4x8unorm",
                        "uint $0(vec4 x) {\n"
                        "  uvec4 bytes = (uvec4(ivec4(floor(0.5 + $1))) & 255u) << uvec4(0, 8, 16, 24);\n"
                        "  return bytes.x | bytes.y | bytes.z | bytes.w;\n"
                        "}\n",
                        isSigned ? "127.0 * clamp(x, -1.0, 1.0)" : "255.0 * clamp(x, 0.0, 1.0)");
    }
    case Op::Unpack4x8snorm:
      return callHelper(instruction, "unpack4x8snorm",
                        "vec4 $0(uint bits) {\n"
                        "  return max(vec4((ivec4(bits) << ivec4(24, 16, 8, 0)) >> 24) / 127.0, -1.0);\n"
                        "}\n");
    case Op::Unpack4x8unorm:
      return callHelper(instruction, "unpack4x8unorm",
                        "vec4 $0(uint bits) {\n"
                        "  return vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;\n"
                        "}\n");
    default: return writeCall(bitFunction(instruction.op(), instruction.type()), instruction.values());
  }
}

Str GlslWriter::bitFunction(Op op, TypeId type) {
  const TypeId words = withScalar(types_[type], Scalar::U32);
  constexpr const char* kNative = "$T $0($T x) {\n  $I result = $1(x);\n  return $T(result);\n}\n";
  switch (op) {
    case Op::CountOneBits:
      return helper(op, type, "countOneBits",
                    is310_ ? kNative
                           : "$T $0($T x) {\n"
                             "  $U sums = $U(x) - (($U(x) >> 1) & 0x55555555u);\n"
                             "  sums = (sums & 0x33333333u) + ((sums >> 2) & 0x33333333u);\n"
                             "  return $T((((sums + (sums >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24);\n"
                             "}\n",
                    "bitCount");
    case Op::FirstLeadingBit:
      if (is310_) return helper(op, type, "firstLeadingBit", kNative, "findMSB");
      if (type != words) {
        return helper(op, type, "firstLeadingBit", "$T $0($T x) {\n  return $T($1($U(x ^ (x >> 31))));\n}\n",
                      bitFunction(op, words));
      }
      return helper(op, type, "firstLeadingBit",
                    "$T $0($T x) {\n"
                    "  for (int shift = 1; shift < 32; shift *= 2) x |= x >> shift;\n"
                    "  return $1(x) - 1u;\n"
                    "}\n",
                    bitFunction(Op::CountOneBits, words));
    case Op::FirstTrailingBit:
      if (is310_) return helper(op, type, "firstTrailingBit", kNative, "findLSB");
      return helper(op, type, "firstTrailingBit", "$T $0($T x) {\n  return $T($1($U(x & -x)));\n}\n",
                    bitFunction(Op::FirstLeadingBit, words));
    default:
      if (is310_) return "bitfieldReverse";
      return helper(op, type, "reverseBits",
                    "$T $0($T x) {\n"
                    "  $U bits = $U(x);\n"
                    "  bits = ((bits >> 1) & 0x55555555u) | ((bits & 0x55555555u) << 1);\n"
                    "  bits = ((bits >> 2) & 0x33333333u) | ((bits & 0x33333333u) << 2);\n"
                    "  bits = ((bits >> 4) & 0x0f0f0f0fu) | ((bits & 0x0f0f0f0fu) << 4);\n"
                    "  bits = ((bits >> 8) & 0x00ff00ffu) | ((bits & 0x00ff00ffu) << 8);\n"
                    "  return $T((bits >> 16) | (bits << 16));\n"
                    "}\n");
  }
}

// `frexp` and `modf`, which give a struct.
Precedence GlslWriter::writeSplit(Instruction instruction) {
  const TypeId type = typeOf(instruction.value(0));
  const char* definition =
      "$1 $0($T x) {\n  $T whole;\n  $T part = modf(x, whole);\n  return $1(part, whole);\n}\n";
  if (instruction.op() == Op::Frexp) {
    definition = is310_ ? "$1 $0($T x) {\n"
                          "  $I exponent;\n"
                          "  $T fraction = frexp(x, exponent);\n"
                          "  return $1(fraction, exponent);\n"
                          "}\n"
                        : "$1 $0($T x) {\n"
                          "  $U bits = floatBitsToUint(x);\n"
                          "  $U field = (bits >> 23) & 255u;\n"
                          "  $U isNormal = min(field, 1u);\n"
                          "  bits = (bits & 0x80000000u) | (isNormal * ((bits & 0x7fffffu) | 0x3f000000u));\n"
                          "  return $1(uintBitsToFloat(bits), $I(isNormal * (field - 126u)));\n"
                          "}\n";
  }
  const Str base = instruction.op() == Op::Frexp ? "frexp" : "modf";
  return writeCall(helper(instruction.op(), type, base, definition, instruction.type()),
                   instruction.values());
}

}  // namespace umber::glsl
