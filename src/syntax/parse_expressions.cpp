#include "syntax/parser.h"

namespace umber {

inline Expr& Parser::addExpr(ExprKind kind, Mark start) {
  return tree_.exprs.elements().push({.kind = kind, .span = spanFrom(start.token), .first = start.first});
}

UMBER_COLD ExprId Parser::addError(Mark start) {
  global_.hasSyntaxErrors = true;
  addExpr(ExprKind::Error, start);
  return lastExpr();
}

ExprId Parser::parseExpression() {
  const Mark start = mark();
  if (++depth_ > limits::kExpressionDepth) reportLimit("levels of nesting", limits::kExpressionDepth);
  parseUnary();
  if (at_->kind >= Tok::Minus) {
    parseOperators(start, Level::OrElse);
    if (is(Tok::Question)) parseConditional(start);
  }
  depth_--;
  return lastExpr();
}

// Precedence climbing over a total order, which then checks that WGSL's partial order agrees.
// #operator-precedence-associativity
Parser::Level Parser::parseOperators(Mark left, Level minimum) {
  using enum Level;
  // From Builtin::Add on.
  static constexpr Level kLevels[] = {Sum,      Sum,      Product,  Product,  Product,  And,
                                      Or,       Xor,      Shift,    Shift,    Relation, Relation,
                                      Relation, Relation, Relation, Relation, AndThen,  OrElse};
  // For each level, those that its left operand can have without parentheses.
  using Levels = EnumSet<Level, u16>;
  constexpr Levels kArithmetic{Unary, Product, Sum, Shift};
  static constexpr Levels kOperands[] = {{},
                                         kArithmetic | Levels(Relation, OrElse),
                                         kArithmetic | Levels(Relation, AndThen),
                                         kArithmetic,
                                         {Unary, Or},
                                         {Unary, Xor},
                                         {Unary, And},
                                         {Unary},
                                         {Unary, Product, Sum},
                                         {Unary, Product}};
  const auto nextLevel = [this] {
    const bool isBinary = at_->kind >= Tok::Minus && at_->kind != Tok::Question;
    return isBinary ? kLevels[index(at_->op) - index(Builtin::Add)] : None;
  };

  Level leftLevel = Unary;
  for (Level level = nextLevel(); level >= minimum; leftLevel = level, level = nextLevel()) {
    const Token* const op = at_;
    const Levels allowed = kOperands[index(level)];
    if (!allowed.has(leftLevel)) {
      reportGrouping(op, spanFrom(left.token), leftLevel == Relation && level == Relation);
    }
    const bool shortCircuits = level <= AndThen;
    if (shortCircuits) {
      const ExprId condition = lastExpr();
      Expr& guard = addExpr(ExprKind::Guard, left);
      guard.op = op->op;
      guard.left = condition;
    }
    const ExprId leftId = lastExpr();

    Token* const split = is(Tok::MinusMinus) ? at_ : nullptr;
    if (split != nullptr) {
      // `a--b` subtracts `-b`: the token's second half stays to be read.
      at_->kind = Tok::Minus;
      at_->span.start++;
    } else {
      at_++;
    }
    const Mark right = mark();
    parseUnary();
    if (nextLevel() > level && !allowed.has(parseOperators(right, static_cast<Level>(index(level) + 1)))) {
      reportGrouping(op, spanFrom(right.token), false);
    }

    const ExprId rightId = lastExpr();
    Expr& operation = addExpr(shortCircuits ? ExprKind::ShortCircuit : ExprKind::Binary, left);
    operation.op = op->op;
    operation.left = leftId;
    operation.right = rightId;
    if (shortCircuits) tree_.exprs[leftId].right = lastExpr();
    if (split != nullptr) {
      split->kind = Tok::MinusMinus;
      split->span.start--;
    }
  }
  return leftLevel;
}

void Parser::parseUnary() {
  const Token* const firstPrefix = at_;
  while (isPrefixOperator(at_->kind)) at_++;
  const Mark start = mark();
  parsePrimary();

  for (;;) {
    const ExprId object = lastExpr();
    if (accept(Tok::Dot)) {
      if (!is(Tok::Identifier)) repairMemberName();
      const Symbol member = accept(Tok::Identifier) ? at_[-1].symbol : Symbol::None;
      Expr& access = addExpr(ExprKind::Member, start);
      access.left = object;
      access.member = member;
    } else if (accept(Tok::LeftBracket)) {
      const ExprId position = parseExpression();
      expect(Tok::RightBracket);
      Expr& access = addExpr(ExprKind::Index, start);
      access.left = object;
      access.right = position;
    } else {
      break;
    }
  }

  for (const Token* prefix = start.token; prefix-- != firstPrefix;) {
    const Tok kind = prefix->kind;
    for (u32 count = kind == Tok::MinusMinus ? 2 : 1; count-- > 0;) {
      const ExprId operand = lastExpr();
      Expr& operation = addExpr(ExprKind::Unary, {prefix, start.first});
      operation.span.start += count;
      operation.left = operand;
      if (kind == Tok::Star || kind == Tok::Amp) {
        operation.kind = kind == Tok::Star ? ExprKind::Deref : ExprKind::AddressOf;
      } else {
        operation.op = kind == Tok::Bang    ? Builtin::Not
                       : kind == Tok::Tilde ? Builtin::Complement
                                            : Builtin::Negate;
      }
    }
  }
}

inline void Parser::parsePrimary() {
  const Mark start = mark();
  if (accept(Tok::Identifier)) {
    if (isAny({Tok::LeftParen, Tok::TemplateStart})) {
      parseNameOrCall();
    } else {
      addExpr(ExprKind::Name, start).name = start.token->symbol;
    }
  } else if (accept(Tok::LeftParen)) {
    parseExpression();
    expect(Tok::RightParen);
  } else {
    const Constant* value = nullptr;
    if (is(Tok::Literal)) value = at_->literal;
    if (isAny({Tok::True, Tok::False})) value = booleans_[is(Tok::True) ? 1 : 0];
    if (value == nullptr) return repairOperand();
    at_++;
    addExpr(ExprKind::Literal, start).literal = value;
  }
}

// The name has been read.
void Parser::parseNameOrCall() {
  const Mark start{at_ - 1, tree_.exprs.nextId()};
  const auto setArguments = [](Expr& expr, Slice<const ExprId> arguments) {
    expr.argumentIds = arguments.data();
    expr.argumentCount = static_cast<u16>(arguments.size());
  };
  Slice<const ExprId> arguments;
  if (accept(Tok::TemplateStart)) arguments = parseList(Tok::TemplateEnd);
  Expr& name = addExpr(is(Tok::LeftParen) ? ExprKind::Callee : ExprKind::Name, start);
  name.name = start.token->symbol;
  setArguments(name, arguments);
  if (!accept(Tok::LeftParen)) return;

  const ExprId callee = lastExpr();
  arguments = accept(Tok::RightParen) ? Slice<const ExprId>() : parseList(Tok::RightParen);
  Expr& call = addExpr(ExprKind::Call, start);
  call.left = callee;
  setArguments(call, arguments);
}

ExprId Parser::parseType() {
  const Mark start = mark();
  if (!is(Tok::Identifier)) [[unlikely]] {
    if (is(Tok::At) ? spells(at_ + 1, UMBER_NAMES("stride"))
                    : is(Tok::LeftBracket) && at_[1].kind == Tok::LeftBracket) {
      parseDeclarationAttributes();
    }
    if (!skipRepeatedToken() && !is(Tok::Identifier)) failExpecting("a type");
  }
  const Token* const name = at_;
  if (!accept(Tok::Identifier)) return addError(start);
  // No comparison follows a type, so a `<` that found no partner starts its template list all the same.
  Slice<const ExprId> arguments;
  if (is(Tok::TemplateStart) || at_->isOperator(Builtin::Less)) {
    at_++;
    arguments = parseList(Tok::TemplateEnd);
  }
  Expr& type = addExpr(ExprKind::Name, {name, start.first});
  type.name = name->symbol;
  type.argumentIds = arguments.data();
  type.argumentCount = static_cast<u16>(arguments.size());
  return lastExpr();
}

// One or more expressions and the closer, after the opener.
Slice<const ExprId> Parser::parseList(Tok closer) {
  const u32 start = listItems_.size();
  for (;;) {
    listItems_.push(parseExpression());
    const bool separated = accept(Tok::Comma);
    if (accept(closer) || (!separated && !continueList(closer))) break;
  }
  if (listItems_.size() - start > limits::kArguments) {
    reportLimit("arguments", limits::kArguments);
    listItems_.truncate(start);
  }
  return takeList(start);
}

Slice<const ExprId> Parser::takeList(u32 start) {
  const Slice<ExprId> list = copySlice(listItems_.slice().from(start));
  listItems_.truncate(start);
  return list;
}

}  // namespace umber
