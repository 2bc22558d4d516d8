#include "minify/spelling.h"

#include <bit>

#include "base/numbers.h"

namespace umber::minifying {
namespace {

constexpr i64 kLeastI32 = -0x8000'0000LL;
constexpr i64 kLeastAbstractInt = std::bit_cast<i64>(u64{1} << 63);
// Every integer up to this is an f32.
constexpr double kExactIntegers = 0x1p24;

// The value is `digits` × 10^`exponent`.
struct Decimal {
  Text digits;
  i32 exponent = 0;
};

Decimal decimalOf(double magnitude, FloatFormat format) {
  Text shortest;
  addShortest(shortest, magnitude, format);
  Decimal decimal;
  bool isFraction = false;
  for (Str rest = shortest.str(); !rest.empty();) {
    const char c = rest[0];
    rest.remove_prefix(1);
    if (c == 'e') {
      decimal.exponent += parseExponent(rest);
      break;
    }
    decimal.exponent -= isFraction;
    isFraction |= c == '.';
    if (c != '.' && (c != '0' || !decimal.digits.empty())) decimal.digits.add(c);
  }
  for (; decimal.digits.str().ends_with('0'); decimal.exponent++)
    decimal.digits.truncate(decimal.digits.size() - 1);
  return decimal;
}

// `needsPoint` if digits alone would be read as an integer where that matters.
Str spellFloat(double value, FloatFormat format, bool needsPoint, Str suffix) {
  const bool isNegative = std::bit_cast<i64>(value) < 0;
  const double magnitude = isNegative ? -value : value;
  // Zero may lose its sign, and the shortest text of the largest f32 lies beyond it.
  if ((isNegative && magnitude == 0) || magnitude == largestFinite(format)) return {};
  const bool isBare = !suffix.empty() || (!needsPoint && magnitude <= kExactIntegers);

  Text text;
  if (isNegative) text.add('-');
  if (magnitude < 1000 && magnitude == static_cast<u32>(magnitude)) {
    return text.addUnsigned(static_cast<u32>(magnitude)).add(isBare ? suffix : ".").str();
  }
  const Decimal decimal = decimalOf(magnitude, format);
  const Str digits = decimal.digits.str();
  const i32 whole = static_cast<i32>(digits.size()) + decimal.exponent;
  if (decimal.exponent > 1 || whole < -2)
    return text.add(digits).add('e').addSigned(decimal.exponent).add(suffix).str();
  for (i32 at = min(whole, 0); at < max(whole, static_cast<i32>(digits.size())); at++) {
    if (at == whole) text.add('.');
    text.add(at >= 0 && at < static_cast<i32>(digits.size()) ? digits[at] : '0');
  }
  return text.add(decimal.exponent < 0 || isBare ? suffix : ".").str();
}

Str spellInteger(i64 value, Str suffix) { return Text().addSigned(value).add(suffix).str(); }

}  // namespace

Str spellNumber(Scalar scalar, Lane value, Typing typing) {
  switch (scalar) {
    case Scalar::AbstractInt: return value.i == kLeastAbstractInt ? Str() : spellInteger(value.i, "");
    case Scalar::I32:
      if (typing != Typing::Exact) return spellInteger(value.i, "");
      return value.i == kLeastI32 ? Str() : spellInteger(value.i, "i");
    case Scalar::U32: return spellInteger(value.i, typing == Typing::ByContext ? "" : "u");
    case Scalar::AbstractFloat: return spellFloat(value.f, FloatFormat::F64, true, "");
    case Scalar::F32:
      return spellFloat(value.f, FloatFormat::F32, typing != Typing::ByContext,
                        typing == Typing::Exact ? "f" : "");
    // Implementations round to f16 in different ways.
    case Scalar::F16:
    case Scalar::Bool: break;
  }
  return {};
}

Str spellAbstractF32(double value) { return spellNumber(Scalar::F32, {.f = value}, Typing::ByDefault); }

bool isPlainType(const Type& type) {
  return (type.hasLanes() && !type.is(Trait::Abstract)) || type.isHandle() || type.kind == TypeKind::Atomic;
}

Str spellType(const TypeTable& types, TypeId id) {
  const Type& type = types[id];
  if (type.laneCount() > 1 && type.scalar != Scalar::Bool) {
    const Str letter = type.scalar == Scalar::F16 ? "h" : Str(kScalarNames[type.scalar].data(), 1);
    return type.columns == 1 ? format("vec{}{}", type.rows, letter)
                             : format("mat{}x{}{}", type.columns, type.rows, letter);
  }
  Text text;
  for (const char c : types.name(id)) {
    if (c != ' ') text.add(c);
  }
  return text.str();
}

}  // namespace umber::minifying
