#include "api/serve_rewrite.h"

#include "api/compiler.h"
#include "format/format.h"
#include "minify/minify.h"

namespace umber {
namespace {

void writeAnyDiagnostics(Call& call, Slice<const Diagnostic> diagnostics) {
  LineIndex lines(call.source);
  if (!diagnostics.empty()) writeDiagnostics(call.reply, lines, diagnostics);
}

}  // namespace

bool serveFormat(Call& call) {
  formatting::Style style;
  if (call.request["indent"].isPresent()) style.indent = call.request["indent"].string;
  style.width = call.request["width"].u32Or(style.width);
  style.margin = call.request["margin"].string;
  Diagnostics diagnostics;
  call.code = formatting::formatShader(call.source, style, moduleOptionsOf(call).holes, diagnostics);
  writeAnyDiagnostics(call, diagnostics.finish());
  return !diagnostics.showsErrors();
}

bool serveMinify(Call& call) {
  const Result checked = validateShader(call.source, call.device);
  writeAnyDiagnostics(call, checked.diagnostics);
  if (!checked.ok) return false;

  Vec<Str> keep;
  for (const Json& name : call.request["keep"].items) keep.push(name.string);
  const bool sourceMap = call.request["sourceMap"].booleanOr(false);
  const minifying::Minified minified = minifying::minify(*checked.module, {keep, sourceMap});

  // The names follow the code, which has no line break. Nothing in either needs escaping.
  Text reply;
  reply.add(minified.code);
  for (const minifying::Renamed& name : minified.names) reply.add('\n').add(name.from).add('\n').add(name.to);
  call.code = reply.str();
  if (sourceMap) {
    call.reply.string("mappings", minified.mappings).beginArray("mappedNames");
    for (const Str name : minified.mappedNames) call.reply.string(nullptr, name);
    call.reply.endArray();
  }
  return true;
}

}  // namespace umber
