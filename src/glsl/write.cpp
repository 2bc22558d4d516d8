// The header, the order of the globals, and the names and slots by which a host finds them.
#include "base/sort.h"
#include "glsl/glsl_writer.h"

namespace umber {

text::Translation writeGlsl(const ir::Program& program, const text::Options& options, const GlslOptions& glsl,
                            Diagnostics& diagnostics) {
  return glsl::GlslWriter(program, options, glsl, diagnostics).run();
}

namespace glsl {
namespace {

constexpr u32 kSlotsPerGroup = 16;
constexpr u32 kDefaultSlots = 4 * kSlotsPerGroup;

}  // namespace

GlslWriter::GlslWriter(const ir::Program& program, const text::Options& options, const GlslOptions& glsl,
                       Diagnostics& diagnostics)
    : Writer(program, options, {.reserved = &reservedWords()}, diagnostics),
      glsl_(glsl),
      is310_(glsl.version >= 310),
      layouts_{Column<TypeId, Layout>(types_.size()), Column<TypeId, Layout>(types_.size())},
      structDepths_(types_.size()),
      isWords_(makeSlice<bool>(program.variables.size())) {}

void GlslWriter::declareGlobals() {
  result_.entryPoint = "main";
  if (entryPoint_.stage == Stage::Compute) {
    source_ = sourceOf(program_.functions[0].id);
    if (needs310("compute shaders", "do the work in a fragment shader")) {
      const Diversion diversion(*this, Section::Globals, source_);
      const u32* size = entryPoint_.workgroupSize;
      print("layout(local_size_x = $, local_size_y = $, local_size_z = $) in;\n", size[0], size[1], size[2]);
    }
  }

  Vec<const ir::Variable*> resources;
  for (const ir::Variable& variable : program_.variables) {
    if (ir::isResource(variable.space)) resources.push(&variable);
  }
  stableSort(resources.slice(), [](const ir::Variable* a, const ir::Variable* b) {
    return pairKey(a->group, a->binding) < pairKey(b->group, b->binding);
  });
  findPairs();
  for (const ir::Variable* resource : resources) {
    const Diversion diversion(*this, Section::Globals, sourceOf(resource->id));
    if (resource->space != Space::Handle) {
      declareBuffer(*resource);
    } else if (types_[resource->type].kind == TypeKind::Texture) {
      declareTexture(*resource);
    }
  }
  for (const ir::Variable& variable : program_.variables) {
    if (ir::isResource(variable.space) || exists(info(variable.id).alias)) continue;
    const Diversion diversion(*this, Section::Globals, sourceOf(variable.id));
    if (variable.space == Space::Immediate) {
      declareBuffer(variable);
    } else {
      declarePlainVariable(variable);
    }
  }
  declareInterface();
}

void GlslWriter::declarePlainVariable(const ir::Variable& variable) {
  const Str wanted = info(variable.id).name;
  setName(variable.id, namer_.global(wanted.empty() ? "index" : wanted));
  if (variable.space == Space::Workgroup) out_.add("shared ");
  writeDeclarator(variable.type, info(variable.id).name);
  if (info(variable.initializer).hasLargeZero) {
    lateVariables_.push(&variable);
  } else if (exists(variable.initializer)) {
    print(" = $", variable.initializer);
  }
  out_.add(";\n");
}

void GlslWriter::writeHeader() {
  print("#version $ es\n", glsl_.version);
  for (const Str extension : result_.extensions) {
    if (extension == kClipDistances && !is310_) {
      // WebGL has it under another name.
      out_.add(
          "#ifdef GL_ANGLE_clip_cull_distance\n#extension GL_ANGLE_clip_cull_distance : require\n#else\n");
      print("#extension $ : require\n#endif\n", extension);
    } else {
      print("#extension $ : require\n", extension);
    }
  }
  out_.add("precision highp float;\nprecision highp int;\n");
}

// The stages of a program share one space of names for uniforms, blocks and attributes, and equal names
// must mean equal things. So those of a vertex shader, and no others, end in "_vs" or "_vs_" and a number.
Str GlslWriter::linkedName(Str wanted) {
  // The namer cuts a long name, and must not cut the ending.
  constexpr size_t kLongestStem = 100;
  wanted = namer_.legalized(wanted);
  wanted = {wanted.data(), min(wanted.size(), kLongestStem)};
  const Str separator = wanted.back() == '_' ? "" : "_";
  if (entryPoint_.stage == Stage::Vertex) return namer_.global(text::join(wanted, separator, "vs"));
  const bool isMistakable = wanted.find("_vs") != Str::npos;
  return namer_.global(isMistakable ? text::join(wanted, separator, "fs") : wanted);
}

// A texture's second pair takes the slot that its sampler would have. What still collides gets a spare
// slot, from the end of the first group's downwards, and then upwards.
u32 GlslWriter::takeSlot(SlotKind kind, const ir::Variable& resource, const ir::Variable* sampler) {
  const auto slotOf = [&](const ir::Variable& variable) {
    if (const BindingRemap* remap = remapOf(variable))
      return remap->toSet * kSlotsPerGroup + remap->toBinding;
    return (variable.group * kSlotsPerGroup + variable.binding) % kDefaultSlots;
  };
  const auto take = [&](u32 slot) { return takenSlots_[pairKey(index(kind), slot)]++ == 0; };
  if (resource.space != Space::Immediate && take(slotOf(resource))) return slotOf(resource);
  if (sampler && take(slotOf(*sampler))) return slotOf(*sampler);
  while (true) {
    const u32 tried = spareSlotsTried_[index(kind)]++;
    const u32 slot = tried < kSlotsPerGroup ? kSlotsPerGroup - 1 - tried : tried;
    if (take(slot)) return slot;
  }
}

Str GlslWriter::addedUniform(AddedKind kind, Value resource) {
  Str& name = helperName(kAdded, static_cast<TypeId>(kind), resource);
  if (!name.empty()) return name;
  text::BindingPoint point;
  Str wanted = kind == AddedKind::FirstInstance ? "first_instance" : "framebuffer_height";
  if (exists(resource)) {
    point = {variableOf(resource).group, variableOf(resource).binding};
    const Str quantity = kind == AddedKind::TextureLevels ? "_levels" : "_samples";
    wanted = text::join(authorsName(resource), kind == AddedKind::BufferSize ? "_size" : quantity);
  }
  name = linkedName(wanted);
  result_.added.push({kind, name, point});
  const Diversion diversion(*this, Section::Globals, sourceOf(resource));
  print("uniform uint $;\n", name);
  return name;
}

// 3.10 counts on the extensions that 3.20 took in, and on dual sources. Compilers differ on all others.
void GlslWriter::requireExtension(Str name, const char* forWhat) {
  for (const Str known : result_.extensions) {
    if (known == name) return;
  }
  result_.extensions.push(name);
  if (is310_ && name != kClipDistances && name != kShadowLod) return;
  for (const Str available : glsl_.extensions) {
    if (available == name) return;
  }
  unsupported(format("GLSL ES {} needs an extension for {}: if the context has '{}', list it in 'extensions'",
                     is310_ ? "3.10" : "3.00", forWhat, name));
}

// Returns whether the version has `what`.
bool GlslWriter::needs310(const char* what, const char* instead) {
  if (!is310_) unsupported(format("GLSL ES 3.00 has no {}: {}, or translate to '310 es'", what, instead));
  return is310_;
}

}  // namespace glsl
}  // namespace umber
