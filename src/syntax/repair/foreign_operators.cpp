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
  const Span cast = p.spanFrom(type - 1);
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

// An operator that WGSL spells otherwise. Says whether the current token is, or follows, one.
bool explainOtherSpelling(Parser& p, Tok expected) {
  constexpr NameMap kWordOperators = UMBER_NAME_MAP({"and", "&&"}, {"or", "||"});
  const Token* const token = p.at();
  const Tok statement = p.kindOf(p.statementStart());
  if (const Str symbol = kWordOperators[p.textOf(token)]; !symbol.empty()) {
    p.errors.report(Code::ForeignSyntax, token, kNoSuchOperator).replaceWith(token->span, symbol).safe();
  } else if (p.spells(p.previous(), "not") && p.isAny(kExpressionStarts)) {
    p.moveTo(p.previous());
    p.errors.report(Code::ForeignSyntax, p.at(), kNoSuchOperator)
        .replaceWith({p.at()->span.start, token->span.start}, "!");
  } else if (p.is(Tok::Equal) &&
             (token[1].isOperator(Builtin::Less) || token[1].isOperator(Builtin::Greater))) {
    const Span both{token->span.start, token[1].span.end};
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
    if (p.kindOf(p.statementStart() + 1) != Tok::Identifier) return true;
    error.replaceWith(token->span, format("; {}", kTokenSpellings[statement]))
        .safe(!startsLine(p, token + 1));
  } else {
    return false;
  }
  return true;
}

// The message for a form that no small edit turns into WGSL, if the current token starts one.
const char* describeForeignForm(const Parser& p, Tok expected) {
  const Tok before = p.peek(-1);
  const bool endsStatement = expected == Tok::Semicolon;
  if (p.spells(p.at(), "as")) return "WGSL has no 'as'; convert with a call, such as 'f32(x)'";
  if (p.is(Tok::PlusPlus) || (p.isAny({Tok::Equal, Tok::CompoundAssign}) && endsStatement &&
                              !kLocalKeywords.has(p.kindOf(p.statementStart())))) {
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
  if (p.is(Tok::Equal) && expected == Tok::Comma) return "WGSL has no default values";
  if (p.is(Tok::TemplateStart) && expected == Tok::LeftParen)
    return "WGSL has no generic functions; write one for each type";
  if (p.is(Tok::Colon) && p.textOf(p.at() + 1).starts_with("SV_")) {
    return "WGSL has no semantics; put '@builtin(…)' or '@location(…)' before the name";
  }
  return nullptr;
}

}  // namespace

bool isAtWordOperator(const Parser& p) { return p.spells(p.at(), UMBER_NAMES("and", "or", "as")); }

bool explainForeignOperator(Parser& p, Tok expected) {
  if (explainOtherSpelling(p, expected)) return true;
  if (const char* const message = describeForeignForm(p, expected)) {
    p.errors.report(Code::ForeignSyntax, p.at(), message);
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
    p.errors.report(Code::ForeignSyntax, token,
                    "WGSL has no '{}' lists; call a constructor, such as 'array(1, 2, 3)'");
  } else if (p.is(Tok::If) && followsEqual && !startsLine(p)) {
    p.errors.report(Code::ForeignSyntax, token,
                    "'if' is not an expression; use 'select(if_false, if_true, condition)'");
  } else if (p.is(Tok::PlusPlus)) {
    p.errors.report(Code::ForeignSyntax, token, kIsStatement);
  } else if (token->isOperator(Builtin::Add) && !isRepeated(p, token) &&
             token[1].span.start == token->span.end) {
    p.errors.report(Code::ForeignSyntax, token, "WGSL has no unary '+'");
    // Before anything else, it may be the left operand that is missing.
    p.errors.offerRemoval(token, token).safe(p.peek() == Tok::Literal);
  } else if (p.is(Tok::Equal) && p.peek(-1) == Tok::Operator && token[-1].span.end == token->span.start) {
    p.errors.report(Code::ForeignSyntax, {token[-1].span.start, token->span.end}, kNoSuchOperator);
    if (token[-1].op == Builtin::Equal || token[-1].op == Builtin::NotEqual)
      p.errors.offerRemoval(token, token).safe();
  } else {
    return false;
  }
  return true;
}

}  // namespace umber::repair
