#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

constexpr NameList kElseIfSpellings = UMBER_NAMES("elseif", "elif", "elsif");

bool isAtCallStatement(const Parser& p) {
  return p.peek() == Tok::LeftParen && afterParentheses(p.at() + 1)->kind == Tok::Semicolon;
}

// The keywords that could stand in the place of the current word, going by what follows it.
TokSet keywordsThatFit(const Parser& p) {
  const Tok next = p.at()[1].reading;
  if (next == Tok::Semicolon) return {Tok::Break, Tok::Continue, Tok::Discard, Tok::Return};
  if (next == Tok::If) return Tok::Break;
  if (next == Tok::LeftBrace) return Tok::Loop;
  if (next == Tok::TemplateStart && afterType(p.at())->kind == Tok::Identifier) return Tok::Var;
  if (next == Tok::Identifier && TokSet(Tok::Equal, Tok::Colon).has(p.peek(2)))
    return {Tok::Let, Tok::Var, Tok::Const};
  if (!kExpressionStarts.has(next)) return {};
  const bool isHeader = afterParentheses(p.at() + 1)->kind == Tok::LeftBrace || bodyFollows(p);
  return isHeader ? TokSet(Tok::If, Tok::While, Tok::Switch, Tok::For)
                  : TokSet(Tok::Return, Tok::ConstAssert);
}

void readDoWhile(Parser& p, StmtId id) {
  const Token* const keyword = p.skip();
  const StmtId body = parseBlock(p, keyword, BlockKind::Loop, id);
  Stmt& loop = p.tree.stmts[id];
  loop.kind = StmtKind::Loop;
  loop.span = p.extentFrom(keyword);
  loop.body = body;
  p.tree.global.hasSyntaxErrors = true;
  Diagnostic& error =
      p.errors.report(Code::ForeignSyntax, keyword,
                      "WGSL has no 'do'; use a 'loop' that ends with 'continuing { break if … }'");
  const Token* const rest = p.at();
  if (!p.accept(Tok::While)) return;
  if (const Token* end = afterParentheses(p.at()); p.is(Tok::LeftParen) && end->kind == Tok::Semicolon) {
    error.fix("use 'loop'", keyword->span, "loop")
        .alsoEdit({rest[-1].span.start, p.at()->span.start}, "continuing { break if !")
        .alsoEdit(Span::at(end->span.end), " } }");
  }
  fail(p);
  recover(p, rest, Resume::Statement);
}

// Whether this statement is the last of its block, and assigns nothing.
bool endsBody(const Parser& p) {
  const Token* token = p.at();
  for (; !TokSet(Tok::Semicolon, Tok::RightBrace).has(token->kind); token++) {
    if (TokSet(Tok::End, Tok::LeftBrace, Tok::Equal).has(token->kind)) return false;
  }
  return token->kind == Tok::RightBrace || token[1].kind == Tok::RightBrace;
}

void reportUnreturnedValue(Parser& p, const Token* first) {
  Diagnostic& error = p.errors.report(Code::MissingReturn, first,
                                      "an expression is not a statement; did you mean to return it?");
  error.fix("add 'return'", Span::at(first->span.start), "return ");
  while (!p.isAny({Tok::Semicolon, Tok::RightBrace, Tok::End})) p.skip();
  // As in Rust, whose last expression is the result.
  if (p.is(Tok::RightBrace)) error.alsoEdit(Span::at(p.previous()->span.end), ";").safe(p.depth == 1);
}

}  // namespace

bool statement(Parser& p, StmtId id) {
  if (p.at()->isHole()) return statementsHole(p, id);
  Decl decl;
  if (p.is(Tok::Hash)) {
    if (readPreprocessorLine(p, decl)) p.tree.declareLocal(id, decl);
    return true;
  }
  if (isAtCallStatement(p)) return false;
  if (p.spells(p.at(), "do") && p.peek() == Tok::LeftBrace) {
    readDoWhile(p, id);
    return true;
  }
  if (p.spells(p.at(), "fallthrough")) {
    failWith(p, Code::OutdatedSyntax,
             "WGSL has no '{}'; list the selectors of the cases together, as in 'case 1, 2'");
    return true;
  }
  if (p.spells(p.at(), "match") && bodyFollows(p)) {
    failWith(p, Code::ForeignSyntax, "WGSL has no '{}'; write 'switch x { case 0: { … } default: { … } }'");
    return true;
  }
  if (skipQualifier(p) && !p.is(Tok::Identifier)) return false;
  if (!namesType(p, p.at()) && !isRepeated(p, p.at() + 1) && respellKeyword(p, keywordsThatFit(p)))
    return false;
  if (!isAtTypeThenName(p)) return false;
  readCVariable(p, decl);
  p.tree.declareLocal(id, decl);
  return true;
}

