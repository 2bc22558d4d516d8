// Assertions. The native, quick and fuzz builds define UMBER_CHECKED; in a release they cost nothing.
#pragma once

namespace umber {

#if defined(UMBER_CHECKED)
inline constexpr bool kChecked = true;
#else
inline constexpr bool kChecked = false;
#endif

// Says what did not hold, and traps.
[[noreturn]] void failCheck(const char* what);

}  // namespace umber

#define UMBER_QUOTE(text) #text
#define UMBER_PLACE(line) __FILE__ ":" UMBER_QUOTE(line)

// For what only a bug in the compiler can falsify. No input may, however wrong.
#define UMBER_CHECK(condition) \
  (::umber::kChecked && !(condition) ? ::umber::failCheck(UMBER_PLACE(__LINE__) ": " #condition) : void())
