// What every text target is asked for, and what it gives back.
#pragma once

#include "diag/span.h"
#include "ir/binding_remap.h"
#include "lang/types.h"

namespace umber::text {

struct Options {
  Slice<const BindingRemap> bindings;
  bool mapsLines = false;
};

// Stands for a number that does not apply.
inline constexpr u32 kNone = ~0U;

// A resource's @group and @binding.
struct BindingPoint {
  u32 group = kNone;
  u32 binding = kNone;

  bool exists() const { return group != kNone; }
};

// clang-format off
#define UMBER_BINDING_KINDS(X) \
  X(UniformBuffer, "uniform-buffer") X(StorageBuffer, "storage-buffer") X(Texture, "texture") \
  X(StorageTexture, "storage-texture") X(Sampler, "sampler")

#define UMBER_ADDED_KINDS(X) \
  X(FirstVertex, "first-vertex") X(FirstInstance, "first-instance") X(NumWorkgroups, "num-workgroups") \
  X(FramebufferHeight, "framebuffer-height") X(BufferSize, "buffer-size") X(TextureLevels, "texture-levels") \
  X(TextureSamples, "texture-samples") X(Immediates, "immediates")
// clang-format on

enum class BindingKind : u8 { UMBER_BINDING_KINDS(UMBER_ENUMERATOR) };
inline constexpr NameList kBindingKindNames = UMBER_NAMES(UMBER_BINDING_KINDS(UMBER_SPELLING));
enum class AddedKind : u8 { UMBER_ADDED_KINDS(UMBER_ENUMERATOR) };
inline constexpr NameList kAddedKindNames = UMBER_NAMES(UMBER_ADDED_KINDS(UMBER_SPELLING));

struct Binding {
  BindingKind kind;
  BindingPoint point;
  Str variable;  // Its name in the source.
  Str name;      // Its name in the code.
  u32 slot = kNone;
  u32 space = kNone;      // HLSL's register space.
  u32 size = kNone;       // The fewest bytes that a uniform buffer's bound range may have.
  Str textureTarget;      // GL's name for it, such as "TEXTURE_2D".
  BindingPoint sampler;   // The one that a GLSL texture is combined with.
  char registerKind = 0;  // HLSL's b, s, t or u.
};

// Something that WGSL knows and the target does not, so that the host must supply it.
struct AddedValue {
  AddedKind kind;
  Str name;
  BindingPoint resource;  // That it describes.
  // Where it lies, unless the host sets it by name.
  u32 slot = kNone;
  u32 space = kNone;
  u32 offset = kNone;
  u32 size = kNone;
};

struct Attribute {
  u32 location;
  Str variable;
  Str name;
  TypeId type;
};

struct Translation {
  Str code;
  Str entryPoint;
  Stage stage = Stage::None;
  u32 workgroupSize[3] = {};
  Vec<Binding> bindings;
  Vec<AddedValue> added;
  Vec<Attribute> attributes;
  Vec<Str> extensions;
  Str profile;     // HLSL's, such as "ps_6_2".
  Vec<Str> flags;  // That its compiler needs.
  // A flat value must come from a primitive's first vertex, which is not GL's default.
  bool needsFirstVertex = false;
  u32 clipDistances = 0;  // How many GL must enable.
  Vec<Span> lines;        // With Options::mapsLines: where each line of the code comes from, or nowhere.
};

}  // namespace umber::text
