// The entry point takes its locations in one struct, then built-in values and resources. It returns a struct.
#include "msl/msl_writer.h"

namespace umber::msl {
namespace {

constexpr u32 kVertexAttributes = 31;
constexpr u32 kColorAttachments = 8;

// By Stage.
constexpr NameList kQualifiers = UMBER_NAMES("vertex", "fragment", "kernel");

Str builtinAttributeOf(BuiltinValue builtin) {
  using enum BuiltinValue;
  switch (builtin) {
    case VertexIndex: return "vertex_id";
    case InstanceIndex: return "instance_id";
    case ClipDistances: return "clip_distance";
    case PrimitiveIndex: return "primitive_id";
    case SampleIndex: return "sample_id";
    case LocalInvocationId: return "thread_position_in_threadgroup";
    case LocalInvocationIndex: return "thread_index_in_threadgroup";
    case GlobalInvocationId: return "thread_position_in_grid";
    case WorkgroupId: return "threadgroup_position_in_grid";
    case NumWorkgroups: return "threadgroups_per_grid";
    case SubgroupInvocationId: return "thread_index_in_simdgroup";
    case SubgroupSize: return "threads_per_simdgroup";
    case SubgroupId: return "simdgroup_index_in_threadgroup";
    case NumSubgroups: return "simdgroups_per_threadgroup";
    default: return kBuiltinValueNames[builtin];
  }
}

// Empty for the default.
Str interpolationOf(const IoAttributes& io) {
  if (io.interpolation == Interpolation::Flat) return ", flat";
  const bool isLinear = io.interpolation == Interpolation::Linear;
  if (!isLinear && io.sampling == Sampling::Center) return {};
  return text::join(", ", kSamplingNames[io.sampling], isLinear ? "_no_perspective" : "_perspective");
}

constexpr bool isParameter(const ir::StageVariable& variable) {
  return variable.space == ir::Space::Input && !variable.io.hasLocation;
}

}  // namespace

// Returns the struct's name, or nothing if it would be empty.
Str MslWriter::declareStageStruct(Space space) {
  const auto isField = [&](const ir::StageVariable& variable) {
    return variable.space == space && !isParameter(variable);
  };
  bool hasField = false;
  for (const ir::StageVariable& variable : entryPoint_.interface) hasField |= isField(variable);
  if (!hasField) return {};

  const bool isInput = space == Space::Input;
  const Str type = namer_.global(text::join(entryPoint_.name, isInput ? "_input" : "_output"));
  const Str holder = (isInput ? input_ : output_) = namer_.global(isInput ? "stage_in" : "stage_out");
  const Diversion diversion(*this, Section::Globals, sourceOf(program_.functions[0].id));
  print("struct $", type);
  const u32 scope = openBlock();
  for (const ir::StageVariable& variable : entryPoint_.interface) {
    if (!isField(variable)) continue;
    source_ = sourceOf(variable.id);
    const IoAttributes& io = variable.io;
    const Str wanted = io.hasLocation ? info(variable.id).name : kBuiltinValueNames[io.builtin];
    const Str name = namer_.local(wanted);
    printLine(io.builtin == BuiltinValue::ClipDistances ? "float $1 [[$2]] [$3];" : "$0 $1 [[$2]];",
              variable.type, name, attributeOf(variable), types_[variable.type].count);
    setName(variable.id, text::join(holder, ".", name));
    if (isInput && entryPoint_.stage == Stage::Vertex) {
      result_.attributes.push({io.location, wanted, name, variable.type});
    }
  }
  if (!isInput && entryPoint_.stage == Stage::Vertex && msl_.pointSize) {
    pointSize_ = namer_.local("point_size");
    printLine("float $ [[point_size]];", pointSize_);
  }
  closeBlock(scope, ";\n");
  return type;
}

Str MslWriter::attributeOf(const ir::StageVariable& variable) {
  const IoAttributes& io = variable.io;
  const bool isInput = variable.space == Space::Input;
  if (io.builtin == BuiltinValue::FragDepth) {
    return text::join("depth(", io.depthMode == DepthMode::Any ? "any" : kDepthModeNames[io.depthMode], ")");
  }
  if (io.invariant && !isInput) {
    result_.flags.push("-fpreserve-invariance");
    return "position, invariant";
  }
  if (!io.hasLocation) return builtinAttributeOf(io.builtin);
  // Stages link by this name, whatever the order of their fields.
  if (isInput == (entryPoint_.stage == Stage::Fragment)) {
    return format("user(location{}){}", io.location, isInput ? interpolationOf(io) : Str());
  }
  const u32 count = isInput ? kVertexAttributes : kColorAttachments;
  if (io.location >= count) {
    unsupported(format("Metal has {} {}: use a lower location", count,
                       isInput ? "vertex attributes" : "color attachments"));
  }
  if (isInput) return format("attribute({})", io.location);
  return io.hasBlendSource ? format("color(0), index({})", u32{io.blendSource})
                           : format("color({})", io.location);
}

void MslWriter::beginEntryPoint() {
  if (entryPoint_.stage == Stage::Compute) {
    if (entryPoint_.subgroupSize != 0) unsupported("Metal cannot choose a '@subgroup_size': leave it out");
    // Otherwise the compiler may take so many registers that a workgroup of this size cannot run.
    const auto [x, y, z] = entryPoint_.workgroupSize;
    printLine("[[max_total_threads_per_threadgroup($)]]", x * y * z);
  }
  beginLine();
  print("$ $ $(", kQualifiers[entryPoint_.stage], outputType_.empty() ? "void" : outputType_,
        result_.entryPoint);
  writeEntryParameters();
  out_.add(')');
  openBlock();
  defineOwnVariables(Space::Workgroup, workgroupType_);
  defineOwnVariables(Space::Private, privateType_);
  if (!outputType_.empty()) printLine("$ $ = {};", outputType_, output_);
  if (!pointSize_.empty()) printLine("$.$ = 1.0f;", output_, pointSize_);
}

void MslWriter::writeEntryParameters() {
  const u32 start = out_.size();
  const auto add = [&](Piece type, Str name, Str attribute) {
    print(out_.size() == start ? "\n    $ $ [[$]]" : ",\n    $ $ [[$]]", type, name, attribute);
  };
  if (!inputType_.empty()) add(inputType_, input_, "stage_in");
  for (const ir::StageVariable& variable : entryPoint_.interface) {
    if (!isParameter(variable)) continue;
    const Str wanted = info(variable.id).name;
    setName(variable.id, namer_.global(wanted.empty() ? kBuiltinValueNames[variable.io.builtin] : wanted));
    add(variable.type, info(variable.id).name, attributeOf(variable));
  }
  for (const Carrier& carrier : carriers_) {
    if (!carrier.attribute.empty()) add(carrier.type, carrier.name, carrier.attribute);
  }
}

// Lowering zeroes the workgroup's variables. The private ones have initializers.
void MslWriter::defineOwnVariables(Space space, Str groupType) {
  const Span source = source_;
  const Str qualifier = space == Space::Workgroup ? "threadgroup " : "";
  bool isFirst = true;
  for (const ir::Variable& variable : program_.variables) {
    const text::ValueInfo& known = info(variable.id);
    if (variable.space != space || exists(known.alias)) continue;
    source_ = sourceOf(variable.id);
    const bool isSet = exists(variable.initializer);
    if (groupType.empty()) {
      printLine(isSet ? "$$ $ = $;" : "$$ $;", qualifier, variable.type, known.name, variable.initializer);
      continue;
    }
    if (isFirst) printLine("$$ $;", qualifier, groupType, carriers_[carrierOf_[known.position] - 1].name);
    if (isSet) printLine("$ = $;", known.name, variable.initializer);
    isFirst = false;
  }
  source_ = source;
}

void MslWriter::leaveEntryPoint(bool isLast) {
  if (!outputType_.empty()) {
    printLine("return $;", output_);
  } else if (!isLast) {
    printLine("return;");
  }
}

}  // namespace umber::msl
