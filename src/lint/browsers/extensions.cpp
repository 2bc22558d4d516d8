// The extensions that a browser lacks.
#include "lint/browsers/support.h"

namespace umber::lint {
namespace {

Str portableFormOf(Extension extension) {
  switch (extension) {
    case Extension::ClipDistances:
      return "pass the distances in a '@location', and 'discard' where one is negative";
    case Extension::DualSourceBlending: return "blend in two passes";
    case Extension::Subgroups:
    case Extension::SubgroupId: return "keep a second shader that shares data through 'var<workgroup>'";
    case Extension::PrimitiveIndex: return "pass the index from the vertex shader, in a flat '@location'";
    case Extension::UniformBufferStandardLayout:
      return "in a uniform, give arrays a stride of 16 bytes and align structs to 16, or use 'var<storage>'";
    case Extension::LinearIndexing: return "compute the index from the id and 'num_workgroups'";
    case Extension::ImmediateAddressSpace: return "use 'var<uniform>'";
    case Extension::FragmentDepth: return "write '@builtin(frag_depth)' without 'less' or 'greater'";
    case Extension::BufferView: return "declare the buffer with the type of its contents";
    case Extension::SwizzleAssignment: return "assign each component, or the whole vector";
    default: return "keep a second shader that does without it";
  }
}

BrowserSet browsersWithout(const Linter& lint, Extension extension) {
  return browsersWhere(lint, [&](const BrowserFacts& facts) { return facts.lacks.has(extension); });
}

void reportLack(Linter& lint, Extension extension, Span span) {
  const BrowserSet browsers = browsersWithout(lint, extension);
  if (browsers.empty()) return;
  reportRefusal(lint, browsers, span, format("the extension '{}'", kExtensionNames[extension]),
                portableFormOf(extension));
}

}  // namespace

void checkExtensions(Linter& lint) {
  for (const auto [extension, span] : lint.module.requirements) {
    // An enable-extension is refused at its directive.
    if (!isEnableExtension(extension)) reportLack(lint, extension, span);
  }
  for (const auto [extension, span] : lint.tree.extensions) {
    const bool isUsed = lint.module.used.has(extension);
    if (isEnableExtension(extension)) {
      reportLack(lint, extension, span);
      continue;
    }
    const BrowserSet browsers = browsersWhere(lint, [&, required = extension](const BrowserFacts& facts) {
      return facts.cannotRequire.has(required) || (!isUsed && facts.lacks.has(required));
    });
    if (browsers.empty()) continue;
    reportRefusal(lint, browsers, span, format("'requires {}'", kExtensionNames[extension]),
                  "leave it out, since a language extension works without the directive");
  }
}

}  // namespace umber::lint
