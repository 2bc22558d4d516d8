#include "api/call.h"

#include "api/requirements.h"

namespace umber {
namespace {

void writeFix(JsonWriter& json, LineIndex& lines, const Fix& fix) {
  json.beginObject().string("message", fix.message).boolean("safe", fix.safe).beginArray("edits");
  for (const Edit& edit : fix.edits) {
    writeRange(json.beginObject(), lines, edit.span);
    json.string("text", edit.text).endObject();
  }
  json.endArray().endObject();
}

UMBER_COLD void writeRequirements(JsonWriter& json, LineIndex& lines, Slice<const NamedRequirement> list) {
  json.beginArray("requirements");
  for (const NamedRequirement& requirement : list) {
    json.beginObject()
        .string("kind", requirement.isFeature ? "feature" : "languageFeature")
        .string("name", requirement.name);
    writeSpan(json, lines, requirement.span);
    json.endObject();
  }
  json.endArray();
}

}  // namespace

ModuleOptions moduleOptionsOf(const Call& call) {
  const Json& holes = call.request["holes"];
  Vec<Span> ranges;
  u32 at = 0;
  const auto advance = [&](const Json& units) {
    return at += LineIndex({call.source.data() + at, call.source.size() - at}).byteOffsetOf(units.u32Or(0));
  };
  for (const Json& range : holes["steps"].items) {
    const Span span{advance(range.items[0]), advance(range.items[1])};
    if (span.size() != 0) ranges.push(span);
  }
  Vec<Str> names;
  for (const Json& name : holes["names"].items) names.push(name.string);
  return {call.device.extensions(), {ranges, names}};
}

Position writeRange(JsonWriter& json, LineIndex& lines, Span span) {
  const Position start = span.isNowhere() ? Position{} : lines.positionOf(span.start);
  const u32 end = span.isNowhere() ? 0 : lines.positionOf(span.end).offset;
  json.integer("offset", start.offset).integer("length", end - start.offset);
  return start;
}

void writeSpan(JsonWriter& json, LineIndex& lines, Span span) {
  const Position start = writeRange(json, lines, span);
  json.integer("line", start.line).integer("column", start.column);
}

void writeDiagnostic(JsonWriter& json, LineIndex& lines, const Diagnostic& diagnostic, LineIndex& noteLines) {
  writeDiagnosticAs(kCodeNames[diagnostic.code], json, lines, diagnostic, noteLines);
}

void writeDiagnosticAs(Str code, JsonWriter& json, LineIndex& lines, const Diagnostic& diagnostic,
                       LineIndex& noteLines) {
  json.string("severity", kSeverityNames[diagnostic.severity])
      .string("code", code)
      .string("message", diagnostic.message);
  writeSpan(json, lines, diagnostic.span);
  json.beginArray("notes");
  for (const Note& note : diagnostic.notes) {
    writeSpan(json.beginObject().string("message", note.message), noteLines, note.span);
    json.endObject();
  }
  json.endArray().beginArray("fixes");
  for (const Fix& fix : diagnostic.fixes) writeFix(json, lines, fix);
  json.endArray();
}

UMBER_COLD void writeDiagnostics(JsonWriter& json, LineIndex& lines, Slice<const Diagnostic> diagnostics) {
  json.beginArray("diagnostics");
  for (const Diagnostic& diagnostic : diagnostics) {
    writeDiagnostic(json.beginObject(), lines, diagnostic, lines);
    json.endObject();
  }
  json.endArray();
}

void writeFindings(JsonWriter& json, const Module& module, Slice<const Diagnostic> diagnostics) {
  LineIndex lines(module.source);
  if (!diagnostics.empty()) writeDiagnostics(json, lines, diagnostics);
  const Slice<const NamedRequirement> requirements = requirementsOf(module);
  if (!requirements.empty()) writeRequirements(json, lines, requirements);
}

}  // namespace umber
