// Every operator and built-in function, but for value constructors. First come the signatures, each with
// what its S can be, and then the table that gives them to names. signature_parser.h has the notation.
#include <initializer_list>

#include "lang/signature_parser.h"

namespace umber {
namespace builtin_table {

constexpr ScalarSet kInt32{Scalar::I32, Scalar::U32};
constexpr ScalarSet kConcreteFloat{Scalar::F32, Scalar::F16};
constexpr ScalarSet kConcreteNumber = kInt32 | kConcreteFloat;
constexpr ScalarSet kInteger = kInt32 | Scalar::AbstractInt;
constexpr ScalarSet kFloat = kConcreteFloat | Scalar::AbstractFloat;
constexpr ScalarSet kNumber = kInteger | kFloat;
constexpr ScalarSet kAnyScalar = kNumber | Scalar::Bool;
constexpr ScalarSet kTexel = kInt32 | Scalar::F32;

// clang-format off
// #logical-expr, #arithmetic-expr, #comparison-expr, #bit-expr
constexpr Notation kSignedUnary[] = {{"(e: T) -> T", kNumber - Scalar::U32}};
constexpr Notation kNot[] = {{"(e: T) -> T", Scalar::Bool}};
constexpr Notation kComplement[] = {{"(e: T) -> T", kInteger}};
constexpr Notation kShortCircuit[] = {{"(e1: bool, e2: bool) -> bool"}};
constexpr Notation kAndOr[] = {{"(e1: T, e2: T) -> T", kInteger | Scalar::Bool}};
constexpr Notation kXor[] = {{"(e1: T, e2: T) -> T", kInteger}};
constexpr Notation kDivision[] = {
  {"(e1: T, e2: T) -> T", kNumber},
  {"(e1: vecN<S>, e2: S) -> vecN<S>", kNumber},
  {"(e1: S, e2: vecN<S>) -> vecN<S>", kNumber},
};
constexpr Notation kAddition[] = {
  kDivision[0], kDivision[1], kDivision[2],
  {"(e1: matCxR<S>, e2: matCxR<S>) -> matCxR<S>", kFloat},
};
constexpr Notation kMultiplication[] = {
  kDivision[0], kDivision[1], kDivision[2],
  {"(e1: matCxR<S>, e2: vecC<S>) -> vecR<S>", kFloat},
  {"(e1: matKxR<S>, e2: matCxK<S>) -> matCxR<S>", kFloat},
  {"(e1: vecR<S>, e2: matCxR<S>) -> vecC<S>", kFloat},
  {"(e1: matCxR<S>, e2: S) -> matCxR<S>", kFloat},
  {"(e1: S, e2: matCxR<S>) -> matCxR<S>", kFloat},
};
constexpr Notation kEquality[] = {
  {"(e1: S, e2: S) -> bool", kAnyScalar},
  {"(e1: vecN<S>, e2: vecN<S>) -> vecN<bool>", kAnyScalar},
};
constexpr Notation kOrdering[] = {
  {"(e1: S, e2: S) -> bool", kNumber},
  {"(e1: vecN<S>, e2: vecN<S>) -> vecN<bool>", kNumber},
};
constexpr Notation kShift[] = {
  {"(e1: S, e2: u32) -> S", kInteger},
  {"(e1: vecN<S>, e2: vecN<u32>) -> vecN<S>", kInteger},
};

// #bit-reinterp-builtin-functions, #logical-builtin-functions, #array-builtin-functions
constexpr Notation kBitcast[] = {{"(e: T) -> X", kConcreteNumber}};
constexpr Notation kAllAny[] = {{"(e: T) -> bool", Scalar::Bool}};
constexpr Notation kSelect[] = {
  {"(f: T, t: T, cond: bool) -> T", kAnyScalar},
  {"(f: vecN<S>, t: vecN<S>, cond: vecN<bool>) -> vecN<S>", kAnyScalar},
};
constexpr Notation kArrayLength[] = {{"(p: ptr<AS, array<E>, AM>) -> u32"}};

// #numeric-builtin-functions, #derivative-builtin-functions
constexpr Notation kAbs[] = {{"(e: T) -> T", kNumber}};
constexpr Notation kFloatUnary[] = {{"(e: T) -> T", kFloat}};
constexpr Notation kF32Unary[] = {{"(e: T) -> T", Scalar::F32}};
constexpr Notation kInt32Unary[] = {{"(e: T) -> T", kInt32}};
constexpr Notation kAtan2[] = {{"(y: T, x: T) -> T", kFloat}};
constexpr Notation kClamp[] = {{"(e: T, low: T, high: T) -> T", kNumber}};
constexpr Notation kCross[] = {{"(a: vec3<S>, b: vec3<S>) -> vec3<S>", kFloat}};
constexpr Notation kDeterminant[] = {{"(e: matCxC<S>) -> S", kFloat}};
constexpr Notation kDistance[] = {{"(e1: T, e2: T) -> S", kFloat}};
constexpr Notation kDot[] = {{"(e1: vecN<S>, e2: vecN<S>) -> S", kNumber}};
constexpr Notation kDotU8[] = {{"(e1: u32, e2: u32) -> u32"}};
constexpr Notation kDotI8[] = {{"(e1: u32, e2: u32) -> i32"}};
constexpr Notation kExtractBits[] = {{"(e: T, offset: u32, count: u32) -> T", kInt32}};
constexpr Notation kFaceForward[] = {{"(e1: vecN<S>, e2: vecN<S>, e3: vecN<S>) -> vecN<S>", kFloat}};
constexpr Notation kFma[] = {{"(e1: T, e2: T, e3: T) -> T", kFloat}};
constexpr Notation kFrexp[] = {{"(e: T) -> __frexp_result<T>", kFloat}};
constexpr Notation kInsertBits[] = {{"(e: T, newbits: T, offset: u32, count: u32) -> T", kInt32}};
// As the conformance suite has it, a constant i32 exponent leaves an abstract e1 abstract.
constexpr Notation kLdexp[] = {
  {"(e1: S, e2: abstract-int|i32) -> S", kFloat},
  {"(e1: vecN<S>, e2: vecN<abstract-int|i32>) -> vecN<S>", kFloat},
};
constexpr Notation kLength[] = {{"(e: T) -> S", kFloat}};
constexpr Notation kMinMax[] = {{"(e1: T, e2: T) -> T", kNumber}};
constexpr Notation kMix[] = {
  {"(e1: T, e2: T, e3: T) -> T", kFloat},
  {"(e1: vecN<S>, e2: vecN<S>, e3: S) -> vecN<S>", kFloat},
};
constexpr Notation kModf[] = {{"(e: T) -> __modf_result<T>", kFloat}};
constexpr Notation kNormalize[] = {{"(e: vecN<S>) -> vecN<S>", kFloat}};
constexpr Notation kPow[] = {{"(e1: T, e2: T) -> T", kFloat}};
constexpr Notation kReflect[] = {{"(e1: vecN<S>, e2: vecN<S>) -> vecN<S>", kFloat}};
constexpr Notation kRefract[] = {{"(e1: vecN<S>, e2: vecN<S>, e3: S) -> vecN<S>", kFloat}};
constexpr Notation kSmoothstep[] = {{"(edge0: T, edge1: T, x: T) -> T", kFloat}};
constexpr Notation kStep[] = {{"(edge: T, x: T) -> T", kFloat}};
constexpr Notation kTranspose[] = {{"(e: matRxC<S>) -> matCxR<S>", kFloat}};

// #texture-builtin-functions. The S of a storage texture is the channel type of its format F.
constexpr Notation kTextureDimensions[] = {
  {"(t: texture_1d<S>, level?: i32|u32) -> u32", kTexel},
  {"(t: texture_2d<S>|texture_2d_array<S>|texture_cube<S>|texture_cube_array<S>, level?: i32|u32) -> vec2<u32>", kTexel},
  {"(t: texture_3d<S>, level?: i32|u32) -> vec3<u32>", kTexel},
  {"(t: texture_depth_2d|texture_depth_2d_array|texture_depth_cube|texture_depth_cube_array, level?: i32|u32) -> vec2<u32>"},
  {"(t: texture_multisampled_2d<S>|texture_depth_multisampled_2d|texture_external) -> vec2<u32>", kTexel},
  {"(t: texture_storage_1d<F, AM>) -> u32", kTexel},
  {"(t: texture_storage_2d<F, AM>|texture_storage_2d_array<F, AM>) -> vec2<u32>", kTexel},
  {"(t: texture_storage_3d<F, AM>) -> vec3<u32>", kTexel},
};
constexpr Notation kTextureGather[] = {
  {"(component: i32|u32, t: texture_2d<S>, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> vec4<S>", kTexel},
  {"(component: i32|u32, t: texture_2d_array<S>, s: sampler, coords: vec2<f32>, array_index: i32|u32, offset?: vec2<i32>) -> vec4<S>", kTexel},
  {"(component: i32|u32, t: texture_cube<S>, s: sampler, coords: vec3<f32>) -> vec4<S>", kTexel},
  {"(component: i32|u32, t: texture_cube_array<S>, s: sampler, coords: vec3<f32>, array_index: i32|u32) -> vec4<S>", kTexel},
  {"(t: texture_depth_2d, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_depth_2d_array, s: sampler, coords: vec2<f32>, array_index: i32|u32, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_depth_cube, s: sampler, coords: vec3<f32>) -> vec4<f32>"},
  {"(t: texture_depth_cube_array, s: sampler, coords: vec3<f32>, array_index: i32|u32) -> vec4<f32>"},
};
constexpr Notation kTextureGatherCompare[] = {
  {"(t: texture_depth_2d, s: sampler_comparison, coords: vec2<f32>, depth_ref: f32, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_depth_2d_array, s: sampler_comparison, coords: vec2<f32>, array_index: i32|u32, depth_ref: f32, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_depth_cube, s: sampler_comparison, coords: vec3<f32>, depth_ref: f32) -> vec4<f32>"},
  {"(t: texture_depth_cube_array, s: sampler_comparison, coords: vec3<f32>, array_index: i32|u32, depth_ref: f32) -> vec4<f32>"},
};
constexpr Notation kTextureLoad[] = {
  {"(t: texture_1d<S>, coords: i32|u32, level: i32|u32) -> vec4<S>", kTexel},
  {"(t: texture_2d<S>, coords: vec2<i32|u32>, level: i32|u32) -> vec4<S>", kTexel},
  {"(t: texture_2d_array<S>, coords: vec2<i32|u32>, array_index: i32|u32, level: i32|u32) -> vec4<S>", kTexel},
  {"(t: texture_3d<S>, coords: vec3<i32|u32>, level: i32|u32) -> vec4<S>", kTexel},
  {"(t: texture_multisampled_2d<S>, coords: vec2<i32|u32>, sample_index: i32|u32) -> vec4<S>", kTexel},
  {"(t: texture_depth_2d, coords: vec2<i32|u32>, level: i32|u32) -> f32"},
  {"(t: texture_depth_2d_array, coords: vec2<i32|u32>, array_index: i32|u32, level: i32|u32) -> f32"},
  {"(t: texture_depth_multisampled_2d, coords: vec2<i32|u32>, sample_index: i32|u32) -> f32"},
  {"(t: texture_external, coords: vec2<i32|u32>) -> vec4<f32>"},
  {"(t: texture_storage_1d<F, read|read_write>, coords: i32|u32) -> vec4<S>", kTexel},
  {"(t: texture_storage_2d<F, read|read_write>, coords: vec2<i32|u32>) -> vec4<S>", kTexel},
  {"(t: texture_storage_2d_array<F, read|read_write>, coords: vec2<i32|u32>, array_index: i32|u32) -> vec4<S>", kTexel},
  {"(t: texture_storage_3d<F, read|read_write>, coords: vec3<i32|u32>) -> vec4<S>", kTexel},
};
constexpr Notation kTextureNumLayers[] = {
  {"(t: texture_2d_array<S>|texture_cube_array<S>) -> u32", kTexel},
  {"(t: texture_depth_2d_array|texture_depth_cube_array) -> u32"},
  {"(t: texture_storage_2d_array<F, AM>) -> u32", kTexel},
};
constexpr Notation kTextureNumLevels[] = {
  {"(t: texture_1d<S>|texture_2d<S>|texture_2d_array<S>|texture_3d<S>|texture_cube<S>|texture_cube_array<S>) -> u32", kTexel},
  {"(t: texture_depth_2d|texture_depth_2d_array|texture_depth_cube|texture_depth_cube_array) -> u32"},
};
constexpr Notation kTextureNumSamples[] = {
  {"(t: texture_multisampled_2d<S>|texture_depth_multisampled_2d) -> u32", kTexel},
};
constexpr Notation kTextureSample[] = {
  {"(t: texture_1d<f32>, s: sampler, coords: f32) -> vec4<f32>"},
  {"(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: i32|u32, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, offset?: vec3<i32>) -> vec4<f32>"},
  {"(t: texture_cube<f32>, s: sampler, coords: vec3<f32>) -> vec4<f32>"},
  {"(t: texture_cube_array<f32>, s: sampler, coords: vec3<f32>, array_index: i32|u32) -> vec4<f32>"},
  {"(t: texture_depth_2d, s: sampler, coords: vec2<f32>, offset?: vec2<i32>) -> f32"},
  {"(t: texture_depth_2d_array, s: sampler, coords: vec2<f32>, array_index: i32|u32, offset?: vec2<i32>) -> f32"},
  {"(t: texture_depth_cube, s: sampler, coords: vec3<f32>) -> f32"},
  {"(t: texture_depth_cube_array, s: sampler, coords: vec3<f32>, array_index: i32|u32) -> f32"},
};
constexpr Notation kTextureSampleBias[] = {
  {"(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, bias: f32, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: i32|u32, bias: f32, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, bias: f32, offset?: vec3<i32>) -> vec4<f32>"},
  {"(t: texture_cube<f32>, s: sampler, coords: vec3<f32>, bias: f32) -> vec4<f32>"},
  {"(t: texture_cube_array<f32>, s: sampler, coords: vec3<f32>, array_index: i32|u32, bias: f32) -> vec4<f32>"},
};
constexpr Notation kTextureSampleCompare[] = {
  {"(t: texture_depth_2d, s: sampler_comparison, coords: vec2<f32>, depth_ref: f32, offset?: vec2<i32>) -> f32"},
  {"(t: texture_depth_2d_array, s: sampler_comparison, coords: vec2<f32>, array_index: i32|u32, depth_ref: f32, offset?: vec2<i32>) -> f32"},
  {"(t: texture_depth_cube, s: sampler_comparison, coords: vec3<f32>, depth_ref: f32) -> f32"},
  {"(t: texture_depth_cube_array, s: sampler_comparison, coords: vec3<f32>, array_index: i32|u32, depth_ref: f32) -> f32"},
};
constexpr Notation kTextureSampleGrad[] = {
  {"(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, ddx: vec2<f32>, ddy: vec2<f32>, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: i32|u32, ddx: vec2<f32>, ddy: vec2<f32>, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, ddx: vec3<f32>, ddy: vec3<f32>, offset?: vec3<i32>) -> vec4<f32>"},
  {"(t: texture_cube<f32>, s: sampler, coords: vec3<f32>, ddx: vec3<f32>, ddy: vec3<f32>) -> vec4<f32>"},
  {"(t: texture_cube_array<f32>, s: sampler, coords: vec3<f32>, array_index: i32|u32, ddx: vec3<f32>, ddy: vec3<f32>) -> vec4<f32>"},
};
constexpr Notation kTextureSampleLevel[] = {
  {"(t: texture_1d<f32>, s: sampler, coords: f32, level: f32) -> vec4<f32>"},
  {"(t: texture_2d<f32>, s: sampler, coords: vec2<f32>, level: f32, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_2d_array<f32>, s: sampler, coords: vec2<f32>, array_index: i32|u32, level: f32, offset?: vec2<i32>) -> vec4<f32>"},
  {"(t: texture_3d<f32>, s: sampler, coords: vec3<f32>, level: f32, offset?: vec3<i32>) -> vec4<f32>"},
  {"(t: texture_cube<f32>, s: sampler, coords: vec3<f32>, level: f32) -> vec4<f32>"},
  {"(t: texture_cube_array<f32>, s: sampler, coords: vec3<f32>, array_index: i32|u32, level: f32) -> vec4<f32>"},
  {"(t: texture_depth_2d, s: sampler, coords: vec2<f32>, level: i32|u32, offset?: vec2<i32>) -> f32"},
  {"(t: texture_depth_2d_array, s: sampler, coords: vec2<f32>, array_index: i32|u32, level: i32|u32, offset?: vec2<i32>) -> f32"},
  {"(t: texture_depth_cube, s: sampler, coords: vec3<f32>, level: i32|u32) -> f32"},
  {"(t: texture_depth_cube_array, s: sampler, coords: vec3<f32>, array_index: i32|u32, level: i32|u32) -> f32"},
};
constexpr Notation kTextureSampleBase[] = {
  {"(t: texture_2d<f32>|texture_external, s: sampler, coords: vec2<f32>) -> vec4<f32>"},
};
constexpr Notation kTextureStore[] = {
  {"(t: texture_storage_1d<F, write|read_write>, coords: i32|u32, value: vec4<S>)", kTexel},
  {"(t: texture_storage_2d<F, write|read_write>, coords: vec2<i32|u32>, value: vec4<S>)", kTexel},
  {"(t: texture_storage_2d_array<F, write|read_write>, coords: vec2<i32|u32>, array_index: i32|u32, value: vec4<S>)", kTexel},
  {"(t: texture_storage_3d<F, write|read_write>, coords: vec3<i32|u32>, value: vec4<S>)", kTexel},
};

// #atomic-builtin-functions
constexpr Notation kAtomicLoad[] = {{"(atomic_ptr: ptr<storage|workgroup, atomic<S>, read_write>) -> S", kInt32}};
constexpr Notation kAtomicStore[] = {{"(atomic_ptr: ptr<storage|workgroup, atomic<S>, read_write>, v: S)", kInt32}};
constexpr Notation kAtomicModify[] = {{"(atomic_ptr: ptr<storage|workgroup, atomic<S>, read_write>, v: S) -> S", kInt32}};
constexpr Notation kAtomicCompareExchange[] = {
  {"(atomic_ptr: ptr<storage|workgroup, atomic<S>, read_write>, cmp: S, v: S) -> __atomic_compare_exchange_result<S>", kInt32},
};
constexpr Notation kWideAtomicStore[] = {{"(atomic_ptr: ptr<storage, atomic<vec2<u32>>, read_write>, v: vec2<u32>)"}};

// #pack-builtin-functions, #unpack-builtin-functions
constexpr Notation kPack4Floats[] = {{"(e: vec4<f32>) -> u32"}};
constexpr Notation kPack2Floats[] = {{"(e: vec2<f32>) -> u32"}};
constexpr Notation kPackI8[] = {{"(e: vec4<i32>) -> u32"}};
constexpr Notation kPackU8[] = {{"(e: vec4<u32>) -> u32"}};
constexpr Notation kUnpack4Floats[] = {{"(e: u32) -> vec4<f32>"}};
constexpr Notation kUnpack2Floats[] = {{"(e: u32) -> vec2<f32>"}};
constexpr Notation kUnpackI8[] = {{"(e: u32) -> vec4<i32>"}};
constexpr Notation kUnpackU8[] = {{"(e: u32) -> vec4<u32>"}};

// #sync-builtin-functions
constexpr Notation kBarrier[] = {{"()"}};
constexpr Notation kUniformLoad[] = {
  {"(p: ptr<workgroup, X>) -> X"},
  {"(p: ptr<workgroup, atomic<S>>) -> S", kInt32},
};

// #subgroup-builtin-functions, #quad-builtin-functions
constexpr Notation kSubgroupUnary[] = {{"(e: T) -> T", kConcreteNumber}};
constexpr Notation kVote[] = {{"(e: bool) -> bool"}};
constexpr Notation kBallot[] = {{"(pred: bool) -> vec4<u32>"}};
constexpr Notation kElect[] = {{"() -> bool"}};
constexpr Notation kFromInvocation[] = {{"(e: T, id: i32|u32) -> T", kConcreteNumber}};
constexpr Notation kShuffleBy[] = {{"(e: T, delta: u32) -> T", kConcreteNumber}};
constexpr Notation kShuffleXor[] = {{"(e: T, mask: u32) -> T", kConcreteNumber}};

// #buffer-view-builtin-functions
constexpr Notation kBufferView[] = {{"(p: ptr<AS, buffer, AM>, offset: i32|u32) -> ptr<AS, X, AM>"}};
constexpr Notation kBufferArrayView[] = {{"(p: ptr<AS, buffer, AM>, offset: i32|u32, size: i32|u32) -> ptr<AS, X, AM>"}};
constexpr Notation kBufferLength[] = {{"(p: ptr<AS, buffer, AM>) -> u32"}};
// clang-format on

enum class Property : u8 {
  Const,
  MustUse,
  Template,
  Constrained,
  Collective,
  Reads,
  Writes,
  NotVertex,
  FragmentOnly,
  ComputeOnly,
};
using Properties = EnumSet<Property>;

struct Entry {
  BuiltinInfo info;
  u8 firstSignature;
  u8 signatureCount;
};

// The table as it is declared, which only the C++ compiler sees.
struct Draft {
  Entry entries[kBuiltinCount] = {};
  const Notation* notations[UINT8_MAX] = {};
  u8 notationCount = 0;
  u32 textBytes = 0;

