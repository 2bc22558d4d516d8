// Vectors are classes, so that each component's arithmetic is the sanitizer's to check. A scalar converts to
// a vector by itself, and a vector to no other.
#pragma once

using uchar = unsigned char;
using ushort = unsigned short;
using uint = unsigned int;
using ulong = unsigned long;
using uint64_t = ulong;

namespace metal {

// What Metal leaves undefined ends the run.
inline void require(bool isDefined) {
  if (!isDefined) __builtin_trap();
}

// Metal's vectors are built in, so no function of the library is found through an argument of their type.
namespace __vectors {

template <class T, int N>
struct vec;
template <class Vector>
struct packed;

// A vector among a constructor's arguments, which no scalar may stand for.
template <class T, int N>
struct Part : vec<T, N> {
  Part(vec<T, N> vector) : vec<T, N>(vector) {}
  Part(packed<vec<T, N>> vector) : vec<T, N>(vector) {}
};

// clang-format off
#define METAL_EACH(Result, N, lane) Result r; for (int i = 0; i < N; i++) (&r.x)[i] = lane; return r
#define METAL_AT(v) (&v.x)[i]

// An element of an array or a matrix keeps its address space.
#define METAL_INDEX(space, T, parts, N) space T& operator[](ulong i) space& { return require(i < N), parts[i]; }
#define METAL_INDEXES(T, parts, N) \
  METAL_INDEX(thread, T, parts, N) METAL_INDEX(const thread, T, parts, N) METAL_INDEX(threadgroup, T, parts, N) \
  METAL_INDEX(device, T, parts, N) METAL_INDEX(const device, T, parts, N) \
  T operator[](ulong i) && { return require(i < N), parts[i]; }

// A swizzle is a property, which can be read and swizzled again.
#define METAL_SWIZZLE(N, name, ...) \
  vec<T, N> get_##name() const { return vec<T, N>(__VA_ARGS__); } \
  __declspec(property(get = get_##name)) vec<T, N> name;
#define METAL_FOURTH(a, b, c, d) METAL_SWIZZLE(4, a##b##c##d, a, b, c, d)
#define METAL_THIRD(N, a, b, c) METAL_SWIZZLE(3, a##b##c, a, b, c) METAL_FOURTHS_##N(a, b, c)
#define METAL_SECOND(N, a, b) METAL_SWIZZLE(2, a##b, a, b) METAL_THIRDS_##N(N, a, b)
#define METAL_FOURTHS_2(...) METAL_FOURTH(__VA_ARGS__, x) METAL_FOURTH(__VA_ARGS__, y)
#define METAL_FOURTHS_3(...) METAL_FOURTHS_2(__VA_ARGS__) METAL_FOURTH(__VA_ARGS__, z)
#define METAL_FOURTHS_4(...) METAL_FOURTHS_3(__VA_ARGS__) METAL_FOURTH(__VA_ARGS__, w)
#define METAL_THIRDS_2(...) METAL_THIRD(__VA_ARGS__, x) METAL_THIRD(__VA_ARGS__, y)
#define METAL_THIRDS_3(...) METAL_THIRDS_2(__VA_ARGS__) METAL_THIRD(__VA_ARGS__, z)
#define METAL_THIRDS_4(...) METAL_THIRDS_3(__VA_ARGS__) METAL_THIRD(__VA_ARGS__, w)
#define METAL_SECONDS_2(...) METAL_SECOND(__VA_ARGS__, x) METAL_SECOND(__VA_ARGS__, y)
#define METAL_SECONDS_3(...) METAL_SECONDS_2(__VA_ARGS__) METAL_SECOND(__VA_ARGS__, z)
#define METAL_SECONDS_4(...) METAL_SECONDS_3(__VA_ARGS__) METAL_SECOND(__VA_ARGS__, w)

#define METAL_UNARY(N, Result, op) friend Result operator op(vec a) { METAL_EACH(Result, N, op METAL_AT(a)); }
#define METAL_BINARY(N, Result, op) \
  friend Result operator op(vec a, vec b) { METAL_EACH(Result, N, METAL_AT(a) op METAL_AT(b)); }
#define METAL_ARITHMETIC(N, op) METAL_BINARY(N, vec, op) void operator op##=(vec b) { *this = *this op b; }
#define METAL_SHIFT(N, op) \
  friend vec operator op(vec a, vec<uint, N> b) { METAL_EACH(vec, N, METAL_AT(a) op METAL_AT(b)); } \
  friend vec operator op(vec a, uint b) { return a op vec<uint, N>(b); } \
  void operator op##=(vec<uint, N> b) { *this = *this op b; }

#define METAL_VECTOR(N) \
  using Mask = vec<bool, N>; \
  vec() = default; \
  vec(T scalar) { for (int i = 0; i < N; i++) (&x)[i] = scalar; } \
  vec(packed<vec> other) { for (int i = 0; i < N; i++) (&x)[i] = other.lanes[i]; } \
  template <class U> explicit vec(vec<U, N> other) { for (int i = 0; i < N; i++) (&x)[i] = T(METAL_AT(other)); } \
  template <class U> explicit vec(packed<vec<U, N>> other) : vec(vec<U, N>(other)) {} \
  T& operator[](ulong i) { require(i < N); return (&x)[i]; } \
  T operator[](ulong i) const { require(i < N); return (&x)[i]; } \
  METAL_UNARY(N, vec, -) METAL_UNARY(N, vec, ~) METAL_UNARY(N, Mask, !) \
  METAL_ARITHMETIC(N, +) METAL_ARITHMETIC(N, -) METAL_ARITHMETIC(N, *) METAL_ARITHMETIC(N, /) \
  METAL_ARITHMETIC(N, %) METAL_ARITHMETIC(N, &) METAL_ARITHMETIC(N, |) METAL_ARITHMETIC(N, ^) \
  METAL_SHIFT(N, <<) METAL_SHIFT(N, >>) \
  METAL_BINARY(N, Mask, ==) METAL_BINARY(N, Mask, !=) METAL_BINARY(N, Mask, <) METAL_BINARY(N, Mask, <=) \
  METAL_BINARY(N, Mask, >) METAL_BINARY(N, Mask, >=) METAL_BINARY(N, Mask, &&) METAL_BINARY(N, Mask, ||)
// clang-format on

template <class T>
struct alignas(2 * sizeof(T)) vec<T, 2> {
  T x, y;

  vec(T x, T y) : x(x), y(y) {}
  METAL_VECTOR(2)
  METAL_SECONDS_2(2, x) METAL_SECONDS_2(2, y)
};

template <class T>
struct alignas(4 * sizeof(T)) vec<T, 3> {
  // A store of the whole vector writes the fourth too, which then shows in a buffer's padding.
  T x, y, z, unused = T(77);

  vec(T x, T y, T z) : x(x), y(y), z(z) {}
  vec(Part<T, 2> a, T z) : vec(a.x, a.y, z) {}
  vec(T x, Part<T, 2> b) : vec(x, b.x, b.y) {}
  METAL_VECTOR(3)
  METAL_SECONDS_3(3, x) METAL_SECONDS_3(3, y) METAL_SECONDS_3(3, z)
};

template <class T>
struct alignas(4 * sizeof(T)) vec<T, 4> {
  T x, y, z, w;

  vec(T x, T y, T z, T w) : x(x), y(y), z(z), w(w) {}
  vec(Part<T, 2> a, T z, T w) : vec(a.x, a.y, z, w) {}
  vec(T x, Part<T, 2> b, T w) : vec(x, b.x, b.y, w) {}
  vec(T x, T y, Part<T, 2> c) : vec(x, y, c.x, c.y) {}
  vec(Part<T, 2> a, Part<T, 2> b) : vec(a.x, a.y, b.x, b.y) {}
  vec(Part<T, 3> a, T w) : vec(a.x, a.y, a.z, w) {}
  vec(T x, Part<T, 3> b) : vec(x, b.x, b.y, b.z) {}
  METAL_VECTOR(4)
  METAL_SWIZZLE(3, rgb, x, y, z)
  T get_r() const { return x; }
  __declspec(property(get = get_r)) T r;
  METAL_SECONDS_4(4, x) METAL_SECONDS_4(4, y) METAL_SECONDS_4(4, z) METAL_SECONDS_4(4, w)
};

// clang-format off
#define METAL_COMPONENT(name, i) \
  T get_##name() const { static_assert(i < N); return lanes[i]; } \
  void put_##name(T value) { static_assert(i < N); lanes[i] = value; } \
  __declspec(property(get = get_##name, put = put_##name)) T name;
// clang-format on

// It has no padding and no swizzles, and no matrix multiplies it.
template <class T, int N>
struct packed<vec<T, N>> {
  T lanes[N];

  packed() = default;
  packed(vec<T, N> vector) {
    for (int i = 0; i < N; i++) lanes[i] = METAL_AT(vector);
  }
  template <class U>
  explicit packed(vec<U, N> vector) : packed(vec<T, N>(vector)) {}
  T& operator[](ulong i) { return require(i < N), lanes[i]; }
  T operator[](ulong i) const { return require(i < N), lanes[i]; }
  METAL_COMPONENT(x, 0) METAL_COMPONENT(y, 1) METAL_COMPONENT(z, 2) METAL_COMPONENT(w, 3)
};

}  // namespace __vectors

using __vectors::packed;
using __vectors::vec;

}  // namespace metal

// OpenCL's `?:` refuses two classes from different address spaces, so each branch is put after `Branch()
// <<=`.
namespace host {
struct Branch {
  template <class T>
  T operator<<=(T value) const {
    return value;
  }
};
}  // namespace host

template <class To, class From>
To as_type(From value) {
  static_assert(sizeof(To) == sizeof(From), "as_type takes a type of the same size");
  To result;
  __builtin_memcpy(&result, &value, sizeof result);
  return result;
}

// clang-format off
#define METAL_WIDTH(T, N) \
  using T##N = metal::vec<T, N>; using packed_##T##N = metal::packed<T##N>; \
  namespace metal { using ::T##N; using ::packed_##T##N; }
#define METAL_WIDTHS(T) METAL_WIDTH(T, 2) METAL_WIDTH(T, 3) METAL_WIDTH(T, 4)
METAL_WIDTHS(bool) METAL_WIDTHS(char) METAL_WIDTHS(uchar) METAL_WIDTHS(short) METAL_WIDTHS(ushort)
METAL_WIDTHS(int) METAL_WIDTHS(uint) METAL_WIDTHS(half) METAL_WIDTHS(float)
namespace metal { using ::uint; using ::ulong; using ::ushort; }
// clang-format on

static_assert(sizeof(float3) == 16 && alignof(float3) == 16 && sizeof(half3) == 8 && alignof(float2) == 8);
static_assert(sizeof(packed_float3) == 12 && alignof(packed_float3) == 4 && sizeof(packed_half3) == 6);
