#include "syntax/lex/number_literal.h"

#include "base/numbers.h"
#include "syntax/lex/byte_scan.h"

namespace umber {
namespace {

// A double holds each of these exactly, so dividing 15 digits by one rounds correctly.
constexpr u32 kExactDigits = 15;
constexpr double kPowersOfTen[kExactDigits + 1] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

// 16 for anything but a hexadecimal digit.
constexpr u32 digitValue(char c) {
  if (isDigit(c)) return c - '0';
  return isLetter(c) ? min((c | 0x20) - 'a' + 10, 16) : 16;
}

// Reads any literal, and explains any that is wrong.
class NumberReader {
 public:
  NumberReader(const char* text, const char* start, Diagnostics& diagnostics)
      : text_(text), start_(start), at_(start), diagnostics_(diagnostics) {}

  UMBER_COLD NumberLiteral read() {
    if (at_[0] == '0' && (at_[1] | 0x20) == 'x' && digitValue(at_[at_[2] == '.' ? 3 : 2]) < 16) {
      base_ = 16;
      at_ += 2;
    }
    readDigits(false);
    bool isReal = *at_ == '.';
    if (isReal) {
      at_++;
      readDigits(true);
    }
    isReal |= readExponent();
    const char* const digitsEnd = at_;
    while (continuesWord(*at_)) at_++;
    const Str suffix(digitsEnd, at_ - digitsEnd);

    const Constant* value = nullptr;
    const bool hasLeadingZero = !isReal && base_ == 10 && *start_ == '0' && digitsEnd - start_ > 1;
    const bool isFloatSuffix = suffix == "f" || suffix == "h";
    if (hasLeadingZero) reportLeadingZero(digitsEnd, isFloatSuffix ? Severity::Warning : Severity::Error);
    if (hasLeadingZero && !isFloatSuffix) return {at_, nullptr};
    if (isFloatSuffix || (isReal && suffix.empty())) {
      if (base_ == 16 && !hasExponent_ && !suffix.empty()) {
        reportSuffix(suffix, true);
      } else {
        value = realValue({start_, static_cast<size_t>(digitsEnd - start_)}, *digitsEnd);
      }
    } else if (!isReal && (suffix.empty() || suffix == "i" || suffix == "u")) {
      value = integerValue(*digitsEnd);
    } else {
      reportSuffix(suffix, isReal);
    }
    return {at_, value};
  }

 private:
  // Keeps the leading 60 bits or more.
  void readDigits(bool isFraction) {
    for (; digitValue(*at_) < base_; at_++) {
      if (significand_ >> 60 == 0) {
        significand_ = significand_ * base_ + digitValue(*at_);
        exponent_ -= isFraction ? 4 : 0;
      } else {
        inexact_ |= *at_ != '0';
        exponent_ += isFraction ? 0 : 4;
      }
    }
  }

  bool readExponent() {
    if ((*at_ | 0x20) != (base_ == 16 ? 'p' : 'e')) return false;
    const char* end = at_ + (at_[1] == '+' || at_[1] == '-' ? 2 : 1);
    if (!isDigit(*end)) return false;
    while (isDigit(*end)) end++;
    exponent_ += parseExponent({at_ + 1, static_cast<size_t>(end - at_ - 1)});
    at_ = end;
    return hasExponent_ = true;
  }

  const Constant* integerValue(char suffix) {
    const Scalar scalar = suffix == 'i' ? Scalar::I32 : suffix == 'u' ? Scalar::U32 : Scalar::AbstractInt;
    const u64 largest = suffix == 'i' ? INT32_MAX : suffix == 'u' ? UINT32_MAX : INT64_MAX;
    if (exponent_ == 0 && significand_ <= largest) {
      return makeScalar(scalarType(scalar), {.i = static_cast<i64>(significand_)});
    }
    reportRange(scalar, format("{}", largest));
    return nullptr;
  }

