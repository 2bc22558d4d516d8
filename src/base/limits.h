// Umber's own limits. docs/limits.md explains each.
#pragma once

#include "base/basics.h"

namespace umber::limits {

constexpr u32 kSourceBytes = 16 << 20;
constexpr u32 kTokens = 5'000'000;
constexpr u32 kStatementDepth = 255;
constexpr u32 kExpressionDepth = 512;
constexpr u32 kTypeDepth = 255;
constexpr u32 kStructMembers = 16'383;
constexpr u32 kParameters = 255;
constexpr u32 kArguments = 32'767;
// Of an array outside the storage address space, as in Chrome.
constexpr u32 kArrayElements = 65'535;
constexpr u32 kCaseSelectors = 16'383;
// Inputs and outputs, over all of a module's entry points.
constexpr u32 kStageValues = 1'000'000;
constexpr u64 kTypeBytes = 0xffff'ffff;
// Components of constants that are computed. Those of functions and matrix operators count for more.
constexpr u32 kEvaluationSteps = 8'000'000;
constexpr u32 kDiagnostics = 100;
// Bounds each analysis whose cost can grow faster than the source does.
constexpr u32 kAnalysisSteps = 50'000'000;
// Lowering copies functions and unrolls structs: the nodes that it may visit, and the IR that it may make.
constexpr u32 kLoweringSteps = 8'000'000;
constexpr u32 kIrWords = 12'000'000;
// Of GLSL, HLSL or MSL.
constexpr u32 kTextBytes = 64 << 20;
// The time that SPIRV-Tools takes over a function grows with the square of this.
constexpr u32 kBlocksInFunction = 65'535;
// SPIR-V's universal limits.
constexpr u32 kSpirvIds = 4'194'303;
constexpr u32 kSpirvNesting = 1'023;
constexpr u32 kSpirvTypeDepth = 254;  // A buffer's block adds one.
constexpr u32 kSpirvGlobals = 65'535;
constexpr u32 kSpirvLocals = 524'287;
constexpr u32 kSpirvInstructionWords = 65'535;

}  // namespace umber::limits
