// Text as C, GLSL, HLSL, Rust and JavaScript write it. Only other repairs call these.
#pragma once

#include "syntax/grammar/parser.h"

namespace umber::repair {

inline constexpr char kNoConstFunctions[] =
    "only built-in functions can be 'const': a function of your own is never called in a constant expression";
inline constexpr char kFormOfForLoop[] = "a 'for' loop is written 'for (var i = 0; i < n; i++)'";
inline constexpr char kNoSemantics[] =
    "WGSL has no semantics; put '@builtin(…)' or '@location(…)' before the name";

// foreign_declarations.cpp
// Whether a type comes next and then a name, as in C.
bool isAtTypeThenName(const Parser& p);
// `T name = value;` or `T name(T a, T b) {`
void readCDeclaration(Parser& p, Decl& decl, const Token* first);
void readCVariable(Parser& p, Decl& decl);
// After a declaration's keyword, or at a member or a parameter. Says whether it read a name and a type.
bool readForeignTypedName(Parser& p, Decl& decl);

// foreign_words.cpp. Each says whether its word came next.
// Reads one such as `pub` or `highp`, without which the declaration is the same.
bool skipQualifier(Parser& p);
// Reads HLSL's `static const`.
bool readStaticConst(Parser& p, Decl& decl);
// Fails at one such as `uniform` or `enum`, which starts a declaration that WGSL does not have.
bool explainForeignGlobal(Parser& p);

// foreign_arrays.cpp
// Reports the semicolon if it is that of `array<T; N>`, and then returns the last `>` that it found.
const Token* explainSemicolonInArray(Parser& p, const Token* semicolon);
// Reads `[T; N]`, if that comes next.
bool readBracketedArrayType(Parser& p);
// At the bracket of the type `T[N]`, or at the parenthesis of `T[N](…)`. Adds a fix to the latest report.
void offerArrayType(Parser& p);
// At the opener of `= {a, b}` or `= [a, b]`.
void explainValueList(Parser& p);

// preprocessor.cpp
// A line that starts with `#`. Says whether it declares a constant.
bool readPreprocessorLine(Parser& p, Decl& decl);

// foreign_operators.cpp. The last two say whether they explained the current token.
bool isAtWordOperator(const Parser& p);
// After an operand or a type, where `expected` should be.
bool explainForeignOperator(Parser& p, Tok expected);
// Where an operand should start.
bool explainForeignOperand(Parser& p);

}  // namespace umber::repair
