// `reflect`. bindings/src/pipeline/reflection-types.ts describes the reply.
#include "api/call.h"
#include "api/reflected_types.h"
#include "pipeline/usage.h"
#include "sema/analyze.h"
#include "sema/interface.h"

namespace umber {
namespace {

// A constant is listed if it is no larger than this, and if the reflection is still small.
constexpr u32 kLargestListedConstant = 256 << 10;
constexpr size_t kRoomForConstants = size_t{8} << 20;

class Reflector {
 public:
  Reflector(const Module& module, JsonWriter& json)
      : module_(module),
        json_(json),
        lines_(module.source),
        types_(module, json),
        usages_(module),
        isKnown_(module.tree.globals.size()) {
    for (const GlobalId id : module.order) {
      isKnown_[id] = !module.globals[id].hasErrors;
      for (const ExprId use : module.globals[id].uses) isKnown_[id] &= isKnown_[module.globalNamedBy(use)];
    }
  }

  // Says whether it is complete.
  bool write(Slice<const OverrideValue> constants) {
    // An override that has no value is no error here: what depends on it is null.
    Diagnostics ignored;
    const Slice<const GlobalId> entryPoints = knownAmong(module_.entryPoints);
    const Slice<const GlobalId> overrides = knownAmong(module_.overrides);
    const Specialization specialization = specialize(module_, entryPoints, constants, ignored);
    const Specialization defaults = specialize(module_, overrides, {}, ignored);

    json_.beginObject("reflection").beginArray("entryPoints");
    for (const GlobalId id : entryPoints) {
      if (!isComplete()) return false;
      writeEntryPoint(id, specialization);
    }
    json_.endArray().beginArray("bindings");
    for (const GlobalId id : module_.tree.globals.ids()) {
      if (module_.globals[id].hasBinding && isKnown_[id] && isComplete()) beginBinding(id).endObject();
    }
    json_.endArray().beginArray("overrides");
    for (const GlobalId id : overrides) writeOverride(id, defaults.overrides[id]);
    json_.endArray().beginArray("constants");
    for (const GlobalId id : module_.tree.globals.ids()) {
      if (!isKnown_[id]) continue;
      const DeclKind kind = module_.declOf(id).kind;
      if (kind == DeclKind::Const && isComplete()) writeConstant(id);
      if (kind == DeclKind::Struct) types_.keyOf(module_.infoOf(id).type);
    }
    json_.endArray();
    types_.writeTable();
    json_.endObject();
    return isComplete();
  }

 private:
  Slice<const GlobalId> knownAmong(Slice<const GlobalId> globals) const {
    Vec<GlobalId> known;
    for (const GlobalId id : globals) {
      if (isKnown_[id]) known.push(id);
    }
    return known;
  }

  bool isComplete() const { return !usages_.isExhausted() && json_.str().size() <= kMaxReflectionBytes; }

  // Leaves the object open. TypeId::Void stands for no `type`.
  JsonWriter& beginNamed(JsonWriter::Key key, Str name, Span span, TypeId type) {
    writeSpan(json_.beginObject(key).string("name", name).beginObject("span"), lines_, span);
    json_.endObject();
    return type == TypeId::Void ? json_ : json_.string("type", types_.keyOf(type));
  }

  JsonWriter& beginGlobal(GlobalId id, JsonWriter::Key key = nullptr) {
    const Decl& decl = module_.declOf(id);
    const TypeId type = decl.kind == DeclKind::Function ? TypeId::Void : module_.infoOf(id).type;
    return beginNamed(key, module_.nameOf(id), decl.nameSpan, type);
  }

  JsonWriter& beginBinding(GlobalId id) {
    return beginGlobal(id)
        .integer("group", module_.globals[id].group)
        .integer("binding", module_.globals[id].binding)
        .string("addressSpace", kAddressSpaceNames.phrase(module_.infoOf(id).space))
        .string("access", kAccessNames.phrase(module_.infoOf(id).access));
  }

  void writeOverride(GlobalId id, const Constant* initial) {
    beginGlobal(id).boolean("required", !exists(module_.declOf(id).initializer));
    if (module_.globals[id].hasOverrideId) json_.integer("id", module_.globals[id].overrideId);
    types_.writeValue("default", initial);
    json_.endObject();
  }

  void writeConstant(GlobalId id) {
    const bool isListed = module_.types[module_.infoOf(id).type].size <= kLargestListedConstant &&
                          json_.str().size() <= kRoomForConstants;
    beginGlobal(id);
    types_.writeValue("value", isListed ? module_.values[module_.declOf(id).initializer] : nullptr);
    json_.endObject();
  }

  // A module can have many entry points, so each reuses the memory of the last.
  Usage usageOf(GlobalId entryPoint) {
    scratch_.reset();
    const ArenaScope scope(scratch_);
    return usages_.find(entryPoint);
  }

