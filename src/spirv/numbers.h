// The numbers that the SPIR-V and GLSL.std.450 specifications assign, for the parts that Umber emits.
#pragma once

#include "base/basics.h"

namespace umber::spirv {

inline constexpr u32 kMagicNumber = 0x0723'0203;
inline constexpr u32 kSourceLanguageWgsl = 10;

// These are plain enumerations, since they are only ever written as words.
// clang-format off
enum Opcode : u16 {
  OpSource = 3, OpName = 5, OpMemberName = 6, OpString = 7, OpLine = 8, OpExtension = 10,
  OpExtInstImport = 11, OpExtInst = 12, OpMemoryModel = 14, OpEntryPoint = 15, OpExecutionMode = 16,
  OpCapability = 17,
  OpTypeVoid = 19, OpTypeBool, OpTypeInt, OpTypeFloat, OpTypeVector, OpTypeMatrix, OpTypeImage,
  OpTypeSampler, OpTypeSampledImage, OpTypeArray, OpTypeRuntimeArray, OpTypeStruct,
  OpTypePointer = 32, OpTypeFunction,
  OpConstantTrue = 41, OpConstantFalse, OpConstant, OpConstantComposite, OpConstantNull = 46,
  OpFunction = 54, OpFunctionParameter, OpFunctionEnd, OpFunctionCall,
  OpVariable = 59, OpLoad = 61, OpStore, OpAccessChain = 65, OpArrayLength = 68,
  OpDecorate = 71, OpMemberDecorate,
  OpVectorExtractDynamic = 77, OpVectorShuffle = 79, OpCompositeConstruct, OpCompositeExtract,
  OpTranspose = 84,
  OpSampledImage = 86, OpImageSampleImplicitLod, OpImageSampleExplicitLod, OpImageSampleDrefImplicitLod,
  OpImageSampleDrefExplicitLod,
  OpImageFetch = 95, OpImageGather, OpImageDrefGather, OpImageRead, OpImageWrite,
  OpImageQuerySizeLod = 103, OpImageQuerySize, OpImageQueryLevels = 106, OpImageQuerySamples,
  OpConvertFToU = 109, OpConvertFToS, OpConvertSToF, OpConvertUToF, OpFConvert = 115, OpQuantizeToF16,
  OpBitcast = 124,
  OpSNegate = 126, OpFNegate, OpIAdd, OpFAdd, OpISub, OpFSub, OpIMul, OpFMul, OpUDiv, OpSDiv, OpFDiv, OpUMod,
  OpFRem = 140,
  OpVectorTimesScalar = 142, OpMatrixTimesScalar, OpVectorTimesMatrix, OpMatrixTimesVector,
  OpMatrixTimesMatrix, OpDot = 148,
  OpAny = 154, OpAll,
  OpLogicalEqual = 164, OpLogicalNotEqual, OpLogicalOr, OpLogicalAnd, OpLogicalNot, OpSelect, OpIEqual,
  OpINotEqual, OpUGreaterThan, OpSGreaterThan, OpUGreaterThanEqual, OpSGreaterThanEqual, OpULessThan,
  OpSLessThan, OpULessThanEqual, OpSLessThanEqual,
  OpFOrdEqual = 180, OpFUnordNotEqual = 183, OpFOrdLessThan = 184, OpFOrdGreaterThan = 186,
  OpFOrdLessThanEqual = 188, OpFOrdGreaterThanEqual = 190,
  OpShiftRightLogical = 194, OpShiftRightArithmetic, OpShiftLeftLogical, OpBitwiseOr, OpBitwiseXor,
  OpBitwiseAnd, OpNot, OpBitFieldInsert, OpBitFieldSExtract, OpBitFieldUExtract, OpBitReverse, OpBitCount,
  OpDPdx = 207, OpDPdy, OpFwidth, OpDPdxFine, OpDPdyFine, OpFwidthFine, OpDPdxCoarse, OpDPdyCoarse,
  OpFwidthCoarse,
  OpControlBarrier = 224,
  OpAtomicLoad = 227, OpAtomicStore, OpAtomicExchange, OpAtomicCompareExchange,
  OpAtomicIAdd = 234, OpAtomicISub, OpAtomicSMin, OpAtomicUMin, OpAtomicSMax, OpAtomicUMax, OpAtomicAnd,
  OpAtomicOr, OpAtomicXor,
  OpPhi = 245, OpLoopMerge, OpSelectionMerge, OpLabel, OpBranch, OpBranchConditional, OpSwitch,
  OpKill = 252, OpReturn, OpReturnValue,
  OpGroupNonUniformElect = 333, OpGroupNonUniformAll, OpGroupNonUniformAny,
  OpGroupNonUniformBroadcast = 337, OpGroupNonUniformBroadcastFirst, OpGroupNonUniformBallot,
  OpGroupNonUniformShuffle = 345, OpGroupNonUniformShuffleXor, OpGroupNonUniformShuffleUp,
  OpGroupNonUniformShuffleDown, OpGroupNonUniformIAdd, OpGroupNonUniformFAdd, OpGroupNonUniformIMul,
  OpGroupNonUniformFMul, OpGroupNonUniformSMin, OpGroupNonUniformUMin, OpGroupNonUniformFMin,
  OpGroupNonUniformSMax, OpGroupNonUniformUMax, OpGroupNonUniformFMax, OpGroupNonUniformBitwiseAnd,
  OpGroupNonUniformBitwiseOr, OpGroupNonUniformBitwiseXor,
  OpGroupNonUniformQuadBroadcast = 365, OpGroupNonUniformQuadSwap,
  OpDemoteToHelperInvocation = 5380,
};

enum GlslInstruction : u8 {
  GlslRoundEven = 2, GlslTrunc, GlslFAbs, GlslFSign = 6, GlslSSign, GlslFloor, GlslCeil, GlslFract,
  GlslRadians, GlslDegrees, GlslSin, GlslCos, GlslTan, GlslAsin, GlslAcos, GlslAtan, GlslSinh, GlslCosh,
  GlslTanh, GlslAsinh, GlslAcosh, GlslAtanh, GlslAtan2, GlslPow, GlslExp, GlslLog, GlslExp2, GlslLog2,
  GlslSqrt, GlslInverseSqrt, GlslDeterminant,
  GlslModfStruct = 36, GlslFMin, GlslUMin, GlslSMin, GlslFMax, GlslUMax, GlslSMax,
  GlslUClamp = 44, GlslSClamp, GlslFMix, GlslStep = 48, GlslFma = 50,
  GlslFrexpStruct = 52, GlslLdexp, GlslPackSnorm4x8, GlslPackUnorm4x8, GlslPackSnorm2x16, GlslPackUnorm2x16,
  GlslPackHalf2x16,
  GlslUnpackSnorm2x16 = 60, GlslUnpackUnorm2x16, GlslUnpackHalf2x16, GlslUnpackSnorm4x8, GlslUnpackUnorm4x8,
  GlslLength = 66, GlslDistance, GlslCross, GlslNormalize, GlslFaceForward, GlslReflect, GlslRefract,
  GlslFindILsb, GlslFindSMsb, GlslFindUMsb,
  GlslNClamp = 81,
};

enum Capability : u16 {
  CapabilityShader = 1, CapabilityGeometry = 2, CapabilityFloat16 = 9, CapabilityInt64 = 11,
  CapabilityInt64Atomics = 12, CapabilityClipDistance = 32, CapabilitySampleRateShading = 35,
  CapabilitySampled1D = 43, CapabilityImage1D = 44, CapabilitySampledCubeArray = 45,
  CapabilityStorageImageExtendedFormats = 49, CapabilityImageQuery = 50, CapabilityDerivativeControl = 51,
  CapabilityGroupNonUniform = 61, CapabilityGroupNonUniformVote, CapabilityGroupNonUniformArithmetic,
  CapabilityGroupNonUniformBallot, CapabilityGroupNonUniformShuffle,
  CapabilityGroupNonUniformShuffleRelative, CapabilityGroupNonUniformQuad = 68,
  CapabilityStorageBuffer16BitAccess = 4433, CapabilityUniformAndStorageBuffer16BitAccess,
  CapabilityStoragePushConstant16, CapabilityDemoteToHelperInvocation = 5379,
};

enum StorageClass : u8 {
  ClassUniformConstant = 0, ClassInput = 1, ClassUniform = 2, ClassOutput = 3, ClassWorkgroup = 4,
  ClassPrivate = 6, ClassFunction = 7, ClassPushConstant = 9, ClassStorageBuffer = 12,
};

enum Decoration : u8 {
  DecorationBlock = 2, DecorationColMajor = 5, DecorationArrayStride = 6, DecorationMatrixStride = 7,
  DecorationBuiltIn = 11, DecorationNoPerspective = 13, DecorationFlat = 14, DecorationCentroid = 16,
  DecorationSample = 17, DecorationInvariant = 18, DecorationCoherent = 23, DecorationNonWritable = 24,
  DecorationNonReadable = 25, DecorationLocation = 30, DecorationIndex = 32, DecorationBinding = 33,
  DecorationDescriptorSet = 34, DecorationOffset = 35,
};

enum BuiltIn : u8 {
  BuiltInPosition = 0, BuiltInPointSize = 1, BuiltInClipDistance = 3, BuiltInPrimitiveId = 7,
  BuiltInFragCoord = 15, BuiltInFrontFacing = 17, BuiltInSampleId = 18, BuiltInSampleMask = 20,
  BuiltInFragDepth = 22, BuiltInNumWorkgroups = 24, BuiltInWorkgroupId = 26, BuiltInLocalInvocationId = 27,
  BuiltInGlobalInvocationId = 28, BuiltInLocalInvocationIndex = 29, BuiltInSubgroupSize = 36,
  BuiltInNumSubgroups = 38, BuiltInSubgroupId = 40, BuiltInSubgroupLocalInvocationId = 41,
  BuiltInVertexIndex = 42, BuiltInInstanceIndex = 43,
};

enum ImageFormat : u8 {
  FormatUnknown, FormatRgba32f, FormatRgba16f, FormatR32f, FormatRgba8, FormatRgba8Snorm, FormatRg32f,
  FormatRg16f, FormatR11fG11fB10f, FormatR16f, FormatRgba16, FormatRgb10A2, FormatRg16, FormatRg8, FormatR16,
  FormatR8, FormatRgba16Snorm, FormatRg16Snorm, FormatRg8Snorm, FormatR16Snorm, FormatR8Snorm,
  FormatRgba32i, FormatRgba16i, FormatRgba8i, FormatR32i, FormatRg32i, FormatRg16i, FormatRg8i, FormatR16i,
  FormatR8i, FormatRgba32ui, FormatRgba16ui, FormatRgba8ui, FormatR32ui, FormatRgb10a2ui, FormatRg32ui,
  FormatRg16ui, FormatRg8ui, FormatR16ui, FormatR8ui,
};

enum ExecutionModel : u8 { ModelVertex = 0, ModelFragment = 4, ModelGLCompute = 5 };
enum ExecutionMode : u8 {
  ModeOriginUpperLeft = 7, ModeDepthReplacing = 12, ModeDepthGreater = 14, ModeDepthLess = 15,
  ModeLocalSize = 17,
};
enum Dim : u8 { Dim1D, Dim2D, Dim3D, DimCube };
enum Scope : u8 { ScopeDevice = 1, ScopeWorkgroup, ScopeSubgroup };
enum GroupOperation : u8 { GroupReduce, GroupInclusiveScan, GroupExclusiveScan };
enum QuadDirection : u8 { QuadHorizontal, QuadVertical, QuadDiagonal };
enum MemorySemantics : u16 {
  SemanticsRelaxed = 0, SemanticsAcquireRelease = 0x8, SemanticsUniformMemory = 0x40,
  SemanticsWorkgroupMemory = 0x100, SemanticsImageMemory = 0x800,
};
enum ImageOperand : u8 { ImageBias = 0x1, ImageLod = 0x2, ImageGrad = 0x4, ImageConstOffset = 0x8, ImageSample = 0x40 };
enum AddressingModel : u8 { AddressingLogical = 0 };
enum MemoryModel : u8 { MemoryModelGlsl450 = 1 };
// clang-format on

}  // namespace umber::spirv
