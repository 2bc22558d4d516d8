// The numeric functions. As in Metal each is overloaded for every type, so that mixed arguments are
// ambiguous. Floats are worked out as doubles.
#pragma once

#include "vectors.h"

#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")

namespace metal {

// clang-format off
// Each gives `make` a type, and the type of its shape with int and with bool components.
#define METAL_VECTORS(make, T, ...) \
  make(T##2, int2, bool2, 2, __VA_ARGS__) make(T##3, int3, bool3, 3, __VA_ARGS__) make(T##4, int4, bool4, 4, __VA_ARGS__)
#define METAL_FLOATS(make, ...) make(float, __VA_ARGS__) make(half, __VA_ARGS__)
#define METAL_INTEGERS(make, ...) make(int, __VA_ARGS__) make(uint, __VA_ARGS__)

#define METAL_LANES_1(V, I, B, N, name) inline V name(V a) { METAL_EACH(V, N, name(METAL_AT(a))); }
#define METAL_LANES_2(V, I, B, N, name) \
  inline V name(V a, V b) { METAL_EACH(V, N, name(METAL_AT(a), METAL_AT(b))); }
#define METAL_LANES_3(V, I, B, N, name) \
  inline V name(V a, V b, V c) { METAL_EACH(V, N, name(METAL_AT(a), METAL_AT(b), METAL_AT(c))); }
#define METAL_1(T, name, ...) inline T name(T a) { return T(__VA_ARGS__); } METAL_VECTORS(METAL_LANES_1, T, name)
#define METAL_2(T, name, ...) inline T name(T a, T b) { return T(__VA_ARGS__); } METAL_VECTORS(METAL_LANES_2, T, name)
#define METAL_3(T, name, ...) \
  inline T name(T a, T b, T c) { return T(__VA_ARGS__); } METAL_VECTORS(METAL_LANES_3, T, name)
#define METAL_LIBM_1(name) METAL_FLOATS(METAL_1, name, __builtin_##name(a))
#define METAL_LIBM_2(name) METAL_FLOATS(METAL_2, name, __builtin_##name(a, b))

METAL_LIBM_1(acos) METAL_LIBM_1(acosh) METAL_LIBM_1(asin) METAL_LIBM_1(asinh) METAL_LIBM_1(atan)
METAL_LIBM_1(atanh) METAL_LIBM_1(ceil) METAL_LIBM_1(cos) METAL_LIBM_1(cosh) METAL_LIBM_1(exp)
METAL_LIBM_1(exp2) METAL_LIBM_1(fabs) METAL_LIBM_1(floor) METAL_LIBM_1(log) METAL_LIBM_1(log2)
METAL_LIBM_1(rint) METAL_LIBM_1(round) METAL_LIBM_1(sin) METAL_LIBM_1(sinh) METAL_LIBM_1(sqrt)
METAL_LIBM_1(tan) METAL_LIBM_1(tanh) METAL_LIBM_1(trunc)
METAL_LIBM_2(atan2) METAL_LIBM_2(fmod) METAL_LIBM_2(pow)
METAL_FLOATS(METAL_1, abs, fabs(a))
METAL_FLOATS(METAL_1, rsqrt, 1 / __builtin_sqrt(a))
METAL_FLOATS(METAL_1, sign, a > 0 ? 1 : a < 0 ? -1 : 0)
METAL_FLOATS(METAL_2, min, __builtin_fmin(a, b))
METAL_FLOATS(METAL_2, max, __builtin_fmax(a, b))
METAL_FLOATS(METAL_2, step, b < a ? 0 : 1)
METAL_FLOATS(METAL_3, clamp, min(max(a, b), c))
METAL_FLOATS(METAL_3, fma, __builtin_fma(a, b, c))
METAL_FLOATS(METAL_3, mix, a + (b - a) * c)
METAL_FLOATS(METAL_1, saturate, __builtin_fmin(__builtin_fmax(a, 0), 1))
METAL_FLOATS(METAL_3, smoothstep, [](auto t) { return t * t * (3 - 2 * t); }(saturate((c - a) / (b - a))))
// It stays below 1.
METAL_1(float, fract, min(a - floor(a), 0x1.fffffep-1f))
METAL_1(half, fract, min(a - floor(a), 0x1.ffcp-1h))

METAL_INTEGERS(METAL_1, abs, a < 0 ? 0u - a : a)
METAL_INTEGERS(METAL_1, clz, a == 0 ? 32 : __builtin_clz(a))
METAL_INTEGERS(METAL_1, ctz, a == 0 ? 32 : __builtin_ctz(a))
METAL_INTEGERS(METAL_1, popcount, __builtin_popcount(a))
METAL_INTEGERS(METAL_1, reverse_bits, __builtin_bitreverse32(a))
METAL_INTEGERS(METAL_2, min, a < b ? a : b)
METAL_INTEGERS(METAL_2, max, a < b ? b : a)
METAL_INTEGERS(METAL_3, clamp, (require(b <= c), min(max(a, b), c)))

namespace precise {
METAL_1(float, tanh, metal::tanh(a))
METAL_2(float, atan2, metal::atan2(a, b))
}

#define METAL_SELECT_LANES(V, I, B, N, _) \
  inline V select(V a, V b, B c) { METAL_EACH(V, N, METAL_AT(c) ? METAL_AT(b) : METAL_AT(a)); }
#define METAL_SELECT(T, _) inline T select(T a, T b, bool c) { return c ? b : a; } METAL_VECTORS(METAL_SELECT_LANES, T, _)
METAL_FLOATS(METAL_SELECT, _) METAL_INTEGERS(METAL_SELECT, _) METAL_SELECT(bool, _)

#define METAL_RELATIONAL(V, I, B, N, _) \
  inline bool any(V a) { bool r = false; for (int i = 0; i < N; i++) r |= METAL_AT(a); return r; } \
  inline bool all(V a) { return !any(!a); }
inline bool any(bool a) { return a; }
inline bool all(bool a) { return a; }
METAL_VECTORS(METAL_RELATIONAL, bool, _)

#define METAL_FIELD_LANES(V, I, B, N, _) \
  inline V extract_bits(V a, uint offset, uint bits) { METAL_EACH(V, N, extract_bits(METAL_AT(a), offset, bits)); } \
  inline V insert_bits(V a, V b, uint offset, uint bits) { \
    METAL_EACH(V, N, insert_bits(METAL_AT(a), METAL_AT(b), offset, bits)); \
  }
#define METAL_FIELDS(T, _) \
  inline T extract_bits(T a, uint offset, uint bits) { \
    require(ulong(offset) + bits <= 32); \
    return bits == 0 ? 0 : T(uint(a) << (32 - offset - bits)) >> (32 - bits); \
  } \
  inline T insert_bits(T a, T b, uint offset, uint bits) { \
    require(ulong(offset) + bits <= 32); \
    const ulong mask = ((1ul << bits) - 1) << offset; \
    return T((uint(a) & ~mask) | ((ulong(uint(b)) << offset) & mask)); \
  } \
  METAL_VECTORS(METAL_FIELD_LANES, T, _)
METAL_INTEGERS(METAL_FIELDS, _)

// The geometric functions have no scalar forms.
#define METAL_REAL_LANES(V, I, B, N, T) \
  inline V ldexp(V a, I b) { METAL_EACH(V, N, ldexp(METAL_AT(a), METAL_AT(b))); } \
  inline V frexp(V a, thread I& b) { METAL_EACH(V, N, frexp(METAL_AT(a), METAL_AT(b))); } \
  inline V modf(V a, thread V& b) { METAL_EACH(V, N, modf(METAL_AT(a), METAL_AT(b))); } \
  inline T dot(V a, V b) { T r = 0; for (int i = 0; i < N; i++) r += METAL_AT(a) * METAL_AT(b); return r; } \
  inline T length(V a) { return sqrt(dot(a, a)); } \
  inline T distance(V a, V b) { return length(a - b); } \
  inline V normalize(V a) { return a / length(a); } \
  inline V faceforward(V n, V i, V reference) { return n * T(dot(reference, i) < 0 ? 1 : -1); } \
  inline V reflect(V i, V n) { return i - T(2) * dot(n, i) * n; } \
  inline V refract(V i, V n, T eta) { \
    const T k = 1 - eta * eta * (1 - dot(n, i) * dot(n, i)); \
    if (k < 0) return V(0); \
    return eta * i - (eta * dot(n, i) + sqrt(k)) * n; \
  }
#define METAL_REALS(T, _) \
  inline T ldexp(T a, int b) { return T(__builtin_ldexp(a, b)); } \
  inline T frexp(T a, thread int& b) { \
    b = a == 0 || !__builtin_isfinite(a) ? 0 : __builtin_ilogb(a) + 1; \
    return ldexp(a, -b); \
  } \
  inline T modf(T a, thread T& b) { b = trunc(a); return a - b; } \
  inline T##3 cross(T##3 a, T##3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; } \
  METAL_VECTORS(METAL_REAL_LANES, T, T)
METAL_FLOATS(METAL_REALS, _)

#define METAL_PACKING(name, N, Lane, low, scale) \
  inline uint pack_float_to_##name(float##N a) { return as_type<uint>(Lane##N(rint(clamp(a, low, 1) * scale))); } \
  inline float##N unpack_##name##_to_float(uint a) { return max(float##N(as_type<Lane##N>(a)) / scale, low); }
METAL_PACKING(snorm4x8, 4, char, -1, 127) METAL_PACKING(unorm4x8, 4, uchar, 0, 255)
METAL_PACKING(snorm2x16, 2, short, -1, 32767) METAL_PACKING(unorm2x16, 2, ushort, 0, 65535)

// What needs other invocations is only declared: it compiles, and cannot run.
#define METAL_DECLARE(T, name, ...) \
  T name(T __VA_ARGS__); T##2 name(T##2 __VA_ARGS__); T##3 name(T##3 __VA_ARGS__); T##4 name(T##4 __VA_ARGS__);
#define METAL_DECLARE_ALL(...) METAL_FLOATS(METAL_DECLARE, __VA_ARGS__) METAL_INTEGERS(METAL_DECLARE, __VA_ARGS__)
METAL_FLOATS(METAL_DECLARE, dfdx) METAL_FLOATS(METAL_DECLARE, dfdy) METAL_FLOATS(METAL_DECLARE, fwidth)
METAL_INTEGERS(METAL_DECLARE, simd_and) METAL_INTEGERS(METAL_DECLARE, simd_or) METAL_INTEGERS(METAL_DECLARE, simd_xor)
METAL_DECLARE_ALL(simd_sum) METAL_DECLARE_ALL(simd_prefix_exclusive_sum) METAL_DECLARE_ALL(simd_prefix_inclusive_sum)
METAL_DECLARE_ALL(simd_product) METAL_DECLARE_ALL(simd_prefix_exclusive_product)
METAL_DECLARE_ALL(simd_prefix_inclusive_product) METAL_DECLARE_ALL(simd_min) METAL_DECLARE_ALL(simd_max)
METAL_DECLARE_ALL(simd_broadcast_first) METAL_DECLARE_ALL(simd_broadcast, , ushort)
METAL_DECLARE_ALL(simd_shuffle, , ushort) METAL_DECLARE_ALL(simd_shuffle_down, , ushort)
METAL_DECLARE_ALL(simd_shuffle_up, , ushort) METAL_DECLARE_ALL(simd_shuffle_xor, , ushort)
METAL_DECLARE_ALL(quad_broadcast, , ushort) METAL_DECLARE_ALL(quad_shuffle_xor, , ushort)
    // clang-format on

    struct simd_vote {
  using vote_t = ulong;
  explicit operator vote_t() const;
};
simd_vote simd_ballot(bool);
bool simd_all(bool);
bool simd_any(bool);
bool simd_is_first();
void discard_fragment();

}  // namespace metal
