// Textures are only declared: code that uses them compiles, and cannot run. Each has just the methods and the
// overloads that the specification gives it, and those that its access allows.
#pragma once

#include "vectors.h"

namespace metal {

enum class access { sample, read, write, read_write };
enum class component { x, y, z, w };

struct sampler {};

// clang-format off
struct bias { bias(float); };
struct level { level(float); };
struct gradient2d { gradient2d(float2, float2); };
struct gradient3d { gradient3d(float3, float3); };
struct gradientcube { gradientcube(float3, float3); };

// A 1D texture's level must be a constant zero, and the literal is a null pointer.
using ZeroLevel = decltype(nullptr);

#define METAL_IF(condition) __attribute__((enable_if(condition, "the texture's access forbids it")))
#define METAL_SAMPLES METAL_IF(A == access::sample)
#define METAL_READS METAL_IF(A != access::write)
#define METAL_WRITES METAL_IF(A == access::write || A == access::read_write)
#define METAL_LIST(...) __VA_ARGS__

// `at` and `offset` are lists of parameters in parentheses. The second starts with a comma, or is empty.
#define METAL_SAMPLE(Texel, at, Gradient, offset) \
  Texel sample(sampler, METAL_LIST at METAL_LIST offset) const METAL_SAMPLES; \
  Texel sample(sampler, METAL_LIST at, bias METAL_LIST offset) const METAL_SAMPLES; \
  Texel sample(sampler, METAL_LIST at, level METAL_LIST offset) const METAL_SAMPLES; \
  Texel sample(sampler, METAL_LIST at, Gradient METAL_LIST offset) const METAL_SAMPLES;
#define METAL_COLOR(at, Gradient, offset) \
  METAL_SAMPLE(Texel, at, Gradient, offset) \
  Texel gather(sampler, METAL_LIST at METAL_LIST offset, component = component::x) const METAL_SAMPLES;
#define METAL_DEPTH(at, Gradient, offset) \
  METAL_SAMPLE(T, at, Gradient, offset) \
  T sample_compare(sampler, METAL_LIST at, float METAL_LIST offset) const; \
  T sample_compare(sampler, METAL_LIST at, float, level METAL_LIST offset) const; \
  Texel gather(sampler, METAL_LIST at METAL_LIST offset) const; \
  Texel gather_compare(sampler, METAL_LIST at, float METAL_LIST offset) const;
#define METAL_TEXELS(...) \
  Texel read(__VA_ARGS__, uint lod = 0) const METAL_READS; \
  void write(Texel, __VA_ARGS__, uint lod = 0) const METAL_WRITES; \
  void fence() METAL_IF(A == access::read_write);
#define METAL_PLANE uint get_width(uint lod = 0) const; uint get_height(uint lod = 0) const; uint get_num_mip_levels() const;
#define METAL_LAYERS METAL_PLANE uint get_array_size() const;
#define METAL_MULTISAMPLED(Texel) \
  Texel read(uint2, uint sample) const; uint get_width() const; uint get_height() const; uint get_num_samples() const;
#define METAL_OFFSET (, int2 offset = int2(0))
#define METAL_TEXTURE(name, usual, ...) \
  template <class T, access A = access::usual> struct name { using Texel = vec<T, 4>; __VA_ARGS__ };

METAL_TEXTURE(texture1d, sample,
  Texel sample(sampler, float) const METAL_SAMPLES;
  Texel read(uint, ZeroLevel = nullptr) const METAL_READS;
  void write(Texel, uint, ZeroLevel = nullptr) const METAL_WRITES;
  void fence() METAL_IF(A == access::read_write);
  uint get_width(ZeroLevel = nullptr) const;
  uint get_num_mip_levels() const;)
METAL_TEXTURE(texture2d, sample, METAL_COLOR((float2), gradient2d, METAL_OFFSET) METAL_TEXELS(uint2) METAL_PLANE)
METAL_TEXTURE(texture2d_array, sample,
  METAL_COLOR((float2, uint), gradient2d, METAL_OFFSET) METAL_TEXELS(uint2, uint) METAL_LAYERS)
METAL_TEXTURE(texture3d, sample,
  METAL_SAMPLE(Texel, (float3), gradient3d, (, int3 offset = int3(0))) METAL_TEXELS(uint3) METAL_PLANE
  uint get_depth(uint lod = 0) const;)
METAL_TEXTURE(texturecube, sample, METAL_COLOR((float3), gradientcube, ()) METAL_PLANE)
METAL_TEXTURE(texturecube_array, sample, METAL_COLOR((float3, uint), gradientcube, ()) METAL_LAYERS)
METAL_TEXTURE(texture2d_ms, read, METAL_MULTISAMPLED(Texel))
METAL_TEXTURE(depth2d, sample,
  METAL_DEPTH((float2), gradient2d, METAL_OFFSET) METAL_PLANE T read(uint2, uint lod = 0) const;)
METAL_TEXTURE(depth2d_array, sample,
  METAL_DEPTH((float2, uint), gradient2d, METAL_OFFSET) METAL_LAYERS T read(uint2, uint, uint lod = 0) const;)
METAL_TEXTURE(depthcube, sample, METAL_DEPTH((float3), gradientcube, ()) METAL_PLANE)
METAL_TEXTURE(depthcube_array, sample, METAL_DEPTH((float3, uint), gradientcube, ()) METAL_LAYERS)
METAL_TEXTURE(depth2d_ms, read, METAL_MULTISAMPLED(T))
// clang-format on

}  // namespace metal