void misplacedKeyword(Parser& p) {
  if (p.isAny(kGlobalOnlyKeywords)) {
    failWith(p, Code::MisplacedDeclaration, "'{}' can only be used at module scope, outside any function");
  } else if (p.isAny(kDirectiveKeywords)) {
    failWith(p, Code::MisplacedDirective, "'{}' must come at the top of the module, before any declaration");
  } else {
    failWith(p, Code::MisplacedStatement,
             p.is(Tok::Else)         ? "this 'else' follows no 'if'"
             : p.is(Tok::Continuing) ? "'continuing' can only come last in a 'loop'"
                                     : "'{}' can only be used in a 'switch'");
  }
}

// An expression has been read where a statement should be.
void expressionStatement(Parser& p, Mark start) {
  if (p.isHalted()) return;
  if (explainSemicolonInArray(p, start.token - 1) != nullptr) return fail(p);
  const bool goesOn = (kAfterTarget | Tok::LeftParen).has(p.peek()) || !p.is(Tok::Identifier);
  if ((isRepeated(p, p.at()) && goesOn) || p.is(Tok::Invalid)) return failExpecting(p, "'='");
  if (explainForeignOperator(p, Tok::Equal)) return fail(p);
  const bool isName = p.previous() == start.token;
  if (isName && p.is(Tok::Colon)) {
    p.errors.report(Code::ExpectedToken, start.token, "expected 'var', 'let' or 'const' before '{}'");
    if (p.peek() == Tok::Identifier) p.errors.offerBefore(start.token, "var ");
  } else if (bodyFollows(p) && !startsLine(p)) {
    p.errors.report(Code::ExpectedToken, start.token,
                    "expected 'if', 'while' or 'switch' before this condition");
  } else if (p.isAny(kExpressionStarts - kAfterOperand) && !startsLine(p)) {
    p.errors.reportExpected(Tok::Equal);
    p.errors.offerAfterPrevious(" =");
  } else if (isName && p.is(Tok::Semicolon) && p.textOf(start.token).ends_with("Barrier")) {
    p.errors.reportExpected("'()' to call it");
    p.errors.offerAfterPrevious("()").safe(kBuiltinFunctions.has(start.token->symbol()));
  } else if (p.returnsValue && endsBody(p)) {
    reportUnreturnedValue(p, start.token);
  } else if (p.at()->isOperator(Builtin::Equal)) {
    p.errors.reportHere(Code::UnexpectedToken, "'==' compares; to assign, use '='");
    p.errors.offerReplacement(p.at(), "=");
  } else {
    p.errors.report(Code::UnexpectedToken, start.token,
                    "an expression is not a statement: assign it, return it, or discard it with '_ ='");
  }
  fail(p);
}

void prefixIncrement(Parser& p, Stmt& stmt) {
  const Token* const op = p.skip();
  parseUnary(p);
  p.errors.report(Code::ForeignSyntax, op, "'{}' goes after its variable")
      .replaceWith(p.extentFrom(op), format("{}{}", p.textFrom(op + 1), p.textOf(op)))
      .safe(p.isAny({Tok::Semicolon, Tok::RightParen}));
  stmt.kind = op->kind == Tok::PlusPlus ? StmtKind::Increment : StmtKind::Decrement;
  stmt.storedTarget = p.tree.lastExpr();
}

// After the body of an `if`, at a word that may stand for `else`, or at a mark before one.
void elseKeyword(Parser& p) {
  if (p.is(Tok::RightBrace)) {
    if (p.braces.unclosed < 0) skipStrayBrace(p);
  } else if (p.is(Tok::Semicolon)) {
    skipUnwanted(p, "a ';' cannot come before 'else'").safe();
  } else if (p.spells(p.at(), kElseIfSpellings) && !isAtCallStatement(p)) {
    p.errors.reportHere(Code::OutdatedSyntax, "WGSL has no '{}'; write 'else if'");
    p.errors.offerReplacement(p.at(), "else if").safe();
    p.at()->reading = Tok::Else;
  } else if (p.peek() == Tok::LeftBrace || p.peek() == Tok::If) {
    respellKeyword(p, Tok::Else);
  }
}