  // Gives every later declaration a family, some properties and the extension that it needs.
  consteval void section(Family family, Properties common, Extension extension = Extension::None) {
    current = {family, common, extension};
  }

  consteval void declare(std::initializer_list<Builtin> names, Slice<const Notation> overloads,
                         Properties more = {}) {
    using enum Property;
    const Properties all = current.common | more;
    const StageSet stages = all.has(FragmentOnly)  ? Stage::Fragment
                            : all.has(ComputeOnly) ? Stage::Compute
                            : all.has(NotVertex)   ? kAllStages - Stage::Vertex
                                                   : kAllStages;
    const BuiltinInfo info{current.family,       stages,
                           current.extension,    all.has(Const),
                           all.has(MustUse),     all.has(Template),
                           all.has(Constrained), all.has(Collective),
                           all.has(Reads),       all.has(Writes)};
    const Entry entry{info, positionOf(overloads), static_cast<u8>(overloads.size())};
    for (const Builtin name : names) entries[index(name)] = entry;
  }

  // Lists them, unless an earlier declaration has.
  constexpr u8 positionOf(Slice<const Notation> overloads) {
    u8 position = 0;
    while (position < notationCount && notations[position] != overloads.data()) position++;
    if (position < notationCount) return position;
    for (const Notation& notation : overloads) {
      notations[notationCount++] = &notation;
      textBytes += Str(notation.text).size() + 1;
    }
    return position;
  }

