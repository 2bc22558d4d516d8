// Statements whose target cannot be written.
#include "sema/explain/explainer.h"

namespace umber {
namespace {

// The atomic function that does what `target = target op value` does, less its "atomic". Or null.
const char* atomicUpdateFor(Builtin op) {
  switch (op) {
    case Builtin::Add: return "Add";
    case Builtin::Subtract: return "Sub";
    case Builtin::And: return "And";
    case Builtin::Or: return "Or";
    case Builtin::Xor: return "Xor";
    default: return nullptr;
  }
}

const char* keywordOf(DeclKind kind) {
  return kind == DeclKind::Let ? "let" : kind == DeclKind::Const ? "const" : "override";
}

}  // namespace

void Explainer::unassignable(const Stmt& stmt) {
  const ExprId id = stmt.target();
  const ExprInfo& target = info(id);
  if (target.isMemoryView() && info(target.root).access != Access::Read) {
    error(Code::NotAssignable, spanOf(id), "'{}' cannot be assigned whole, because '{}' is not constructible",
          id, target.type);
    return;
  }
  if (typeOf(id).kind == TypeKind::Pointer) {
    const bool assignsPointer = stmt.kind == StmtKind::Assign && typeOf(stmt.value).kind == TypeKind::Pointer;
    Diagnostic& diagnostic =
        error(Code::NotAssignable, spanOf(id),
              "'{}' is a pointer, which cannot be changed: write through it with '*'", id);
    // A step may have been meant to move the pointer.
    if (!assignsPointer) diagnostic.fix("add '*'", Span::at(spanOf(id).start), "*").safe(exists(stmt.value));
    return;
  }

  const DeclId culprit = target.isMemoryView() ? target.root : declarationBehind(id);
  if (!exists(culprit)) {
    error(Code::NotAssignable, spanOf(id), "'{}' is a value, not a variable", id);
    return;
  }
  if (!isFirstComplaintAbout(culprit)) return;
  const Decl& decl = tree_[culprit];
  const AddressSpace space = info(culprit).space;
  const bool isStorage = target.isMemoryView() && space == AddressSpace::Storage;
  const Str reason = target.isMemoryView()
                         ? format(isStorage ? "it is read-only storage, and needs 'read_write' access"
                                            : "the '{}' address space is read-only",
                                  kAddressSpaceNames.phrase(space))
                         : format(decl.kind == DeclKind::Parameter
                                      ? "it is a parameter, so copy it to a 'var', or take a pointer"
                                      : "it is declared with '{}', and only a 'var' can change",
                                  keywordOf(decl.kind));
  Diagnostic& diagnostic = noteDeclaration(
      error(Code::NotAssignable, spanOf(id), "'{}' cannot be assigned: {}", culprit, reason), culprit);
  if (isStorage && !decl.templateArguments.empty()) {
    // Not safe: the host's layout must change with it.
    const Span modes{spanOf(decl.templateArguments[0]).end, spanOf(decl.templateArguments.back()).end};
    diagnostic.fix("make it 'var<storage, read_write>'", modes, ", read_write");
  } else if (!target.isMemoryView()) {
    offerVariable(diagnostic, culprit, id);
  }
}

// Makes a variable of a parameter or of a local value.
void Explainer::offerVariable(Diagnostic& diagnostic, DeclId id, ExprId use) {
  const Decl& decl = tree_[id];
  if (decl.kind == DeclKind::Parameter) {
    const Global& function = globalAround(use);
    const Str renamed = format("{}_in", module_.nameOf(id));
    if (exists(module_.symbols.find(renamed)) || function.hasSyntaxErrors) return;
    diagnostic.fix("copy it to a 'var', which the caller does not see", decl.nameSpan, renamed)
        .alsoEdit(Span::at(firstToken(tree_[function.body].span).span.end),
                  format("\n  var {} = {};", module_.nameOf(id), renamed));
    return;
  }
  const Token& keyword = firstToken(decl.span);
  if (!exists(decl.owner) || (keyword.kind != Tok::Let && keyword.kind != Tok::Const)) return;
  // After `let p = list[i];`, writing `p.x` may have been meant for the list. And a constant may be abstract.
  const bool mayBeAlias = info(decl.initializer).isMemoryView() && tree_[use].kind != ExprKind::Name;
  diagnostic.fix("declare it with 'var'", keyword.span, "var").safe(keyword.kind == Tok::Let && !mayBeAlias);
  const DeclInfo& original = info(info(decl.initializer).root);
  if (mayBeAlias && tree_[use].kind != ExprKind::AddressOf && original.access == Access::ReadWrite &&
      !exists(decl.type)) {
    diagnostic.fix("make it a pointer, so that the original changes",
                   Span::at(spanOf(decl.initializer).start), "&");
  }
}

ExprId Explainer::atomicOperandOf(const Stmt& stmt) const {
  const Expr& value = tree_[stmt.value];
  const bool updates = stmt.kind == StmtKind::Compound ||
                       (value.kind == ExprKind::Binary && atomicUpdateFor(value.op) != nullptr &&
                        module_.textOf(value.left()) == module_.textOf(stmt.target()) &&
                        tree_.tokens.withParentheses(value.span).start == spanOf(value.left()).start);
  return updates ? value.right() : stmt.value;
}

void Explainer::atomicAssignment(const Stmt& stmt) {
  Diagnostic& diagnostic =
      error(Code::NotAssignable, spanOf(stmt.target()),
            "'{}' is an atomic: write it with 'atomicStore', or update it with 'atomicAdd' and the like",
            stmt.target());
  const ExprId operand = atomicOperandOf(stmt);
  const char* const function = !exists(operand)        ? (stmt.kind == StmtKind::Increment ? "Add" : "Sub")
                               : operand == stmt.value ? "Store"
                                                       : atomicUpdateFor(tree_[stmt.value].op);
  if (!function) return;
  const Tokens& tokens = tree_.tokens;
  const Span target = tokens.withParentheses(spanOf(stmt.target()));
  // From the assignment's operator up to the operand's.
  const Token* const first = tokens.from(target.end);
  const Token* const last =
      exists(operand) ? tokens.before(tokens.withParentheses(spanOf(operand)).start) : first;
  const bool followsComment = !tokens.commentsBefore(first).empty();
  diagnostic.fix(format("call 'atomic{}'", function), Span::at(target.start), format("atomic{}(&", function))
      .alsoEdit({followsComment ? first->span.start : target.end, last->span.end},
                exists(operand) ? "," : ", 1)")
      .safe();
  if (exists(operand)) diagnostic.alsoEdit(Span::at(stmt.span.end), ")");
  // A store of what was just loaded is a race.
  for (const ExprId part : tree_.subtree(operand)) {
    if (info(part).root == info(stmt.target()).root) diagnostic.safe(false);
  }
}

void Explainer::badIncrement(const Stmt& stmt, bool isThroughSwizzle) {
  const char* const sign = stmt.kind == StmtKind::Increment ? "+" : "-";
  const Type& type = typeOf(stmt.target());
  Diagnostic& diagnostic = error(
      Code::TypeMismatch, stmt.span, "'{}{}' needs a variable of type 'i32' or 'u32', but '{}' is {}'{}'",
      sign, sign, stmt.target(), isThroughSwizzle ? "a swizzle of " : "", info(stmt.target()).type);
  const Token* const step = tree_.tokens.before(stmt.span.end);
  if (type.isScalarOrVector() && type.scalar != Scalar::Bool &&
      (step->kind == Tok::PlusPlus || step->kind == Tok::MinusMinus)) {
    diagnostic.fix(format("use '{}= 1'", sign), step->span, format(" {}= 1", sign)).safe();
  }
}

}  // namespace umber
