// Literals read back as the same bits. A constant that the author named, or that is large, is declared once.
#include <bit>

#include "base/numbers.h"
#include "text/writer.h"

namespace umber::text {

ir::Value Writer::contentsOf(Value value) const {
  const ValueInfo& constant = info(value);
  const bool isNamed = constant.role == Role::Composite && constant.instruction().op() == Op::Copy;
  return isNamed ? constant.instruction().value(0) : value;
}

Precedence Writer::writeConstant(Value constant) {
  const Type& type = types_[typeOf(constant)];
  const Op op = info(constant).instruction().op();
  const bool canSpellOut = isSmall(type) && (traits_.hasAggregateExpressions || isInInitializer_);
  if (op == Op::Zero || (op == Op::Construct && (type.hasLanes() || canSpellOut))) {
    return writeContents(constant);
  }
  out_.add(nameOfConstant(constant));
  return Precedence::Postfix;
}

Str Writer::nameOfConstant(Value constant) {
  if (info(constant).isDeclared) return info(constant).name;
  const Str wanted = info(constant).name;
  const bool wasInInitializer = isInInitializer_;
  isInInitializer_ = true;
  {
    const Diversion diversion(*this, Section::Constants, options_.mapsLines ? sourceOf(constant) : source_);
    setName(constant,
            declareConstant(namer_.global(wanted.empty() ? "table" : wanted), contentsOf(constant)));
  }
  isInInitializer_ = wasInInitializer;
  return info(constant).name;
}

Str Writer::declareConstant(Str name, Value contents) {
  out_.add(traits_.constantQualifier);
  writeDeclarator(typeOf(contents), name);
  out_.add(" = ");
  writeContents(contents);
  out_.add(";\n");
  return name;
}

Precedence Writer::writeContents(Value constant) {
  const ValueInfo& contents = info(contentsOf(constant));
  if (contents.role == Role::Scalar) return writeLiteral(contents.type, contents.position);
  const Instruction instruction = contents.instruction();
  return instruction.op() == Op::Zero ? writeZero(contents.type) : writeOperation(instruction);
}

void Writer::writeParts(ir::Values parts) {
  constexpr u32 kLongLine = 72;
  constexpr u32 kMostOnFirstLine = 4;
  const auto breakLine = [&] { return out_.add('\n').addSpaces(2 * min(depth_, kDeepestIndent) + 4).size(); };
  u32 lineStart = isInInitializer_ && parts.size() > kMostOnFirstLine ? breakLine() : out_.size();
  for (u32 i = 0; i < parts.size() && !isFull(); i++) {
    if (i != 0) out_.add(',');
    if (out_.size() - lineStart > kLongLine) {
      lineStart = breakLine();
    } else if (i != 0) {
      out_.add(' ');
    }
    writeValue(parts[i]);
  }
}

// Most literals recur, so the spelling is kept, as if it were a name.
Precedence Writer::writeScalar(Value scalar) {
  UMBER_CHECK(info(scalar).role == Role::Scalar);
  const u32 start = out_.size();
  const Precedence precedence = writeLiteral(info(scalar).type, info(scalar).position);
  if (precedence == Precedence::Postfix) setName(scalar, join(out_.from(start), {}));
  return precedence;
}

Precedence Writer::writeLiteral(TypeId type, u32 bits) {
  const u32 start = out_.size();
  if (type == kF32) {
    writeFloat(std::bit_cast<float>(bits));
    out_.add(traits_.floatSuffix);
  } else if (type == kU32) {
    out_.addNumber(bits).add('u');
  } else if (type == kBool) {
    out_.add(bits != 0 ? "true" : "false");
  } else if (type == kF16) {
    typeName(kF16);  // A dialect that lacks it reports that here.
    writeFloat(f16Value(static_cast<u16>(bits)));
    out_.add(traits_.halfSuffix);
  } else if (bits == 0x8000'0000) {
    // Its magnitude is no i32.
    out_.add("(-2147483647 - 1)");
  } else {
    if (static_cast<i32>(bits) < 0) out_.add('-');
    out_.addNumber(static_cast<i32>(bits) < 0 ? 0 - bits : bits);
  }
  return out_.from(start)[0] == '-' ? Precedence::Unary : Precedence::Postfix;
}

void Writer::writeFloat(double value) {
  if (__builtin_signbit(value) != 0) out_.add('-');
  value = __builtin_fabs(value);
  // Most literals have a few decimals, and a double holds both their digits and their scale exactly.
  if (value < 1e12 && (value == 0 || value >= 1e-5)) {
    double scale = 1;
    for (u32 decimals = 0;; decimals++) {
      const double digits = __builtin_rint(value * scale);
      if (static_cast<float>(digits / scale) == value) {
        out_.addNumber(static_cast<u64>(digits), decimals);
        if (decimals == 0) out_.add('.').add('0');
        return;
      }
      scale *= 10;
    }
  }
  // The shortest digits of the largest f32 lie above it, and some compilers take that for an overflow.
  if (value == largestFinite(FloatFormat::F32)) {
    out_.add("3.4028234e+38");
    return;
  }
  Text digits;
  addShortest(digits, value, FloatFormat::F32);
  out_.add(digits.str());
  if (digits.str().find_first_of(".e") == Str::npos) out_.add(".0");
}

}  // namespace umber::text
