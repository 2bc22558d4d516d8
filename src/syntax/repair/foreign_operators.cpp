// The operators and operands that other languages have, and WGSL has not.
#include "syntax/foreign_names.h"
#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

constexpr char kNoSuchOperator[] = "WGSL has no '{}' operator";
constexpr char kIsStatement[] = "'{}' makes a statement, and cannot be part of an expression";

bool isAfterCast(const Parser& p) {
  return p.peek(-1) == Tok::RightParen && p.peek(-2) == Tok::Identifier && p.peek(-3) == Tok::LeftParen &&
         namesType(p, p.at() - 2) && p.isAny(kExpressionStarts);
}

// After the `(T)` of `(T)x`.
void reportCast(Parser& p) {
  const Token* const type = p.at() - 2;
  const Span cast = p.extentFrom(type - 1);
  Diagnostic& error =
      p.errors.report(Code::ForeignSyntax, cast, "WGSL has no casts; convert with a call, such as 'f32(x)'");
  const Token* last = p.at() + (p.is(Tok::Identifier) && p.peek() == Tok::LeftParen ? 1 : 0);
  if (last->kind == Tok::LeftParen) last = afterParentheses(last) - 1;
  while (last[1].kind == Tok::Dot && last[2].kind == Tok::Identifier) last += 2;
  if (last[1].kind == Tok::LeftBracket || last < p.at() || p.isAny(kPrefixOperators)) return;
  const Str written = p.textOf(type);
  const Str translated = translateType(written);
  error.fix("call the constructor", cast, format("{}(", translated.empty() ? written : translated))
      .alsoEdit(Span::at(last->span.end), ")")
      .safe(translatesExactly(written));
}

// At the `as` of `x as T`, which binds tighter than any binary operator.
void offerConversion(Parser& p) {
  const Token* const type = p.at() + 1;
  ExprId operand = p.tree.lastExpr();
  Span span = p.tokens().withParentheses(p.tree[operand].span);
  while (p.tree[operand].kind == ExprKind::Binary && span.end == p.tree[operand].span.end) {
    operand = p.tree[operand].right();
    span = p.tokens().withParentheses(p.tree[operand].span);
  }
  if (!namesType(p, type) || span.end != p.previous()->span.end) return;
  const Span written{type->span.start, afterType(type)[-1].span.end};
  p.errors.latest()
      .fix("call the constructor", Span::at(span.start), format("{}(", textIn(p, written)))
      .alsoEdit({span.end, written.end}, ")")
      .safe(p.tree[operand].kind != ExprKind::ShortCircuit && index(type->symbol()) < kFirstUserSymbol);
}