  const Constant* realValue(Str digits, char suffix) {
    const Scalar scalar = suffix == 'f' ? Scalar::F32 : suffix == 'h' ? Scalar::F16 : Scalar::AbstractFloat;
    const FloatFormat floatFormat = suffix == 'f'   ? FloatFormat::F32
                                    : suffix == 'h' ? FloatFormat::F16
                                                    : FloatFormat::F64;
    const double value =
        base_ == 16 ? composeDouble(significand_, exponent_, inexact_) : parseDecimal(digits);
    const double rounded = roundTo(floatFormat, value);
    if (value > largestFinite(floatFormat)) {
      reportRange(scalar, format("{}", largestFinite(floatFormat)));
    } else if (base_ == 16 && scalar != Scalar::AbstractFloat && (rounded != value || !isExactly(value))) {
      report(Code::ValueOutOfRange,
             format("cannot be represented exactly as '{}'", kScalarNames.phrase(scalar)));
    } else {
      return makeScalar(scalarType(scalar), {.f = rounded});
    }
    return nullptr;
  }

  // Whether the double that a hexadecimal literal rounded to lost none of its bits.
  bool isExactly(double value) const {
    return significand_ == 0 ||
           (value != 0 && !inexact_ && significand_ >> __builtin_ctzll(significand_) >> 53 == 0);
  }

  Span spanFrom(const char* from) const {
    return {static_cast<u32>(from - text_), static_cast<u32>(at_ - text_)};
  }

  UMBER_COLD Diagnostic& report(Code code, Str problem) {
    return diagnostics_.error(code, spanFrom(start_), "'{}' {}", abbreviate(spelled()), problem);
  }

  UMBER_COLD void reportRange(Scalar scalar, Str largest) {
    report(Code::ValueOutOfRange,
           format("does not fit in '{}', whose largest value is {}", kScalarNames.phrase(scalar), largest));
  }

  Str spelled() const { return {start_, static_cast<size_t>(at_ - start_)}; }

  // The value of digits in a base, if they all fit it and a 'u32'.
  static bool readInBase(Str digits, u32 base, u64& value) {
    for (const char c : digits) {
      if (c == '_') continue;
      value = value * base + digitValue(c);
      if (digitValue(c) >= base || value > UINT32_MAX) return false;
    }
    return !digits.empty();
  }

  // Chrome takes one before a float's suffix, where it cannot mean octal.
  UMBER_COLD void reportLeadingZero(const char* digitsEnd, Severity severity) {
    const char* first = start_;
    while (*first == '0' && first + 1 < digitsEnd) first++;
    const bool isError = severity == Severity::Error;
    Diagnostic& diagnostic = diagnostics_.report(
        severity, Code::InvalidLiteral, spanFrom(start_),
        format(isError ? "'{}' cannot have a leading zero; WGSL has no octal numbers"
                       : "'{}' has a leading zero, which Chrome accepts but WGSL does not",
               abbreviate(spelled())));
    u64 octal = 0;
    const Str digits(first, digitsEnd - first);
    const bool hasTwoReadings = isError && digits.size() > 1 && readInBase(digits, 8, octal);
    if (hasTwoReadings) {
      diagnostic.fix(format("if it is octal, as in C, write {}", octal), spanFrom(start_),
                     format("{}{}", octal, Str(digitsEnd, at_ - digitsEnd)));
    }
    diagnostic
        .fix(hasTwoReadings ? "if it is decimal, remove the zero" : "remove the zero",
             {spanFrom(start_).start, spanFrom(first).start}, "")
        .safe(digits.size() == 1 || !isError);
  }

  // `0b11`, `0o17` or `1_000`. Says whether it is one of these.
  UMBER_COLD bool explainOtherNotation(Str suffix) {
    const u32 base = spelled().starts_with("0b") ? 2 : spelled().starts_with("0o") ? 8 : 0;
    const bool isUnsigned = suffix.ends_with('u');
    if (u64 value = 0;
        base != 0 && readInBase({start_ + 2, suffix.size() - (isUnsigned ? 2 : 1)}, base, value)) {
      report(Code::InvalidLiteral, "is not a number: WGSL has only decimal and hexadecimal ones")
          .replaceWith(spanFrom(start_), format(isUnsigned ? "{}u" : "{}", value))
          .safe();
      return true;
    }
    if (!suffix.starts_with('_')) return false;
    Text joined;
    for (const char c : spelled()) {
      if (c != '_') joined.add(c);
    }
    // In `0x1_f32` the letters would become digits.
    report(Code::InvalidLiteral, "is not a number: digits cannot be grouped with '_'")
        .replaceWith(spanFrom(start_), joined.str())
        .safe(!suffix.ends_with("f32") || base_ == 10);
    return true;
  }

