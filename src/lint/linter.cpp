#include "lint/linter.h"

#include "base/sort.h"
#include "sema/interface.h"

namespace umber::lint {

Vec<Finding> findLints(const Module& module, const Settings& settings) {
  return Linter(module, settings).run();
}

Linter::Linter(const Module& checked, const Settings& settings)
    : module(checked),
      tree(checked.tree),
      types(checked.types),
      settings(settings),
      isWhole_(tree.globals.size()),
      isReached_(tree.globals.size()),
      uses_(tree.decls.size()),
      letValues_(tree.decls.size()),
      silences_(tree.tokens) {
  findWholeGlobals();
  for (const GlobalId id : staticallyAccessed(module, module.entryPoints)) isReached_[id] = true;
  for (const GlobalId id : tree.globals.ids()) {
    if (isWhole(id) && module.declOf(id).kind == DeclKind::Function) surveyFunction(id);
  }
}

Vec<Finding> Linter::run() {
#define UMBER_RULE_FUNCTION(name, spelling) check##name,
  static constexpr void (*kChecks[])(Linter&) = {UMBER_LINT_RULES(UMBER_RULE_FUNCTION)};
#undef UMBER_RULE_FUNCTION
  for (u32 i = 0; i < kRuleCount; i++) {
    rule_ = static_cast<Rule>(i);
    ruleFindings_ = 0;
    if (settings.severities[i] != Severity::Off) kChecks[i](*this);
  }
  // Text with errors may not be the WGSL that it seems to be.
  for (Finding& finding : findings_) {
    for (Fix& fix : finding.diagnostic.fixes) fix.safe &= !module.hasErrors;
  }
  stableSort(findings_.slice(), [](const Finding& a, const Finding& b) {
    return a.diagnostic.span.start < b.diagnostic.span.start;
  });
  return findings_;
}

void Linter::findWholeGlobals() {
  Slice<const Span> holes = module.options.holes.ranges;
  for (const GlobalId id : tree.globals.ids()) {
    const Decl& decl = module.declOf(id);
    const u32 start = decl.attributes.empty() ? decl.span.start : decl.attributes[0].span.start;
    while (!holes.empty() && holes[0].end <= start) holes = holes.from(1);
    isWhole_[id] = !module.globals[id].hasErrors && (holes.empty() || holes[0].start >= decl.span.end);
  }
  isProgram_ = !module.entryPoints.empty() && module.options.holes.empty() && !module.hasErrors;
  for (const GlobalId id : module.order) {
    for (const ExprId use : module.globals[id].uses) {
      const GlobalId used = module.globalNamedBy(use);
      if (!isWhole(used) && module.declOf(used).kind != DeclKind::Function) isWhole_[id] = false;
    }
  }
}

void Linter::surveyFunction(GlobalId function) {
  wholeFunctions_.push(function);
  for (const DeclId local : tree[function].locals) {
    if (tree[local].kind == DeclKind::Let) letValues_[local] = throughLets(tree[local].initializer);
  }
  for (const ExprId id : tree[function].exprs) {
    const ExprInfo& info = module.exprs[id];
    if (info.has(ExprFlag::Stored)) {
      uses_[info.root].writes++;
    } else if (info.has(ExprFlag::Loaded)) {
      uses_[info.root].isRead = true;
    }
    const ExprKind kind = tree[id].kind;
    if (kind == ExprKind::AddressOf) uses_[info.root].hasAddress = true;
    if (kind == ExprKind::Binary) binaries_.push(id);
    if (kind == ExprKind::Call && info.callKind == CallKind::Builtin) builtinCalls_.push(id);
  }
}

bool Linter::isCallOf(ExprId id, Builtin builtin) const {
  return module.isCall(id, CallKind::Builtin) && module.builtinCalledBy(id) == builtin;
}

bool Linter::isOperation(ExprId id, Builtin op) const {
  return (tree[id].kind == ExprKind::Unary || tree[id].kind == ExprKind::Binary) && tree[id].op == op;
}

bool Linter::mayHaveEffects(ExprId root) const {
  for (const ExprId id : tree.subtree(root)) {
    if (module.isCall(id, CallKind::Function)) return true;
    if (module.isCall(id, CallKind::Builtin) && infoOf(module.builtinCalledBy(id)).writesPointer) return true;
  }
  return false;
}

// In postorder, the nodes and how many operands each has determine the tree.
bool Linter::areSame(ExprId a, ExprId b) const {
  const IdRange<ExprId> left = tree.subtree(a);
  const IdRange<ExprId> right = tree.subtree(b);
  if (left.size() != right.size()) return false;
  for (u32 i = 0; i < left.size(); i++) {
    const Expr& x = tree[left[i]];
    const Expr& y = tree[right[i]];
    if (x.kind != y.kind || x.op != y.op || x.argumentCount != y.argumentCount) return false;
    switch (x.kind) {
      case ExprKind::Literal:
        if (x.literal()->asInteger() != y.literal()->asInteger()) return false;
        break;
      case ExprKind::Name:
      case ExprKind::Callee:
        if (x.name() != y.name() || module.declNamedBy(left[i]) != module.declNamedBy(right[i])) return false;
        break;
      case ExprKind::Member:
        if (x.member() != y.member()) return false;
        break;
      default: break;
    }
  }
  return true;
}

Diagnostic& Linter::addFinding(Span span, Str message) {
  if (isFull() || silences_.covers(rule_, span.start)) return dropped_ = {};
  ruleFindings_++;
  const Severity severity = settings.severities[index(rule_)];
  return findings_.push({rule_, {severity, {}, span, message, {}, {}}}).diagnostic;
}

}  // namespace umber::lint
