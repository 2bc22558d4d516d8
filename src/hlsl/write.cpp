// The header, the module's variables, and the registers by which a host finds its resources.
#include "base/sort.h"
#include "hlsl/hlsl_writer.h"

namespace umber {

text::Translation writeHlsl(const ir::Program& program, const text::Options& options, const HlslOptions& hlsl,
                            Diagnostics& diagnostics) {
  return hlsl::HlslWriter(program, options, hlsl, diagnostics).run();
}

namespace hlsl {
namespace {

constexpr u64 kMostSharedBytes = 32 << 10;

text::Traits traitsOf(const HlslOptions& hlsl) {
  return {.reserved = &reservedWords(),
          .floatSuffix = "f",
          .halfSuffix = hlsl.has16BitTypes() ? "h" : "f",
          .constantQualifier = "static const ",
          // FXC would unroll it, and fail unless the count of its turns is a constant.
          .derivativeLoopAttribute = hlsl.isForFxc() ? "[loop] " : "",
          .hasAggregateExpressions = false,
          .hasSoundSwitch = !hlsl.isForFxc(),
          .scopesLoopVariable = !hlsl.isForFxc(),
          .allowsUnsetVariables = !hlsl.isForFxc(),
          .wrapsSignedIntegers = hlsl.isForFxc()};
}

// A resource that is only read is a shader resource view, which every format and stage can have.
char registerKindOf(const ir::Variable& variable, const Type& type) {
  if (variable.space == ir::Space::Uniform) return 'b';
  if (type.kind == TypeKind::Sampler) return 's';
  return (type.kind == TypeKind::Texture ? type.access : variable.access) == Access::Read ? 't' : 'u';
}

}  // namespace

HlslWriter::HlslWriter(const ir::Program& program, const text::Options& options, const HlslOptions& hlsl,
                       Diagnostics& diagnostics)
    : Writer(program, options, traitsOf(hlsl), diagnostics),
      hlsl_(hlsl),
      packings_(types_.size()),
      sharedBytes_(types_.size()) {}

void HlslWriter::declareGlobals() {
  result_.entryPoint = namer_.global(entryPoint_.name);
  Vec<const ir::Variable*> resources;
  for (const ir::Variable& variable : program_.variables) {
    if (exists(info(variable.id).alias)) continue;
    const Str wanted = info(variable.id).name;
    setName(variable.id, namer_.global(wanted.empty() ? "index" : wanted));
    if (ir::isResource(variable.space)) resources.push(&variable);
  }
  stableSort(resources.slice(), [](const ir::Variable* a, const ir::Variable* b) {
    return pairKey(a->group, a->binding) < pairKey(b->group, b->binding);
  });
  for (const ir::Variable* resource : resources) declareResource(*resource);

  u64 shared = 0;
  for (const ir::Variable& variable : program_.variables) {
    if (ir::isResource(variable.space) || exists(info(variable.id).alias)) continue;
    const Diversion diversion(*this, Section::Globals, sourceOf(variable.id));
    declarePlainVariable(variable);
    if (variable.space == Space::Workgroup && (shared += sharedBytes(variable.type)) > kMostSharedBytes) {
      unsupported("Direct3D has 32,768 bytes of workgroup memory: use less, or a storage buffer");
    }
  }
  inputType_ = declareStageStruct(Space::Input);
  outputType_ = declareStageStruct(Space::Output);
  declareAddedConstants();
}

void HlslWriter::declareResource(const ir::Variable& variable) {
  const Diversion diversion(*this, Section::Globals, sourceOf(variable.id));
  const BindingRemap* remap = remapOf(variable);
  const HlslRegister place =
      remap ? HlslRegister{remap->toBinding, remap->toSet} : HlslRegister{variable.binding, variable.group};
  const char kind = registerKindOf(variable, types_[variable.type]);
  const Str name = info(variable.id).name;
  text::Binding& binding =
      addBinding(variable, kind == 'b' ? namer_.global(text::join(name, "_block")) : name);
  binding.slot = place.slot;
  binding.space = place.space;
  binding.registerKind = kind;
  if (kind == 'b') {
    binding.size = declareConstantBuffer(variable, binding.name, place);
    return;
  }
  if (variable.space == Space::Storage) {
    print(kind == 'u' ? "RWByteAddressBuffer $" : "ByteAddressBuffer $", name);
  } else {
    print("$ $", variable.type, name);
  }
  writeRegister(kind, place);
  out_.add(";\n");
}

void HlslWriter::declarePlainVariable(const ir::Variable& variable) {
  const Str name = info(variable.id).name;
  if (variable.space == Space::Immediate) {
    const Str block = namer_.global(text::join(name, "_block"));
    const auto [slot, space] = hlsl_.immediates;
    const u32 size = declareConstantBuffer(variable, block, hlsl_.immediates);
    result_.added.push({AddedKind::Immediates, block, {}, slot, space, 0, size});
    return;
  }
  out_.add(variable.space == Space::Workgroup ? "groupshared " : "static ");
  writeDeclarator(variable.type, name);
  if (exists(variable.initializer)) print(" = $", variable.initializer);
  out_.add(";\n");
}

void HlslWriter::writeRegister(char kind, HlslRegister place) {
  const u32 start = out_.size() + 3;
  print(" : register($$, space$)", Str(&kind, 1), place.slot, place.space);
  const auto table = static_cast<u32>(Str("bstu").find(kind));
  if (takenRegisters_[table][pairKey(place.space, place.slot)]++ != 0) {
    unsupported(format("two resources have '{}': move one of them", out_.from(start)));
  }
}

// Workgroup memory has no padding.
u64 HlslWriter::sharedBytes(TypeId id) {
  const Type& type = types_[id];
  u64& bytes = sharedBytes_[id];
  if (bytes != 0) return bytes;
  if (type.kind == TypeKind::Atomic) return type.size;
  if (type.hasLanes()) return u64{type.laneCount()} * (type.scalar == Scalar::F16 && !emulatesF16() ? 2 : 4);
  if (type.kind != TypeKind::Struct) return bytes = program_.lengthOf(id) * sharedBytes(elementType(id));
  for (const Member& member : types_.members(id)) bytes += sharedBytes(member.type);
  return bytes;
}

void HlslWriter::writeHeader() {
  const Str stage = entryPoint_.stage == Stage::Vertex     ? "vs"
                    : entryPoint_.stage == Stage::Fragment ? "ps"
                                                           : "cs";
  result_.profile = format("{}_{}_{}", stage, hlsl_.shaderModel / 10, hlsl_.shaderModel % 10);
  if (usesF16_) result_.flags.push("-enable-16bit-types");
  print(hlsl_.isForFxc() ? "// fxc /T $ /E $\n"
        : usesF16_       ? "// dxc -T $ -E $ -enable-16bit-types\n"
                         : "// dxc -T $ -E $\n",
        result_.profile, result_.entryPoint);
}

// Returns whether the shader model has `what`.
bool HlslWriter::needsModel(u32 shaderModel, const char* what, const char* instead) {
  if (hlsl_.shaderModel >= shaderModel) return true;
  unsupported(format("shader model {}.{} has no {}: {}, or translate to '{}.{}'", hlsl_.shaderModel / 10,
                     hlsl_.shaderModel % 10, what, instead, shaderModel / 10, shaderModel % 10));
  return false;
}

}  // namespace hlsl
}  // namespace umber
