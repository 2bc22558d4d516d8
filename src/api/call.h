// The compiler as other languages call it: text in, JSON and words out, in one crossing.
#pragma once

#include "base/json/reader.h"
#include "base/json/writer.h"
#include "diag/diagnostics.h"
#include "diag/line_index.h"
#include "ir/binding_remap.h"
#include "pipeline/features.h"
#include "pipeline/module_cache.h"
#include "specialize/specialization.h"

namespace umber {

// One call of an operation. All of it lives in the current arena.
struct Call {
  Str source;
  Device device;
  Json request;  // The options that only this operation has. Missing if none were given.
  Str brief;     // Those that it has on every call, as plain text, which costs less than JSON.

  JsonWriter reply;  // Within an open object, whose members become those of the result.
  Slice<const u32> words;
  Str code;  // Becomes the result's `code`, without the cost of JSON.
};

// Returns the result's `ok`.
using Operation = bool (*)(Call&);

// The device's extensions, and the holes that `encodeHoles` in bindings/src/core/options.ts wrote.
ModuleOptions moduleOptionsOf(const Call& call);
// Reads what `encodeConstants` in bindings/src/core/options.ts wrote.
Slice<const OverrideValue> readConstants(const Json& constants);
// Reads what `encodeBindings` there wrote.
Slice<const BindingRemap> readBindingRemaps(const Json& bindings);

// These write members of an object that is open.
// Only `offset` and `length`. Returns where the span starts.
Position writeRange(JsonWriter& json, LineIndex& lines, Span span);
void writeSpan(JsonWriter& json, LineIndex& lines, Span span);
void writeDiagnostic(JsonWriter& json, LineIndex& lines, const Diagnostic& diagnostic, LineIndex& noteLines);
void writeDiagnosticAs(Str code, JsonWriter& json, LineIndex& lines, const Diagnostic& diagnostic,
                       LineIndex& noteLines);
void writeDiagnostics(JsonWriter& json, LineIndex& lines, Slice<const Diagnostic> diagnostics);
// `diagnostics` and `requirements`, each only if it has entries.
void writeFindings(JsonWriter& json, const Module& module, Slice<const Diagnostic> diagnostics);

bool serveValidate(Call& call);
bool serveCompile(Call& call);
bool serveReflect(Call& call);
bool servePipeline(Call& call);
bool servePipelineWith(Call& call, ModuleCache* cache);

}  // namespace umber
