// Sixteen bytes at a time. Most words and pieces of code are shorter, so they need no loop, whose end a
// processor would mispredict.
#pragma once

#include <bit>
#include <cstring>

#include "base/basics.h"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace umber {

inline constexpr u32 kLanes = 16;
using Bytes = u8 __attribute__((vector_size(kLanes)));

UMBER_INLINE Bytes loadBytes(const char* at) {
  Bytes bytes;
  std::memcpy(&bytes, at, kLanes);
  return bytes;
}

UMBER_INLINE void storeBytes(char* at, Bytes bytes) { std::memcpy(at, &bytes, kLanes); }

// The start of a text that may be shorter than kLanes. The lanes past its end hold anything.
UMBER_INLINE Bytes loadStartOf(const char* text, [[maybe_unused]] size_t size) {
#if defined(__wasm__)
  // The memory is one array, and bindings/wasm/heap.cpp keeps its last kLanes bytes spare. The load is
  // volatile so that the optimizer concludes nothing from it about the text.
  using Unaligned [[gnu::aligned(1), gnu::may_alias]] = Bytes;
  return *reinterpret_cast<const volatile Unaligned*>(text);
#else
  Bytes bytes{};
  if (size != 0) std::memcpy(&bytes, text, min<size_t>(size, kLanes));
  return bytes;
#endif
}

// Has every bit of its first `count` lanes set, and no other.
UMBER_INLINE Bytes firstLanes(size_t count) {
  static constexpr char kMasks[2 * kLanes] =
      "\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
  return loadBytes(kMasks + kLanes - min<size_t>(count, kLanes));
}

// Shifts the range to the lowest signed bytes, because x86 compares only those in one instruction.
UMBER_INLINE auto isInRange(Bytes bytes, u8 first, u8 last) {
  using Signed = i8 __attribute__((vector_size(kLanes)));
  const Bytes shifted = bytes + static_cast<u8>(0x80 - first);
  return std::bit_cast<Signed>(shifted) < static_cast<i8>(INT8_MIN + (last - first) + 1);
}

// One bit for each lane of a comparison's result.
template <class Lanes>
UMBER_INLINE u32 laneBits(Lanes lanes) {
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(std::bit_cast<v128_t>(lanes));
#elif defined(__SSE2__)
  return _mm_movemask_epi8(std::bit_cast<__m128i>(lanes));
#else
  u32 bits = 0;
  for (u32 i = 0; i < kLanes; i++) bits |= (lanes[i] & 1U) << i;
  return bits;
#endif
}

UMBER_INLINE bool hasAnyBit(Bytes bytes) {
#if defined(__wasm_simd128__)
  return wasm_v128_any_true(std::bit_cast<v128_t>(bytes));
#else
  return laneBits(bytes != 0) != 0;
#endif
}

// Its top bits are the best mixed.
UMBER_INLINE u64 hashBytes(Bytes bytes, u64 seed) {
  using Halves = u64 __attribute__((vector_size(kLanes)));
  const auto halves = std::bit_cast<Halves>(bytes);
  return (halves[0] + halves[1] * 0xd6e8'feb8'6659'fd93 + seed) * 0x9e37'79b9'7f4a'7c15;
}

}  // namespace umber
