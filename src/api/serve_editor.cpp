#include "api/serve_editor.h"

#include "ide/services.h"

namespace umber {
namespace {

// A question about the place of a cursor.
struct EditorQuery {
  explicit EditorQuery(const Call& call)
      : document(call.source, moduleOptionsOf(call)),
        lines(call.source),
        offset(lines.byteOffsetOf(call.request["offset"].u32Or(0))) {}

  ide::Document document;
  LineIndex lines;
  u32 offset;
};

void writeSpanObject(JsonWriter& json, JsonWriter::Key key, LineIndex& lines, Span span) {
  writeSpan(json.beginObject(key), lines, span);
  json.endObject();
}

void writeUsages(JsonWriter& json, JsonWriter::Key key, Slice<const ide::Usage> usages) {
  json.beginArray(key);
  for (const ide::Usage& usage : usages) {
    LineIndex label(usage.label.str());
    json.beginObject().string("label", usage.label.str()).beginArray("parameters");
    for (const Span parameter : usage.parameters) {
      writeRange(json.beginObject(), label, parameter);
      json.endObject();
    }
    json.endArray();
    if (!usage.constraints.empty()) json.string("constraints", usage.constraints);
    json.endObject();
  }
  json.endArray();
}

void writeHoverSize(JsonWriter& json, const Type& type, u32 size) {
  type.is(Trait::CreationFixedFootprint) ? json.integer("size", size) : json.null("size");
}

void writeHoverLayout(JsonWriter& json, const Module& module, const ide::Hover& hover) {
  const Type& type = module.types[hover.type];
  writeHoverSize(json.beginObject("layout"), type, hover.member ? hover.member->size : type.size);
  json.integer("align", hover.member ? hover.member->alignment : type.alignment);
  if (hover.member) json.integer("offset", hover.member->offset);
  if (type.kind == TypeKind::Struct) {
    json.beginArray("members");
    for (const Member& member : module.types.members(hover.type)) {
      json.beginObject()
          .string("name", module.symbols.text(member.name))
          .string("type", module.types.name(member.type))
          .integer("offset", member.offset);
      writeHoverSize(json, module.types[member.type], member.size);
      json.endObject();
    }
    json.endArray();
  }
  json.endObject();
}

}  // namespace

bool serveHover(Call& call) {
  EditorQuery query(call);
  const Module& module = query.document.module;
  const ide::Hover hover = ide::hover(query.document, query.offset);
  if (hover.span.size() == 0) return false;
  JsonWriter& json = call.reply.beginObject("answer");
  writeSpanObject(json, "span", query.lines, hover.span);
  json.string("kind", ide::kSymbolKindNames[hover.kind]).string("label", hover.label);
  if (hover.type != TypeId::Error) json.string("type", module.types.name(hover.type));
  if (hover.value) json.string("value", describe(module.types, hover.value));
  if (hover.hasLayout) writeHoverLayout(json, module, hover);
  if (!hover.overloads.empty()) writeUsages(json, "overloads", hover.overloads);
  json.endObject();
  return true;
}

bool serveDefinition(Call& call) {
  EditorQuery query(call);
  const Span name = ide::definition(query.document, query.offset);
  if (name.size() == 0) return false;
  writeSpanObject(call.reply, "answer", query.lines, name);
  return true;
}

bool serveReferences(Call& call) {
  EditorQuery query(call);
  JsonWriter& json = call.reply.beginArray("answer");
  for (const ide::Occurrence& reference : ide::references(query.document, query.offset)) {
    writeSpan(json.beginObject(), query.lines, reference.span);
    json.boolean("isDeclaration", reference.role == ide::Occurrence::Role::Declaration).endObject();
  }
  json.endArray();
  return true;
}

bool serveRename(Call& call) {
  EditorQuery query(call);
  const Str newName = call.request["newName"].string;
  const ide::Renaming renaming = ide::rename(query.document, query.offset, newName);
  const bool ok = renaming.refusal.empty();
  JsonWriter& json = call.reply.beginObject("answer").boolean("ok", ok);
  if (ok) {
    // The caller adds the text, which would otherwise cross once for each place.
    json.beginArray("edits");
    for (const ide::Occurrence& place : renaming.places) {
      writeRange(json.beginObject(), query.lines, place.span);
      json.endObject();
    }
    json.endArray();
  } else {
    json.string("message", renaming.refusal);
  }
  json.endObject();
  return ok;
}

bool serveSignatureHelp(Call& call) {
  const EditorQuery query(call);
  const ide::SignatureHelp help = ide::signatureHelp(query.document, query.offset);
  if (help.signatures.empty()) return false;
  writeUsages(call.reply.beginObject("answer"), "signatures", help.signatures);
  call.reply.integer("activeSignature", help.activeSignature)
      .integer("activeParameter", help.activeParameter)
      .endObject();
  return true;
}

bool serveComplete(Call& call) {
  EditorQuery query(call);
  const ide::CompletionList list = ide::complete(query.document, query.offset);
  JsonWriter& json = call.reply.beginObject("answer");
  writeSpanObject(json, "span", query.lines, list.span);
  json.beginArray("items");
  for (const ide::Completion& item : list.items) {
    json.beginObject().string("label", item.label).string("kind", ide::kSymbolKindNames[item.kind]);
    if (!item.detail.empty()) json.string("detail", item.detail);
    json.endObject();
  }
  json.endArray().endObject();
  return true;
}

bool serveEvaluate(Call& call) {
  const ide::Evaluation evaluation =
      ide::evaluate(call.source, call.request["shader"].string, {.available = call.device.extensions()});
  LineIndex lines(call.source);
  writeDiagnostics(call.reply, lines, evaluation.diagnostics);
  if (evaluation.type.empty()) return false;
  call.reply.string("type", evaluation.type).string("value", evaluation.value);
  return true;
}

}  // namespace umber
