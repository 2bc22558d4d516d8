// The pieces of WGSL from which mutants and sweeps are made.
import fs from 'node:fs';

export const words = (text) => text.trim().split(/\s+/);

const names = fs.readFileSync(new URL('../../src/lang/builtin_names.h', import.meta.url), 'utf8');
export const BUILTINS = [...names.matchAll(/X\(\w+, "(\w+)"\)/g)].map(([, name]) => name);

export const ARITHMETIC = words('+ - * / % & | ^ << >>');
export const BINARY_OPERATORS = [...ARITHMETIC, ...words('== != < <= > >= && ||')];
export const ASSIGNMENTS = ['=', ...ARITHMETIC.map((operator) => `${operator}=`)];
export const UNARY_OPERATORS = words('- ! ~ & *');

export const SCALARS = words('bool i32 u32 f32 f16');
export const VALUE_TYPES = [
  ...SCALARS,
  ...words(`vec2f vec3f vec4f vec2i vec3i vec4i vec2u vec3u vec4u vec2h vec3h vec4h vec2<bool> vec3<bool>
    mat2x2f mat3x2f mat2x3f mat4x4f mat3x3h array<f32,2> array<vec4f,2> array<u32,9> array<bool,1>`),
];
export const TEXTURES = words(`texture_1d<f32> texture_1d<u32> texture_2d<f32> texture_2d<i32>
  texture_2d_array<f32> texture_2d_array<u32> texture_3d<f32> texture_cube<f32> texture_cube<i32>
  texture_cube_array<f32> texture_multisampled_2d<f32> texture_multisampled_2d<u32> texture_depth_2d
  texture_depth_2d_array texture_depth_cube texture_depth_cube_array texture_depth_multisampled_2d
  texture_external texture_storage_1d<r32uint,read_write> texture_storage_2d<rgba8unorm,write>
  texture_storage_2d<r32sint,read> texture_storage_2d_array<r32float,read_write>
  texture_storage_3d<rg8uint,write>`);
export const MEMORY_TYPES = words(`atomic<u32> atomic<i32> atomic<vec2u> array<f32> array<atomic<u32>,2>
  array<atomic<vec2u>> buffer buffer<64> buffer<6> ptr<function,f32> ptr<private,i32> ptr<workgroup,u32>
  ptr<storage,array<u32>,read_write> ptr<uniform,vec4f> sampler sampler_comparison`);

export const ADDRESS_SPACES = words('function private workgroup uniform storage immediate handle');
export const ACCESS_MODES = words('read write read_write');
export const BUILTIN_VALUES = words(`position vertex_index instance_index front_facing frag_depth sample_index
  sample_mask local_invocation_id local_invocation_index global_invocation_id global_invocation_index
  workgroup_id workgroup_index num_workgroups subgroup_invocation_id subgroup_size subgroup_id num_subgroups
  clip_distances primitive_index frag_depth,less frag_depth,greater position,less`);
export const ATTRIBUTES = words(`@align(16) @align(2) @size(64) @size(4) @binding(0) @binding(9) @group(0)
  @blend_src(0) @blend_src(1) @location(0) @location(7) @id(0) @id(3) @invariant @must_use @const @vertex
  @fragment @compute @workgroup_size(1) @workgroup_size(2u,1i) @subgroup_size(8) @interpolate(flat)
  @interpolate(flat,either) @interpolate(linear,sample) @interpolate(perspective,first)
  @diagnostic(off,derivative_uniformity) @diagnostic(error,derivative_uniformity)
  @diagnostic(warning,subgroup_uniformity) @diagnostic(off,a.b)`);

export const LITERALS = words(`0 1 -1 2 7 32 128 0u 1u 31u 32u 0i 1i -1i 0.0 1.0 -0.5 0f 1f 1h 65504 1e38 1e39
  2147483647 2147483648 4294967295u 4294967296 0x1p-149 true false vec2(1) vec3(0.0) vec4f() vec2u(1,0)
  vec3(true) mat2x2(1,0,0,1) array(1,2) array(0.5)`);

export const ENABLE_ALL = `enable f16, subgroups, subgroup_size_control, clip_distances, dual_source_blending,
  primitive_index, atomic_vec2u_min_max;\n`;
