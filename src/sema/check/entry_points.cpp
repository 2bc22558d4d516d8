// Entry points, and the attributes of their inputs and outputs. #entry-points
#include "sema/check/checker.h"

namespace umber {
namespace {

struct BuiltinValueRule {
  TypeId type;  // Error for clip_distances, whose length varies.
  StageSet inputOf;
  StageSet outputOf;
  Extension extensions[2];
};

constexpr TypeId kVec3u = vectorType(Scalar::U32, 3);
constexpr u32 kMostClipDistances = 8;

// In the order of BuiltinValue. #builtin-inputs-outputs
constexpr BuiltinValueRule kBuiltinValueRules[] = {
    {},
    /* vertex_index */ {kU32, Stage::Vertex, {}, {}},
    /* instance_index */ {kU32, Stage::Vertex, {}, {}},
    /* clip_distances */ {TypeId::Error, {}, Stage::Vertex, {Extension::ClipDistances}},
    /* position */ {vectorType(Scalar::F32, 4), Stage::Fragment, Stage::Vertex, {}},
    /* front_facing */ {kBool, Stage::Fragment, {}, {}},
    /* frag_depth */ {kF32, {}, Stage::Fragment, {}},
    /* primitive_index */ {kU32, Stage::Fragment, {}, {Extension::PrimitiveIndex}},
    /* sample_index */ {kU32, Stage::Fragment, {}, {}},
    /* sample_mask */ {kU32, Stage::Fragment, Stage::Fragment, {}},
    /* local_invocation_id */ {kVec3u, Stage::Compute, {}, {}},
    /* local_invocation_index */ {kU32, Stage::Compute, {}, {}},
    /* global_invocation_id */ {kVec3u, Stage::Compute, {}, {}},
    /* global_invocation_index */ {kU32, Stage::Compute, {}, {Extension::LinearIndexing}},
    /* workgroup_id */ {kVec3u, Stage::Compute, {}, {}},
    /* workgroup_index */ {kU32, Stage::Compute, {}, {Extension::LinearIndexing}},
    /* num_workgroups */ {kVec3u, Stage::Compute, {}, {}},
    /* subgroup_invocation_id */ {kU32, {Stage::Compute, Stage::Fragment}, {}, {Extension::Subgroups}},
    /* subgroup_size */ {kU32, {Stage::Compute, Stage::Fragment}, {}, {Extension::Subgroups}},
    /* subgroup_id */ {kU32, Stage::Compute, {}, {Extension::Subgroups, Extension::SubgroupId}},
    /* num_subgroups */ {kU32, Stage::Compute, {}, {Extension::Subgroups, Extension::SubgroupId}},
};

bool isUserIoType(const Type& type) { return type.isScalarOrVector() && type.scalar != Scalar::Bool; }

Stage stageNamedBy(AttributeKind kind) {
  switch (kind) {
    case AttributeKind::Vertex: return Stage::Vertex;
    case AttributeKind::Fragment: return Stage::Fragment;
    case AttributeKind::Compute: return Stage::Compute;
    default: return Stage::None;
  }
}

bool anyBroken(Attributes attributes) {
  bool broken = false;
  for (const Attribute& attribute : attributes) {
    broken |= attribute.broken || attribute.kind == AttributeKind::Error;
  }
  return broken;
}

}  // namespace

// What holds wherever the attributes stand. If any is wrong, entry points say no more about `decl`.
IoAttributes Checker::checkIoAttributes(Attributes attributes, DeclId decl) {
  const TypeId type = info(decl).type;
  IoAttributes io;
  if (type == TypeId::Error || anyBroken(attributes)) {
    explain_.isFirstComplaintAbout(decl);
    return io;
  }
  const u32 errorsBefore = diagnostics_.errorCount();
  const Attribute* location = findAttribute(attributes, AttributeKind::Location);
  io.hasLocation = attributeValue(location, 0, io.location);
  if (location && !isUserIoType(types_[type])) {
    error(Code::InvalidInterface, location->span,
          "'@location' applies to numeric scalars and vectors, not to '{}'", type);
  }
  if (const Attribute* builtin = findAttribute(attributes, AttributeKind::Builtin)) {
    io.builtin = builtin->builtin;
    io.depthMode = builtin->depthMode;
    checkBuiltinType(*builtin, decl);
  }
  for (const Attribute& attribute : attributes) {
    const char* needed = location ? nullptr : "location";
    if (attribute.kind == AttributeKind::Interpolate) {
      if (location) checkInterpolation(attribute, type, io);
    } else if (attribute.kind == AttributeKind::BlendSrc) {
      require(Extension::DualSourceBlending, attribute.span);
      u32 source = 0;
      io.hasBlendSource = attributeValue(&attribute, 0, source);
      io.blendSource = static_cast<u8>(source);
      if (source > 1) {
        error(Code::InvalidAttribute, attribute.span, "'@blend_src' is {}, but must be 0 or 1", source);
      }
    } else {
      io.invariant |= attribute.kind == AttributeKind::Invariant;
      const bool isMisplaced =
          attribute.kind == AttributeKind::Invariant && io.builtin != BuiltinValue::Position;
      needed = isMisplaced ? "builtin(position)" : nullptr;
    }
    if (needed) {
      error(Code::MisplacedAttribute, attribute.span, "'@{}' applies only together with '@{}'",
            kAttributeNames.phrase(attribute.kind), needed);
    }
  }
  if (diagnostics_.errorCount() != errorsBefore || (location && !io.hasLocation))
    explain_.isFirstComplaintAbout(decl);
  module_.census.hasPerSampleValue |= io.isPerSample();
  return io;
}

void Checker::checkBuiltinType(const Attribute& attribute, DeclId decl) {
  const TypeId type = info(decl).type;
  const ExprId written = tree_[decl].type;
  const BuiltinValueRule& rule = kBuiltinValueRules[index(attribute.builtin)];
  for (const Extension extension : rule.extensions) require(extension, attribute.span);
  if (attribute.depthMode != DepthMode::Any) require(Extension::FragmentDepth, attribute.span);
  const Type& array = types_[type];
  const bool isClipDistances = attribute.builtin == BuiltinValue::ClipDistances;
  const bool fits = isClipDistances ? array.kind == TypeKind::Array && array.element == kF32 &&
                                          array.sizing == Sizing::Fixed && array.count <= kMostClipDistances
                                    : type == rule.type;
  if (fits) return;
  // Its uses may suit the right type, or the one that was written.
  info(decl).isSuspect = true;
  Diagnostic& diagnostic =
      error(Code::InvalidInterface, attribute.span, "'@builtin({})' must be '{}'{}, not '{}'",
            kBuiltinValueNames.phrase(attribute.builtin),
            isClipDistances ? format("array<f32, N>") : spell(rule.type),
            isClipDistances ? " with N at most 8" : "", type);
  if (!isClipDistances && exists(written)) diagnostic.replaceWith(spanOf(written), spell(rule.type));
}

// #interpolation
void Checker::checkInterpolation(const Attribute& attribute, TypeId type, IoAttributes& io) {
  const bool isFlat = attribute.interpolation == Interpolation::Flat;
  io.interpolation = attribute.interpolation;
  io.sampling = attribute.hasSampling ? attribute.sampling : isFlat ? Sampling::First : Sampling::Center;
  if (!isFlat && isInteger(types_[type].scalar)) {
    error(Code::InvalidInterface, attribute.span, "integers cannot be interpolated, so '{}' must be 'flat'",
          type)
        .replaceWith(attribute.span, "@interpolate(flat)");
  } else if (isFlat != isFlatSampling(io.sampling)) {
    error(Code::InvalidAttribute, attribute.span, "'{}' interpolation is sampled at {}, not '{}'",
          kInterpolationNames.phrase(io.interpolation),
          isFlat ? "'first' or 'either'" : "'center', 'centroid' or 'sample'",
          kSamplingNames.phrase(io.sampling));
  }
}

// #input-output-locations
void Checker::checkStructLocations(GlobalId id) {
  const IdRange<DeclId> decls = tree_[id].children;
  const Slice<const Member> members = types_.members(module_.infoOf(id).type);
  u32 located = 0;
  u32 sources = 0;  // A bit for each @location(0) @blend_src(n).
  u32 blending = members.size();
  bool typesAgree = true;
  for (u32 i = 0; i < members.size(); i++) {
    const IoAttributes& io = members[i].io;
    if (!io.hasLocation) continue;
    located++;
    if (io.hasBlendSource) {
      if (blending != members.size()) typesAgree &= members[blending].type == members[i].type;
      blending = i;
      if (io.location == 0) sources |= 1U << (io.blendSource & 1);
    } else if (const auto first =
                   static_cast<DeclId>(claim(Unique::Location, index(id), io.location, index(decls[i])));
               exists(first) && explain_.isFirstComplaintAbout(decls[i])) {
      noteDeclaration(error(Code::InvalidInterface,
                            findAttribute(tree_[decls[i]].attributes, AttributeKind::Location)->span,
                            "'{}' already has '@location({})'", first, io.location),
                      first);
    }
  }
  if (blending == members.size() || (located == 2 && sources == 3 && typesAgree)) return;
  for (const DeclId member : decls) {
    if (!explain_.isFirstComplaintAbout(member)) return;
  }
  error(Code::InvalidInterface,
        findAttribute(tree_[decls[blending]].attributes, AttributeKind::BlendSrc)->span,
        "dual-source blending takes exactly two members with a location, of one type: '@location(0) "
        "@blend_src(0)' and "
        "'@location(0) @blend_src(1)'");
}

// #entry-point-attributes
void Checker::checkStageAttributes(GlobalId id, FunctionInfo& function) {
  using enum AttributeKind;
  const Decl& decl = module_.declOf(id);
  const AttributeKinds present = checkAttributes(
      decl.attributes, {Vertex, Fragment, Compute, WorkgroupSize, SubgroupSize, MustUse, Diagnostic},
      "a function");
  function.mustUse = findAttribute(decl.attributes, MustUse) != nullptr;
  for (const Attribute& attribute : decl.attributes) {
    const Stage stage = stageNamedBy(attribute.kind);
    if (stage == Stage::None) continue;
    if (function.stage == Stage::None) function.stage = stage;
    if (function.stage != stage) {
      error(Code::DuplicateAttribute, attribute.span, "'{}' is '@{}' already, and a function has one stage",
            decl.name, kStageNames.phrase(function.stage));
    }
  }
  for (const AttributeKind kind : {WorkgroupSize, SubgroupSize}) {
    const Attribute* attribute = findAttribute(decl.attributes, kind);
    if (!attribute || attribute->broken) continue;
    if (!present.has(Compute)) {
      auto& misplaced =
          error(Code::MisplacedAttribute, attribute->span, "'@{}' applies only together with '@{}'",
                kAttributeNames.phrase(kind), "compute");
      if (function.stage != Stage::None) continue;
      misplaced.fix("add '@compute'", Span::at(attribute->span.start), "@compute ").safe();
      function.stage = Stage::Compute;
    } else if (kind == WorkgroupSize) {
      checkWorkgroupSize(*attribute, function);
    } else {
      require(Extension::SubgroupSizeControl, attribute->span);
      const ExprId size = attribute->arguments[0];
      checkExpression(size);
      if (!expectInteger(size, Phase::Override, "a subgroup size")) continue;
      concretize(size);
      function.subgroupSize = size;
    }
  }
  folder_.checkDispatchSizes(function);
  if (function.stage == Stage::Compute && !present.has(WorkgroupSize)) {
    error(Code::MissingAttribute, decl.nameSpan, "the compute entry point '{}' needs '@workgroup_size'",
          decl.name)
        .fix("add '@workgroup_size(1)', to be tuned", Span::at(decl.span.start), "@workgroup_size(1) ");
  }
}

void Checker::checkWorkgroupSize(const Attribute& attribute, FunctionInfo& function) {
  TypeId common = kAbstractInt;
  for (const ExprId size : attribute.arguments) {
    checkExpression(size);
    if (!expectInteger(size, Phase::Override, "a size in '@workgroup_size'")) return;
    if (common == kAbstractInt) common = info(size).type;
  }
  for (u32 axis = 0; axis < attribute.arguments.size(); axis++) {
    const ExprId size = attribute.arguments[axis];
    if (!expect(size, types_.concretize(common), "like the sizes before it, this one must be")) {
      function.workgroupSize[axis] = size;
    }
  }
}

void Checker::checkEntryPoint(GlobalId id, FunctionInfo& function) {
  const Global& global = tree_[id];
  const Decl& decl = tree_[global.decl];
  const TypeId result = info(global.decl).type;
  function.parameterIo = makeSlice<IoAttributes>(global.children.size());
  for (u32 i = 0; i < global.children.size(); i++) {
    const DeclId parameter = global.children[i];
    function.parameterIo[i] = checkIoAttributes(tree_[parameter].attributes, parameter);
  }
  const auto countValues = [&](TypeId type) {
    stageValueCount_ += types_[type].kind == TypeKind::Struct ? types_.members(type).size() : 1;
  };
  if (stageValueCount_ > limits::kStageValues) return;
  countValues(result);
  for (const DeclId parameter : global.children) countValues(info(parameter).type);
  if (stageValueCount_ > limits::kStageValues) {
    error(Code::LimitExceeded, decl.nameSpan,
          "a module's entry points can have at most {} inputs and outputs in all", limits::kStageValues);
    return;
  }
  checkStageValues(id, stageInputs(module_, id), true);

  if (function.stage == Stage::Compute) {
    if (result != TypeId::Void && result != TypeId::Error) {
      error(Code::InvalidInterface, spanOf(decl.type),
            "a compute entry point returns nothing: write its results to a storage buffer");
    }
    return;
  }
  // The function's own declaration stands for its return value.
  function.returnIo = checkIoAttributes(global.returnAttributes, global.decl);
  checkStageValues(id, stageOutputs(module_, id), false);
}

void Checker::checkStageValues(GlobalId id, Slice<const StageValue> values, bool areInputs) {
  const Stage stage = module_.function(id).stage;
  EnumSet<BuiltinValue> builtins;
  bool allAreSound = !module_.declOf(id).broken;
  for (u32 i = 0; i < values.size(); i++) {
    StageValue value = values[i];
    const IoAttributes& io = value.io;
    if (!exists(value.decl)) value.decl = tree_[id].decl;
    const bool repeatsBuiltin = io.builtin != BuiltinValue::None && builtins.has(io.builtin);
    builtins.add(io.builtin);
    // Outputs are one struct at most, whose locations have been compared already.
    const bool repeatsLocation = areInputs && io.hasLocation && !io.hasBlendSource &&
                                 claim(Unique::Input, index(id), io.location, 1) != 0;
    if (!repeatsBuiltin && !repeatsLocation) {
      checkStageValue(value, stage, areInputs);
    } else if (explain_.isFirstComplaintAbout(value.decl)) {
      error(Code::InvalidInterface, value.span, "'{}' already has an {} with '@{}'", tree_[id].decl,
            areInputs ? "input" : "output",
            repeatsBuiltin ? format("builtin({})", kBuiltinValueNames.phrase(io.builtin))
                           : format("location({})", io.location));
    }
    allAreSound &= io.builtin != BuiltinValue::None || io.hasLocation;
  }
  if (stage != Stage::Vertex || areInputs || builtins.has(BuiltinValue::Position) || !allAreSound) return;
  const TypeId result = module_.infoOf(id).type;
  // A return type that was forgotten is reported at the `return`.
  if (module_.declOf(module_.declarationOf(result)).broken || (result == TypeId::Void && returnsValue(id)))
    return;
  error(Code::InvalidInterface, module_.declOf(id).nameSpan,
        "the vertex entry point '{}' must return a '@builtin(position)', alone or as a member of a struct",
        tree_[id].decl);
}

UMBER_COLD bool Checker::returnsValue(GlobalId id) const {
  for (const StmtId stmt : tree_[id].stmts) {
    if (tree_[stmt].kind == StmtKind::Return && exists(tree_[stmt].value)) return true;
  }
  return false;
}

void Checker::checkStageValue(const StageValue& value, Stage stage, bool isInput) {
  const IoAttributes& io = value.io;
  const bool isBuiltin = io.builtin != BuiltinValue::None;
  const BuiltinValueRule& rule = kBuiltinValueRules[index(io.builtin)];
  const bool isInterpolated = stage == (isInput ? Stage::Fragment : Stage::Vertex);
  const Decl& decl = tree_[value.decl];
  const bool isReturn = decl.kind == DeclKind::Function;
  const char* problem = nullptr;
  Code code = Code::InvalidInterface;
  const char* insertion = nullptr;
  if (isBuiltin && io.hasLocation) {
    problem = "{} has both '@builtin' and '@location'";
  } else if (isBuiltin) {
    if (!(isInput ? rule.inputOf : rule.outputOf).has(stage)) {
      problem = "{} cannot be an {} of a {} shader, which has no '@builtin({})' there";
    }
  } else if (types_[value.type].kind == TypeKind::Struct) {
    problem = "{} is a struct within a struct, which cannot be an {}";
  } else if (!io.hasLocation) {
    code = Code::MissingAttribute;
    problem = stage == Stage::Compute ? "{} is an {} of a {} shader, so it needs '@builtin'"
                                      : "{} is an {} of a {} shader, so it needs '@location' or '@builtin'";
    if (isReturn && stage == Stage::Fragment && isUserIoType(types_[value.type])) insertion = "@location(0)";
    if (isReturn && stage == Stage::Vertex && value.type == vectorType(Scalar::F32, 4)) {
      insertion = "@builtin(position)";
    }
  } else if (stage == Stage::Compute) {
    problem = "{} has '@location', but an {} of a {} shader must be a '@builtin'";
  } else if (io.hasBlendSource && (isInput || stage != Stage::Fragment)) {
    problem = "{} has '@blend_src', which is for fragment outputs, but is an {} of a {} shader";
  } else if (isInterpolated && isInteger(types_[value.type].scalar) &&
             io.interpolation != Interpolation::Flat) {
    code = Code::MissingAttribute;
    problem = "{} is an integer {} of a {} shader, so it needs '@interpolate(flat)'";
    insertion = "@interpolate(flat)";
  }
  if (!problem || !explain_.isFirstComplaintAbout(value.decl) || value.type == TypeId::Error) return;
  Diagnostic& diagnostic =
      error(code, value.span, problem, format(isReturn ? "the return value" : "'{}'", spell(value.decl)),
            isInput ? "input" : "output", kStageNames.phrase(stage), kBuiltinValueNames.phrase(io.builtin));
  if (insertion) {
    diagnostic.fix(format("add '{}'", insertion), Span::at(value.span.start), format("{} ", insertion))
        .safe(!isReturn || types_[value.type].rows == 4);  // A single number may be the depth.
  }
}

}  // namespace umber
