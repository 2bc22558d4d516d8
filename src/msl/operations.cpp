// The operations that Metal spells in its own way.
#include "msl/msl_writer.h"

namespace umber::msl {
namespace {

// For `spell`. Null unless the operation is written the same for every type.
const char* patternOf(ir::Op op) {
  using enum ir::Op;
  switch (op) {
    case CountOneBits: return "popcount($)";
    case ReverseBits: return "reverse_bits($)";
    case ExtractBits: return "extract_bits($, $, $)";
    case InsertBits: return "insert_bits($, $, $, $)";
    case InverseSqrt: return "rsqrt($)";
    case Round: return "rint($)";
    case QuantizeToF16: return "float(half($))";
    case Dpdx:
    case DpdxCoarse:
    case DpdxFine: return "dfdx($)";
    case Dpdy:
    case DpdyCoarse:
    case DpdyFine: return "dfdy($)";
    case FwidthCoarse:
    case FwidthFine: return "fwidth($)";
    case Pack4x8snorm: return "pack_float_to_snorm4x8($)";
    case Pack4x8unorm: return "pack_float_to_unorm4x8($)";
    case Pack2x16snorm: return "pack_float_to_snorm2x16($)";
    case Pack2x16unorm: return "pack_float_to_unorm2x16($)";
    case Pack2x16float: return "as_type<uint>(half2($))";
    case Unpack4x8snorm: return "unpack_snorm4x8_to_float($)";
    case Unpack4x8unorm: return "unpack_unorm4x8_to_float($)";
    case Unpack2x16snorm: return "unpack_snorm2x16_to_float($)";
    case Unpack2x16unorm: return "unpack_unorm2x16_to_float($)";
    case Unpack2x16float: return "float2(as_type<half2>($))";
    case StorageBarrier: return "threadgroup_barrier(mem_flags::mem_device)";
    case TextureBarrier: return "threadgroup_barrier(mem_flags::mem_texture)";
    case WorkgroupBarrier: return "threadgroup_barrier(mem_flags::mem_threadgroup)";
    case SubgroupAdd: return "simd_sum($)";
    case SubgroupExclusiveAdd: return "simd_prefix_exclusive_sum($)";
    case SubgroupInclusiveAdd: return "simd_prefix_inclusive_sum($)";
    case SubgroupMul: return "simd_product($)";
    case SubgroupExclusiveMul: return "simd_prefix_exclusive_product($)";
    case SubgroupInclusiveMul: return "simd_prefix_inclusive_product($)";
    case SubgroupAll: return "simd_all($)";
    case SubgroupAny: return "simd_any($)";
    case SubgroupAnd: return "simd_and($)";
    case SubgroupOr: return "simd_or($)";
    case SubgroupXor: return "simd_xor($)";
    case SubgroupMax: return "simd_max($)";
    case SubgroupMin: return "simd_min($)";
    case SubgroupBallot: return "uint4(as_type<uint2>(simd_vote::vote_t(simd_ballot($))), 0u, 0u)";
    case SubgroupElect: return "simd_is_first()";
    case SubgroupBroadcast: return "simd_broadcast($, $)";
    case SubgroupBroadcastFirst: return "simd_broadcast_first($)";
    case SubgroupShuffle: return "simd_shuffle($, $)";
    case SubgroupShuffleDown: return "simd_shuffle_down($, $)";
    case SubgroupShuffleUp: return "simd_shuffle_up($, $)";
    case SubgroupShuffleXor: return "simd_shuffle_xor($, $)";
    case QuadBroadcast: return "quad_broadcast($, $)";
    case QuadSwapX: return "quad_shuffle_xor($, 1u)";
    case QuadSwapY: return "quad_shuffle_xor($, 2u)";
    case QuadSwapDiagonal: return "quad_shuffle_xor($, 3u)";
    default: return nullptr;
  }
}

}  // namespace

text::Naming MslWriter::namingOf(Instruction instruction) const {
  const Op op = instruction.op();
  const bool repeats = ir::isTextureOp(op) ? repeatsOrDropsOperand(instruction)
                                           : op == Op::Store && instruction.space() == Space::Output &&
                                                 types_[instruction.type()].kind == TypeKind::Array;
  return repeats ? text::Named::Operands : text::Naming();
}

void MslWriter::writeStatement(Instruction instruction) {
  if (instruction.op() == Op::Load && instruction.space() == Space::Input) {
    // A built-in value is a parameter already, with the author's name.
    const text::ValueInfo& input = info(ir::PlaceOperands::of(instruction).variable);
    if (!entryPoint_.interface[input.position].io.hasLocation && !info(instruction.result()).isHoisted) {
      return setName(instruction.result(), input.name);
    }
  }
  if (instruction.op() == Op::Store && !namingOf(instruction).empty()) {
    // Clip distances are a C array, which cannot be assigned.
    const ir::PlaceOperands place = ir::PlaceOperands::of(instruction);
    for (u32 i = 0; i < types_[instruction.type()].count; i++) {
      printLine("$0[$2] = @1[$2];", place.variable, place.values[0], i);
    }
    return;
  }
  Writer::writeStatement(instruction);
  if (instruction.op() != Op::TextureStore) return;
  // Without a fence, an invocation need not read what it has written.
  const ir::TextureOperands operands = ir::TextureOperands::of(instruction);
  if (types_[operands.type].access == Access::ReadWrite) printLine("$.fence();", operands.texture);
}

Precedence MslWriter::writeOperation(Instruction instruction) {
  const Op op = instruction.op();
  const Type& type = types_[instruction.type()];
  switch (op) {
    case Op::Load: return writeLoad(instruction);
    case Op::Store: return writeStore(instruction);
    case Op::Call: return writeUserCall(instruction);
    case Op::ArrayLength: return writeArrayLength(ir::PlaceOperands::of(instruction).variable);
    case Op::Construct:
      if (type.hasLanes()) break;
      print("${", instruction.type());
      writeParts(instruction.values());
      return print("}");
    case Op::Extract: {
      const text::ValueInfo& whole = info(instruction.value(0));
      if (whole.isInlined && givesDepth(whole.instruction()))
        return writeTextureOperation(whole.instruction());
      break;
    }
    case Op::And:
    case Op::Or:
      if (instruction.type() == kBool) return writeLogic(instruction);
      break;
    case Op::ShiftLeft:
      if (type.scalar != Scalar::I32) break;
      spell("$T($U($0) << ", instruction);
      return print("@)", unsplatted(instruction.value(1)));
    case Op::Select:
      if (typeOf(unsplatted(instruction.value(0))) == kBool) break;
      return spell("select($2, $1, $0)", instruction);
    case Op::Bitcast: {
      const bool converts = isInteger(type.scalar) && isInteger(types_[typeOf(instruction.value(0))].scalar);
      return spell(converts ? "$T($0)" : "as_type<$T>($0)", instruction);
    }
    case Op::Remainder:
      if (isFloat(type.scalar)) return writeCall("fmod", instruction.values());
      break;
    // Metal's geometric functions take only vectors.
    case Op::Length:
    case Op::Distance:
      if (typeOf(instruction.value(0)) != instruction.type()) break;
      return spell(op == Op::Length ? "abs($)" : "abs(@ - @)", instruction);
    case Op::Degrees:
    case Op::Radians:
      print("@ * $$", instruction.value(0), op == Op::Degrees ? "57.29578" : "0.017453292",
            type.scalar == Scalar::F16 ? "h" : "f");
      return Precedence::Multiplicative;
    // Fast math, which is the default, makes NaN of a large argument to one and of a zero to the other.
    case Op::Tanh:
      return spell(type.scalar == Scalar::F32 ? "precise::tanh($)" : "$T(precise::tanh($F($)))", instruction);
    case Op::Atan2:
      if (type.scalar == Scalar::F32) return writeCall("precise::atan2", instruction.values());
      break;
    case Op::Sign:
      if (isFloat(type.scalar)) break;
      [[fallthrough]];
    case Op::FirstLeadingBit:
    case Op::FirstTrailingBit:
    case Op::Frexp:
    case Op::Modf: return writePolyfill(instruction);
    default:
      if (ir::isAtomic(op)) return writeAtomic(instruction);
      if (ir::isTextureOp(op)) {
        if (!givesDepth(instruction)) return writeTextureOperation(instruction);
        out_.add("float4(");
        writeTextureOperation(instruction);
        return print(")");
      }
      if (const char* pattern = patternOf(op)) return spell(pattern, instruction);
  }
  return Writer::writeOperation(instruction);
}

bool MslWriter::hasCompoundAssignment(Instruction operation) const {
  const Op op = operation.op();
  return op != Op::VectorTimesMatrix && types_[operation.type()].kind != TypeKind::Matrix &&
         (op != Op::ShiftLeft || operation.scalar() != Scalar::I32) &&
         Writer::hasCompoundAssignment(operation);
}

// Between two bools, `&` and `|` give an int.
Precedence MslWriter::writeLogic(Instruction instruction) {
  const bool isAnd = instruction.op() == Op::And;
  const text::ValueInfo& right = info(instruction.value(1));
  if (right.isInlined && right.effects.hasAny(text::kWrites | text::Effect::Converges)) {
    return spell(isAnd ? "bool(@ & @)" : "bool(@ | @)", instruction);
  }
  return writeBinary(instruction.value(0), isAnd ? "&&" : "||", instruction.value(1),
                     isAnd ? Precedence::LogicalAnd : Precedence::LogicalOr);
}

Precedence MslWriter::writePolyfill(Instruction instruction) {
  const Op op = instruction.op();
  switch (op) {
    case Op::Sign: return spell("clamp($0, $T(-1), $T(1))", instruction);
    case Op::FirstLeadingBit:
      return callHelper(instruction, "firstLeadingBit", "$T $0($T x) {\n  return $1;\n}\n",
                        instruction.scalar() == Scalar::I32 ? "31 - clz(x ^ (x >> 31))" : "31u - clz(x)");
    case Op::FirstTrailingBit:
      return callHelper(instruction, "firstTrailingBit",
                        "$T $0($T x) {\n  return select(ctz(x), ~$T(0), x == $T(0));\n}\n");
    default: {
      // The second part comes back through a parameter.
      const bool isFrexp = op == Op::Frexp;
      const char* definition =
          isFrexp ? "$1 $0($T x) {\n  $I power;\n  $T part = frexp(x, power);\n  return {part, power};\n}\n"
                  : "$1 $0($T x) {\n  $T whole;\n  $T part = modf(x, whole);\n  return {part, whole};\n}\n";
      return writeCall(helper(op, typeOf(instruction.value(0)), isFrexp ? "frexp" : "modf", definition,
                              instruction.type()),
                       instruction.values());
    }
  }
}

}  // namespace umber::msl
