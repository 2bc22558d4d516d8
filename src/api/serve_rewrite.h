// `format` and `minify`, whose requests bindings/src/editor/rewrite.ts writes.
#pragma once

#include "api/call.h"

namespace umber {

bool serveFormat(Call& call);
bool serveMinify(Call& call);

}  // namespace umber
