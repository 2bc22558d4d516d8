// #expression-grammar
#include <array>

#include "syntax/repair/repairs.h"

namespace umber {
namespace {

constexpr TokSet kItemEnds{Tok::Comma, Tok::RightParen, Tok::TemplateEnd};

void setArguments(Expr& expr, Slice<const ExprId> arguments) {
  expr.argumentIds = arguments.data();
  expr.argumentCount = static_cast<u16>(arguments.size());
}

// template_elaborated_ident or call_expression, after the name at `start`
void parseTemplateListOrCall(Parser& p, Mark start) {
  const Slice<const ExprId> templateArguments =
      p.accept(Tok::TemplateStart) ? parseList(p, Tok::TemplateEnd) : Slice<const ExprId>();
  Expr& name = p.addExpr(p.is(Tok::LeftParen) ? ExprKind::Callee : ExprKind::Name, start);
  name.storedName = start.token->symbol();
  setArguments(name, templateArguments);
  if (!p.accept(Tok::LeftParen)) return;

  const ExprId callee = p.tree.lastExpr();
  const Slice<const ExprId> arguments =
      p.accept(Tok::RightParen) ? Slice<const ExprId>() : parseList(p, Tok::RightParen);
  Expr& call = p.addExpr(ExprKind::Call, start);
  call.storedLeft = callee;
  setArguments(call, arguments);
}

// primary_expression
void parsePrimary(Parser& p, Mark start) {
  if (p.accept(Tok::Identifier)) {
    if (p.isAny({Tok::LeftParen, Tok::TemplateStart})) return parseTemplateListOrCall(p, start);
    p.addExpr(ExprKind::Name, start).storedName = start.token->symbol();
  } else if (p.accept(Tok::LeftParen)) {
    parseExpression(p);
    expect(p, Tok::RightParen);
  } else {
    const Constant* value = p.is(Tok::Literal) ? p.at()->literal() : nullptr;
    if (p.isAny({Tok::True, Tok::False})) value = p.booleans[p.is(Tok::True) ? 1 : 0];
    if (value == nullptr) return repair::operand(p);
    p.take();
    p.addExpr(ExprKind::Literal, start).storedLiteral = value;
  }
}

// singular_expression
void parseSingular(Parser& p, Mark start) {
  for (parsePrimary(p, start);;) {
    const ExprId object = p.tree.lastExpr();
    if (p.accept(Tok::Dot)) {
      const Symbol member =
          p.is(Tok::Identifier) || repair::memberName(p) ? p.take()->symbol() : Symbol::None;
      Expr& access = p.addExpr(ExprKind::Member, start);
      access.storedLeft = object;
      access.storedMember = member;
    } else if (p.accept(Tok::LeftBracket)) {
      const ExprId position = parseExpression(p);
      expect(p, Tok::RightBracket);
      Expr& access = p.addExpr(ExprKind::Index, start);
      access.storedLeft = object;
      access.storedRight = position;
    } else {
      return;
    }
  }
}

// Applies the operator at `start` to the last expression.
Expr& addPrefixOperation(Parser& p, Mark start) {
  const ExprId operand = p.tree.lastExpr();
  Expr& operation = p.addExpr(ExprKind::Unary, start);
  operation.storedLeft = operand;
  switch (start.token->kind) {
    case Tok::Star: operation.kind = ExprKind::Deref; break;
    case Tok::Amp: operation.kind = ExprKind::AddressOf; break;
    case Tok::Bang: operation.op = Builtin::Not; break;
    case Tok::Tilde: operation.op = Builtin::Complement; break;
    default: operation.op = Builtin::Negate; break;
  }
  return operation;
}

constexpr auto kPrecedences = [] {
  std::array<Precedence, kBuiltinCount> table{};
  for (u32 op = 0; op < kBuiltinCount; op++) table[op] = precedenceOf(static_cast<Builtin>(op));
  return table;
}();

// By a table, as the operator cannot be predicted.
Precedence nextPrecedence(const Parser& p) {
  return p.isAny(kBinaryOperators) ? kPrecedences[index(p.at()->op)] : Precedence::None;
}

// `a--b` subtracts `-b`: the right operand starts in the middle of the token.
UMBER_COLD void parseAfterFirstMinus(Parser& p) {
  const Mark right = p.mark();
  parseUnary(p);
  p.tree.exprs.elements().pop();
  parseOperators(p, right.token, right.first, Precedence::Sum);
  for (ExprId id = p.tree.lastExpr(); p.tree[id].kind == ExprKind::Binary; id = p.tree[id].left()) {
    p.tree.exprs[id].span.start++;
  }
}

// Whether the current token is a name or a sound literal, and one of `followers` comes after it.
UMBER_INLINE bool isAtLeaf(const Parser& p, TokSet followers) {
  return followers.has(p.peek()) && p.isAny({Tok::Identifier, Tok::Literal}) && p.at()->hasMeaning();
}

UMBER_INLINE ExprId parseLeaf(Parser& p) {
  const ExprId id = p.tree.exprs.nextId();
  Expr& leaf = *p.tree.exprs.elements().extend(1);
  const Token* const token = p.take();
  const bool isName = token->reading == Tok::Identifier;
  // Both are read, so that choosing takes no branch. A name has no arguments, so any pointer will do for
  // them.
  const Symbol name = token->storedSymbol;
  const Constant* const literal = token->storedLiteral;
  leaf = {.kind = isName ? ExprKind::Name : ExprKind::Literal,
          .span = token->span,
          .first = id,
          .storedName = isName ? name : Symbol::None,
          .storedLiteral = literal};
  return id;
}

// unary_expression. Most are one name or literal, which this reads without a call.
UMBER_INLINE void parseOperand(Parser& p) {
  constexpr TokSet kPostfixes{Tok::Dot, Tok::LeftBracket, Tok::LeftParen, Tok::TemplateStart};
  if (!isAtLeaf(p, TokSet::all() - kPostfixes)) return parseUnary(p);
  parseLeaf(p);
}

// From the operator on.
void parseRightOperand(Parser& p, Precedence precedence) {
  if (p.is(Tok::MinusMinus)) return parseAfterFirstMinus(p);
  const Token* const op = p.take();
  const Mark right = p.mark();
  parseOperand(p);
  if (!bindsTighter(nextPrecedence(p), precedence)) return;
  if (!needsNoParentheses(parseOperators(p, right.token, right.first, precedence), Side::Right, precedence))
    repair::grouping(p, op, right.token);
}

}  // namespace

// expression
ExprId parseExpression(Parser& p) {
  const Mark start = p.mark();
  checkLimit(p, ++p.depth, limits::kExpressionDepth, "levels of nesting");
  parseOperand(p);
  if (p.isAny(kAfterOperand)) {
    parseOperators(p, start.token, start.first, Precedence::None);
    if (p.is(Tok::Question)) repair::conditional(p, start.token, start.first);
  }
  p.depth--;
  return p.tree.lastExpr();
}

// From multiplicative_expression to short_circuit_or_expression. It climbs C's total order, and then
// checks that WGSL's partial order agrees.
Precedence parseOperators(Parser& p, const Token* start, ExprId first, Precedence outer) {
  const Mark left{start, first};
  for (Precedence before = Precedence::Unary;;) {
    const Precedence precedence = nextPrecedence(p);
    if (!bindsTighter(precedence, outer)) return before;
    const Builtin op = p.at()->op;
    if (!needsNoParentheses(before, Side::Left, precedence)) repair::grouping(p, p.at(), left.token);
    if (isShortCircuit(precedence)) {
      const ExprId condition = p.tree.lastExpr();
      Expr& guard = p.addExpr(ExprKind::Guard, left);
      guard.op = op;
      guard.storedLeft = condition;
    }
    const ExprId leftId = p.tree.lastExpr();
    parseRightOperand(p, precedence);
    const ExprId rightId = p.tree.lastExpr();
    Expr& operation = p.addExpr(isShortCircuit(precedence) ? ExprKind::ShortCircuit : ExprKind::Binary, left);
    operation.op = op;
    operation.storedLeft = leftId;
    operation.storedRight = rightId;
    if (isShortCircuit(precedence)) p.tree.exprs[leftId].storedRight = p.tree.lastExpr();
    before = precedence;
  }
}

// unary_expression. Loops read its operators, of which there can be any number.
void parseUnary(Parser& p) {
  const Token* const firstPrefix = p.at();
  while (p.isAny(kPrefixOperators)) p.take();
  const Mark start = p.mark();
  parseSingular(p, start);
  for (const Token* prefix = start.token; prefix-- != firstPrefix;) {
    if (prefix->kind == Tok::MinusMinus) addPrefixOperation(p, {prefix, start.first}).span.start++;
    addPrefixOperation(p, {prefix, start.first});
  }
}

// type_specifier
ExprId parseType(Parser& p) {
  const Mark start = p.mark();
  if (!p.is(Tok::Identifier) && !repair::typeName(p)) return repair::addError(p, start);
  const Token* const name = p.take();
  const Slice<const ExprId> arguments = parseTemplateListIfAny(p);
  Expr& type = p.addExpr(ExprKind::Name, {name, start.first});
  type.storedName = name->symbol();
  setArguments(type, arguments);
  return p.tree.lastExpr();
}

// template_list
Slice<const ExprId> parseTemplateListIfAny(Parser& p) {
  if (!p.is(Tok::TemplateStart) && !p.at()->isOperator(Builtin::Less)) return {};
  p.take();
  return parseList(p, Tok::TemplateEnd);
}

// expression_comma_list or template_arg_comma_list
Slice<const ExprId> parseList(Parser& p, Tok closer) {
  // Most items are one name or literal, and most lists have one item.
  const bool mayNest = p.depth < limits::kExpressionDepth;
  if (p.peek() == closer && isAtLeaf(p, TokSet::all()) && mayNest) {
    const ExprId* const item = make<ExprId>(parseLeaf(p));
    p.take();
    return {item, 1};
  }
  const u32 list = p.tree.exprLists.open();
  for (bool goesOn = true; goesOn;) {
    p.tree.exprLists.push(isAtLeaf(p, kItemEnds) && mayNest ? parseLeaf(p) : parseExpression(p));
    const bool isSeparated = p.accept(Tok::Comma);
    goesOn = !p.accept(closer) && (isSeparated || repair::afterListItem(p, closer));
  }
  const Slice<const ExprId> items = p.tree.exprLists.close(list);
  return checkLimit(p, items.size(), limits::kArguments, "arguments") ? items : Slice<const ExprId>();
}

}  // namespace umber
