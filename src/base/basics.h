// Short names for the types that every file uses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// Cold code stays out of line and is optimized for size.
#if defined(__clang__)
#define UMBER_COLD [[gnu::cold, gnu::noinline, clang::minsize]]
// A step of a hot path, which becomes part of its caller even if that is in another file.
#define UMBER_HOT [[gnu::always_inline]]
#else
#define UMBER_COLD [[gnu::cold, gnu::noinline]]
#define UMBER_HOT
#endif
#define UMBER_INLINE [[gnu::always_inline]] inline
// For a lambda that captures an object that is `Pinned`, whose address would otherwise stop being a constant.
#define UMBER_INLINE_LAMBDA __attribute__((always_inline))
#define UMBER_NOINLINE [[gnu::noinline]]

// Around the declarations by which hot code enters cold code. Most have one caller, into which the linker
// would otherwise inline them, and then optimize them for speed.
#if defined(__clang__)
#define UMBER_BEGIN_COLD                                                      \
  _Pragma("clang attribute push(__attribute__((cold)), apply_to = function)") \
      _Pragma("clang attribute push(__attribute__((noinline)), apply_to = function)")
#define UMBER_END_COLD _Pragma("clang attribute pop") _Pragma("clang attribute pop")
#else
#define UMBER_BEGIN_COLD
#define UMBER_END_COLD
#endif

namespace umber {

using u8 = std::uint8_t;
using i8 = std::int8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i32 = std::int32_t;
using i64 = std::int64_t;

// UTF-8 text that something else owns: the source, the arena or the binary.
using Str = std::string_view;

// The number behind an id or an enumerator.
template <class Enum>
constexpr u32 index(Enum value) {
  return static_cast<u32>(value);
}

template <class T>
constexpr T min(T a, T b) {
  return b < a ? b : a;
}

template <class T>
constexpr T max(T a, T b) {
  return a < b ? b : a;
}

// `alignment` is a power of two.
constexpr u64 roundUp(u64 alignment, u64 value) { return (value + alignment - 1) & ~(alignment - 1); }

// Engines divide 64-bit integers slowly, even by a constant.
constexpr u64 tenthOf(u64 value) { return value >> 32 == 0 ? value * 0xcccc'cccd >> 35 : value / 10; }

constexpr bool isPowerOfTwo(u64 value) { return value != 0 && (value & (value - 1)) == 0; }

}  // namespace umber
