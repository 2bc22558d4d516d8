// Array types as Rust writes them, and lists of values as C and JavaScript do.
#include "syntax/foreign_names.h"
#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

// No element type or count that a person writes is longer.
constexpr i32 kLongestPart = 16;

// The name of the `array<T; N>` whose semicolon this is, or null.
const Token* arrayBefore(const Parser& p, const Token* semicolon) {
  for (const Token* token = semicolon; semicolon - token < kLongestPart && !startsLine(p, token); token--) {
    if (token->isOperator(Builtin::Less) && p.spells(token - 1, "array")) return token - 1;
  }
  return nullptr;
}

// The token that starts with its `>`, or null.
const Token* angleAfter(const Parser& p, const Token* semicolon) {
  constexpr TokSet kInCount = kBinaryOperators | Tok::Identifier | Tok::Literal;
  for (const Token* token = semicolon + 1; token - semicolon < kLongestPart && kInCount.has(token->kind);
       token++) {
    if (p.textOf(token)[0] == '>') return token;
  }
  return nullptr;
}

// The type that the declaration being read has given, if any.
ExprId declaredType(const Parser& p) {
  const Expr& type = p.tree[p.tree.lastExpr()];
  if (type.kind != ExprKind::Name || type.span.start < p.statementStart()->span.start) return ExprId::None;
  const bool isType = p.tokens().before(type.span.start)->kind == Tok::Colon ||
                      p.tokens().from(type.span.end)->kind == Tok::Identifier;
  return isType ? p.tree.lastExpr() : ExprId::None;
}

bool isArrayType(const Expr& type) {
  return type.kind == ExprKind::Name && type.name() == kTypeNames.symbolOf(TypeName::Array);
}

// An array's own type can be left for its constructor to infer.
Phrase constructorOf(const Parser& p, ExprId type) {
  return !exists(type) || isArrayType(p.tree[type]) ? format("array") : textIn(p, p.tree[type].span);
}

}  // namespace

const Token* explainSemicolonInArray(Parser& p, const Token* semicolon) {
  if (semicolon->kind != Tok::Semicolon) return nullptr;
  const Token* const array = arrayBefore(p, semicolon);
  const Token* closer = angleAfter(p, semicolon);
  if (array == nullptr || closer == nullptr) return nullptr;
  p.errors.report(Code::ForeignSyntax, semicolon, "an array's count follows a ',', as in 'array<f32, 4>'");
  p.errors.offerReplacement(semicolon, ",").safe();
  // Those of the arrays around it.
  while (closer[1].kind == Tok::Semicolon && !startsLine(p, closer + 2) &&
         angleAfter(p, closer + 1) != nullptr) {
    p.errors.alsoEdit(closer[1].span, ",");
    closer = angleAfter(p, closer + 1);
  }
  // In an expression, all up to the semicolon has been taken for a comparison.
  if (semicolon < p.statementStart()) p.errors.diagnostics.mute(p.extentFrom(array));
  return closer;
}

bool readBracketedArrayType(Parser& p) {
  if (!p.is(Tok::LeftBracket) || p.peek() != Tok::Identifier) return false;
  const Token* const afterElement = afterType(p.at() + 1);
  const bool hasCount = afterElement->kind == Tok::Semicolon;
  const Token* const closer = closerOf(p.at());
  if (closer->kind == Tok::End || !(hasCount || closer == afterElement)) return false;
  Diagnostic& error = p.errors.report(Code::ForeignSyntax, {p.at()->span.start, closer->span.end},
                                      "an array type is written 'array<f32, 4>'");
  error.fix("use 'array'", p.at()->span, "array<").safe();
  if (hasCount) error.alsoEdit(afterElement->span, ",");
  error.alsoEdit(closer->span, ">");
  p.moveTo(closer + 1);
  p.errors.damaged = true;
  return true;
}

void offerArrayType(Parser& p) {
  const Expr& last = p.tree[p.tree.lastExpr()];
  const bool isCalled = last.kind == ExprKind::Index && p.is(Tok::LeftParen);
  const Expr& element = isCalled ? p.tree[last.left()] : last;
  const Token* const name = p.tokens().from(element.span.start);
  const Token* const opener = afterType(name);
  if (element.kind != ExprKind::Name || (isCalled ? !namesType(p, name) : opener != p.at())) return;
  const Token* const closer = closerOf(opener);
  if (closer->kind == Tok::End || closer[1].kind == Tok::LeftBracket) return;
  const Str written = textIn(p, element.span);
  const Str translated = translateType(written);
  p.errors.latest()
      .fix(
          "use 'array'", {element.span.start, opener->span.end},
          format(closer == opener + 1 ? "array<{}" : "array<{}, ", translated.empty() ? written : translated))
      .alsoEdit(closer->span, ">")
      .safe(translatesExactly(written));
}

void explainValueList(Parser& p) {
  constexpr TokSet kNeverInList =
      kStatementKeywords | TokSet(Tok::Colon, Tok::Equal, Tok::Semicolon, Tok::End);
  const Token* const opener = p.at();
  Diagnostic& error = p.errors.report(Code::ForeignSyntax, opener,
                                      "WGSL has no '{}' lists; call a constructor, such as 'array(1, 2, 3)'");
  const ExprId type = declaredType(p);
  const Token* const closer = closerOf(opener);
  if (closer == opener + 1 || closer->kind == Tok::End) return;
  const Str constructor = constructorOf(p, type);
  const ExprId element = isArrayType(p.tree[type]) && p.tree[type].argumentCount != 0
                             ? p.tree[type].arguments()[0]
                             : ExprId::None;
  error.fix(format("call '{}'", abbreviate(constructor)), opener->span, format("{}(", constructor))
      .safe((exists(type) || p.is(Tok::LeftBracket)) && closer[1].kind == Tok::Semicolon);
  for (const Token* token = opener + 1; token <= closer; token++) {
    if (kNeverInList.has(token->kind)) return error.fixes.clear();
    if (token->kind != opener->kind || !TokSet(opener->kind, Tok::Comma).has(token[-1].kind)) continue;
    error.alsoEdit(token->span, format("{}(", constructorOf(p, element))).safe(false);
    token = closerOf(token);
    error.alsoEdit(token->span, ")");
  }
  error.alsoEdit(closer->span, ")");
}

}  // namespace umber::repair
