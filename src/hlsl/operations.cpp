// The operations that HLSL spells in its own way.
#include <bit>

#include "hlsl/hlsl_writer.h"

namespace umber::hlsl {
namespace {

// A longer array is made by a declaration, and not by a function with a parameter for each element.
constexpr u32 kMostArguments = 4;

// Null unless the operation is one call.
const char* intrinsicOf(ir::Op op) {
  using enum ir::Op;
  switch (op) {
    case Fma: return "mad";
    case Fract: return "frac";
    case InverseSqrt: return "rsqrt";
    case Mix: return "lerp";
    case Dpdx: return "ddx";
    case DpdxCoarse: return "ddx_coarse";
    case DpdxFine: return "ddx_fine";
    case Dpdy: return "ddy";
    case DpdyCoarse: return "ddy_coarse";
    case DpdyFine: return "ddy_fine";
    case FwidthCoarse: return "fwidth";
    case WorkgroupBarrier: return "GroupMemoryBarrierWithGroupSync";
    case StorageBarrier:
    case TextureBarrier: return "DeviceMemoryBarrierWithGroupSync";
    case SubgroupAdd: return "WaveActiveSum";
    case SubgroupExclusiveAdd: return "WavePrefixSum";
    case SubgroupMul: return "WaveActiveProduct";
    case SubgroupExclusiveMul: return "WavePrefixProduct";
    case SubgroupMax: return "WaveActiveMax";
    case SubgroupMin: return "WaveActiveMin";
    case SubgroupAll: return "WaveActiveAllTrue";
    case SubgroupAny: return "WaveActiveAnyTrue";
    case SubgroupBallot: return "WaveActiveBallot";
    case SubgroupElect: return "WaveIsFirstLane";
    case SubgroupBroadcastFirst: return "WaveReadLaneFirst";
    case SubgroupBroadcast:
    case SubgroupShuffle: return "WaveReadLaneAt";
    case QuadBroadcast: return "QuadReadLaneAt";
    case QuadSwapX: return "QuadReadAcrossX";
    case QuadSwapY: return "QuadReadAcrossY";
    case QuadSwapDiagonal: return "QuadReadAcrossDiagonal";
    default: return nullptr;
  }
}

// Whether a result needs no more bits than the operands have.
bool keepsPrecision(ir::Op op) {
  using enum ir::Op;
  if (ir::shapeOf(op).kind != ir::ShapeKind::Values) return true;
  for (const ir::Op exact : {Copy, ExtractDynamic, Select, Bitcast, Negate, Abs, Min, Max, Clamp, Sign, Step,
                             Floor, Ceil, Round, Trunc, Transpose}) {
    if (op == exact) return true;
  }
  return false;
}

}  // namespace

text::Naming HlslWriter::namingOf(Instruction instruction) const {
  const Op op = instruction.op();
  if (op == Op::AtomicStoreMin || op == Op::AtomicStoreMax) return text::Named::Operands;
  if (ir::isAtomic(op) || givesResultThroughParameter(instruction)) return text::Named::Result;
  if (op == Op::Construct) {
    const Type& type = types_[instruction.type()];
    return type.kind == TypeKind::Array && type.count > kMostArguments ? text::Named::Result : text::Naming();
  }
  if (op != Op::Store) return {};
  const bool repeats = instruction.space() == Space::Output
                           ? types_[instruction.type()].kind == TypeKind::Array
                           : obstaclesOf(instruction).any();
  return repeats ? text::Named::Operands : text::Naming();
}

void HlslWriter::writeStatement(Instruction instruction) {
  const Op op = instruction.op();
  if (ir::isAtomic(op)) return writeAtomic(instruction);
  if (givesResultThroughParameter(instruction)) return writeCallForResult(instruction);
  if (op == Op::Store) {
    if (instruction.space() == Space::Output) return writeOutput(instruction);
    if (const Obstacles obstacles = obstaclesOf(instruction); obstacles.any())
      return writeStoreAround(instruction, obstacles);
    if (hlsl_.isForFxc() && instruction.space() == Space::Storage && overwritesRecentStore(instruction)) {
      printLine("DeviceMemoryBarrier();");
    }
  }
  if (op != Op::Construct || types_[instruction.type()].hasLanes() || info(instruction.result()).isHoisted) {
    return Writer::writeStatement(instruction);
  }
  beginLine();
  writeDefinedName(instruction.result());
  out_.add(" = ");
  writeInitializer(instruction);
  out_.add(";\n");
}

Precedence HlslWriter::writeOperation(Instruction instruction) {
  const bool isHalf = types_[instruction.type()].scalar == Scalar::F16;
  // A value may have no declaration or literal that would name its type.
  if (isHalf) typeName(kF16);
  const bool rounds = isHalf && emulatesF16() && !keepsPrecision(instruction.op());
  if (rounds) out_.add("f16tof32(f32tof16(");
  const Precedence precedence = writeUnrounded(instruction);
  return rounds ? print("))") : precedence;
}

UMBER_HOT Precedence HlslWriter::writeUnrounded(Instruction instruction) {
  const Op op = instruction.op();
  const Type& type = types_[instruction.type()];
  switch (op) {
    case Op::Load:
    case Op::Store: {
      const Value variable = ir::PlaceOperands::of(instruction).variable;
      if (instruction.space() == Space::Input)
        return writeInput(entryPoint_.interface[info(variable).position]);
      return isBytes(variable) ? writeBufferAccess(instruction) : Writer::writeOperation(instruction);
    }
    case Op::ArrayLength: return writeArrayLength(ir::PlaceOperands::of(instruction).variable);
    case Op::Construct: return writeConstruct(instruction);
    // DXC cannot take some parts of a zero that is cast to a struct.
    case Op::Extract:
      if (isZero(instruction.value(0))) return writeZero(instruction.type());
      break;
    case Op::And:
    case Op::Or:
      if (type.scalar == Scalar::Bool) return writeLogic(instruction);
      break;
    case Op::ShiftLeft:
    case Op::ShiftRight:
      if (instruction.type() != kI32 || info(instruction.value(0)).role != text::Role::Scalar) break;
      spell(op == Op::ShiftLeft ? "int($0) << @1" : "int($0) >> @1", instruction);
      return Precedence::Shift;
    case Op::StorageBarrier: return print("$()", hlsl_.isForFxc() ? keptStorageBarrier() : intrinsicOf(op));
    case Op::Select: return writeSelect(instruction);
    case Op::Bitcast: return writeBitcast(instruction);
    // Each matrix is the transpose of WGSL's.
    case Op::VectorTimesMatrix:
    case Op::MatrixTimesVector:
    case Op::MatrixTimesMatrix: return spell("mul($1, $0)", instruction);
    // These take scalars beside a vector.
    case Op::Min: return print("min($, $)", instruction.value(0), unsplatted(instruction.value(1)));
    case Op::Max: return print("max($, $)", instruction.value(0), unsplatted(instruction.value(1)));
    case Op::Mix:
      return print("lerp($, $, $)", instruction.value(0), instruction.value(1),
                   unsplatted(instruction.value(2)));
    case Op::Clamp:
      if (isFloat(type.scalar) && isNumber(instruction.value(1), 0) && isNumber(instruction.value(2), 1)) {
        return spell("saturate($0)", instruction);
      }
      return print("clamp($, $, $)", instruction.value(0), unsplatted(instruction.value(1)),
                   unsplatted(instruction.value(2)));
    case Op::Sign: return spell(isFloat(type.scalar) ? "$T(sign($0))" : "sign($0)", instruction);
    case Op::QuantizeToF16: return spell("f16tof32(f32tof16($0))", instruction);
    case Op::CountOneBits: return writeOnWords("countbits", instruction);
    case Op::ReverseBits: return writeOnWords("reversebits", instruction);
    case Op::FirstTrailingBit: return writeOnWords("firstbitlow", instruction);
    case Op::FirstLeadingBit:
      return type.scalar == Scalar::U32 ? spell("firstbithigh($0)", instruction) : writePolyfill(instruction);
    case Op::Remainder:
      if (isFloat(type.scalar)) return writePolyfill(instruction);
      break;
    case Op::Acosh:
    case Op::Asinh:
    case Op::Atanh:
    case Op::ExtractBits:
    case Op::InsertBits:
    case Op::Ldexp:
    case Op::Frexp:
    case Op::Modf:
    case Op::FwidthFine: return writePolyfill(instruction);
    default:
      if (ir::isTextureOp(op)) return writeTextureOperation(instruction);
      if (ir::isPacking(op)) return writePacking(instruction);
      if (ir::isSubgroupOp(op)) return writeSubgroupOperation(instruction);
      if (const char* name = intrinsicOf(op)) return writeCall(name, instruction.values());
  }
  return Writer::writeOperation(instruction);
}

bool HlslWriter::hasCompoundAssignment(Instruction operation) const {
  return operation.op() != Op::VectorTimesMatrix && operation.op() != Op::MatrixTimesVector &&
         operation.op() != Op::MatrixTimesMatrix && !isEmulated(types_[operation.type()]) &&
         Writer::hasCompoundAssignment(operation);
}

// FXC's operators evaluate both sides, component by component. In HLSL 2021 functions do that.
Precedence HlslWriter::writeLogic(Instruction instruction) {
  const bool isAnd = instruction.op() == Op::And;
  const text::ValueInfo& right = info(instruction.value(1));
  const bool canSkipRight =
      !right.isInlined || !right.effects.hasAny(text::kWrites | text::Effect::Converges);
  if (!hlsl_.isForFxc() && (instruction.type() != kBool || !canSkipRight)) {
    return writeCall(isAnd ? "and" : "or", instruction.values());
  }
  return writeBinary(instruction.value(0), isAnd ? "&&" : "||", instruction.value(1),
                     isAnd ? Precedence::LogicalAnd : Precedence::LogicalOr);
}

Precedence HlslWriter::writeSelect(Instruction instruction) {
  const Value condition = unsplatted(instruction.value(0));
  const Value chosen = instruction.value(1);
  if (condition == instruction.value(0) && isNumber(chosen, 1) && isNumber(instruction.value(2), 0)) {
    return spell("$T($0)", instruction);
  }
  if (typeOf(condition) != kBool && !hlsl_.isForFxc()) return spell("select($0, $1, $2)", instruction);
  if (typeOf(chosen) != kI32 || info(chosen).role != text::Role::Scalar)
    return Writer::writeOperation(instruction);
  spell("@0 ? int($1) : @2", instruction);
  return Precedence::Conditional;
}

Precedence HlslWriter::writeBitcast(Instruction instruction) {
  const Type& to = types_[instruction.type()];
  const Type& from = types_[typeOf(instruction.value(0))];
  if (to.scalar == Scalar::F16) {
    print("$(asuint(", halvesFunction(instruction.type()));
    writeTyped(instruction.value(0));
    return print("))");
  }
  out_.add(to.scalar == Scalar::F32 ? "asfloat(" : to.scalar == Scalar::I32 ? "asint(" : "asuint(");
  if (from.scalar == Scalar::F16) {
    writeCall(halvesFunction(withScalar(to, Scalar::U32)), instruction.values());
  } else {
    writeTyped(instruction.value(0));
  }
  return print(")");
}

// A call of a function that takes and gives only unsigned integers.
Precedence HlslWriter::writeOnWords(const char* function, Instruction instruction) {
  if (instruction.scalar() == Scalar::U32) return writeCall(function, instruction.values());
  print("asint($(asuint(", function);
  writeTyped(instruction.value(0));
  return print(")))");
}

Precedence HlslWriter::writeSubgroupOperation(Instruction instruction) {
  needsModel(60, "subgroup operations", "share values through workgroup memory");
  const Op op = instruction.op();
  switch (op) {
    case Op::SubgroupAnd: return writeOnWords("WaveActiveBitAnd", instruction);
    case Op::SubgroupOr: return writeOnWords("WaveActiveBitOr", instruction);
    case Op::SubgroupXor: return writeOnWords("WaveActiveBitXor", instruction);
    case Op::SubgroupInclusiveAdd:
    case Op::SubgroupInclusiveMul: return writePolyfill(instruction);
    default: break;
  }
  print("$(", intrinsicOf(op) ? intrinsicOf(op) : "WaveReadLaneAt");
  const ir::Values values = instruction.values();
  if (!values.empty()) writeTyped(values[0]);
  if (values.size() < 2) return print(")");
  if (intrinsicOf(op)) return print(", $)", values[1]);
  const Str toSource = op == Op::SubgroupShuffleXor ? "^" : op == Op::SubgroupShuffleUp ? "-" : "+";
  return print(", WaveGetLaneIndex() $ @)", toSource, values[1]);
}

// An integer literal has no type of its own: it takes one from the operands beside it, or else 64 bits.
void HlslWriter::writeTyped(Value value) {
  print(typeOf(value) == kI32 && info(value).role == text::Role::Scalar ? "int($)" : "$", value);
}

// Whether a value is written as a cast of 0.
bool HlslWriter::isZero(Value value) const {
  while (const text::ValueInfo* part = inlinedAs(Op::Extract, value)) value = part->instruction().value(0);
  return info(value).role == text::Role::Composite && info(value).instruction().op() == Op::Zero;
}

// Whether a value is a literal that has 0, or 1, in every component.
bool HlslWriter::isNumber(Value value, u32 number) const {
  const text::ValueInfo& literal = info(unsplatted(value));
  if (isZero(value)) return number == 0;
  if (literal.role != text::Role::Scalar || literal.type == kF16) return false;
  return literal.position == (literal.type == kF32 ? std::bit_cast<u32>(static_cast<float>(number)) : number);
}

}  // namespace umber::hlsl