  void writeEntryPoint(GlobalId id, const Specialization& specialization) {
    const Stage stage = module_.function(id).stage;
    const Usage usage = usageOf(id);
    beginGlobal(id).string("stage", kStageNames.phrase(stage));
    writeStageValues("inputs", stageInputs(module_, id), stage == Stage::Fragment);
    writeStageValues("outputs", stageOutputs(module_, id), stage == Stage::Vertex);

    json_.beginArray("bindings");
    for (const UsedBinding& binding : usage.bindings) {
      if (!isComplete()) return;
      beginBinding(binding.variable);
      writeLayoutEntry(binding.entry);
      json_.endObject();
    }
    json_.endArray().beginArray("overrides");
    for (const GlobalId each : usage.reached) {
      if (module_.declOf(each).kind == DeclKind::Override) json_.string(nullptr, module_.nameOf(each));
    }
    json_.endArray().integer("immediateSize", static_cast<i64>(usage.immediateBytes));
    if (exists(usage.immediate)) beginGlobal(usage.immediate, "immediate").endObject();
    if (stage == Stage::Compute) writeWorkgroup(id, usage, specialization);
    json_.endObject();
  }

  void writeStageValues(JsonWriter::Key key, Slice<const StageValue> values, bool areInterpolated) {
    json_.beginArray(key);
    for (const StageValue& value : values) {
      const IoAttributes& io = value.io;
      beginNamed(nullptr, exists(value.decl) ? module_.nameOf(value.decl) : Str(), value.span, value.type);
      if (io.hasLocation) {
        json_.integer("location", io.location);
      } else {
        json_.string("builtin", kBuiltinValueNames.phrase(io.builtin));
      }
      if (io.hasBlendSource) json_.integer("blendSrc", io.blendSource);
      if (io.hasLocation && areInterpolated) {
        json_.beginObject("interpolation")
            .string("type", kInterpolationNames.phrase(io.interpolation))
            .string("sampling", kSamplingNames.phrase(io.sampling))
            .endObject();
      }
      json_.endObject();
    }
    json_.endArray();
  }

  void writeLayoutEntry(const LayoutEntry& entry) {
    const BindingKind kind = entry.kind;
    json_.beginObject("layout")
        .integer("binding", entry.binding)
        .integer("visibility", entry.visibility.bits);
    json_.beginObject(kBindingMembers[index(kind)]);
    if (kind != BindingKind::ExternalTexture) {
      json_.string(kBindingTypeMembers[index(kind)], entry.typeName());
    }
    if (kind == BindingKind::Buffer) json_.integer("minBindingSize", static_cast<i64>(entry.minBindingSize));
    if (kind == BindingKind::Texture || kind == BindingKind::StorageTexture) {
      json_.string("viewDimension", kViewDimensionNames.phrase(entry.viewDimension));
    }
    if (kind == BindingKind::Texture) json_.boolean("multisampled", entry.multisampled);
    if (kind == BindingKind::StorageTexture) json_.string("format", entry.format);
    json_.endObject().endObject();
  }

  void writeWorkgroup(GlobalId id, const Usage& usage, const Specialization& specialization) {
    json_.beginArray("workgroupSize");
    for (const ExprId size : module_.function(id).workgroupSize) {
      types_.writeValue(nullptr, exists(size) ? specialization.values[size] : makeScalar(kU32, {1}));
    }
    json_.endArray();

    u64 bytes = 0;
    for (const GlobalId each : usage.reached) {
      if (!isVariableIn(module_, each, AddressSpace::Workgroup)) continue;
      const Type& type = module_.types[module_.infoOf(each).type];
      if (type.sizing == Sizing::Override) {
        const Constant* count = specialization.values[static_cast<ExprId>(type.count)];
        if (!count || count->asInteger() <= 0) {
          json_.null("workgroupStorageSize");
          return;
        }
      }
      bytes += workgroupBytes(specialization, each);
    }
    json_.integer("workgroupStorageSize", static_cast<i64>(bytes));
  }

  const Module& module_;
  JsonWriter& json_;
  LineIndex lines_;
  ReflectedTypes types_;
  UsageFinder usages_;
  Column<GlobalId, bool> isKnown_;  // It depends on no hole.
  Arena scratch_;
};

}  // namespace

bool serveReflect(Call& call) {
  Diagnostics diagnostics;
  const Module& module = analyze(call.source, moduleOptionsOf(call), diagnostics);
  const Slice<const OverrideValue> constants = readConstants(call.request["constants"]);
  // With no entry point, this only checks the keys and the ranges of the values.
  if (!diagnostics.hasErrors() && !constants.empty() && module.options.holes.empty())
    specialize(module, {}, constants, diagnostics);
  if (!diagnostics.showsErrors() && !Reflector(module, call.reply).write(constants)) {
    call.reply = {};
    call.reply.beginObject();
    diagnostics.error(Code::LimitExceeded, Span::nowhere(), "the reflection of this module is too large");
  }
  writeFindings(call.reply, module, diagnostics.finish());
  return !diagnostics.showsErrors();
}

}  // namespace umber
