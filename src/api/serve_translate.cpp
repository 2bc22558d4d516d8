#include "api/serve_translate.h"

#include "api/translate.h"
#include "text/output.h"

namespace umber {
namespace {

void readRegister(const Json& place, HlslRegister& result) {
  if (place.isPresent()) result = {place["slot"].u32Or(0), place["space"].u32Or(0)};
}

// A target and its version, such as "hlsl 62", and then perhaps a space and the entry point's name.
void readBrief(Str brief, TranslateOptions& options) {
  size_t at = brief.find(' ');
  options.target = static_cast<Target>(kTargetNames.find({brief.data(), at}));
  u32 version = 0;
  while (++at < brief.size() && brief[at] != ' ') version = version * 10 + (brief[at] - '0');
  options.glsl.version = options.hlsl.shaderModel = options.msl.version = version;
  if (at < brief.size()) options.entryPoint = {brief.data() + at + 1, brief.size() - at - 1};
}

UMBER_COLD void readRequest(const Json& request, TranslateOptions& options) {
  options.constants = readConstants(request["constants"]);
  options.boundsChecks = request["boundsChecks"].booleanOr(true);
  options.text = {readBindingRemaps(request["bindings"]), request["lines"].booleanOr(false)};
  if (request["stage"].isPresent())
    options.stage = static_cast<Stage>(kStageNames.find(request["stage"].string));
  Vec<Str> extensions;
  for (const Json& name : request["extensions"].items) extensions.push(name.string);
  options.glsl = {options.glsl.version, request["surface"].string == "texture", extensions};
  readRegister(request["addedRegister"], options.hlsl.constants);
  readRegister(request["immediatesRegister"], options.hlsl.immediates);
  options.msl = {options.msl.version, request["sizesSlot"].u32Or(text::kNone),
                 request["immediatesSlot"].u32Or(text::kNone), request["pointSize"].booleanOr(false)};
}

// What the host must know, as fields that each end in a tab. JSON would take a sixth of a short
// translation's time. bindings/src/translate/summary.ts reads them in this order.
class Summary {
 public:
  // The fields, and after them the code.
  Str of(const Module& module, const text::Translation& translation) {
    out_.reserve(static_cast<u32>(translation.code.size()) + 1024);
    add(translation.entryPoint).add(kStageNames[translation.stage]);
    if (translation.stage == Stage::Compute) {
      for (const u32 size : translation.workgroupSize) add(size);
    }
    add(translation.bindings.size());
    for (const text::Binding& binding : translation.bindings) addBinding(binding);
    add(translation.added.size());
    for (const text::AddedValue& added : translation.added) {
      add(text::kAddedKindNames[added.kind]).add(added.name).add(added.resource);
      addIfAny(added.slot).addIfAny(added.space).addIfAny(added.offset).addIfAny(added.size);
    }
    add(translation.attributes.size());
    for (const text::Attribute& attribute : translation.attributes) {
      add(attribute.location)
          .add(attribute.name)
          .add(attribute.variable)
          .add(module.types.name(attribute.type));
    }
    add(translation.extensions).add(translation.profile).add(translation.flags);
    add(translation.needsFirstVertex ? 1 : 0).add(translation.clipDistances);
    return out_.add(translation.code).str();
  }

 private:
  void addBinding(const text::Binding& binding) {
    add(binding.point.group)
        .add(binding.point.binding)
        .add(text::kBindingKindNames[binding.kind])
        .add(binding.name);
    add(binding.slot).add(binding.variable).addIfAny(binding.space);
    add(Str(&binding.registerKind, binding.registerKind != 0 ? 1 : 0));
    addIfAny(binding.size).add(binding.textureTarget).add(binding.sampler);
  }

  UMBER_NOINLINE Summary& add(Str text) {
    out_.add(text).add('\t');
    return *this;
  }
  UMBER_NOINLINE Summary& add(u32 number) {
    out_.addNumber(number).add('\t');
    return *this;
  }
  // A number that does not apply is an empty field.
  UMBER_NOINLINE Summary& addIfAny(u32 number) { return number == text::kNone ? add(Str()) : add(number); }
  Summary& add(text::BindingPoint point) {
    return point.exists() ? add(point.group).add(point.binding) : add(Str()).add(Str());
  }
  Summary& add(const Vec<Str>& list) {
    add(list.size());
    for (const Str item : list) add(item);
    return *this;
  }

  text::Output out_;
};

UMBER_COLD void writeLines(JsonWriter& json, Str source, Slice<const Span> spans) {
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

}  // namespace

bool serveTranslate(Call& call) {
  TranslateOptions options{call.device};
  readBrief(call.brief, options);
  if (call.request.isPresent()) readRequest(call.request, options);
  const TranslateResult result = translateShader(call.source, options);
  writeFindings(call.reply, *result.module, result.diagnostics);
  if (!result.ok) return false;
  if (!result.translation.lines.empty()) writeLines(call.reply, call.source, result.translation.lines);
  call.code = Summary().of(*result.module, result.translation);
  return true;
}

}  // namespace umber
