// The operations that GLSL spells in its own way.
#include "glsl/glsl_writer.h"

namespace umber::glsl {

text::Naming GlslWriter::namingOf(Instruction instruction) const {
  // An input may stand for a long expression.
  if (instruction.op() == Op::Load && instruction.space() == Space::Input) {
    const Value variable = ir::PlaceOperands::of(instruction).variable;
    const bool isPosition =
        entryPoint_.interface[info(variable).position].io.builtin == BuiltinValue::Position;
    if (isPosition && info(instruction.result()).uses > 1) return text::Named::Result;
  }
  if (instruction.op() != Op::TextureSample) return {};
  // `writeComparison` takes the derivatives of these coordinates itself.
  const ir::TextureOperands operands = ir::TextureOperands::of(instruction);
  const bool repeats = exists(operands.reference) && exists(operands.offset) && !exists(operands.level) &&
                       types_[operands.type].shape == TextureShape::D2Array;
  return repeats ? text::Named::Operands : text::Naming();
}

void GlslWriter::writeStatement(Instruction instruction) {
  if (!ir::isBarrier(instruction.op())) return Writer::writeStatement(instruction);
  const Str memory = instruction.op() == Op::StorageBarrier ? "Buffer" : "Image";
  printLine("memoryBarrier$();", instruction.op() == Op::WorkgroupBarrier ? "Shared" : memory);
  printLine("barrier();");
}

Precedence GlslWriter::writeOperation(Instruction instruction) {
  const Op op = instruction.op();
  const Type& type = types_[instruction.type()];
  // A value may have no declaration or literal that would name its type.
  if (type.scalar == Scalar::F16) typeName(kF16);
  switch (op) {
    case Op::Load: {
      const Value variable = ir::PlaceOperands::of(instruction).variable;
      if (instruction.space() == Space::Input)
        return writeInput(entryPoint_.interface[info(variable).position]);
      [[fallthrough]];
    }
    case Op::Store:
      if (isWords(ir::PlaceOperands::of(instruction).variable)) return writeWordAccess(instruction);
      break;
    case Op::ArrayLength: return writeArrayLength(ir::PlaceOperands::of(instruction).variable);
    case Op::Construct:
      if (wrapsElements(instruction.type())) return writeWrappedArray(instruction);
      break;
    case Op::Not:
    case Op::And:
    case Op::Or:
      if (type.scalar == Scalar::Bool) return writeLogic(instruction);
      break;
    case Op::Equal:
    case Op::NotEqual:
    case Op::Less:
    case Op::LessEqual:
    case Op::Greater:
    case Op::GreaterEqual: {
      if (type.rows == 1) break;
      constexpr NameList kNames =
          UMBER_NAMES("equal", "notEqual", "lessThan", "lessThanEqual", "greaterThan", "greaterThanEqual");
      return writeCall(kNames.at(index(op) - index(Op::Equal)), instruction.values());
    }
    case Op::Remainder:
      if (isFloat(type.scalar)) return writePolyfill(instruction);
      break;
    case Op::Select: return writeSelect(instruction);
    case Op::Bitcast: return writeBitcast(instruction);
    // These take scalars beside a vector.
    case Op::Min: return print("min($, $)", instruction.value(0), unsplatted(instruction.value(1)));
    case Op::Max: return print("max($, $)", instruction.value(0), unsplatted(instruction.value(1)));
    case Op::Mix:
      return print("mix($, $, $)", instruction.value(0), instruction.value(1),
                   unsplatted(instruction.value(2)));
    case Op::Clamp: {
      const Value low = unsplatted(instruction.value(1));
      const Value high = unsplatted(instruction.value(2));
      if (typeOf(low) != typeOf(high)) break;
      return print("clamp($, $, $)", instruction.value(0), low, high);
    }
    case Op::Atan2: return spell("atan($0, $1)", instruction);
    case Op::InverseSqrt: return spell("inversesqrt($0)", instruction);
    case Op::Round: return spell("roundEven($0)", instruction);
    case Op::Fma:
      writeBinary(instruction.value(0), "*", instruction.value(1), Precedence::Multiplicative);
      out_.add(" + ");
      writeValue(instruction.value(2), Precedence::Multiplicative);
      return Precedence::Additive;
    case Op::Dpdx:
    case Op::DpdxCoarse:
    case Op::DpdxFine: return spell("dFdx($0)", instruction);
    case Op::Dpdy:
    case Op::DpdyCoarse:
    case Op::DpdyFine:
      // On a canvas, y grows upwards.
      spell(glsl_.drawsToTexture ? "dFdy($0)" : "-dFdy($0)", instruction);
      return Precedence::Unary;
    case Op::FwidthCoarse:
    case Op::FwidthFine: return spell("fwidth($0)", instruction);
    case Op::Pack2x16snorm: return spell("packSnorm2x16($0)", instruction);
    case Op::Pack2x16unorm: return spell("packUnorm2x16($0)", instruction);
    case Op::Pack2x16float: return spell("packHalf2x16($0)", instruction);
    case Op::Unpack2x16snorm: return spell("unpackSnorm2x16($0)", instruction);
    case Op::Unpack2x16unorm: return spell("unpackUnorm2x16($0)", instruction);
    case Op::Asin:
    case Op::CountOneBits:
    case Op::FirstLeadingBit:
    case Op::FirstTrailingBit:
    case Op::ReverseBits:
    case Op::ExtractBits:
    case Op::InsertBits:
    case Op::Ldexp:
    case Op::Frexp:
    case Op::Modf:
    case Op::QuantizeToF16:
    case Op::Unpack2x16float:
    case Op::Pack4x8snorm:
    case Op::Pack4x8unorm:
    case Op::Unpack4x8snorm:
    case Op::Unpack4x8unorm: return writePolyfill(instruction);
    default:
      if (ir::isTextureOp(op)) return writeTextureOperation(instruction);
      if (ir::isAtomic(op)) return writeAtomic(instruction);
      if (ir::isSubgroupOp(op)) {
        unsupported("GLSL ES has no subgroup operations: exchange values through 'workgroup' memory");
        return Precedence::Postfix;
      }
  }
  return Writer::writeOperation(instruction);
}

// GLSL has no `&` or `|` for booleans, and `&&` could skip an operand that must be evaluated.
Precedence GlslWriter::writeLogic(Instruction instruction) {
  const bool isScalar = instruction.type() == kBool;
  if (instruction.op() == Op::Not)
    return isScalar ? Writer::writeOperation(instruction) : spell("not($0)", instruction);
  const bool isAnd = instruction.op() == Op::And;
  const text::ValueInfo& right = info(instruction.value(1));
  if (!isScalar || (right.isInlined && right.effects.hasAny(text::kWrites | text::Effect::Converges))) {
    return spell(isAnd ? "$T($U($0) & $U($1))" : "$T($U($0) | $U($1))", instruction);
  }
  return writeBinary(instruction.value(0), isAnd ? "&&" : "||", instruction.value(1),
                     isAnd ? Precedence::LogicalAnd : Precedence::LogicalOr);
}

Precedence GlslWriter::writeSelect(Instruction instruction) {
  if (typeOf(unsplatted(instruction.value(0))) == kBool) return Writer::writeOperation(instruction);
  if (is310_ || isFloat(types_[instruction.type()].scalar)) return spell("mix($2, $1, $0)", instruction);
  return callHelper(instruction, "select",
                    "$T $0($B condition, $T ifTrue, $T ifFalse) {\n"
                    "  $U mask = -$U(condition);\n"
                    "  return $T(($U(ifTrue) & mask) | ($U(ifFalse) & ~mask));\n"
                    "}\n");
}

Precedence GlslWriter::writeBitcast(Instruction instruction) {
  const Scalar from = types_[typeOf(instruction.value(0))].scalar;
  const Scalar to = types_[instruction.type()].scalar;
  if (isFloat(from))
    return spell(to == Scalar::I32 ? "floatBitsToInt($0)" : "floatBitsToUint($0)", instruction);
  if (isFloat(to))
    return spell(from == Scalar::I32 ? "intBitsToFloat($0)" : "uintBitsToFloat($0)", instruction);
  return spell("$T($0)", instruction);
}

Precedence GlslWriter::writeAtomic(Instruction instruction) {
  const ir::PlaceOperands place = ir::PlaceOperands::of(instruction);
  if (isWords(place.variable)) return writeWordAccess(instruction);
  const Op op = instruction.op();
  // In the order of UMBER_IR_ATOMIC_OPS. The last two are for 64-bit atomics, which were refused.
  constexpr NameList kNames = UMBER_NAMES("Or", "Exchange", "Add", "Add", "Max", "Min", "And", "Or", "Xor",
                                          "Exchange", "CompSwap", "Min", "Max");
  print("atomic$(", kNames.at(index(op) - index(Op::AtomicLoad)));
  writePlace(place.variable, place.indices);
  if (op == Op::AtomicLoad) out_.add(instruction.type() == kU32 ? ", 0u" : ", 0");
  for (const Value value : place.values) print(op == Op::AtomicSub ? ", -@" : ", $", value);
  return print(")");
}

}  // namespace umber::glsl
