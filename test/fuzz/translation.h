// A valid shader translates to well-formed text, or is told what the target lacks.
#pragma once

#include "api/translate.h"

namespace umber::fuzz {

// Gives kKeepInput or kDropInput.
int checkTranslating(Str source, Target target);

}  // namespace umber::fuzz
