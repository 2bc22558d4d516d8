#include "glsl/glsl_writer.h"

namespace umber::glsl {
namespace {

// The keywords, reserved words and built-in functions of every GLSL ES, and those that compilers which
// also read desktop GLSL hold on to.
// clang-format off
constexpr NameList kWords = UMBER_NAMES(
    "attribute", "const", "uniform", "varying", "buffer", "shared", "coherent", "volatile", "restrict",
    "readonly", "writeonly", "atomic_uint", "layout", "centroid", "flat", "smooth", "noperspective",
    "patch", "sample", "invariant", "precise", "break", "continue", "do", "for", "while", "switch", "case",
    "default", "if", "else", "subroutine", "in", "out", "inout", "int", "uint", "void", "bool", "true",
    "false", "float", "double", "discard", "return", "lowp", "mediump", "highp", "precision", "struct",
    "common", "partition", "active", "asm", "class", "union", "enum", "typedef", "template", "this",
    "resource", "goto", "inline", "noinline", "public", "static", "extern", "external", "interface", "long",
    "short", "half", "fixed", "unsigned", "superp", "input", "output", "filter", "sizeof", "cast",
    "namespace", "using", "packed", "main", "defined", "demote", "nonuniformEXT", "devicecoherent",
    "queuefamilycoherent", "workgroupcoherent", "subgroupcoherent", "shadercallcoherent", "nonprivate",
    "nontemporal", "terminateInvocation", "sampler", "samplerShadow", "samplerExternalOES",
    "samplerExternal2DY2YEXT", "samplerVideoWEBGL", "yuvCscStandardEXT", "sampler3DRect", "sampler1DShadow",
    "sampler2DShadow", "samplerCubeShadow", "sampler1DArrayShadow", "sampler2DArrayShadow",
    "samplerCubeArrayShadow", "sampler2DRectShadow", "image1DShadow", "image2DShadow", "image1DArrayShadow",
    "image2DArrayShadow", "subpassInput", "subpassInputMS", "float16_t", "float32_t", "float64_t", "int8_t",
    "int16_t", "int32_t", "int64_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t", "vec2", "vec3", "vec4",
    "ivec2", "ivec3", "ivec4", "uvec2", "uvec3", "uvec4", "bvec2", "bvec3", "bvec4", "dvec2", "dvec3",
    "dvec4", "hvec2", "hvec3", "hvec4", "fvec2", "fvec3", "fvec4", "f16vec2", "f16vec3", "f16vec4",
    "i64vec2", "i64vec3", "i64vec4", "u64vec2", "u64vec3", "u64vec4", "mat2", "mat2x2", "mat2x3", "mat2x4",
    "mat3", "mat3x2", "mat3x3", "mat3x4", "mat4", "mat4x2", "mat4x3", "mat4x4", "dmat2", "dmat2x2",
    "dmat2x3", "dmat2x4", "dmat3", "dmat3x2", "dmat3x3", "dmat3x4", "dmat4", "dmat4x2", "dmat4x3",
    "dmat4x4", "sampler1D", "sampler2D", "sampler3D", "samplerCube", "sampler1DArray", "sampler2DArray",
    "samplerCubeArray", "sampler2DRect", "samplerBuffer", "sampler2DMS", "sampler2DMSArray", "isampler1D",
    "isampler2D", "isampler3D", "isamplerCube", "isampler1DArray", "isampler2DArray", "isamplerCubeArray",
    "isampler2DRect", "isamplerBuffer", "isampler2DMS", "isampler2DMSArray", "usampler1D", "usampler2D",
    "usampler3D", "usamplerCube", "usampler1DArray", "usampler2DArray", "usamplerCubeArray",
    "usampler2DRect", "usamplerBuffer", "usampler2DMS", "usampler2DMSArray", "image1D", "image2D",
    "image3D", "imageCube", "image1DArray", "image2DArray", "imageCubeArray", "image2DRect", "imageBuffer",
    "image2DMS", "image2DMSArray", "iimage1D", "iimage2D", "iimage3D", "iimageCube", "iimage1DArray",
    "iimage2DArray", "iimageCubeArray", "iimage2DRect", "iimageBuffer", "iimage2DMS", "iimage2DMSArray",
    "uimage1D", "uimage2D", "uimage3D", "uimageCube", "uimage1DArray", "uimage2DArray", "uimageCubeArray",
    "uimage2DRect", "uimageBuffer", "uimage2DMS", "uimage2DMSArray", "radians", "degrees", "sin", "cos",
    "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh", "pow", "exp", "log",
    "exp2", "log2", "sqrt", "inversesqrt", "abs", "sign", "floor", "trunc", "round", "roundEven", "ceil",
    "fract", "mod", "modf", "min", "max", "clamp", "mix", "step", "smoothstep", "isnan", "isinf",
    "floatBitsToInt", "floatBitsToUint", "intBitsToFloat", "uintBitsToFloat", "fma", "frexp", "ldexp",
    "packUnorm2x16", "packSnorm2x16", "packUnorm4x8", "packSnorm4x8", "unpackUnorm2x16", "unpackSnorm2x16",
    "unpackUnorm4x8", "unpackSnorm4x8", "packHalf2x16", "unpackHalf2x16", "length", "distance", "dot",
    "cross", "normalize", "faceforward", "reflect", "refract", "matrixCompMult", "outerProduct",
    "transpose", "determinant", "inverse", "lessThan", "lessThanEqual", "greaterThan", "greaterThanEqual",
    "equal", "notEqual", "any", "all", "not", "uaddCarry", "usubBorrow", "umulExtended", "imulExtended",
    "bitfieldExtract", "bitfieldInsert", "bitfieldReverse", "bitCount", "findLSB", "findMSB", "textureSize",
    "texture", "textureProj", "textureLod", "textureOffset", "texelFetch", "texelFetchOffset",
    "textureProjOffset", "textureLodOffset", "textureProjLod", "textureProjLodOffset", "textureGrad",
    "textureGradOffset", "textureProjGrad", "textureProjGradOffset", "textureGather", "textureGatherOffset",
    "textureGatherOffsets", "textureSamples", "textureQueryLod", "textureQueryLevels", "texture1D",
    "texture2D", "texture3D", "textureCube", "texture2DLod", "texture2DProj", "texture2DArray",
    "textureCubeLod", "textureCubeArray", "shadow2D", "atomicCounter", "atomicCounterIncrement",
    "atomicCounterDecrement", "atomicAdd", "atomicMin", "atomicMax", "atomicAnd", "atomicOr", "atomicXor",
    "atomicExchange", "atomicCompSwap", "imageSize", "imageLoad", "imageStore", "imageSamples",
    "imageAtomicAdd", "imageAtomicMin", "imageAtomicMax", "imageAtomicAnd", "imageAtomicOr",
    "imageAtomicXor", "imageAtomicExchange", "imageAtomicCompSwap", "dFdx", "dFdy", "fwidth", "dFdxFine",
    "dFdyFine", "dFdxCoarse", "dFdyCoarse", "fwidthFine", "fwidthCoarse", "interpolateAtCentroid",
    "interpolateAtSample", "interpolateAtOffset", "barrier", "memoryBarrier", "memoryBarrierAtomicCounter",
    "memoryBarrierBuffer", "memoryBarrierShared", "memoryBarrierImage", "groupMemoryBarrier", "EmitVertex",
    "EndPrimitive");
// clang-format on

// The last two are for names that must not depend on the author's.
constexpr NameList kPrefixes = UMBER_NAMES("gl_", "GL_", "webgl_", "_webgl_", "varying_", "padding_");

}  // namespace

const text::ReservedWords& reservedWords() {
  static const text::ReservedWords words(kWords, kPrefixes);
  return words;
}

}  // namespace umber::glsl
