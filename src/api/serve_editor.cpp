#include "api/serve_editor.h"

#include "ide/labels.h"

namespace umber {
namespace {

// A question about the place of a cursor.
struct EditorQuery {
  EditorQuery(const Call& call, const AnalyzedSource& analyzed)
      : document(*analyzed.module),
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

void writeUnresolved(JsonWriter& json, LineIndex& lines, Slice<const Span> spans) {
  if (spans.empty()) return;
  json.beginArray("unresolved");
  for (const Span span : spans) writeSpanObject(json, nullptr, lines, span);
  json.endArray();
}

void writeSymbol(JsonWriter& json, LineIndex& lines, const ide::Document& document, DeclId id) {
  const Module& module = document.module;
  const Decl& decl = module.tree[id];
  if (!exists(decl.name)) return;
  json.beginObject()
      .string("name", module.nameOf(id))
      .string("kind", ide::kSymbolKindNames[ide::symbolKindOf(decl.kind)])
      .string("label", ide::labelOf(module, id));
  writeSpanObject(json, "span", lines, decl.nameSpan);
  writeSpanObject(json, "extent", lines, document.extentOf(id));
  json.beginArray("members");
  if (decl.kind == DeclKind::Struct) {
    for (const DeclId member : module.tree[module.decls[id].global].children)
      writeSymbol(json, lines, document, member);
  }
  json.endArray().endObject();
}

}  // namespace

bool serveVerdict(Call& call, const AnalyzedSource& analyzed) {
  writeFindings(call.reply, *analyzed.module, analyzed.diagnostics);
  return analyzed.ok;
}

bool serveHover(Call& call, const AnalyzedSource& analyzed) {
  EditorQuery query(call, analyzed);
  const Module& module = query.document.module;
  const ide::Hover hover = ide::hover(query.document, query.offset);
  if (hover.span.size() == 0) return false;
  JsonWriter& json = call.reply.beginObject("answer");
  writeSpanObject(json, "span", query.lines, hover.span);
  json.string("kind", ide::kSymbolKindNames[hover.kind]).string("label", hover.label);
  if (hover.type != TypeId::Error) json.string("type", module.types.name(hover.type));
  if (hover.value) json.string("value", describe(module.types, hover.value));
  if (!hover.comment.empty()) json.string("documentation", hover.comment);
  if (hover.hasLayout) writeHoverLayout(json, module, hover);
  if (!hover.overloads.empty()) writeUsages(json, "overloads", hover.overloads);
  json.endObject();
  return true;
}

bool serveDefinition(Call& call, const AnalyzedSource& analyzed) {
  EditorQuery query(call, analyzed);
  const Span name = ide::definition(query.document, query.offset);
  if (name.size() == 0) return false;
  writeSpanObject(call.reply, "answer", query.lines, name);
  return true;
}

bool serveReferences(Call& call, const AnalyzedSource& analyzed) {
  EditorQuery query(call, analyzed);
  const ide::References references = ide::references(query.document, query.offset);
  writeUnresolved(call.reply, query.lines, references.unresolved);
  JsonWriter& json = call.reply.beginArray("answer");
  for (const ide::Occurrence& reference : references.places) {
    writeSpan(json.beginObject(), query.lines, reference.span);
    json.boolean("isDeclaration", reference.role == ide::Occurrence::Role::Declaration).endObject();
  }
  json.endArray();
  return true;
}

bool serveRename(Call& call, const AnalyzedSource& analyzed) {
  EditorQuery query(call, analyzed);
  const Str newName = call.request["newName"].string;
  const ide::Renaming renaming = ide::rename(query.document, query.offset, newName);
  const bool ok = renaming.refusal.empty();
  JsonWriter& json = call.reply.beginObject("answer").boolean("ok", ok);
  if (ok) {
    // The caller adds the text, which would otherwise cross once for each place.
    json.beginArray("edits");
    for (const ide::Occurrence& place : renaming.references.places) {
      writeRange(json.beginObject(), query.lines, place.span);
      json.endObject();
    }
    json.endArray();
  } else {
    json.string("message", renaming.refusal);
    writeUnresolved(json, query.lines, renaming.references.unresolved);
  }
  json.endObject();
  return ok;
}

bool serveSignatureHelp(Call& call, const AnalyzedSource& analyzed) {
  const EditorQuery query(call, analyzed);
  const ide::SignatureHelp help = ide::signatureHelp(query.document, query.offset);
  if (help.signatures.empty()) return false;
  writeUsages(call.reply.beginObject("answer"), "signatures", help.signatures);
  call.reply.integer("activeSignature", help.activeSignature)
      .integer("activeParameter", help.activeParameter)
      .endObject();
  return true;
}

bool serveComplete(Call& call, const AnalyzedSource& analyzed) {
  EditorQuery query(call, analyzed);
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

bool serveNames(Call& call, const AnalyzedSource& analyzed) {
  const ide::Document document(*analyzed.module);
  const Module& module = document.module;
  const Str only = call.request["spelling"].string;
  LineIndex lines(call.source);
  JsonWriter& json = call.reply.beginArray("answer");
  for (const ide::Occurrence& name :
       only.empty() ? document.occurrences() : document.occurrencesOf(module.symbols.find(only))) {
    writeRange(json.beginObject(), lines, name.span);
    json.string("kind", ide::kSymbolKindNames[ide::kindOf(document, name)]);
    if (exists(name.decl)) {
      json.integer("declaration", lines.positionOf(module.tree[name.decl].nameSpan.start).offset)
          .boolean("isGlobal", exists(module.decls[name.decl].global));
    }
    json.endObject();
  }
  json.endArray();
  return true;
}

bool serveSymbols(Call& call, const AnalyzedSource& analyzed) {
  const ide::Document document(*analyzed.module);
  const Tree& tree = document.module.tree;
  LineIndex lines(call.source);
  JsonWriter& json = call.reply.beginArray("answer");
  for (const GlobalId global : tree.globals.ids()) writeSymbol(json, lines, document, tree[global].decl);
  json.endArray();
  return true;
}

bool serveFolds(Call& call, const AnalyzedSource& analyzed) {
  LineIndex lines(call.source);
  JsonWriter& json = call.reply.beginArray("answer");
  for (const ide::Fold& fold : ide::folds(analyzed.module->tree.tokens)) {
    if (lines.positionOf(fold.span.start).line == lines.positionOf(fold.span.end).line) continue;
    writeSpan(json.beginObject(), lines, fold.span);
    json.string("kind", fold.isComment ? "comment" : "brackets").endObject();
  }
  json.endArray();
  return true;
}

bool serveInlayHints(Call& call, const AnalyzedSource& analyzed) {
  LineIndex lines(call.source);
  JsonWriter& json = call.reply.beginArray("answer");
  for (const ide::InlayHint& hint : ide::inlayHints(*analyzed.module)) {
    json.beginObject()
        .integer("offset", lines.positionOf(hint.offset).offset)
        .string("kind", ide::kHintKindNames[hint.kind])
        .string("label", hint.label)
        .endObject();
  }
  json.endArray();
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
