// Finding the end of a run of bytes, sixteen at a time. The text ends in kScanPadding zero bytes.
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

using Bytes = u8 __attribute__((vector_size(16)));
inline constexpr u32 kWindowBytes = 4 * sizeof(Bytes);
inline constexpr u32 kScanPadding = kWindowBytes + sizeof(Bytes);

UMBER_INLINE Bytes loadBytes(const char* at) {
  Bytes bytes;
  std::memcpy(&bytes, at, sizeof bytes);
  return bytes;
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
  for (u32 i = 0; i < sizeof lanes; i++) bits |= (lanes[i] & 1U) << i;
  return bits;
#endif
}

// The first byte from `at` on that `stops` picks out. It must pick zero.
template <class Stops>
UMBER_INLINE const char* scanUntil(const char* at, Stops stops) {
  for (;; at += sizeof(Bytes)) {
    const u32 found = laneBits(stops(loadBytes(at)));
    if (found != 0) return at + __builtin_ctz(found);
  }
}

// One bit for each of the kWindowBytes from `at` on that `picks` picks out.
template <class Picks>
UMBER_INLINE u64 windowBits(const char* at, Picks picks) {
  const auto bitsAt = [&](u32 offset) { return u64{laneBits(picks(loadBytes(at + offset)))} << offset; };
  return bitsAt(0) | bitsAt(16) | bitsAt(32) | bitsAt(48);
}

inline constexpr auto kAsciiBlanks = [](Bytes c) { return (c == ' ') | (c - '\t' <= '\r' - '\t'); };
inline constexpr auto kAsciiWordBytes = [](Bytes c) {
  return ((c | 0x20) - 'a' <= 25) | (c - '0' <= 9) | (c == '_');
};

UMBER_INLINE const char* skipAsciiWord(const char* at) {
  return scanUntil(at, [](Bytes c) { return ~kAsciiWordBytes(c); });
}

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isLetter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
constexpr bool continuesWord(char c) { return isLetter(c) || isDigit(c) || c == '_'; }
constexpr bool isAscii(char c) { return static_cast<u8>(c) < 0x80; }

}  // namespace umber
