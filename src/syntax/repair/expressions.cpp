#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

// The name in the last call, from the expression `first` on, that may do more than give a value.
Span lastCallWithEffects(const Parser& p, ExprId first) {
  Span found;
  for (const ExprId id : IdRange<ExprId>{first, p.tree.exprs.nextId()}) {
    if (p.tree[id].kind != ExprKind::Callee) continue;
    const Token* const name = p.tokens().from(p.tree[id].span.start);
    const bool isUsers = index(name->symbol()) >= kFirstUserSymbol && !namesType(p, name);
    if (isUsers || p.textOf(name).starts_with("atomic")) found = name->span;
  }
  return found;
}

}  // namespace

void operand(Parser& p) {
  const Mark start = p.mark();
  if (p.accept(Tok::Literal)) {
    p.errors.damaged = true;  // The lexer has reported it.
  } else if (!p.isHalted() && explainForeignOperand(p)) {
    fail(p);
  } else {
    failExpecting(p, p.at() == p.statementStart() ? "a statement" : "an expression");
  }
  addError(p, start);
}

bool memberName(Parser& p) {
  if (skipRepeated(p) && p.is(Tok::Identifier)) return true;
  failExpecting(p, "the name of a member");
  return false;
}

// Neither a comma nor the closer follows the item.
bool afterListItem(Parser& p, Tok closer) {
  if (const Token* angle = closer == Tok::TemplateEnd ? explainSemicolonInArray(p, p.at()) : nullptr) {
    // An array within this list has been taken for a comparison, and so the type is lost.
    if (p.tree[p.tree.lastExpr()].kind == ExprKind::Binary || !angle->isOperator(Builtin::Greater)) {
      p.moveTo(angle);
      fail(p);
      return false;
    }
    angle->reading = Tok::TemplateEnd;
    p.skip();
    return true;
  }
  const bool isMember = p.is(Tok::Identifier) && p.peek() == Tok::Colon;
  const bool isStatement = TokSet(Tok::Equal, Tok::LeftBrace).has(afterType(p.at())->kind);
  if (!p.isAny(kExpressionStarts - Tok::LeftParen) || isMember || isStatement || isAtWordOperator(p)) {
    missingToken(p, closer);
    return false;
  }
  p.errors.reportExpected(Tok::Comma);
  // It may be a bracket that is missing.
  if (unclosedBrackets(p) == 0) p.errors.offerAfterPrevious(",");
  p.errors.damaged = true;
  return true;
}

void grouping(Parser& p, const Token* op, const Token* first) {
  const Span operand = p.extentFrom(first);
  const Builtin inner = p.tree[p.tree.lastExpr()].op;
  const Diagnostic& latest = p.errors.latest();
  // One report, with one fix, stands for all those of a statement.
  if (latest.code == Code::NeedsParentheses && latest.span.start >= p.statementStart()->span.start) {
    p.errors.alsoEdit(Span::at(operand.start), "(");
  } else if (precedenceOf(op->op) == Precedence::Relation && precedenceOf(inner) == Precedence::Relation) {
    p.errors.report(Code::NeedsParentheses, op,
                    "'{}' cannot follow another comparison; join the two with '&&', or add parentheses");
    p.errors.damaged = true;
    return;
  } else {
    p.errors
        .report(Code::NeedsParentheses, op, "'{}' cannot be mixed with the {} without parentheses",
                format("'{}' in '{}'", spelling(inner), abbreviate(p.textFrom(first))))
        .fix("add parentheses", Span::at(operand.start), "(");
  }
  p.errors.alsoEdit(Span::at(operand.end), ")");
}

// From the `?` of `condition ? a : b`, and of any further ones in its last operand.
void conditional(Parser& p, const Token* first, ExprId firstNode) {
  const Mark start{first, firstNode};
  const Token* const question = p.at();
  Vec<Str> operands;  // Each condition, and the value that it chooses.
  const Token* last = start.token;
  while (p.is(Tok::Question)) {
    operands.push(p.textFrom(last));
    const Token* const chosen = p.skip() + 1;
    parseExpression(p);
    operands.push(p.textFrom(chosen));
    expect(p, Tok::Colon);
    const Mark rest = p.mark();
    parseUnary(p);
    parseOperators(p, rest.token, rest.first, Precedence::None);
    last = rest.token;
  }
  Diagnostic& error = p.errors.report(
      Code::ForeignSyntax, question,
      "WGSL has no '?:'; use 'select(if_false, if_true, condition)', which evaluates both values");
  // No statement is lost, so unlike `addError` this leaves the function's control flow to be judged.
  const Span whole = p.addExpr(ExprKind::Error, start).span;
  if (!p.errors.latestIsShown() || whole.size() > kLongestSearch) return;
  p.errors.diagnostics.mute(whole);
  const Span effect = lastCallWithEffects(p, start.first);
  if (effect.start > question->span.start) {
    error.note(effect, "so this call would always run; to choose whether it does, use 'if'");
    return;
  }
  Text call;
  for (u32 i = 0; i < operands.size(); i += 2) call.add("select(");
  call.add(p.textFrom(last));
  while (!operands.empty()) {
    const Str chosen = operands.pop();
    call.format(", {}, {})", chosen, operands.pop());
  }
  // The condition comes last, so a call in it would run after the values have been read.
  error.replaceWith(whole, call.str()).safe(effect.size() == 0);
  // The fix moves the operands, so it cannot be combined with one inside them.
  for (const Diagnostic& inner : p.errors.diagnostics.list()) {
    if (&inner != &error && whole.contains(inner.span.start)) error.fixes.clear();
  }
}

}  // namespace umber::repair
