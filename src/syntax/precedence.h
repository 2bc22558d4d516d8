// How tightly the binary operators bind. #operator-precedence-associativity
#pragma once

#include "base/enum_set.h"
#include "lang/builtin_names.h"

namespace umber {

// Loosest first, as in C. WGSL orders only some pairs of these: `needsNoParentheses` has the last word.
enum class Precedence : u8 { None, OrElse, AndThen, Relation, Or, Xor, And, Shift, Sum, Product, Unary };

constexpr bool bindsTighter(Precedence a, Precedence b) { return index(a) > index(b); }

// None for anything but a binary operator.
constexpr Precedence precedenceOf(Builtin op) {
  switch (op) {
    case Builtin::LogicalOr: return Precedence::OrElse;
    case Builtin::LogicalAnd: return Precedence::AndThen;
    case Builtin::Equal:
    case Builtin::NotEqual:
    case Builtin::Less:
    case Builtin::LessEqual:
    case Builtin::Greater:
    case Builtin::GreaterEqual: return Precedence::Relation;
    case Builtin::Or: return Precedence::Or;
    case Builtin::Xor: return Precedence::Xor;
    case Builtin::And: return Precedence::And;
    case Builtin::ShiftLeft:
    case Builtin::ShiftRight: return Precedence::Shift;
    case Builtin::Add:
    case Builtin::Subtract: return Precedence::Sum;
    case Builtin::Multiply:
    case Builtin::Divide:
    case Builtin::Remainder: return Precedence::Product;
    default: return Precedence::None;
  }
}

constexpr bool isShortCircuit(Precedence op) { return op == Precedence::OrElse || op == Precedence::AndThen; }

// What may stand bare on the left of an operator, by the operand's own outermost operator.
constexpr EnumSet<Precedence, u16> bareOperandsOf(Precedence op) {
  using enum Precedence;
  switch (op) {
    case OrElse: return {Unary, Product, Sum, Shift, Relation, OrElse};
    case AndThen: return {Unary, Product, Sum, Shift, Relation, AndThen};
    case Relation: return {Unary, Product, Sum, Shift};
    case Or: return {Unary, Or};
    case Xor: return {Unary, Xor};
    case And: return {Unary, And};
    case Sum: return {Unary, Product, Sum};
    case Product: return {Unary, Product};
    default: return {Unary};
  }
}

enum class Side : u8 { Left, Right };

// An operand that has no binary operator counts as Unary. Every operator that chains groups to the left.
constexpr bool needsNoParentheses(Precedence operand, Side side, Precedence op) {
  return bareOperandsOf(op).has(operand) && (side == Side::Left || operand != op);
}

}  // namespace umber
