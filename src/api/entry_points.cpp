#include "api/entry_points.h"

namespace umber {

Slice<const GlobalId> chooseEntryPoints(const Module& module, Str name, Diagnostics& diagnostics) {
  if (!name.data()) {
    if (module.entryPoints.empty()) {
      diagnostics.error(Code::UnknownEntryPoint, Span::nowhere(),
                        "there is no entry point to compile: mark a function with '@vertex', '@fragment' or "
                        "'@compute'");
    }
    return module.entryPoints;
  }
  for (const GlobalId& id : module.entryPoints) {
    if (module.nameOf(id) == name) return {&id, 1};
  }
  noteEntryPoints(module, diagnostics.error(Code::UnknownEntryPoint, Span::nowhere(),
                                            "there is no entry point named '{}'", abbreviate(name)));
  return {};
}

void noteEntryPoints(const Module& module, Diagnostic& error) {
  constexpr u32 kMostListed = 8;
  for (const GlobalId id : module.entryPoints.slice().first(min(module.entryPoints.size(), kMostListed))) {
    error.note(module.declOf(id).nameSpan, "'{}' is an entry point", module.briefNameOf(id));
  }
}

}  // namespace umber
