// Finding the end of a run of bytes, sixteen at a time. The text ends in kScanPadding zero bytes.
#pragma once

#include "base/bytes.h"

namespace umber {

inline constexpr u32 kWindowBytes = 4 * kLanes;
inline constexpr u32 kScanPadding = kWindowBytes + kLanes;

// The first byte from `at` on that `stops` picks out. It must pick zero.
template <class Stops>
UMBER_INLINE const char* scanUntil(const char* at, Stops stops) {
  for (;; at += kLanes) {
    const u32 found = laneBits(stops(loadBytes(at)));
    if (found != 0) return at + __builtin_ctz(found);
  }
}

// One bit for each of the kWindowBytes from `at` on that `picks` picks out.
template <class Picks>
UMBER_INLINE u64 windowBits(const char* at, Picks picks) {
  const auto bitsAt = [&](u32 offset) { return laneBits(picks(loadBytes(at + offset))); };
  return (bitsAt(0) | bitsAt(16) << 16) | u64{bitsAt(32) | bitsAt(48) << 16} << 32;
}

inline constexpr auto kAsciiBlanks = [](Bytes c) { return (c == ' ') | isInRange(c, '\t', '\r'); };
inline constexpr auto kDigits = [](Bytes c) { return isInRange(c, '0', '9'); };
inline constexpr auto kLettersAndUnderscore = [](Bytes c) {
  return isInRange(c | 0x20, 'a', 'z') | (c == '_');
};

UMBER_INLINE const char* skipAsciiWord(const char* at) {
  return scanUntil(at, [](Bytes c) { return ~(kDigits(c) | kLettersAndUnderscore(c)); });
}

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isLetter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
constexpr bool continuesWord(char c) { return isLetter(c) || isDigit(c) || c == '_'; }
constexpr bool isAscii(char c) { return static_cast<u8>(c) < 0x80; }

}  // namespace umber
