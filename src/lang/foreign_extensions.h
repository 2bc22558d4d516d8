// The extensions that wgpu or Chromium has and WGSL lacks. A shader that uses one has one mistake, however
// many of its words it uses, so only the first is shown.
#pragma once

#include "diag/diagnostics.h"
#include "lang/extensions.h"

namespace umber {

enum class WordKind : u8 { Name, Attribute, BuiltinValue, AccessMode };

// For a word that WGSL does not know. Reports or excuses it if such an extension has it, and says whether so.
bool reportForeignWord(Str source, Span word, WordKind kind, Code code, Diagnostics& diagnostics);

struct ForeignDirective {
  bool isReported = false;
  bool bringsUnknownWords = false;        // Any name may be one of them.
  Extension successor = Extension::None;  // What it became in WGSL.
};

// The same for a name in `enable` or `requires`. `directive` has its semicolon, or is empty if it has other
// names.
ForeignDirective reportForeignDirective(Str source, Span name, Span directive, Diagnostics& diagnostics);

}  // namespace umber
