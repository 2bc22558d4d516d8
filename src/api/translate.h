// Translation to text, for C++ callers.
#pragma once

#include "api/compiler.h"
#include "glsl/write.h"
#include "hlsl/write.h"
#include "msl/write.h"

namespace umber {

enum class Target : u8 { Glsl, Hlsl, Msl };
inline constexpr NameList kTargetNames = UMBER_NAMES("glsl", "hlsl", "msl");

struct TranslateOptions {
  Device device;
  // With a null pointer, as by default, the module must have only one, or only one of `stage`.
  Str entryPoint;
  Slice<const OverrideValue> constants;
  Stage stage = Stage::None;
  bool boundsChecks = true;
  Target target = Target::Glsl;
  text::Options text;
  GlslOptions glsl;
  HlslOptions hlsl;
  MslOptions msl;
};

struct TranslateResult : Result {
  text::Translation translation;  // Meaningless unless `ok`.
};

// It works in the current arena.
TranslateResult translateShader(Str source, const TranslateOptions& options);

}  // namespace umber
