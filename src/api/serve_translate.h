#pragma once

#include "api/call.h"

namespace umber {

// bindings/src/translate writes the request, and has the types of the reply.
bool serveTranslate(Call& call);

}  // namespace umber
