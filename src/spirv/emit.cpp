#include "spirv/emit.h"

#include "base/pinned.h"
#include "spirv/emitter.h"

namespace umber {

Slice<const u32> emitSpirv(const ir::Program& program, const SpirvOptions& options,
                           Diagnostics& diagnostics) {
  return Pinned<spirv::Emitter>(program, options, diagnostics)->run();
}

namespace spirv {
namespace {

constexpr u32 kUsualPreambleWords = 64;
constexpr u32 kLongestName = 1024;

}  // namespace

Emitter::Emitter(const ir::Program& program, const SpirvOptions& options, Diagnostics& diagnostics)
    : program_(program),
      types_(*program.types),
      options_(options),
      diagnostics_(diagnostics),
      nextId_(program.valueCount),
      glsl_(newId()),
      entryPoints_(32),
      annotations_(512),
      declarations_(program.scalars.size() * 4 + program.composites.size() + 768),
      code_(program.code.size() / 4 * 5 + 256),
      typeIds_(types_.size()),
      isWrapped_(program.valueCount) {}

Slice<const u32> Emitter::run() {
  require(CapabilityShader);
  if (program_.symbols) nameEverything();
  declareConstants();
  declareVariables();
  for (const ir::Function& function : program_.functions) {
    if (function.entryPoint && !failed_) declareEntryPoint(function);
    emitFunction(function);
  }
  checkLimit(globalCount_, limits::kSpirvGlobals, "module-scope variables");
  checkLimit(nextId_, limits::kSpirvIds, "ids");
  return failed_ ? Slice<const u32>() : assemble();
}

UMBER_NOINLINE void Emitter::require(Capability capability) {
  for (const Capability known : capabilities_) {
    if (known == capability) return;
  }
  capabilities_.push(capability);
}

UMBER_COLD void Emitter::exceedLimit(u32 limit, const char* what) {
  if (failed_) return;
  failed_ = true;
  diagnostics_.error(Code::LimitExceeded, Span::nowhere(),
                     "the shader needs more than the limit of {} {} in SPIR-V", limit, what);
}

UMBER_COLD void Emitter::nameEverything() {
  sourceFile_ = newId();
  debug_.addWithText(OpString, {sourceFile_}, "shader.wgsl");
  debug_.add(OpSource, {SourceLanguageWGSL, 0, sourceFile_});
  for (const ir::DebugName& name : program_.names) addName(OpName, {index(name.id)}, name.name);
}

UMBER_COLD void Emitter::addName(Opcode opcode, Words target, Str name) {
  if (name.size() <= kLongestName) debug_.addWithText(opcode, target, name);
}

Slice<const u32> Emitter::assemble() {
  Section* const sections[] = {&entryPoints_, &executionModes_, &debug_,
                               &annotations_, &declarations_,   &code_};
  u32 size = kUsualPreambleWords;
  for (Section* section : sections) size += section->words().size();
  Section module(size);
  module.addModuleHeader(options_.minorVersion, nextId_);
  bool demotes = false;
  for (const Capability capability : capabilities_) {
    module.add(OpCapability, {capability});
    demotes = demotes || capability == CapabilityDemoteToHelperInvocation;
  }
  if (demotes && options_.minorVersion < 6) {
    module.addWithText(OpExtension, {}, "SPV_EXT_demote_to_helper_invocation");
  }
  module.addWithText(OpExtInstImport, {glsl_}, "GLSL.std.450");
  module.add(OpMemoryModel, {AddressingLogical, MemoryModelGLSL450});
  for (Section* section : sections) module.append(*section);
  return module.words();
}

}  // namespace spirv
}  // namespace umber