  struct {
    Family family;
    Properties common;
    Extension extension;
  } current{};
};

consteval Draft build() {
  using enum Builtin;
  using enum Property;
  constexpr Properties kPure{Const, MustUse};
  Draft t;

  t.section(Family::Operator, kPure);
  t.declare({Negate}, kSignedUnary);
  t.declare({Not}, kNot);
  t.declare({Complement}, kComplement);
  t.declare({Add, Subtract}, kAddition);
  t.declare({Multiply}, kMultiplication);
  t.declare({Divide, Remainder}, kDivision, Constrained);
  t.declare({And, Or}, kAndOr);
  t.declare({Xor}, kXor);
  t.declare({ShiftLeft, ShiftRight}, kShift, Constrained);
  t.declare({Equal, NotEqual}, kEquality);
  t.declare({Less, LessEqual, Greater, GreaterEqual}, kOrdering);
  t.declare({LogicalAnd, LogicalOr}, kShortCircuit);

  t.section(Family::Numeric, kPure);
  t.declare({Bitcast}, kBitcast, Template);
  t.declare({All, Any}, kAllAny);
  t.declare({Select}, kSelect);
  t.declare({Abs}, kAbs);
  t.declare({Acos, Acosh, Asin, Asinh, Atan, Atanh, Cos, Cosh, Sin, Sinh, Tan, Tanh}, kFloatUnary);
  t.declare({Degrees, Radians, Exp, Exp2, Log, Log2, Sqrt, InverseSqrt}, kFloatUnary);
  t.declare({Ceil, Floor, Fract, Round, Saturate, Trunc}, kFloatUnary);
  t.declare({CountLeadingZeros, CountOneBits, CountTrailingZeros}, kInt32Unary);
  t.declare({FirstLeadingBit, FirstTrailingBit, ReverseBits}, kInt32Unary);
  t.declare({Atan2}, kAtan2);
  t.declare({Clamp}, kClamp, Constrained);
  t.declare({Cross}, kCross);
  t.declare({Determinant}, kDeterminant);
  t.declare({Distance}, kDistance);
  t.declare({Dot}, kDot);
  t.declare({ExtractBits}, kExtractBits, Constrained);
  t.declare({FaceForward}, kFaceForward);
  t.declare({Fma}, kFma);
  t.declare({Frexp}, kFrexp);
  t.declare({InsertBits}, kInsertBits, Constrained);
  t.declare({Ldexp}, kLdexp, Constrained);
  t.declare({Length}, kLength);
  t.declare({Max, Min}, kMinMax);
  t.declare({Mix}, kMix);
  t.declare({Modf}, kModf);
  t.declare({Normalize}, kNormalize);
  t.declare({Pow}, kPow);
  t.declare({QuantizeToF16}, kF32Unary);
  t.declare({Reflect}, kReflect);
  t.declare({Refract}, kRefract);
  t.declare({Sign}, kSignedUnary);
  t.declare({Smoothstep}, kSmoothstep, Constrained);
  t.declare({Step}, kStep);
  t.declare({Transpose}, kTranspose);
  t.section(Family::Numeric, kPure, Extension::Packed4x8DotProduct);
  t.declare({Dot4U8Packed}, kDotU8);
  t.declare({Dot4I8Packed}, kDotI8);

  t.section(Family::Derivative, {MustUse, Collective, FragmentOnly});
  t.declare({Dpdx, DpdxCoarse, DpdxFine, Dpdy, DpdyCoarse, DpdyFine}, kF32Unary);
  t.declare({Fwidth, FwidthCoarse, FwidthFine}, kF32Unary);

  t.section(Family::ImageQuery, MustUse);
  t.declare({TextureDimensions}, kTextureDimensions);
  t.declare({TextureNumLayers}, kTextureNumLayers);
  t.declare({TextureNumLevels}, kTextureNumLevels);
  t.declare({TextureNumSamples}, kTextureNumSamples);

  t.section(Family::Texture, {MustUse, Constrained});
  t.declare({TextureGather}, kTextureGather);
  t.declare({TextureGatherCompare}, kTextureGatherCompare);
  t.declare({TextureSample}, kTextureSample, {Collective, FragmentOnly});
  t.declare({TextureSampleBias}, kTextureSampleBias, {Collective, FragmentOnly});
  t.declare({TextureSampleCompare}, kTextureSampleCompare, {Collective, FragmentOnly});
  t.declare({TextureSampleCompareLevel}, kTextureSampleCompare);
  t.declare({TextureSampleGrad}, kTextureSampleGrad);
  t.declare({TextureSampleLevel}, kTextureSampleLevel);
  t.section(Family::Texture, {});
  t.declare({TextureLoad}, kTextureLoad, MustUse);
  t.declare({TextureSampleBaseClampToEdge}, kTextureSampleBase, MustUse);
  t.declare({TextureStore}, kTextureStore);

  t.section(Family::Atomic, NotVertex);
  t.declare({AtomicLoad}, kAtomicLoad, Reads);
  t.declare({AtomicStore}, kAtomicStore, Writes);
  t.declare({AtomicAdd, AtomicSub, AtomicMax, AtomicMin}, kAtomicModify, {Reads, Writes});
  t.declare({AtomicAnd, AtomicOr, AtomicXor, AtomicExchange}, kAtomicModify, {Reads, Writes});
  t.declare({AtomicCompareExchangeWeak}, kAtomicCompareExchange, {Reads, Writes});
  t.section(Family::Atomic, NotVertex, Extension::AtomicVec2uMinMax);
  t.declare({AtomicStoreMin, AtomicStoreMax}, kWideAtomicStore, {Reads, Writes});

  t.section(Family::Packing, kPure);
  t.declare({Pack4x8snorm, Pack4x8unorm}, kPack4Floats);
  t.declare({Pack2x16snorm, Pack2x16unorm, Pack2x16float}, kPack2Floats);
  t.declare({Unpack4x8snorm, Unpack4x8unorm}, kUnpack4Floats);
  t.declare({Unpack2x16snorm, Unpack2x16unorm, Unpack2x16float}, kUnpack2Floats);
  t.section(Family::Packing, kPure, Extension::Packed4x8DotProduct);
  t.declare({Pack4xI8, Pack4xI8Clamp}, kPackI8);
  t.declare({Pack4xU8, Pack4xU8Clamp}, kPackU8);
  t.declare({Unpack4xI8}, kUnpackI8);
  t.declare({Unpack4xU8}, kUnpackU8);

  t.section(Family::Barrier, {Collective, ComputeOnly});
  t.declare({StorageBarrier, WorkgroupBarrier}, kBarrier);
  t.declare({WorkgroupUniformLoad}, kUniformLoad, {MustUse, Reads});
  t.section(Family::Barrier, {Collective, ComputeOnly}, Extension::ReadWriteStorageTextures);
  t.declare({TextureBarrier}, kBarrier);

  t.section(Family::Subgroup, {MustUse, Collective, NotVertex}, Extension::Subgroups);
  t.declare({SubgroupAdd, SubgroupExclusiveAdd, SubgroupInclusiveAdd}, kSubgroupUnary);
  t.declare({SubgroupMul, SubgroupExclusiveMul, SubgroupInclusiveMul}, kSubgroupUnary);
  t.declare({SubgroupMax, SubgroupMin, SubgroupBroadcastFirst}, kSubgroupUnary);
  t.declare({QuadSwapDiagonal, QuadSwapX, QuadSwapY}, kSubgroupUnary);
  t.declare({SubgroupAnd, SubgroupOr, SubgroupXor}, kInt32Unary);
  t.declare({SubgroupAll, SubgroupAny}, kVote);
  t.declare({SubgroupBallot}, kBallot);
  t.declare({SubgroupElect}, kElect);
  t.declare({SubgroupBroadcast, SubgroupShuffle, QuadBroadcast}, kFromInvocation, Constrained);
  t.declare({SubgroupShuffleDown, SubgroupShuffleUp}, kShuffleBy, Constrained);
  t.declare({SubgroupShuffleXor}, kShuffleXor, Constrained);

  t.section(Family::Memory, MustUse);
  t.declare({ArrayLength}, kArrayLength);
  t.section(Family::Memory, MustUse, Extension::BufferView);
  t.declare({BufferView}, kBufferView, {Template, Constrained});
  t.declare({BufferArrayView}, kBufferArrayView, {Template, Constrained});
  t.declare({BufferLength}, kBufferLength);
  return t;
}

constexpr Draft kDraft = build();

static_assert([] {
  for (const Entry& entry : kDraft.entries) {
    if (entry.signatureCount == 0 || entry.signatureCount > kMaxOverloads) return false;
  }
  return true;
}());

// It has positions in the place of pointers, so that similar rows compress well.
struct Table {
  Entry entries[kBuiltinCount] = {};
  Signature signatures[kDraft.notationCount];
  PlainSignature operators[kBuiltinCount - kBuiltinFunctionCount][4] = {};
  char texts[kDraft.textBytes] = {};  // One for each signature, and each ends with a zero.

