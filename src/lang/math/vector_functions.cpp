#include "lang/math/vector_functions.h"

#include <bit>

namespace umber {
namespace {

// Geometry and linear algebra, by the specification's formulas.
class LinearAlgebra {
 public:
  LinearAlgebra(Arithmetic& arithmetic, u32 width) : math_(arithmetic), width_(width) {}

  Lane dot(const Lane* a, const Lane* b, u32 strideOfA = 1) {
    Lane sum = math_.multiply(a[0], b[0]);
    for (size_t i = 1; i < width_; i++) sum = math_.add(sum, math_.multiply(a[i * strideOfA], b[i]));
    return sum;
  }

  Lane length(const Lane* v) {
    return math_.real(width_ == 1 ? __builtin_fabs(v[0].f) : __builtin_sqrt(dot(v, v).f));
  }

  // a * b - c * d
  Lane crossTerm(Lane a, Lane b, Lane c, Lane d) {
    return math_.subtract(math_.multiply(a, b), math_.multiply(c, d));
  }

  // Expands along `row` the minor that has the rows from there on, and the columns in the mask.
  Lane determinant(const Lane* matrix, u32 row, u32 columns) {
    if (columns == 0) return {.f = 1};
    Lane sum{};
    bool subtracts = false;
    for (u32 column = 0; column < width_; column++) {
      if ((columns >> column & 1) == 0) continue;
      const Lane minor = determinant(matrix, row + 1, columns & ~(1U << column));
      const Lane term = math_.multiply(matrix[column * width_ + row], minor);
      sum = subtracts ? math_.subtract(sum, term) : math_.add(sum, term);
      subtracts = !subtracts;
    }
    return sum;
  }

  void refract(const Lane* incident, const Lane* normal, Lane ratio, Lane* out) {
    constexpr Lane kOne{.f = 1};
    const Lane cosine = dot(normal, incident);
    const Lane sineSquared = crossTerm(kOne, kOne, cosine, cosine);
    const Lane k = crossTerm(kOne, kOne, math_.multiply(ratio, ratio), sineSquared);
    for (u32 i = 0; i < width_; i++) out[i] = {};
    if (k.f < 0) return;
    const Lane bend = math_.add(math_.multiply(ratio, cosine), math_.real(__builtin_sqrt(k.f)));
    for (u32 i = 0; i < width_; i++) out[i] = crossTerm(ratio, incident[i], bend, normal[i]);
  }

 private:
  Arithmetic& math_;
  u32 width_;
};

// How the fields of a packed u32 encode their lanes. #pack-builtin-functions
enum class Encoding : u8 { Snorm, Unorm, Signed, Unsigned, Float };

constexpr Encoding encodingOf(Builtin builtin) {
  using enum Builtin;
  switch (builtin) {
    case Pack4x8snorm:
    case Pack2x16snorm:
    case Unpack4x8snorm:
    case Unpack2x16snorm: return Encoding::Snorm;
    case Pack4x8unorm:
    case Pack2x16unorm:
    case Unpack4x8unorm:
    case Unpack2x16unorm: return Encoding::Unorm;
    case Pack4xI8Clamp:
    case Unpack4xI8:
    case Dot4I8Packed: return Encoding::Signed;
    case Pack2x16float:
    case Unpack2x16float: return Encoding::Float;
    default: return Encoding::Unsigned;
  }
}

struct Field {
  Encoding encoding;
  u32 bits;

  bool isSigned() const { return encoding == Encoding::Snorm || encoding == Encoding::Signed; }
  i64 mask() const { return (i64{1} << bits) - 1; }
  i64 highest() const { return isSigned() ? mask() / 2 : mask(); }
  bool isNormalized() const { return encoding <= Encoding::Unorm; }

  i64 encode(Lane lane, bool clamps, Arithmetic& math) const {
    if (encoding == Encoding::Float) {
      return bits == 16 ? f16Bits(math.rounded(Scalar::F16, lane.f).f)
                        : std::bit_cast<u32>(static_cast<float>(lane.f));
    }
    if (isNormalized()) {
      const double unit = max(isSigned() ? -1.0 : 0.0, min(lane.f, 1.0));
      return static_cast<i64>(__builtin_floor(0.5 + static_cast<double>(highest()) * unit));
    }
    return clamps ? max(highest() - mask(), min(lane.i, highest())) : lane.i;
  }

