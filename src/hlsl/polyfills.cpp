// Helper functions for the built-ins that HLSL lacks, or has with another meaning.
#include "hlsl/hlsl_writer.h"

namespace umber::hlsl {

Precedence HlslWriter::writePolyfill(Instruction instruction) {
  switch (instruction.op()) {
    case Op::Acosh:
      return callHelper(instruction, "acosh", "$T $0($T x) {\n  return log(x + sqrt(x * x - 1));\n}\n");
    case Op::Asinh:
      return callHelper(instruction, "asinh",
                        "$T $0($T x) {\n  return $T(sign(x)) * log(abs(x) + sqrt(x * x + 1));\n}\n");
    case Op::Atanh:
      return callHelper(instruction, "atanh", "$T $0($T x) {\n  return log((1 + x) / (1 - x)) / 2;\n}\n");
    case Op::FwidthFine:
      return callHelper(instruction, "fwidthFine",
                        "$T $0($T x) {\n  return abs(ddx_fine(x)) + abs(ddy_fine(x));\n}\n");
    case Op::FirstLeadingBit:
      return callHelper(instruction, "firstLeadingBit",
                        "$T $0($T x) {\n  return asint(firstbithigh(asuint(x ^ (x >> 31))));\n}\n");
    case Op::SubgroupInclusiveAdd:
      return callHelper(instruction, "subgroupInclusiveAdd",
                        "$T $0($T x) {\n  return WavePrefixSum(x) + x;\n}\n");
    case Op::SubgroupInclusiveMul:
      return callHelper(instruction, "subgroupInclusiveMul",
                        "$T $0($T x) {\n  return WavePrefixProduct(x) * x;\n}\n");
    case Op::Ldexp:
      // One power of two cannot span the range from the least float to the greatest.
      return callHelper(
          instruction, "ldexp",
          "$T $0($T x, $I exponent) {\n"
          "  $I whole = clamp(exponent, -254, 254);\n"
          "  $I first = whole >> 1;\n"
          "  return $T(x * asfloat((first + 127) << 23) * asfloat((whole - first + 127) << 23));\n"
          "}\n");
    case Op::Frexp:
      return writeCall(
          helper(Op::Frexp, typeOf(instruction.value(0)), "frexp",
                 "$1 $0($T x) {\n"
                 "  $U bits = asuint($F(x));\n"
                 "  $U field = (bits >> 23) & 255u;\n"
                 "  $U isNormal = min(field, 1u);\n"
                 "  bits = (bits & 0x80000000u) | (isNormal * ((bits & 0x7fffffu) | 0x3f000000u));\n"
                 "  $1 result = {$T(asfloat(bits)), asint(isNormal * (field - 126u))};\n"
                 "  return result;\n"
                 "}\n",
                 instruction.type()),
          instruction.values());
    case Op::Modf:
      return writeCall(helper(Op::Modf, typeOf(instruction.value(0)), "modf",
                              "$1 $0($T x) {\n  $1 result = {x - trunc(x), trunc(x)};\n  return result;\n}\n",
                              instruction.type()),
                       instruction.values());
    default: return writeCommonPolyfill(instruction);
  }
}

// From words to a vector of f16, or back.
Str HlslWriter::halvesFunction(TypeId result) {
  const Type& type = types_[result];
  if (type.scalar == Scalar::F16) {
    const Str halves =
        type.rows == 2 ? "uint2(bits & 65535u, bits >> 16)" : "uint4(bits & 65535u, bits >> 16).xzyw";
    const Str value = emulatesF16() ? format("f16tof32({})", halves)
                                    : format("asfloat16(uint16_t{}({}))", u32{type.rows}, halves);
    return helper(
        Op::Bitcast, result, "as",
        type.rows == 2 ? "$T $0(uint bits) {\n  return $1;\n}\n" : "$T $0(uint2 bits) {\n  return $1;\n}\n",
        value);
  }
  const Str toBits =
      format("({} x) {\n  uint{} halves = {}(x);", typeName(vectorType(Scalar::F16, 2 * type.rows)),
             2 * type.rows, emulatesF16() ? "f32tof16" : "asuint16");
  return helper(Op::Bitcast, result, "as",
                type.rows == 1 ? "$T $0$1\n  return halves.x | (halves.y << 16);\n}\n"
                               : "$T $0$1\n  return halves.xz | (halves.yw << 16);\n}\n",
                toBits);
}

Precedence HlslWriter::writePacking(Instruction instruction) {
  constexpr const char* kPackBytes =
      "uint $0(float4 x) {\n"
      "  uint4 bytes = (asuint(int4(floor(0.5f + $1))) & 255u) << uint4(0, 8, 16, 24);\n"
      "  return bytes.x | bytes.y | bytes.z | bytes.w;\n"
      "}\n";
  constexpr const char* kPackHalves =
      "uint $0(float2 x) {\n  uint2 halves = $1;\n  return (halves.x & 65535u) | (halves.y << 16);\n}\n";
  constexpr const char* kUnpack = "$T $0(uint bits) {\n  return $1;\n}\n";
  switch (instruction.op()) {
    case Op::Pack4x8snorm:
      return callHelper(instruction, "pack4x8snorm", kPackBytes, "127.0f * clamp(x, -1.0f, 1.0f)");
    case Op::Pack4x8unorm: return callHelper(instruction, "pack4x8unorm", kPackBytes, "255.0f * saturate(x)");
    case Op::Pack2x16snorm:
      return callHelper(instruction, "pack2x16snorm", kPackHalves,
                        "asuint(int2(floor(0.5f + 32767.0f * clamp(x, -1.0f, 1.0f))))");
    case Op::Pack2x16unorm:
      return callHelper(instruction, "pack2x16unorm", kPackHalves, "uint2(0.5f + 65535.0f * saturate(x))");
    case Op::Pack2x16float: return callHelper(instruction, "pack2x16float", kPackHalves, "f32tof16(x)");
    case Op::Unpack4x8snorm:
      return callHelper(instruction, "unpack4x8snorm", kUnpack,
                        "max(float4(asint(bits << uint4(24, 16, 8, 0)) >> 24) / 127.0f, -1.0f)");
    case Op::Unpack4x8unorm:
      return callHelper(instruction, "unpack4x8unorm", kUnpack,
                        "float4((bits >> uint4(0, 8, 16, 24)) & 255u) / 255.0f");
    case Op::Unpack2x16snorm:
      return callHelper(instruction, "unpack2x16snorm", kUnpack,
                        "max(float2(asint(uint2(bits << 16, bits)) >> 16) / 32767.0f, -1.0f)");
    case Op::Unpack2x16unorm:
      return callHelper(instruction, "unpack2x16unorm", kUnpack,
                        "float2(bits & 65535u, bits >> 16) / 65535.0f");
    default:
      return callHelper(instruction, "unpack2x16float", kUnpack,
                        "f16tof32(uint2(bits & 65535u, bits >> 16))");
  }
}

}  // namespace umber::hlsl
