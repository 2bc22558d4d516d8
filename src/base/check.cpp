#include "base/check.h"

#include <unistd.h>

#include <initializer_list>

#include "base/basics.h"

namespace umber {

void failCheck(const char* what) {
  for (const Str part : {Str("check failed: "), Str(what), Str("\n")}) {
    if (write(STDERR_FILENO, part.data(), part.size()) < 0) break;
  }
  __builtin_trap();
}

}  // namespace umber