  Lane decode(u64 packed, u32 position, Arithmetic& math) const {
    i64 value = static_cast<i64>(packed >> (position * bits)) & mask();
    if (value > highest()) value -= mask() + 1;
    if (isNormalized()) {
      return {.f =
                  static_cast<float>(max(-1.0, static_cast<double>(value) / static_cast<double>(highest())))};
    }
    if (encoding != Encoding::Float) return {value};
    const double real =
        bits == 16 ? f16Value(static_cast<u16>(value)) : std::bit_cast<float>(static_cast<u32>(value));
    return __builtin_isfinite(real) ? Lane{.f = real} : math.outsideDomain("the bits encode infinity or NaN");
  }
};

Field fieldOf(Scalar scalar) {
  const Encoding integer = scalar == Scalar::I32 ? Encoding::Signed : Encoding::Unsigned;
  return {isFloat(scalar) ? Encoding::Float : integer, scalar == Scalar::F16 ? 16U : 32U};
}

// Lays the lanes of `in` end to end as fields of one kind, and reads them back as fields of another.
void repack(Slice<const Lane> in, Field from, Slice<Lane> out, Field to, bool clamps, Arithmetic& math) {
  u64 pending = 0;
  u32 pendingBits = 0;
  Lane* next = out.data();
  for (const Lane lane : in) {
    pending |= static_cast<u64>(from.encode(lane, clamps, math) & from.mask()) << pendingBits;
    for (pendingBits += from.bits; pendingBits >= to.bits; pendingBits -= to.bits) {
      *next++ = to.decode(pending, 0, math);
      pending >>= to.bits;
    }
  }
}

}  // namespace

bool applyAcrossLanes(const TypeTable& types, Builtin builtin, Slice<const Operand> operands,
                      Arithmetic& arithmetic, Constant& result) {
  using enum Builtin;
  const Type& first = types[operands[0].type];
  const Type& last = types[operands.back().type];
  const Slice<const Lane> a = operands[0].value->lanes();
  const Lane* b = operands[min(1U, operands.size() - 1)].value->lanes().data();
  const Lane* c = operands.back().value->lanes().data();
  const Slice<Lane> out = result.lanes();
  const u32 width = first.rows;
  LinearAlgebra algebra(arithmetic, builtin == Multiply ? last.rows : width);

  if (builtin == Bitcast || infoOf(builtin).family == Family::Packing) {
    Field from = fieldOf(first.scalar);
    Field to = fieldOf(types[result.type].scalar);
    Field& packed = width > 1 ? from : to;
    if (builtin != Bitcast) packed = {encodingOf(builtin), 32 / max(width, out.size())};
    repack(a, from, out, to, builtin == Pack4xI8Clamp || builtin == Pack4xU8Clamp, arithmetic);
    return true;
  }

  switch (builtin) {
    case Multiply: {
      if (first.columns + last.columns == 2 || width == 1 || last.rows == 1) return false;
      // A vector on the left is a matrix with one row.
      const u32 rows = first.columns == 1 ? 1 : width;
      for (u32 i = 0; i < out.size(); i++) out[i] = algebra.dot(&a[i % rows], &b[i / rows * last.rows], rows);
      break;
    }
    case All:
    case Any:
      out[0] = a[0];
      for (const Lane lane : a) out[0].i = builtin == All ? out[0].i & lane.i : out[0].i | lane.i;
      break;
    case Cross:
      for (u32 i = 0; i < 3; i++) {
        out[i] = algebra.crossTerm(a[(i + 1) % 3], b[(i + 2) % 3], a[(i + 2) % 3], b[(i + 1) % 3]);
      }
      break;
    case Determinant: out[0] = algebra.determinant(a.data(), 0, (1U << width) - 1); break;
    case Distance: {
      Lane difference[4] = {};
      for (u32 i = 0; i < width; i++) difference[i] = arithmetic.subtract(a[i], b[i]);
      out[0] = algebra.length(difference);
      break;
    }
    case Dot: out[0] = algebra.dot(a.data(), b); break;
    case Dot4I8Packed:
    case Dot4U8Packed: {
      const Field field{encodingOf(builtin), 8};
      out[0] = {};
      for (u32 i = 0; i < 4; i++) {
        out[0].i += field.decode(a[0].i, i, arithmetic).i * field.decode(b[0].i, i, arithmetic).i;
      }
      break;
    }
    case FaceForward: {
      const bool faces = algebra.dot(b, c).f < 0;
      for (u32 i = 0; i < width; i++) out[i].f = faces ? a[i].f : -a[i].f;
      break;
    }
    case Length: out[0] = algebra.length(a.data()); break;
    case Normalize: {
      const Lane length = algebra.length(a.data());
      if (length.f == 0) arithmetic.outsideDomain("its length is zero");
      for (u32 i = 0; i < width; i++) out[i] = arithmetic.divide(a[i], length);
      break;
    }
    case Reflect: {
      const Lane twice = arithmetic.multiply({.f = 2}, algebra.dot(b, a.data()));
      for (u32 i = 0; i < width; i++) out[i] = algebra.crossTerm({.f = 1}, a[i], twice, b[i]);
      break;
    }
    case Refract: algebra.refract(a.data(), b, c[0], out.data()); break;
    case Transpose:
      for (u32 i = 0; i < out.size(); i++) out[i] = a[i % first.columns * width + i / first.columns];
      break;
    default: return false;
  }
  return true;
}

}  // namespace umber
