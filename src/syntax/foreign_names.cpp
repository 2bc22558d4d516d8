#include "syntax/foreign_names.h"

#include "base/text.h"

namespace umber {

Str lookUpPair(NameMap pairs, Str name) { return pairs[name]; }

UMBER_COLD Str translateType(Str name) {
  // A stem, then a width or two.
  const auto takeWidth = [&name] {
    if (name.empty() || name.back() < '2' || name.back() > '4') return Str();
    name.remove_suffix(1);
    return Str(name.data() + name.size(), 1);
  };
  const Str renamed = lookUpPair(
      UMBER_NAME_MAP({"float32_t", "f32"}, {"int32_t", "i32"}, {"uint32_t", "u32"}, {"float16_t", "f16"},
                     {"f64", "f32"}, {"i64", "i32"}, {"u64", "u32"}, {"u8", "u32"}, {"u16", "u32"},
                     {"usize", "u32"}, {"boolean", "bool"}, {"sampler2D", "texture_2d<f32>"},
                     {"sampler3D", "texture_3d<f32>"}, {"samplerCube", "texture_cube<f32>"},
                     {"sampler2DArray", "texture_2d_array<f32>"}, {"sampler2DShadow", "texture_depth_2d"},
                     {"Texture2D", "texture_2d<f32>"}, {"Texture3D", "texture_3d<f32>"},
                     {"TextureCube", "texture_cube<f32>"}, {"SamplerState", "sampler"},
                     {"SamplerComparisonState", "sampler_comparison"}, {"atomic_uint", "atomic<u32>"}),
      name);
  if (!renamed.empty()) return renamed;
  if (name.starts_with("mat") && name.size() == 5 && name.ends_with('f')) name.remove_suffix(1);
  const Str last = takeWidth();
  Str first;
  if (!last.empty() && name.ends_with('x')) {
    name.remove_suffix(1);
    first = takeWidth();
  }
  if (name == "mat") return last.empty() ? last : format("mat{}x{}f", first.empty() ? last : first, last);

  const Str scalar = lookUpPair(
      last.empty() ? UMBER_NAME_MAP({"float", "f32"}, {"double", "f32"}, {"half", "f16"}, {"int", "i32"},
                                    {"uint", "u32"})
                   : UMBER_NAME_MAP({"float", "f32"}, {"double", "f32"}, {"half", "h"}, {"int", "i32"},
                                    {"uint", "u32"}, {"bool", "bool"}, {"vec", "f32"}, {"dvec", "f32"},
                                    {"ivec", "i32"}, {"uvec", "u32"}, {"bvec", "bool"}),
      name);
  if (scalar.empty() || last.empty()) return scalar;
  const Str letter(scalar.data(), 1);
  if (first.empty()) return format(letter == "b" ? "vec{}<bool>" : "vec{}{}", last, letter);
  // HLSL gives rows before columns.
  return letter == "f" || letter == "h" ? format("mat{}x{}{}", last, first, letter) : Str();
}

UMBER_COLD Str translateAttributeWord(Str name) {
  return lookUpPair(
      UMBER_NAME_MAP(
          {"numthreads", "workgroup_size"}, {"local_size", "workgroup_size"}, {"set", "group"},
          {"pixel", "fragment"}, {"frag", "fragment"}, {"vert", "vertex"}, {"kernel", "compute"},
          {"frag_coord", "position"}, {"vertex_id", "vertex_index"}, {"vertex_idx", "vertex_index"},
          {"instance_id", "instance_index"}, {"instance_idx", "instance_index"},
          {"sample_mask_in", "sample_mask"}, {"sample_mask_out", "sample_mask"},
          {"global_id", "global_invocation_id"}, {"local_id", "local_invocation_id"},
          {"group_id", "workgroup_id"}, {"noperspective", "linear"}, {"smooth", "perspective"},
          {"nointerpolation", "flat"}, {"warn", "warning"}, {"gl_Position", "position"},
          {"gl_FragCoord", "position"}, {"gl_FragDepth", "frag_depth"}, {"gl_FrontFacing", "front_facing"},
          {"gl_VertexID", "vertex_index"}, {"gl_VertexIndex", "vertex_index"},
          {"gl_InstanceID", "instance_index"}, {"gl_InstanceIndex", "instance_index"},
          {"gl_SampleID", "sample_index"}, {"gl_PrimitiveID", "primitive_index"},
          {"gl_GlobalInvocationID", "global_invocation_id"}, {"gl_LocalInvocationID", "local_invocation_id"},
          {"gl_LocalInvocationIndex", "local_invocation_index"}, {"gl_WorkGroupID", "workgroup_id"},
          {"gl_NumWorkGroups", "num_workgroups"}, {"SV_Position", "position"}, {"SV_POSITION", "position"},
          {"SV_Depth", "frag_depth"}, {"SV_VertexID", "vertex_index"}, {"SV_InstanceID", "instance_index"},
          {"SV_IsFrontFace", "front_facing"}, {"SV_DispatchThreadID", "global_invocation_id"},
          {"SV_GroupThreadID", "local_invocation_id"}, {"SV_GroupIndex", "local_invocation_index"},
          {"SV_GroupID", "workgroup_id"}),
      name);
}

}  // namespace umber