  consteval Table() {
    for (u32 i = 0; i < kBuiltinCount; i++) entries[i] = kDraft.entries[i];
    char* out = texts;
    for (u32 i = 0; i < kDraft.notationCount; i++, out++) {
      signatures[i] = kDraft.notations[i]->compile();
      for (const char* at = kDraft.notations[i]->text; *at != '\0'; at++) *out++ = *at;
    }
    for (u32 op = kBuiltinFunctionCount; op < kBuiltinCount; op++) {
      for (u32 vectors = 0; vectors < 4; vectors++) {
        operators[op - kBuiltinFunctionCount][vectors] = findPlain(entries[op], vectors);
      }
    }
  }

  consteval PlainSignature findPlain(const Entry& entry, u32 vectors) const {
    for (u8 position = 0; position < entry.signatureCount; position++) {
      const Signature& signature = signatures[entry.firstSignature + position];
      if (signature.plainShapes == 0) break;
      const u32 shape = vectors & ((1U << signature.parameterCount) - 1);
      if ((signature.plainShapes >> shape & 1) != 0) return {position, signature.scalars};
    }
    return {};
  }
};

constexpr Table kTable;

}  // namespace builtin_table

UMBER_HOT const BuiltinInfo& infoOf(Builtin builtin) {
  return builtin_table::kTable.entries[index(builtin)].info;
}

UMBER_HOT Slice<const Signature> signaturesOf(Builtin builtin) {
  const builtin_table::Entry& entry = builtin_table::kTable.entries[index(builtin)];
  return {builtin_table::kTable.signatures + entry.firstSignature, entry.signatureCount};
}

UMBER_HOT PlainSignature plainSignatureOf(Builtin op, u32 vectors) {
  return builtin_table::kTable.operators[index(op) - kBuiltinFunctionCount][vectors];
}

const char* notationOf(const Signature& signature) {
  const char* text = builtin_table::kTable.texts;
  for (const Signature* each = builtin_table::kTable.signatures; each != &signature; each++) {
    text += std::strlen(text) + 1;
  }
  return text;
}

}  // namespace umber
