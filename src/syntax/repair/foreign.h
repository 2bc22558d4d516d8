// Text as C, GLSL, HLSL, Rust and JavaScript write it. Only other repairs call these.
#pragma once

#include "syntax/grammar/parser.h"

namespace umber::repair {

// foreign_declarations.cpp
// Whether a type comes next and then a name, as in C.
bool isAtTypeThenName(const Parser& p);
// `T name = value;` or `T name(T a, T b) {`
void readCDeclaration(Parser& p, Decl& decl, const Token* first);
void readCVariable(Parser& p, Decl& decl);
// After a declaration's keyword, or at a member or a parameter. Says whether it read a name and a type.
bool readForeignTypedName(Parser& p, Decl& decl);
// Reads HLSL's `static const`, if that comes next.
bool readStaticConst(Parser& p, Decl& decl);
// Fails at a word such as `uniform`, if one comes next.
bool explainQualifier(Parser& p);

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
