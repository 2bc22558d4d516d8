// The operations of the editor's binary, whose requests bindings/src/editor writes.
#pragma once

#include "api/call.h"

namespace umber {

// An operation on the analysis of the call's source, which the caller keeps for the next one.
using EditorService = bool(Call& call, const AnalyzedSource& analyzed);

EditorService serveVerdict;
EditorService serveLint;

// Each of these puts its answer in the member `answer`, unless it has none.
EditorService serveHover;
EditorService serveDefinition;
EditorService serveReferences;
EditorService serveRename;
EditorService serveSignatureHelp;
EditorService serveComplete;
EditorService serveNames;
EditorService serveSymbols;
EditorService serveFolds;
EditorService serveInlayHints;

bool serveEvaluate(Call& call);

}  // namespace umber
