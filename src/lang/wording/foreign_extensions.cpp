#include "lang/foreign_extensions.h"

namespace umber {
namespace {

// For each WordKind, what stands before such a word in a shader.
constexpr NameList kWordMarks = UMBER_NAMES("", "@", "(", ",");

// A '*' ends the prefix that several words share. A word starts with the mark of its kind.
struct ForeignExtension {
  const char* owner;
  NameList directives;
  NameList words;
  const char* advice;
};

constexpr const char* kWgpu = "native wgpu";
constexpr const char* kChromium = "Chromium's experimental builds";
constexpr const char* kBoth = "native wgpu and Chromium's experimental builds";

constexpr ForeignExtension kForeignExtensions[] = {
    {kBoth, UMBER_NAMES("wgpu_binding_array", "sized_binding_array"), UMBER_NAMES("binding_array"),
     "use a 'texture_2d_array', or a binding for each element"},
    {kWgpu, UMBER_NAMES("wgpu_ray_*"),
     UMBER_NAMES("acceleration_structure", "ray_query", "rayQuery*", "RayDesc", "RayIntersection",
                 "RAY_FLAG_*", "RAY_QUERY_*", "getCommittedHit*", "getCandidateHit*", "traceRay",
                 "ray_payload", "incoming_ray_payload", "@ray_generation", "@any_hit", "@closest_hit",
                 "@miss", "@incoming_payload", "(ray_*", "(num_ray_invocations", "(world_ray_*", "(object_*",
                 "(world_to_object", "(hit_kind", "(geometry_index", "(instance_custom_data"),
     "trace the rays in a compute shader, through a tree of your own"},
    {kWgpu, UMBER_NAMES("wgpu_mesh_shader"),
     UMBER_NAMES("task_payload", "@task", "@mesh", "@payload", "@per_primitive", "(mesh_task_size",
                 "(triangle_indices", "(line_indices", "(point_index", "(cull_primitive", "(vertex_count",
                 "(vertices", "(primitive_count", "(primitives"),
     "build the mesh in a compute shader, and draw it indirectly"},
    {kWgpu, UMBER_NAMES("wgpu_cooperative_matrix"),
     UMBER_NAMES("coop_mat*", "coopLoad*", "coopStore*", "coopMultiplyAdd"),
     "multiply tiles in 'var<workgroup>'"},
    {kChromium, UMBER_NAMES("chromium_experimental_subgroup_matrix"),
     UMBER_NAMES("subgroup_matrix_*", "subgroupMatrix*"), "multiply tiles in 'var<workgroup>'"},
    {kWgpu, UMBER_NAMES(""), UMBER_NAMES("textureAtomic*", ",atomic", "r64uint"),
     "keep the atomics in a storage buffer"},
    {kWgpu, UMBER_NAMES(""), UMBER_NAMES("@early_depth_test"),
     "leave it out, and the GPU tests early where it can"},
    {kWgpu, UMBER_NAMES(""), UMBER_NAMES("subgroupBarrier"), "use 'workgroupBarrier'"},
    {kWgpu, UMBER_NAMES("draw_index"), UMBER_NAMES("(draw_index"), "pass it as the draw's first instance"},
    {kBoth, UMBER_NAMES("view_instancing"), UMBER_NAMES("(view_index"),
     "draw each view in a pass of its own"},
    {kBoth, UMBER_NAMES("chromium_experimental_barycentric_coord", "wgpu_per_vertex"),
     UMBER_NAMES("(barycentric*"), "give each corner its coordinates in a '@location'"},
    {kChromium,
     UMBER_NAMES("chromium_experimental_framebuffer_fetch", "chromium_experimental_pixel_local",
                 "chromium_internal_input_attachments"),
     UMBER_NAMES("@color", "pixel_local", "input_attachment", "inputAttachmentLoad",
                 "@input_attachment_index"),
     "render to a texture, and read it in a second pass"},
    {kChromium, UMBER_NAMES("chromium_experimental_resource_table"),
     UMBER_NAMES("hasResource", "getResource"), "give each resource a binding"},
    {kChromium, UMBER_NAMES("texel_buffer*"), UMBER_NAMES("texel_buffer"), "use a storage buffer"},
    {kChromium, UMBER_NAMES("chromium_disable_uniformity_analysis"), UMBER_NAMES(""),
     "write 'diagnostic(off, derivative_uniformity);'"},
};

// Extensions of Chromium's that have since become part of WGSL.
constexpr NameMap kSuccessors = UMBER_NAME_MAP(
    {"chromium_experimental_subgroups", "subgroups"}, {"subgroups_f16", "subgroups"},
    {"chromium_experimental_primitive_id", "primitive_index"},
    {"chromium_experimental_subgroup_size_control", "subgroup_size_control"},
    {"chromium_internal_dual_source_blending", "dual_source_blending"},
    {"chromium_experimental_dp4a", "packed_4x8_integer_dot_product"},
    {"chromium_experimental_full_ptr_parameters", "unrestricted_pointer_parameters"},
    {"chromium_experimental_read_write_storage_texture", "readonly_and_readwrite_storage_textures"},
    {"chromium_experimental_push_constant", "immediate_address_space"},
    {"chromium_experimental_immediate", "immediate_address_space"});

const ForeignExtension* findExtension(NameList ForeignExtension::*list, Str word) {
  for (const ForeignExtension& extension : kForeignExtensions) {
    for (const Str entry : extension.*list) {
      if (entry.ends_with('*') ? word.starts_with(Str(entry.data(), entry.size() - 1)) : word == entry)
        return &extension;
    }
  }
  return nullptr;
}

void reportOnce(const ForeignExtension& extension, Code code, Span span, Str word, Diagnostics& diagnostics) {
  if (!diagnostics.isFirstAbout(&extension)) return diagnostics.excuse();
  diagnostics.error(code, span, "'{}' is not WGSL, but an extension in {}: {}", abbreviate(word),
                    extension.owner, extension.advice);
}

}  // namespace

bool reportForeignWord(Str source, Span word, WordKind kind, Code code, Diagnostics& diagnostics) {
  const Str text = word.in(source);
  const ForeignExtension* const extension =
      findExtension(&ForeignExtension::words, format("{}{}", kWordMarks.phrase(kind), text));
  if (extension) reportOnce(*extension, code, word, text, diagnostics);
  return extension != nullptr;
}

ForeignDirective reportForeignDirective(Str source, Span name, Span directive, Diagnostics& diagnostics) {
  const Str text = name.in(source);
  if (const Str standard = kSuccessors[text]; !standard.empty()) {
    const auto successor = static_cast<Extension>(kExtensionNames.find(standard));
    const bool needsDirective = isEnableExtension(successor);
    Diagnostic& diagnostic =
        diagnostics.error(Code::UnknownExtension, name, "Chromium's '{}' is now WGSL's '{}'{}", text,
                          standard, needsDirective ? "" : ", which needs no directive");
    if (needsDirective) {
      diagnostic.replaceWith(name, standard).safe();
    } else if (directive.size() != 0) {
      diagnostic.fix("remove the directive", directive, "").safe();
    }
    return {.isReported = true, .successor = successor};
  }
  if (const ForeignExtension* const extension = findExtension(&ForeignExtension::directives, text)) {
    reportOnce(*extension, Code::UnknownExtension, name, text, diagnostics);
    return {.isReported = true};
  }
  if (!text.starts_with("wgpu_") && !text.starts_with("chromium_")) return {};
  diagnostics.error(Code::UnknownExtension, name, "'{}' is not WGSL, but an extension in {}",
                    abbreviate(text), text[0] == 'w' ? kWgpu : kChromium);
  return {.isReported = true, .bringsUnknownWords = true};
}

}  // namespace umber