// An operator that WGSL spells otherwise. Says whether the current token is, or follows, one.
bool explainOtherSpelling(Parser& p, Tok expected) {
  constexpr NameMap kWordOperators = UMBER_NAME_MAP({"and", "&&"}, {"or", "||"});
  const Token* const token = p.at();
  const Tok statement = statementKeyword(p);
  if (const Str symbol = kWordOperators[p.textOf(token)]; !symbol.empty()) {
    p.errors.report(Code::ForeignSyntax, token, kNoSuchOperator).replaceWith(token->span, symbol).safe();
  } else if (p.spells(p.previous(), "not") && p.isAny(kExpressionStarts)) {
    p.moveTo(p.previous());
    p.errors.reportHere(Code::ForeignSyntax, kNoSuchOperator)
        .replaceWith({p.at()->span.start, token->span.start}, "!");
  } else if (p.is(Tok::Equal) &&
             (token[1].isOperator(Builtin::Less) || token[1].isOperator(Builtin::Greater))) {
    const Span both{token->span.start, token[1].span.end};
    if (TokSet(Tok::Case, Tok::Default).has(statement)) {
      p.errors.report(Code::ForeignSyntax, both, "a clause has no '{}' before its body")
          .replaceWith(both, ":");
      return true;
    }
    p.errors.report(Code::ForeignSyntax, both, kNoSuchOperator)
        .replaceWith(both, token[1].op == Builtin::Less ? "<=" : ">=");
  } else if (p.is(Tok::Equal) && expected != Tok::Semicolon && expected != Tok::TemplateEnd &&
             TokSet(Tok::If, Tok::While, Tok::Else).has(statement)) {
    p.errors.report(Code::ForeignSyntax, token,
                    "'=' assigns, and is not an expression; to compare, use '=='");
    p.errors.offerReplacement(token, "==");
  } else if (p.is(Tok::Arrow) && p.peek() == Tok::Identifier && !p.isAtModuleScope()) {
    p.errors.report(Code::ForeignSyntax, token, "WGSL has no '->' operator; '.' works on a pointer too");
    p.errors.offerReplacement(token, ".").safe(p.peek(-1) == Tok::Identifier);
  } else if (p.is(Tok::Comma) && expected == Tok::Semicolon && kLocalKeywords.has(statement) &&
             p.peek() == Tok::Identifier && TokSet(Tok::Equal, Tok::Colon).has(p.peek(2))) {
    Diagnostic& error =
        p.errors.report(Code::ForeignSyntax, token, "each name needs a declaration of its own");
    // In `var a, b: f32` the type is meant for both.
    if (p.statementStart()[1].reading != Tok::Identifier || token == p.statementStart() + 2) return true;
    error.replaceWith(token->span, format("; {}", kTokenSpellings.phrase(statement)))
        .safe(!startsLine(p, token + 1));
  } else {
    return false;
  }
  return true;
}

// The current token and the operator that it touches may be one operator of another language.
bool explainLongerOperator(Parser& p) {
  constexpr NameMap kSame = UMBER_NAME_MAP({"===", "=="}, {"!==", "!="});
  constexpr NameMap kNear = UMBER_NAME_MAP({">>>", ">>"}, {"^^", "!="});
  const Span span{p.previous()->span.start, p.at()->span.end};
  const Str written = textIn(p, span);
  const bool isSame = !kSame[written].empty();
  const Str meant = isSame ? kSame[written] : kNear[written];
  if (meant.empty() && !p.is(Tok::Equal)) return false;
  Diagnostic& error = p.errors.report(Code::ForeignSyntax, span, kNoSuchOperator);
  if (!meant.empty()) error.replaceWith(span, meant).safe(isSame);
  return true;
}

