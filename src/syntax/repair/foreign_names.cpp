#include "syntax/foreign_names.h"

#include "base/text.h"

namespace umber {
namespace {

constexpr NameMap kEqualTypes =
    UMBER_NAME_MAP({"float", "f32"}, {"int", "i32"}, {"uint", "u32"}, {"boolean", "bool"},
                   {"float32_t", "f32"}, {"int32_t", "i32"}, {"uint32_t", "u32"}, {"float16_t", "f16"},
                   {"SamplerState", "sampler"}, {"SamplerComparisonState", "sampler_comparison"});
constexpr NameMap kNearestTypes = UMBER_NAME_MAP(
    {"double", "f32"}, {"half", "f16"}, {"f64", "f32"}, {"i64", "i32"}, {"u64", "u32"}, {"u8", "u32"},
    {"u16", "u32"}, {"usize", "u32"}, {"sampler2D", "texture_2d<f32>"}, {"sampler3D", "texture_3d<f32>"},
    {"samplerCube", "texture_cube<f32>"}, {"sampler2DArray", "texture_2d_array<f32>"},
    {"sampler2DShadow", "texture_depth_2d"}, {"Texture2D", "texture_2d<f32>"},
    {"Texture3D", "texture_3d<f32>"}, {"TextureCube", "texture_cube<f32>"}, {"atomic_uint", "atomic<u32>"});
// From what comes before a vector's or a matrix's size, to what comes after it in WGSL.
constexpr NameMap kSuffixOfStem = UMBER_NAME_MAP(
    {"float", "f"}, {"double", "f"}, {"half", "h"}, {"int", "i"}, {"uint", "u"}, {"bool", "<bool>"},
    {"vec", "f"}, {"dvec", "f"}, {"ivec", "i"}, {"uvec", "u"}, {"bvec", "<bool>"});
constexpr NameMap kAttributeWords = UMBER_NAME_MAP(
    {"numthreads", "workgroup_size"}, {"local_size", "workgroup_size"}, {"set", "group"},
    {"pixel", "fragment"}, {"frag", "fragment"}, {"vert", "vertex"}, {"kernel", "compute"},
    {"frag_coord", "position"}, {"vertex_id", "vertex_index"}, {"vertex_idx", "vertex_index"},
    {"instance_id", "instance_index"}, {"instance_idx", "instance_index"}, {"sample_mask_in", "sample_mask"},
    {"sample_mask_out", "sample_mask"}, {"global_id", "global_invocation_id"},
    {"local_id", "local_invocation_id"}, {"group_id", "workgroup_id"}, {"noperspective", "linear"},
    {"smooth", "perspective"}, {"nointerpolation", "flat"}, {"warn", "warning"}, {"gl_Position", "position"},
    {"gl_FragCoord", "position"}, {"gl_FragDepth", "frag_depth"}, {"gl_FrontFacing", "front_facing"},
    {"gl_VertexID", "vertex_index"}, {"gl_VertexIndex", "vertex_index"}, {"gl_InstanceID", "instance_index"},
    {"gl_InstanceIndex", "instance_index"}, {"gl_SampleID", "sample_index"},
    {"gl_PrimitiveID", "primitive_index"}, {"gl_GlobalInvocationID", "global_invocation_id"},
    {"gl_LocalInvocationID", "local_invocation_id"}, {"gl_LocalInvocationIndex", "local_invocation_index"},
    {"gl_WorkGroupID", "workgroup_id"}, {"gl_NumWorkGroups", "num_workgroups"}, {"SV_Position", "position"},
    {"SV_POSITION", "position"}, {"SV_Depth", "frag_depth"}, {"SV_VertexID", "vertex_index"},
    {"SV_InstanceID", "instance_index"}, {"SV_IsFrontFace", "front_facing"},
    {"SV_DispatchThreadID", "global_invocation_id"}, {"SV_GroupThreadID", "local_invocation_id"},
    {"SV_GroupIndex", "local_invocation_index"}, {"SV_GroupID", "workgroup_id"});

// A name such as `float3` or `mat4x3`, in its parts. A size that is not written is empty.
struct SizedName {
  Str stem;
  Str first;  // Before the `x`.
  Str last;

  explicit SizedName(Str name) : stem(name) {
    if (stem.starts_with("mat") && stem.size() == 5 && stem.ends_with('f')) stem.remove_suffix(1);
    last = takeSize();
    if (last.empty() || !stem.ends_with('x')) return;
    stem.remove_suffix(1);
    first = takeSize();
  }

  Str takeSize() {
    if (stem.empty() || stem.back() < '2' || stem.back() > '4') return {};
    stem.remove_suffix(1);
    return {stem.data() + stem.size(), 1};
  }
};

}  // namespace

Str translateType(Str name) {
  for (const NameMap types : {kEqualTypes, kNearestTypes}) {
    if (!types[name].empty()) return types[name];
  }
  const auto [stem, first, last] = SizedName(name);
  if (last.empty()) return {};
  if (stem == "mat") return format("mat{}x{}f", first.empty() ? last : first, last);
  const Str suffix = kSuffixOfStem[stem];
  if (first.empty()) return suffix.empty() ? suffix : format("vec{}{}", last, suffix);
  // HLSL gives rows before columns.
  return suffix == "f" || suffix == "h" ? format("mat{}x{}{}", last, first, suffix) : Str();
}

bool translatesExactly(Str name) {
  const auto [stem, first, last] = SizedName(name);
  const bool isHlslMatrix = !first.empty() && !kSuffixOfStem[stem].empty();
  return kNearestTypes[name].empty() && kNearestTypes[stem].empty() && stem != "dvec" && !isHlslMatrix;
}

Str translateAttributeWord(Str name) { return kAttributeWords[name]; }

}  // namespace umber
