#include "hlsl/hlsl_writer.h"

namespace umber::hlsl {
namespace {

// clang-format off
#define UMBER_ROWS(scalar) scalar "1", scalar "2", scalar "3", scalar "4"
#define UMBER_SHAPES(scalar) scalar, UMBER_ROWS(scalar), \
  UMBER_ROWS(scalar "1x"), UMBER_ROWS(scalar "2x"), UMBER_ROWS(scalar "3x"), UMBER_ROWS(scalar "4x")

constexpr NameList kWords = UMBER_NAMES(
    UMBER_SHAPES("bool"), UMBER_SHAPES("int"), UMBER_SHAPES("uint"), UMBER_SHAPES("dword"),
    UMBER_SHAPES("half"), UMBER_SHAPES("float"), UMBER_SHAPES("double"), UMBER_SHAPES("float16_t"),
    UMBER_SHAPES("float32_t"), UMBER_SHAPES("float64_t"), UMBER_SHAPES("int16_t"), UMBER_SHAPES("int32_t"),
    UMBER_SHAPES("int64_t"), UMBER_SHAPES("uint16_t"), UMBER_SHAPES("uint32_t"), UMBER_SHAPES("uint64_t"),
    // Keywords and other types. FXC takes a few in any case.
    "asm", "Asm", "ASM", "asm_fragment", "auto", "BlendState", "break", "Buffer", "ByteAddressBuffer", "case",
    "catch", "cbuffer", "centroid", "char", "class", "column_major", "compile", "compile_fragment",
    "CompileShader", "ComputeShader", "const", "const_cast", "ConstantBuffer", "ConsumeStructuredBuffer",
    "continue", "AppendStructuredBuffer", "decl", "Decl", "DECL", "decltype", "default", "delete",
    "DepthStencilState", "DepthStencilView", "discard", "do", "DomainShader", "dynamic_cast", "else", "enum",
    "explicit", "export", "extern", "false", "for", "friend", "fxgroup", "GeometryShader", "globallycoherent",
    "goto", "groupshared", "HullShader", "if", "in", "indices", "inline", "inout", "InputPatch", "interface",
    "line", "lineadj", "linear", "LineStream", "long", "matrix", "mutable", "namespace", "new",
    "nointerpolation", "noperspective", "NULL", "nullptr", "operator", "out", "OutputPatch", "packoffset",
    "pass", "Pass", "PASS", "payload", "pixelfragment", "PixelShader", "pixelshader", "point", "PointStream",
    "precise", "primitives", "private", "protected", "public", "RasterizerState", "register",
    "reinterpret_cast", "RenderTargetView", "reordercoherent", "return", "row_major", "RWBuffer",
    "RWByteAddressBuffer", "RWStructuredBuffer", "RWTexture1D", "RWTexture1DArray", "RWTexture2D",
    "RWTexture2DArray", "RWTexture2DMS", "RWTexture2DMSArray", "RWTexture3D", "sample", "sampler", "Sampler",
    "sampler1D", "sampler2D", "sampler3D", "samplerCUBE", "sampler_state", "SamplerState",
    "SamplerComparisonState", "shared", "short", "signed", "sizeof", "snorm", "stateblock",
    "stateblock_state", "static", "static_assert", "static_cast", "string", "String", "struct",
    "StructuredBuffer", "switch", "tbuffer", "technique", "Technique", "TECHNIQUE", "technique10",
    "technique11", "template", "texture", "Texture", "texture1D", "texture2D", "texture3D", "textureCUBE",
    "Texture1D", "Texture1DArray", "Texture2D", "Texture2DArray", "Texture2DMS", "Texture2DMSArray",
    "Texture3D", "TextureBuffer", "TextureCube", "TextureCubeArray", "this", "throw", "triangle",
    "triangleadj", "TriangleStream", "true", "try", "typedef", "typeid", "typename", "uniform", "union",
    "unorm", "unsigned", "using", "vector", "Vector", "Matrix", "vertexfragment", "VertexShader",
    "vertexshader", "vertices", "virtual", "void", "volatile", "wchar_t", "while", "center", "defined", "dx",
    "hlsl", "std", "vk", "RayDesc", "RayQuery", "RaytracingAccelerationStructure",
    "BuiltInTriangleIntersectionAttributes", "FeedbackTexture2D", "FeedbackTexture2DArray",
    "GlobalRootSignature", "LocalRootSignature", "ResourceDescriptorHeap", "SamplerDescriptorHeap",
    "StateObjectConfig", "SubobjectToExportsAssociation", "ProceduralPrimitiveHitGroup", "TriangleHitGroup",
    "RaytracingPipelineConfig", "RaytracingPipelineConfig1", "RaytracingShaderConfig", "EmptyNodeInput",
    "EmptyNodeOutput", "EmptyNodeOutputArray", "NodeOutput", "NodeOutputArray", "DispatchNodeInputRecord",
    "GroupNodeInputRecords", "GroupNodeOutputRecords", "ThreadNodeInputRecord", "ThreadNodeOutputRecords",
    "RWDispatchNodeInputRecord", "RWGroupNodeInputRecords", "RWThreadNodeInputRecord", "int8_t4_packed",
    "uint8_t4_packed",
    // Intrinsic functions.
    "abort", "abs", "acos", "AddUint64", "all", "AllMemoryBarrier", "AllMemoryBarrierWithGroupSync", "and",
    "any", "asdouble", "asfloat", "asfloat16", "asin", "asint", "asint16", "asuint", "asuint16", "atan",
    "atan2", "Barrier", "ceil", "CheckAccessFullyMapped", "clamp", "clip", "cos", "cosh", "countbits",
    "cross", "D3DCOLORtoUBYTE4", "ddx", "ddx_coarse", "ddx_fine", "ddy", "ddy_coarse", "ddy_fine", "degrees",
    "determinant", "DeviceMemoryBarrier", "DeviceMemoryBarrierWithGroupSync", "distance", "dot", "dot2add",
    "dst", "errorf", "exp", "exp2", "f16tof32", "f32tof16", "faceforward", "firstbithigh", "firstbitlow",
    "floor", "fma", "fmod", "frac", "frexp", "fwidth", "GroupMemoryBarrier",
    "GroupMemoryBarrierWithGroupSync", "InterlockedAdd", "InterlockedAnd", "InterlockedCompareExchange",
    "InterlockedCompareStore", "InterlockedExchange", "InterlockedMax", "InterlockedMin", "InterlockedOr",
    "InterlockedXor", "isfinite", "isinf", "isnan", "isnormal", "ldexp", "length", "lerp", "lit", "log",
    "log10", "log2", "mad", "max", "min", "modf", "msad4", "mul", "noise", "normalize", "or", "pow", "printf",
    "QuadReadAcrossDiagonal", "QuadReadAcrossX", "QuadReadAcrossY", "QuadReadLaneAt", "radians", "rcp",
    "reflect", "refract", "reversebits", "round", "rsqrt", "saturate", "select", "sign", "sin", "sincos",
    "sinh", "smoothstep", "sqrt", "step", "tan", "tanh", "tex1D", "tex2D", "tex3D", "texCUBE", "transpose",
    "trunc", "WaveActiveAllTrue", "WaveActiveAnyTrue", "WaveActiveBallot", "WaveActiveBitAnd",
    "WaveActiveBitOr", "WaveActiveBitXor", "WaveActiveMax", "WaveActiveMin", "WaveActiveProduct",
    "WaveActiveSum", "WaveGetLaneCount", "WaveGetLaneIndex", "WaveIsFirstLane", "WavePrefixProduct",
    "WavePrefixSum", "WaveReadLaneAt", "WaveReadLaneFirst");
#undef UMBER_SHAPES
#undef UMBER_ROWS
// clang-format on

// Types of low precision, DXC's constants, and the padding of constant buffers.
constexpr NameList kPrefixes = UMBER_NAMES("min10f", "min12i", "min16f", "min16i", "min16u",
                                           "RasterizerOrdered", "RAY_FLAG_", "padding_");

}  // namespace

const text::ReservedWords& reservedWords() {
  static const text::ReservedWords words(kWords, kPrefixes);
  return words;
}

}  // namespace umber::hlsl