  UMBER_COLD void reportSuffix(Str suffix, bool isReal) {
    const Str digits(start_, suffix.data() - start_);
    // The suffixes of C, GLSL and Rust.
    constexpr NameMap kSame = UMBER_NAME_MAP({"F", "f"}, {"H", "h"}, {"f32", "f"}, {"f16", "h"}, {"U", "u"},
                                             {"u32", "u"}, {"i32", "i"});
    constexpr NameMap kWider =
        UMBER_NAME_MAP({"lf", "f"}, {"LF", "f"}, {"d", "f"}, {"f64", "f"}, {"ul", "u"}, {"UL", "u"},
                       {"lu", "u"}, {"ull", "u"}, {"ULL", "u"}, {"u64", "u"}, {"usize", "u"}, {"l", "i"},
                       {"L", "i"}, {"ll", "i"}, {"LL", "i"}, {"li", "i"}, {"i64", "i"});
    if (suffix.starts_with('_') && suffix.size() > 1 && isLetter(suffix[1]) && base_ == 10)
      suffix.remove_prefix(1);
    if (explainOtherNotation(suffix)) return;
    const bool isWider = !kWider[suffix].empty();
    const Str meant = isWider ? kWider[suffix] : kSame[suffix];
    Diagnostic& diagnostic =
        report(Code::InvalidLiteral,
               isWider  ? "has the suffix of a 64-bit type, and WGSL has none"
               : isReal ? "is not a number: a float can end only in 'f' or 'h'"
                        : "is not a number: digits can be followed only by 'i', 'u', 'f' or 'h'");
    if (meant.empty() || (meant == "f" || meant == "h" ? base_ != 10 : isReal)) return;
    diagnostic.replaceWith(spanFrom(start_), format("{}{}", digits, meant)).safe(!isWider);
  }

  const char* text_;
  const char* start_;
  const char* at_;
  Diagnostics& diagnostics_;
  u32 base_ = 10;
  u64 significand_ = 0;
  i32 exponent_ = 0;  // In bits. For a decimal integer, it says only whether digits were dropped.
  bool inexact_ = false;
  bool hasExponent_ = false;
};

}  // namespace

UMBER_HOT const Constant* plainNumber(const char* start, const char* end) {
  if (static_cast<u32>(end - start) > kExactDigits + 1) return nullptr;
  const char* at = start + 1;
  i64 digits = *start - '0';
  const auto readDigits = [&]() UMBER_INLINE_LAMBDA {
    for (u32 digit; (digit = static_cast<u8>(*at) - u32{'0'}) < 10; at++) digits = digits * 10 + digit;
  };
  if (isDigit(*at)) {
    readDigits();
    if (*at != '.' && (*start == '0' || at - start > 9)) return nullptr;
  }
  TypeId type = kAbstractInt;
  Lane lane{.i = digits};
  if (*at == '.') {
    const char* const fraction = ++at;
    readDigits();
    lane.f = static_cast<double>(digits) / kPowersOfTen[at - fraction];
    type = kAbstractFloat;
  }
  if (at != end) {
    if (at + 1 != end) return nullptr;
    if (*at == 'f') {
      lane.f = static_cast<float>(type == kAbstractInt ? static_cast<double>(digits) : lane.f);
      type = kF32;
    } else if (type == kAbstractInt && (*at == 'u' || *at == 'i')) {
      type = *at == 'u' ? kU32 : kI32;
    } else {
      return nullptr;
    }
  }
  return makeScalar(type, lane);
}

UMBER_COLD NumberLiteral readNumber(const char* text, const char* start, Diagnostics& diagnostics) {
  return NumberReader(text, start, diagnostics).read();
}

}  // namespace umber
