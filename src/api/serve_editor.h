// The operations of the editor's binary, whose requests bindings/src/editor/index.ts writes.
// Each but the last puts its answer in the member `answer`, unless it has none.
#pragma once

#include "api/call.h"

namespace umber {

bool serveHover(Call& call);
bool serveDefinition(Call& call);
bool serveReferences(Call& call);
bool serveRename(Call& call);
bool serveSignatureHelp(Call& call);
bool serveComplete(Call& call);
bool serveEvaluate(Call& call);

}  // namespace umber
