// Statements and expressions as other languages write them.
#include "syntax/parser.h"

namespace umber {

// At a statement that is no assignment and starts with no keyword. Says whether it read the statement;
// if not, it may have turned the first word into a keyword.
UMBER_NOINLINE bool Parser::parseForeignStatement(StmtId id) {
  if (at_->isHole()) return parseStatementHole(id);
  const bool isCall = is(Tok::Identifier) && at_[1].kind == Tok::LeftParen;
  if (isCall ? afterParentheses(at_ + 1)->kind == Tok::Semicolon : !isAny({Tok::Identifier, Tok::Hash})) {
    return false;
  }
  Decl decl;

  if (is(Tok::Hash)) {
    if (parsePreprocessorLine(decl)) declareLocal(id, decl);
    return true;
  }
  if (spells(at_, UMBER_NAMES("do")) && at_[1].kind == Tok::LeftBrace) {
    parseDoWhile(id);
    return true;
  }
  if (spells(at_, UMBER_NAMES("fallthrough"))) {
    failWith(Code::OutdatedSyntax,
             "WGSL has no '$'; list the selectors of the cases together, as in 'case 1, 2'");
    return true;
  }

  const Tok next = at_[1].kind;
  if (!namesType(at_) && !isRepeated(at_ + 1)) {
    TokSet keywords;
    if (next == Tok::Semicolon) keywords = {Tok::Break, Tok::Continue, Tok::Discard, Tok::Return};
    if (next == Tok::If) keywords = Tok::Break;
    if (next == Tok::LeftBrace) keywords = Tok::Loop;
    if (next == Tok::TemplateStart && endOfType(at_)->kind == Tok::Identifier) keywords = Tok::Var;
    if (next == Tok::Identifier && TokSet(Tok::Equal, Tok::Colon).has(at_[2].kind)) {
      keywords = {Tok::Let, Tok::Var, Tok::Const};
    } else if (kExpressionStarts.has(next)) {
      const bool isHeader =
          isCall ? afterParentheses(at_ + 1)->kind == Tok::LeftBrace || bodyFollows() : bodyFollows();
      keywords = isHeader ? TokSet(Tok::If, Tok::While, Tok::Switch, Tok::For)
                          : TokSet(Tok::Return, Tok::ConstAssert);
    }
    if (respellKeyword(keywords)) return false;
  }
  if (!isTypeThenName()) return false;
  parseForeignVariable(decl);
  declareLocal(id, decl);
  return true;
}

UMBER_COLD void Parser::parseDoWhile(StmtId id) {
  const Token* const keyword = at_++;
  const StmtId body = parseBlock(keyword, BlockKind::Loop, id);
  Stmt& loop = tree_.stmts[id];
  loop.kind = StmtKind::Loop;
  loop.span = spanFrom(keyword);
  loop.body = body;
  global_.hasSyntaxErrors = true;
  report(Code::ForeignSyntax, keyword,
         "WGSL has no 'do'; use a 'loop' that ends with 'continuing { break if … }'");
  const Token* const rest = at_;
  if (!accept(Tok::While)) return;
  if (const Token* end = afterParentheses(at_); is(Tok::LeftParen) && end->kind == Tok::Semicolon) {
    latest_->fix("use 'loop'", keyword->span, "loop");
    alsoEdit(rest[-1].span.start, at_->span.start, "continuing { break if !");
    alsoEdit(end->span.end, end->span.end, " } }");
  }
  fail();
  recover(rest, Resume::Statement);
}

UMBER_COLD void Parser::parsePrefixIncrement(StmtId id) {
  const Token* const op = at_++;
  parseUnary();
  report(Code::ForeignSyntax, op, "'$' goes after its variable");
  offerRewrite(op, format("{}{}", textFrom(op + 1), textOf(op)));
  Stmt& stmt = tree_.stmts[id];
  stmt.kind = op->kind == Tok::PlusPlus ? StmtKind::Increment : StmtKind::Decrement;
  stmt.target = lastExpr();
  stmt.span = spanFrom(op);
}

// From the `?` of `condition ? a : b`, and of any further ones in its last operand.
UMBER_COLD void Parser::parseConditional(Mark start) {
  const Token* const question = at_;
  Vec<Str> operands;  // Each condition, and the value that it chooses.
  const Token* last = start.token;
  while (is(Tok::Question)) {
    operands.push(textFrom(last));
    const Token* const chosen = ++at_;
    parseExpression();
    operands.push(textFrom(chosen));
    expect(Tok::Colon);
    const Mark rest = mark();
    parseUnary();
    parseOperators(rest, Level::OrElse);
    last = rest.token;
  }
  report(Code::ForeignSyntax, question,
         "WGSL has no '?:'; use 'select(if_false, if_true, condition)', which evaluates both values");
  // No statement is lost, so unlike `addError` this leaves the function's control flow to be judged.
  tree_.exprs.add({.kind = ExprKind::Error, .span = spanFrom(start.token), .first = start.first});
  if (latest_ == &unreported_ || spanFrom(start.token).size() > kLongestSearch) return;
  Text call;
  for (u32 i = 0; i < operands.size(); i += 2) call.add("select(");
  call.add(textFrom(last));
  while (!operands.empty()) {
    const Str chosen = operands.pop();
    call.format(", {}, {})", chosen, operands.pop());
  }
  offerRewrite(start.token, call.str());
  // The fix moves the operands, so it cannot be combined with one inside them.
  for (Diagnostic& inner : diagnostics_.list()) {
    if (&inner != latest_ && spanFrom(start.token).contains(inner.span.start)) latest_->fixes.clear();
  }
  diagnostics_.mute(spanFrom(start.token));
}

UMBER_COLD bool Parser::isForeignOperator() const { return spells(at_, UMBER_NAMES("and", "or", "as")); }

// After the `(T)` of `(T)x`.
UMBER_COLD void Parser::reportCast() {
  const Token* const type = at_ - 2;
  const Span cast{type[-1].span.start, type[1].span.end};
  report(Code::ForeignSyntax, cast.start, cast.end,
         "WGSL has no casts; convert with a call, such as 'f32(x)'");
  const Token* last = at_ + (is(Tok::Identifier) && at_[1].kind == Tok::LeftParen ? 1 : 0);
  if (last->kind == Tok::LeftParen) last = afterParentheses(last) - 1;
  while (last[1].kind == Tok::Dot && last[2].kind == Tok::Identifier) last += 2;
  if (last[1].kind == Tok::LeftBracket || last < at_) return;
  const Str translated = translateType(textOf(type));
  latest_->fix("call the constructor", cast, format("{}(", translated.empty() ? textOf(type) : translated));
  alsoEdit(last->span.end, last->span.end, ")");
}

// Explains a token that follows an operand or a type where `expected` should. Says whether it did.
UMBER_COLD bool Parser::explainForeignOperator(Tok expected) {
  const Tok before = at_[-1].kind;
  const bool inDeclaration = kLocalKeywords.has(statementStart_->kind);
  const char* message = nullptr;
  const char* replacement = nullptr;
  if (isForeignOperator()) {
    message = "WGSL has no 'as'; convert with a call, such as 'f32(x)'";
    if (!spells(at_, UMBER_NAMES("as"))) {
      message = "WGSL has no '$' operator";
      replacement = spells(at_, UMBER_NAMES("and")) ? "&&" : "||";
    }
  } else if (spells(at_ - 1, UMBER_NAMES("not")) && isAny(kExpressionStarts)) {
    at_--;
    report(Code::ForeignSyntax, at_, "WGSL has no '$' operator");
    latest_->replaceWith({at_->span.start, at_[1].span.start}, "!");
    return true;
  } else if (is(Tok::Equal) && (at_[1].isOperator(Builtin::Less) || at_[1].isOperator(Builtin::Greater))) {
    at_->span.end = at_[1].span.end;
    message = "WGSL has no '$' operator";
    replacement = at_[1].op == Builtin::Less ? "<=" : ">=";
  } else if (is(Tok::Equal) && expected != Tok::Semicolon && expected != Tok::TemplateEnd &&
             TokSet(Tok::If, Tok::While, Tok::Else).has(statementStart_->kind)) {
    message = "'=' assigns, and is not an expression; to compare, use '=='";
    replacement = "==";
  } else if (is(Tok::PlusPlus) ||
             (isAny({Tok::Equal, Tok::CompoundAssign}) && expected == Tok::Semicolon && !inDeclaration)) {
    message = "'$' makes a statement, and cannot be part of an expression";
  } else if (is(Tok::Arrow) && at_[1].kind == Tok::Identifier && !isAtModuleScope()) {
    message = "WGSL has no '->' operator; '.' works on a pointer too";
    replacement = ".";
  } else if (is(Tok::LeftParen) && before == Tok::Identifier && at_[-2].kind == Tok::Dot) {
    message =
        "WGSL has no methods; call a function, such as 'length(v)', 'arrayLength(&a)' or 'textureSample(t, "
        "s, uv)'";
  } else if (is(Tok::LeftBracket) && !startsLine(at_)) {
    message = "an array type is written 'array<f32, 4>'";
  } else if (is(Tok::LeftParen) && before == Tok::RightBracket && !startsLine(at_)) {
    message = "an array is built with a call such as 'array(1, 2, 3)'";
  } else if (before == Tok::RightParen && at_[-2].kind == Tok::Identifier && at_[-3].kind == Tok::LeftParen &&
             namesType(at_ - 2) && isAny(kExpressionStarts)) {
    reportCast();
    return true;
  } else if (is(Tok::Comma) && expected == Tok::Semicolon && inDeclaration &&
             at_[1].kind == Tok::Identifier && TokSet(Tok::Equal, Tok::Colon).has(at_[2].kind)) {
    message = "each name needs a declaration of its own";
    if (statementStart_[1].kind == Tok::Identifier) {
      replacement = statementStart_->kind == Tok::Var   ? "; var"
                    : statementStart_->kind == Tok::Let ? "; let"
                                                        : "; const";
    }
  } else if (is(Tok::LeftBrace) && expected == Tok::Semicolon && before == Tok::Identifier &&
             at_[2].kind == Tok::Colon) {
    message =
        "a struct is built with a call that lists its members in order, such as 'Light(position, color)'";
  } else if (is(Tok::LeftBrace) && expected == Tok::Semicolon && before == Tok::TemplateEnd) {
    message = "a constructor takes its arguments in parentheses, not braces";
  } else if (is(Tok::Equal) && expected == Tok::Comma) {
    message = "WGSL has no default values";
  } else if (is(Tok::TemplateStart) && expected == Tok::LeftParen) {
    message = "WGSL has no generic functions; write one for each type";
  } else if (is(Tok::Colon) && textOf(at_ + 1).starts_with("SV_")) {
    message = "WGSL has no semantics; put '@builtin(…)' or '@location(…)' before the name";
  } else {
    return false;
  }
  report(Code::ForeignSyntax, at_, message);
  if (replacement != nullptr) offerReplacement(at_, replacement);
  return true;
}

// The same for a token where an operand should start.
UMBER_COLD bool Parser::explainForeignOperand() {
  const bool followsEqual = at_[-1].kind == Tok::Equal;
  if (isAny({Tok::LeftBrace, Tok::LeftBracket}) && followsEqual) {
    report(Code::ForeignSyntax, at_, "WGSL has no '$' lists; call a constructor, such as 'array(1, 2, 3)'");
  } else if (is(Tok::If) && followsEqual && !startsLine(at_)) {
    report(Code::ForeignSyntax, at_, "'if' is not an expression; use 'select(if_false, if_true, condition)'");
  } else if (is(Tok::PlusPlus)) {
    report(Code::ForeignSyntax, at_, "'$' makes a statement, and cannot be part of an expression");
  } else if (at_->isOperator(Builtin::Add) && !isRepeated(at_) && at_[1].span.start == at_->span.end) {
    report(Code::ForeignSyntax, at_, "WGSL has no unary '+'");
    offerRemoval(at_, at_);
  } else if (is(Tok::Equal) && at_[-1].kind == Tok::Operator && at_[-1].span.end == at_->span.start) {
    report(Code::ForeignSyntax, at_[-1].span.start, at_->span.end, "WGSL has no '$' operator");
    offerRemoval(at_, at_);
  } else {
    return false;
  }
  return true;
}

}  // namespace umber