void afterElse(Parser& p) {
  if (p.spells(p.previous(), kElseIfSpellings)) return p.insert(Tok::If);
  skipRepeatedSeparator(p);
  if (!p.isAny(kExpressionStarts) || !bodyFollows(p)) return;
  if (kExpressionStarts.has(p.peek()) && respellKeyword(p, Tok::If)) return;
  p.errors.report(Code::ExpectedToken, p.previous(), "'else' takes no condition; did you mean 'else if'?");
  p.errors.offerAfterPrevious(" if");
  p.insert(Tok::If);
}

bool clauseKeyword(Parser& p, const Token* switchKeyword) {
  const Token* const first = p.at();
  if (respellKeyword(p, {Tok::Case, Tok::Default})) return true;
  if (p.is(Tok::Semicolon)) {
    skipUnwanted(p, "a ';' cannot come between the clauses of a switch").safe();
    return false;
  }
  if (first->isHole()) {
    p.skip();
  } else {
    p.errors.reportExpected("'case' or 'default'");
    if (p.isAny(kExpressionStarts) && bodyFollows(p)) {
      p.errors.offerBefore(first, "case ");
      return true;
    }
    fail(p);
    recover(p, first, Resume::Statement);
  }
  // What the clause selects is not known, so the switch as a whole cannot be judged.
  p.errors.diagnostics.mute(switchKeyword->span);
  p.tree.global.hasSyntaxErrors = true;
  return false;
}

// C's `case 1: case 2:`, at the first colon.
bool stackedCase(Parser& p) {
  const bool isDefault = p.peek() == Tok::Default;
  if (!isDefault && p.peek() != Tok::Case) return false;
  p.errors
      .report(Code::ForeignSyntax, p.at() + 1,
              "a case never falls through; list its selectors together, as in 'case 1, 2'")
      .fix("join the selectors", {p.at()->span.start, p.at()[1].span.end}, isDefault ? ", default" : ",")
      .safe();
  p.moveTo(p.at() + (isDefault ? 1 : 2));
  return true;
}

void emptySwitch(Parser& p, const Token* keyword, const Token* firstInside) {
  if (p.at() == firstInside && p.peek(-1) == Tok::LeftBrace) {
    p.errors.report(Code::InvalidSwitch, keyword, "a switch needs at least a 'default' clause");
    p.errors.offerAfterPrevious(" default {}");
    p.tree.global.hasSyntaxErrors = true;
  }
  p.errors.diagnostics.mute(keyword->span);
}

// At a `for` with no opening parenthesis.
bool forHeader(Parser& p) {
  if (skipRepeated(p) && p.accept(Tok::LeftParen)) return true;
  if (semicolonsLeftInHeader(p) != 2) {
    failWith(p, Code::ExpectedToken, kFormOfForLoop);
    return false;
  }
  i32 open = 0;
  const Token* body = p.at();
  for (; !kBraceOrEnd.has(body->kind); body++) open += bracketEffect(body->kind);
  Diagnostic& error = p.errors.reportExpected(Tok::LeftParen);
  error.fix("put the header in parentheses", Span::at(p.at()->span.start), "(")
      .safe(open <= 0 && body->kind == Tok::LeftBrace);
  if (open >= 0) error.alsoEdit(Span::at(body[-1].span.end), ")");
  return open < 0;
}

// After its condition.
void breakIf(Parser& p, BlockKind within) {
  const Token* next = p.at();
  while (next->kind == Tok::Semicolon) next++;
  if (within == BlockKind::Continuing && (next->kind == Tok::RightBrace || next == p.at())) return;
  const Span keywords{p.statementStart()->span.start, p.statementStart()[1].span.end};
  Diagnostic& error = p.errors.report(Code::MisplacedStatement, keywords,
                                      "'break if' can only be the last statement of a 'continuing' block");
  if (within != BlockKind::Continuing && p.is(Tok::Semicolon)) {
    error.fix("use an 'if' statement", keywords, "if").alsoEdit(p.at()->span, " { break; }");
  }
  p.errors.damaged = true;
}

void earlyContinuing(Parser& p, const Token* keyword) {
  p.errors.report(Code::MisplacedStatement, keyword, "'continuing' must come last in its loop");
  p.tree.global.hasSyntaxErrors = true;
}

}  // namespace umber::repair
