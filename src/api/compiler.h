// Umber for C++ callers.
#pragma once

#include "diag/diagnostics.h"
#include "lower/lower.h"
#include "pipeline/features.h"
#include "spirv/emit.h"

namespace umber {

struct CompileOptions {
  Device device;
  // The one entry point to emit. With a null pointer, as by default, every entry point is emitted.
  Str entryPoint;
  Slice<const OverrideValue> constants;
  LowerOptions lower;
  SpirvOptions spirv;
};

struct Result {
  bool ok = false;
  const Module* module = nullptr;
  Slice<const Diagnostic> diagnostics;  // In source order. LineIndex gives their lines and columns.
  Slice<const u32> spirv;
};

// These two work in the current arena.
Result validateShader(Str source, const Device& device, const Holes& holes = {});
Result compileShader(Str source, const CompileOptions& options);

// Owns the memory that jobs reuse. A result points into it and into the source, and lasts until the next
// job begins. Compilers share nothing, so each thread can have its own.
class Compiler {
 public:
  // The verdict of createShaderModule.
  Result validate(Str source, const Device& device = {});
  Result compile(Str source, const CompileOptions& options = {});

  // Begins any other job, such as reflection: frees the last one, and makes this arena current.
  [[nodiscard]] ArenaScope beginJob() {
    arena_.reset();
    return ArenaScope(arena_);
  }
  // Makes the arena current and keeps the last result, for work on that result.
  [[nodiscard]] ArenaScope resumeJob() { return ArenaScope(arena_); }

 private:
  Arena arena_;
};

}  // namespace umber
