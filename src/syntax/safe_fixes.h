#pragma once

#include "diag/diagnostics.h"
#include "syntax/tokens.h"

namespace umber {

// A fix is marked safe on what its own mistake shows. This takes the mark back where the text says
// otherwise: from a fix that would lose a comment or touch a hole, and from all if the text is not yet WGSL.
void withdrawUnsafeMarks(const Tokens& tokens, Slice<Diagnostic> diagnostics);

}  // namespace umber
