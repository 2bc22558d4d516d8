#include "format/spacing.h"

namespace umber::formatting {
namespace {

constexpr TokSet kPrefixes{Tok::Bang, Tok::Tilde, Tok::Minus, Tok::Star, Tok::Amp, Tok::MinusMinus};
constexpr TokSet kOperators = kPrefixes | Tok::Operator;

bool isPrefix(const Atom& atom) { return kPrefixes.has(atom.kind) && !atom.isBinary; }

}  // namespace

bool endsOperand(const Atom& atom) {
  using enum Tok;
  return TokSet(Identifier, Literal, True, False, RightParen, RightBracket, TemplateEnd).has(atom.kind);
}

bool endsCallee(const Atom& atom) {
  return TokSet(Tok::Identifier, Tok::TemplateEnd, Tok::Diagnostic).has(atom.kind);
}

bool mayFuse(const Atom& left, const Atom& right) {
  if (right.isHole) return kOperators.has(left.kind);
  return left.isHole &&
         (kOperators.has(right.kind) || right.kind == Tok::Equal || right.kind == Tok::CompoundAssign);
}

bool needsSpace(const Atom& left, const Atom& right) {
  using enum Tok;
  if (mayFuse(left, right)) return left.span.end != right.span.start;
  if (TokSet(End, At, Dot, LeftParen, LeftBracket, TemplateStart).has(left.kind)) return false;
  // `1 .x` has other tokens than `1.x`, and `- -a` than `--a`.
  if (right.kind == Dot) return left.kind == Literal;
  if (right.kind == RightBrace) return left.kind != LeftBrace;
  if (kClosers.has(right.kind)) return false;
  if (TokSet(Comma, Semicolon, Colon, LeftBracket, TemplateStart, PlusPlus).has(right.kind)) return false;
  if (isPrefix(left))
    return isPrefix(right) && left.op == right.op && TokSet(Minus, MinusMinus, Amp).has(left.kind);
  if (right.kind == LeftParen) return !endsCallee(left);
  return right.kind != MinusMinus || !endsOperand(left);
}

}  // namespace umber::formatting
