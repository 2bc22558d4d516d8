#include "api/serve_translate.h"

#include "api/translate.h"

namespace umber {
namespace {

void readRegister(const Json& place, HlslRegister& result) {
  if (place.isPresent()) result = {place["slot"].u32Or(0), place["space"].u32Or(0)};
}

TranslateOptions readTranslateOptions(const Call& call) {
  const Json& request = call.request;
  TranslateOptions options{call.device, request["entryPoint"].string, readConstants(request["constants"])};
  options.boundsChecks = request["boundsChecks"].booleanOr(true);
  options.target = static_cast<Target>(kTargetNames.find(request["target"].string));
  options.text = {readBindingRemaps(request["bindings"]), request["lines"].booleanOr(false)};
  if (request["stage"].isPresent())
    options.stage = static_cast<Stage>(kStageNames.find(request["stage"].string));
  Vec<Str> extensions;
  for (const Json& name : request["extensions"].items) extensions.push(name.string);
  options.glsl = {request["version"].u32Or(0), request["surface"].string == "texture", extensions};
  options.hlsl.shaderModel = request["version"].u32Or(0);
  readRegister(request["addedRegister"], options.hlsl.constants);
  readRegister(request["immediatesRegister"], options.hlsl.immediates);
  options.msl = {request["version"].u32Or(0), request["sizesSlot"].u32Or(text::kNone),
                 request["immediatesSlot"].u32Or(text::kNone), request["pointSize"].booleanOr(false)};
  return options;
}

void writeNumber(JsonWriter& json, JsonWriter::Key key, u32 number) {
  if (number != text::kNone) json.integer(key, number);
}

void writePoint(JsonWriter& json, text::BindingPoint point) {
  if (point.exists()) json.integer("group", point.group).integer("binding", point.binding);
}

void writeBinding(JsonWriter& json, const text::Binding& binding) {
  writePoint(json.beginObject(), binding.point);
  json.string("kind", text::kBindingKindNames[binding.kind]).string("name", binding.name);
  json.integer("slot", binding.slot).string("variable", binding.variable);
  if (binding.registerKind != 0) {
    json.integer("space", binding.space)
        .string("register", format("{}{}", Str(&binding.registerKind, 1), binding.slot));
  }
  writeNumber(json, "size", binding.size);
  if (!binding.textureTarget.empty()) json.string("textureTarget", binding.textureTarget);
  if (binding.sampler.exists()) {
    writePoint(json.beginObject("sampler"), binding.sampler);
    json.endObject();
  }
  json.endObject();
}

void writeAddedValue(JsonWriter& json, const text::AddedValue& added) {
  json.beginObject().string("kind", text::kAddedKindNames[added.kind]).string("name", added.name);
  writePoint(json, added.resource);
  writeNumber(json, "slot", added.slot);
  writeNumber(json, "space", added.space);
  writeNumber(json, "offset", added.offset);
  writeNumber(json, "size", added.size);
  json.endObject();
}

void writeLines(JsonWriter& json, Str source, Slice<const Span> spans) {
  LineIndex lines(source);
  json.beginArray("lines");
  for (const Span span : spans) {
    if (span.isNowhere()) {
      json.null();
    } else {
      writeSpan(json.beginObject(), lines, span);
      json.endObject();
    }
  }
  json.endArray();
}

void writeTranslation(JsonWriter& json, const Module& module, const text::Translation& translation) {
  json.string("entryPoint", translation.entryPoint).string("stage", kStageNames[translation.stage]);
  if (translation.stage == Stage::Compute) {
    json.beginArray("workgroupSize");
    for (const u32 size : translation.workgroupSize) json.integer(nullptr, size);
    json.endArray();
  }
  json.beginArray("bindings");
  for (const text::Binding& binding : translation.bindings) writeBinding(json, binding);
  json.endArray().beginArray("added");
  for (const text::AddedValue& added : translation.added) writeAddedValue(json, added);
  json.endArray().beginArray("attributes");
  for (const text::Attribute& attribute : translation.attributes) {
    json.beginObject().integer("location", attribute.location).string("name", attribute.name);
    json.string("variable", attribute.variable).string("type", module.types.name(attribute.type)).endObject();
  }
  json.endArray().beginArray("extensions");
  for (const Str extension : translation.extensions) json.string(nullptr, extension);
  json.endArray();
  if (!translation.profile.empty()) {
    json.string("profile", translation.profile).beginArray("flags");
    for (const Str flag : translation.flags) json.string(nullptr, flag);
    json.endArray();
  }
  if (translation.needsFirstVertex) json.string("provokingVertex", "first");
  if (translation.clipDistances != 0) json.integer("clipDistances", translation.clipDistances);
  if (!translation.lines.empty()) writeLines(json, module.source, translation.lines);
}

}  // namespace

bool serveTranslate(Call& call) {
  const TranslateResult result = translateShader(call.source, readTranslateOptions(call));
  writeFindings(call.reply, *result.module, result.diagnostics);
  if (!result.ok) return false;
  writeTranslation(call.reply, *result.module, result.translation);
  call.code = result.translation.code;
  return true;
}

}  // namespace umber
