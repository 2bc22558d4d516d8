// Where a comment ends. #comments
#pragma once

#include "base/basics.h"

namespace umber {

struct ScannedComment {
  const char* end;
  bool isClosed = true;
  const char* nested = nullptr;  // The last `/*` inside it.
  const char* nul = nullptr;     // Its first NUL character.
};

// `start` is at `//` or `/*`, in a text that is padded after `textEnd`.
ScannedComment scanComment(const char* start, const char* textEnd);

}  // namespace umber
