// The grammar, by recursive descent. The comment on a rule names the specification's productions that it
// reads. Where the text does not fit, a rule calls one of repair/repairs.h, and then goes on as if it did.
// #grammar-recursive-descent
#pragma once

#include "syntax/grammar/parser.h"
#include "syntax/precedence.h"

namespace umber {

inline constexpr TokSet kExpressionStarts =
    kPrefixOperators | TokSet(Tok::Identifier, Tok::Literal, Tok::True, Tok::False, Tok::LeftParen);
inline constexpr TokSet kDirectiveKeywords{Tok::Enable, Tok::Requires, Tok::Diagnostic};
inline constexpr TokSet kLocalKeywords{Tok::Var, Tok::Let, Tok::Const, Tok::ConstAssert};
inline constexpr TokSet kGlobalOnlyKeywords{Tok::Fn, Tok::Struct, Tok::Alias, Tok::Override};
inline constexpr TokSet kStatementKeywords =
    kLocalKeywords | TokSet(Tok::If, Tok::Switch, Tok::Loop, Tok::For, Tok::While, Tok::Break, Tok::Continue,
                            Tok::Continuing, Tok::Return, Tok::Discard, Tok::Case, Tok::Default);
// What can follow the name that starts an assignment.
inline constexpr TokSet kAfterTarget{Tok::Equal, Tok::CompoundAssign, Tok::PlusPlus, Tok::MinusMinus,
                                     Tok::Dot,   Tok::LeftBracket};
// What can follow an operand within an expression, or would in C.
inline constexpr TokSet kAfterOperand = kBinaryOperators | Tok::Question;

enum class BlockKind : u8 { Function, Plain, Branch, Case, Loop, Continuing };

// Whether the current token is an identifier that may be declared. #identifiers
bool isAtDeclarableName(const Parser& p);

// declarations.cpp
void parseTranslationUnit(Parser& p);
void parseStruct(Parser& p, Decl& decl);
// `first` is the declaration's first token, which may be an attribute's.
void parseFunction(Parser& p, Decl& decl, const Token* first);
void parseParameters(Parser& p);
void parseFunctionBody(Parser& p, Decl& decl, const Token* first, const Token* keyword);
void parseValueDeclaration(Parser& p, Decl& decl);
void endDeclaration(Parser& p, Decl& decl, Mark start);
void parseName(Parser& p, Decl& decl);

// attributes.cpp
Attributes parseAttributes(Parser& p);
Attributes parseDeclarationAttributes(Parser& p);
// From its name on. It goes to the open list of attributes.
void parseAttribute(Parser& p, const Token* first);
void parseDiagnosticControl(Parser& p, Attribute& attribute);

// statements.cpp
// `owner` is the token whose line the closing brace should line up with. The body of a loop is given
// that `loop`, to which it adds the continuing statement.
StmtId parseBlock(Parser& p, const Token* owner, BlockKind kind, StmtId loop = StmtId::None);
StmtId parseStatement(Parser& p, BlockKind within);

// expressions.cpp. Each leaves its result as the last expression in the tree.
ExprId parseExpression(Parser& p);
// The operators after the operand that began with `start` and `first`, while they bind tighter than `outer`.
// Returns the precedence of the last. A Mark would be passed through memory.
Precedence parseOperators(Parser& p, const Token* start, ExprId first, Precedence outer);
void parseUnary(Parser& p);
ExprId parseType(Parser& p);
// One or more expressions and the closer, after the opener.
Slice<const ExprId> parseList(Parser& p, Tok closer);
// No comparison follows a type or `var`, so a `<` that found no partner starts a list all the same.
Slice<const ExprId> parseTemplateListIfAny(Parser& p);

}  // namespace umber