// The message for a form that no small edit turns into WGSL, if the current token starts one.
const char* describeForeignForm(const Parser& p, Tok expected) {
  const Tok before = p.peek(-1);
  const bool endsStatement = expected == Tok::Semicolon;
  if (p.spells(p.at(), "as")) return "WGSL has no 'as'; convert with a call, such as 'f32(x)'";
  if (p.is(Tok::PlusPlus) || (p.isAny({Tok::Equal, Tok::CompoundAssign}) && endsStatement &&
                              !kLocalKeywords.has(statementKeyword(p)))) {
    return kIsStatement;
  }
  if (p.is(Tok::LeftParen) && before == Tok::Identifier && p.peek(-2) == Tok::Dot) {
    return "WGSL has no methods; call a function, such as 'length(v)', 'arrayLength(&a)' or "
           "'textureSample(t, s, uv)'";
  }
  if (p.is(Tok::LeftBracket) && !startsLine(p)) return "an array type is written 'array<f32, 4>'";
  if (p.is(Tok::LeftParen) && before == Tok::RightBracket && !startsLine(p)) {
    return "an array is built with a call such as 'array(1, 2, 3)'";
  }
  if (p.is(Tok::LeftBrace) && endsStatement && before == Tok::Identifier && p.peek(2) == Tok::Colon) {
    return "a struct is built with a call that lists its members in order, such as 'Light(position, color)'";
  }
  if (p.is(Tok::LeftBrace) && endsStatement && before == Tok::TemplateEnd) {
    return "a constructor takes its arguments in parentheses, not braces";
  }
  if (p.is(Tok::Colon) && p.peek() == Tok::Colon)
    return "WGSL has no '::'; a name stands alone, as in 'vec3<f32>(1, 2, 3)'";
  if (p.is(Tok::Colon) && expected == Tok::RightParen && before == Tok::Identifier &&
      TokSet(Tok::LeftParen, Tok::Comma).has(p.peek(-2))) {
    return afterParentheses(p.at() - 2)->kind == Tok::Equal
               ? "WGSL has no function values; declare a function with 'fn'"
               : "arguments have no names; list them in order";
  }
  if (p.is(Tok::Comma) && expected == Tok::RightBracket)
    return "each index has its own brackets, as in 'm[0][1]'";
  if (p.is(Tok::Comma) && statementKeyword(p) == Tok::For) {
    return "the three parts of a 'for' header are separated by ';', and each is a single statement or "
           "condition";
  }
  if (p.is(Tok::Identifier) && p.spells(p.previous(), "new"))
    return "WGSL has no 'new'; call the constructor alone";
  if (p.is(Tok::Identifier) && expected == Tok::LeftParen && p.peek(-2) == Tok::Fn &&
      namesType(p, p.previous())) {
    return "a function's result comes after its parameters, as in 'fn name() -> f32'";
  }
  if (p.is(Tok::Equal) && expected == Tok::Comma) return "WGSL has no default values";
  if (p.is(Tok::TemplateStart) && expected == Tok::LeftParen)
    return "WGSL has no generic functions; write one for each type";
  if (p.is(Tok::Colon) && p.textOf(p.at() + 1).starts_with("SV_")) return kNoSemantics;
  return nullptr;
}

}  // namespace

bool isAtWordOperator(const Parser& p) { return p.spells(p.at(), UMBER_NAMES("and", "or", "as")); }

bool explainForeignOperator(Parser& p, Tok expected) {
  if (explainOtherSpelling(p, expected)) return true;
  if (const char* const message = describeForeignForm(p, expected)) {
    p.errors.reportHere(Code::ForeignSyntax, message);
    if (p.spells(p.at(), "as")) offerConversion(p);
    if (p.is(Tok::LeftBracket) || p.peek(-1) == Tok::RightBracket) offerArrayType(p);
    return true;
  }
  if (!isAfterCast(p)) return false;
  reportCast(p);
  return true;
}

bool explainForeignOperand(Parser& p) {
  const Token* const token = p.at();
  const bool followsEqual = p.peek(-1) == Tok::Equal;
  if (p.isAny({Tok::LeftBrace, Tok::LeftBracket}) && followsEqual) {
    explainValueList(p);
  } else if (p.is(Tok::If) && followsEqual && !startsLine(p)) {
    p.errors.report(Code::ForeignSyntax, token,
                    "'if' is not an expression; use 'select(if_false, if_true, condition)'");
  } else if (p.is(Tok::PlusPlus)) {
    p.errors.report(Code::ForeignSyntax, token, kIsStatement);
  } else if (token->isOperator(Builtin::Add) && !isRepeated(p, token) &&
             token[1].span.start == token->span.end) {
    p.errors.report(Code::ForeignSyntax, token, "WGSL has no unary '+'");
    // Before anything else, it may be the left operand that is missing.
    p.errors.offerRemoval(token, token).safe(p.peek() == Tok::Literal && !kBinaryOperators.has(p.peek(-1)));
  } else if (p.is(Tok::LeftBracket) && token == p.statementStart() &&
             afterParentheses(token + 2)->kind == Tok::RightBracket) {
    const Span hint{token->span.start, afterParentheses(token + 2)->span.end};
    p.errors.report(Code::ForeignSyntax, hint, "WGSL has no hints such as '{}'");
    p.errors.offerRemoval(hint);
  } else if (p.peek(-1) == Tok::Operator && token[-1].span.end == token->span.start) {
    return explainLongerOperator(p);
  } else {
    return false;
  }
  return true;
}

}  // namespace umber::repair
