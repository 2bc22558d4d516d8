// Edges in falling order are often two arguments that changed places, and GLSL leaves them undefined.
#include "lint/linter.h"

namespace umber::lint {

void checkCrossedSmoothstep(Linter& lint) {
  const Module& module = lint.module;
  for (const ExprId call : lint.builtinCalls()) {
    if (!lint.isCallOf(call, Builtin::Smoothstep)) continue;
    const ExprId first = lint.tree[call].arguments()[0];
    const ExprId second = lint.tree[call].arguments()[1];
    const Constant* const low = module.values[first];
    const Constant* const high = module.values[second];
    if (!low || !high) continue;
    u32 crossed = 0;
    for (u32 i = 0; i < low->count; i++) crossed += low->lanes()[i].f > high->lanes()[i].f ? 1 : 0;
    if (crossed == 0) continue;
    const Span span = lint.tree[call].span;
    Diagnostic& finding = lint.report(
        {lint.tree[first].span.start, lint.tree[second].span.end},
        "the edges of 'smoothstep' are crossed, so it falls from 1 to 0: '{}' is above '{}'", first, second);
    if (crossed != low->count) continue;
    const auto swapEdges = [&] {
      finding.alsoEdit(lint.tree[first].span, module.textOf(second))
          .alsoEdit(lint.tree[second].span, module.textOf(first));
    };
    // Neither is safe: only the author knows which curve was meant.
    finding.fix("keep the falling curve, as '1 - smoothstep(…)'", Span::at(span.start), "(1 - ");
    swapEdges();
    finding.alsoEdit(Span::at(span.end), ")").fixes.push({"swap the edges, so that it rises", {}});
    swapEdges();
  }
}

}  // namespace umber::lint
