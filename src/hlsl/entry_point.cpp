// The entry point takes one struct and returns another.
//
// Direct3D links a vertex output to a fragment input only if both have the same register and type, and a
// compiler packs them by what comes before. So position is always first, and each location up to the last
// is one float4, used or not. An integer crosses as its bits, which flat interpolation leaves alone.
#include "hlsl/hlsl_writer.h"

namespace umber::hlsl {
namespace {

constexpr TypeId kFloat4 = vectorType(Scalar::F32, 4);
// Of 32 registers, one is for position and two are for clip distances.
constexpr u32 kVaryingLocations = 29;
constexpr u32 kColorTargets = 8;

// Empty for a value that is no input of the shader's.
Str semanticOf(BuiltinValue builtin) {
  using enum BuiltinValue;
  switch (builtin) {
    case VertexIndex: return "SV_VertexID";
    case InstanceIndex: return "SV_InstanceID";
    case FrontFacing: return "SV_IsFrontFace";
    // A conservative depth would need `position` to be taken at the centroid.
    case FragDepth: return "SV_Depth";
    case PrimitiveIndex: return "SV_PrimitiveID";
    case SampleIndex: return "SV_SampleIndex";
    case SampleMask: return "SV_Coverage";
    case LocalInvocationId: return "SV_GroupThreadID";
    case LocalInvocationIndex: return "SV_GroupIndex";
    case GlobalInvocationId: return "SV_DispatchThreadID";
    case WorkgroupId: return "SV_GroupID";
    default: return {};
  }
}

struct AddedConstant {
  BuiltinValue builtin;
  AddedKind kind;
  const char* name;
  u32 offset;
};

constexpr AddedConstant kAddedConstants[] = {
    {BuiltinValue::VertexIndex, AddedKind::FirstVertex, "first_vertex", 0},
    {BuiltinValue::InstanceIndex, AddedKind::FirstInstance, "first_instance", 4},
    {BuiltinValue::NumWorkgroups, AddedKind::NumWorkgroups, "num_workgroups", 0},
};

}  // namespace

bool HlslWriter::isVarying(Space space) const {
  return entryPoint_.stage == (space == Space::Output ? Stage::Vertex : Stage::Fragment);
}

const ir::StageVariable* HlslWriter::findBuiltin(Space space, BuiltinValue builtin) const {
  for (const ir::StageVariable& variable : entryPoint_.interface) {
    if (variable.space == space && variable.io.builtin == builtin) return &variable;
  }
  return nullptr;
}

// Returns the struct's name, or nothing if it would be empty.
Str HlslWriter::declareStageStruct(Space space) {
  const bool isInput = space == Space::Input;
  const Str name = namer_.global(text::join(entryPoint_.name, isInput ? "_input" : "_output"));
  (isInput ? input_ : output_) = namer_.global(isInput ? "stage_in" : "stage_out");
  const Diversion diversion(*this, Section::Globals, sourceOf(program_.functions[0].id));
  const u32 start = out_.size();
  print("struct $", name);
  const u32 scope = openBlock();
  const u32 firstField = out_.size();

  if (isVarying(space)) declareVaryings(space);
  // FXC wants it before the other values that the rasterizer makes.
  const ir::StageVariable* primitive = findBuiltin(space, BuiltinValue::PrimitiveIndex);
  if (primitive) declareBuiltin(*primitive);
  for (const ir::StageVariable& variable : entryPoint_.interface) {
    if (variable.space != space || &variable == primitive) continue;
    source_ = sourceOf(variable.id);
    if (!variable.io.hasLocation) declareBuiltin(variable);
    if (variable.io.hasLocation && !isVarying(space)) declareLocation(variable);
  }
  const bool numbersSubgroups =
      findBuiltin(space, BuiltinValue::SubgroupId) || findBuiltin(space, BuiltinValue::NumSubgroups);
  if (numbersSubgroups) {
    const ir::StageVariable* own = findBuiltin(space, BuiltinValue::LocalInvocationIndex);
    localIndex_ = own ? info(own->id).name : declareField(space, "", kU32, "index", "SV_GroupIndex");
  }

  const bool isEmpty = out_.size() == firstField;
  closeBlock(scope, ";\n");
  if (!isEmpty) return name;
  out_.truncate(start);
  return {};
}

void HlslWriter::declareVaryings(Space space) {
  const ir::StageVariable* byLocation[kVaryingLocations] = {};
  u32 count = 0;
  for (const ir::StageVariable& variable : entryPoint_.interface) {
    if (variable.space != space || !variable.io.hasLocation) continue;
    if (variable.io.location < kVaryingLocations) {
      byLocation[variable.io.location] = &variable;
      count = max(count, variable.io.location + 1);
    } else {
      source_ = sourceOf(variable.id);
      unsupported("Direct3D passes the locations 0 to 28 between stages: use a lower one");
      setName(variable.id, "0");
    }
  }

  if (const ir::StageVariable* position = findBuiltin(space, BuiltinValue::Position)) {
    const Str qualifiers = position->io.invariant && space == Space::Output ? "precise " : "";
    setName(position->id, declareField(space, qualifiers, kFloat4, "position", "SV_Position"));
  } else if (count != 0) {
    declareField(space, "", kFloat4, "position", "SV_Position");
  }
  for (u32 location = 0; location < count; location++) {
    if (byLocation[location]) {
      declareVarying(*byLocation[location]);
    } else {
      declareField(space, "", kFloat4, "unused", "TEXCOORD", location);
    }
  }
}

void HlslWriter::declareVarying(const ir::StageVariable& variable) {
  const IoAttributes& io = variable.io;
  source_ = sourceOf(variable.id);
  Str qualifiers = io.interpolation == Interpolation::Linear ? "noperspective " : "";
  if (io.interpolation == Interpolation::Flat) qualifiers = "nointerpolation ";
  if (io.sampling == Sampling::Centroid) qualifiers = text::join(qualifiers, "centroid ");
  if (io.sampling == Sampling::Sample) qualifiers = text::join(qualifiers, "sample ");
  const Str field =
      declareField(variable.space, qualifiers, kFloat4, info(variable.id).name, "TEXCOORD", io.location);
  const u32 width = types_[variable.type].rows;
  setName(variable.id, width == 4 ? field : text::join(field, Str(".xyz", 1 + width)));
}

// A vertex attribute or a colour.
void HlslWriter::declareLocation(const ir::StageVariable& variable) {
  const bool isInput = variable.space == Space::Input;
  const u32 number = variable.io.location + variable.io.blendSource;
  if (!isInput && number >= kColorTargets) unsupported("Direct3D has 8 color targets: use a lower location");
  const Str wanted = info(variable.id).name;
  const Str field =
      declareField(variable.space, "", variable.type, wanted, isInput ? "TEXCOORD" : "SV_Target", number);
  setName(variable.id, field);
  if (isInput) result_.attributes.push({number, wanted, field.substr(input_.size() + 1), variable.type});
}

void HlslWriter::declareBuiltin(const ir::StageVariable& variable) {
  const BuiltinValue builtin = variable.io.builtin;
  if (const Str semantic = semanticOf(builtin); !semantic.empty()) {
    setName(variable.id,
            declareField(variable.space, "", variable.type, kBuiltinValueNames[builtin], semantic));
  } else if (builtin == BuiltinValue::ClipDistances) {
    const u32 count = types_[variable.type].count;
    for (u32 i = 0; 4 * i < count; i++) {
      const TypeId type = vectorType(Scalar::F32, min(count - 4 * i, 4U));
      clipFields_[i] = declareField(variable.space, "", type, "clip_distances", "SV_ClipDistance", i);
    }
  } else if (builtin != BuiltinValue::Position && builtin != BuiltinValue::NumWorkgroups) {
    // One that has no place was added for a subgroup operation, which is reported where it stands.
    if (!source_.isNowhere()) needsModel(60, "subgroups", "use 'local_invocation_index'");
    setName(variable.id, builtin == BuiltinValue::SubgroupSize ? "WaveGetLaneCount()" : "WaveGetLaneIndex()");
  }
}

// Returns the expression that names it.
Str HlslWriter::declareField(Space space, Str qualifiers, TypeId type, Str wanted, Str semantic, u32 number) {
  const Str name = namer_.local(wanted);
  printLine(number == text::kNone ? "$$ $ : $;" : "$$ $ : $$;", qualifiers, type, name, semantic, number);
  return text::join(space == Space::Input ? input_ : output_, ".", name);
}

// Direct3D's indices leave out the draw's first vertex and instance, and it does not tell a dispatch's size.
void HlslWriter::declareAddedConstants() {
  const Diversion diversion(*this, Section::Globals);
  bool isOpen = false;
  for (const AddedConstant& added : kAddedConstants) {
    const ir::StageVariable* variable = findBuiltin(Space::Input, added.builtin);
    if (!variable) continue;
    if (!isOpen) {
      source_ = sourceOf(variable->id);
      print("cbuffer $", namer_.global("added_block"));
      writeRegister('b', hlsl_.constants);
      out_.add(" {\n");
      isOpen = true;
    }
    const Str name = namer_.global(added.name);
    print("  $ $ : packoffset(c0.$);\n", variable->type, name, added.offset == 0 ? "x" : "y");
    const auto [slot, space] = hlsl_.constants;
    result_.added.push({added.kind, name, {}, slot, space, added.offset, types_[variable->type].size});
    const bool isBase = added.kind != AddedKind::NumWorkgroups;
    setName(variable->id, isBase ? text::join(info(variable->id).name, " + ", name) : name);
  }
  if (isOpen) out_.add("};\n");
}

void HlslWriter::beginEntryPoint() {
  if (entryPoint_.stage == Stage::Compute) {
    source_ = sourceOf(program_.functions[0].id);
    const auto [x, y, z] = entryPoint_.workgroupSize;
    if (x > 1024 || y > 1024 || z > 64 || x * y * z > 1024) {
      unsupported("Direct3D's workgroups have at most 1,024 invocations, and 64 in z: use a smaller size");
    }
    if (const u32 size = entryPoint_.subgroupSize; size != 0) {
      needsModel(66, "'@subgroup_size'", "leave it out");
      if (size < 4 || size > 128)
        unsupported("Direct3D's subgroups have 4 to 128 invocations: use such a size");
      printLine("[WaveSize($)]", size);
    }
    printLine("[numthreads($, $, $)]", x, y, z);
  }
  beginLine();
  print(inputType_.empty() ? "$0 $1()" : "$0 $1($2 $3)", outputType_.empty() ? "void" : outputType_,
        result_.entryPoint, inputType_, input_);
  openBlock();
  if (!outputType_.empty()) printLine("$0 $1 = ($0)0;", outputType_, output_);
  if (!localIndex_.empty()) numberSubgroups();
}

// HLSL does not say which invocations share a subgroup, so each subgroup takes a number from a counter.
void HlslWriter::numberSubgroups() {
  const Str count = namer_.global("subgroup_count");
  const Str id = namer_.global("subgroup_number");
  {
    const Diversion diversion(*this, Section::Globals);
    print("groupshared uint $;\n", count);
  }
  printLine("if ($ == 0u) $ = 0u;", localIndex_, count);
  printLine("GroupMemoryBarrierWithGroupSync();");
  printLine("uint $ = 0u;", id);
  printLine("if (WaveIsFirstLane()) InterlockedAdd($, 1u, $);", count, id);
  printLine("$0 = WaveReadLaneFirst($0);", id);
  printLine("GroupMemoryBarrierWithGroupSync();");
  if (const auto* variable = findBuiltin(Space::Input, BuiltinValue::SubgroupId)) setName(variable->id, id);
  if (const auto* variable = findBuiltin(Space::Input, BuiltinValue::NumSubgroups))
    setName(variable->id, count);
}

void HlslWriter::leaveEntryPoint(bool isLast) {
  if (!outputType_.empty()) {
    printLine("return $;", output_);
  } else if (!isLast) {
    printLine("return;");
  }
}

Precedence HlslWriter::writeInput(const ir::StageVariable& variable) {
  const Str name = info(variable.id).name;
  const Scalar scalar = types_[variable.type].scalar;
  if (variable.io.hasLocation && isVarying(Space::Input) && isInteger(scalar)) {
    return print(scalar == Scalar::I32 ? "asint($)" : "asuint($)", name);
  }
  // Direct3D gives w itself, where WGSL has its reciprocal.
  if (variable.io.builtin == BuiltinValue::Position) return print("float4($0.xyz, 1.0f / $0.w)", name);
  out_.add(name);
  const bool isSum =
      variable.io.builtin == BuiltinValue::VertexIndex || variable.io.builtin == BuiltinValue::InstanceIndex;
  return isSum ? Precedence::Additive : Precedence::Postfix;
}

void HlslWriter::writeOutput(Instruction store) {
  const ir::PlaceOperands place = ir::PlaceOperands::of(store);
  const Type& type = types_[store.type()];
  if (type.kind == TypeKind::Array) {
    for (u32 i = 0; i < type.count && !isZero(place.values[0]); i++) {
      printLine("$.$ = @[$];", clipFields_[i / 4], Str("xyzw").substr(i % 4, 1), place.values[0], i);
    }
    return;
  }
  if (!isVarying(Space::Output) || !isInteger(type.scalar)) return Writer::writeStatement(store);
  beginLine();
  print("$ = asfloat(", place.variable);
  writeTyped(place.values[0]);
  out_.add(");\n");
}

}  // namespace umber::hlsl
