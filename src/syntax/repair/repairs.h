// All that the grammar calls where the text does not fit it. A repair is named for what the grammar wanted,
// or for the mistake. Unless its comment says otherwise, a result says whether the rule can now go on.
#pragma once

#include "syntax/grammar/rules.h"
#include "syntax/holes.h"

namespace umber {

// What to look for after a failure.
enum class Resume : u8 { Statement, Header, Member, Parameter, Attribute };

namespace repair {

UMBER_BEGIN_COLD

// recovery.cpp: giving up, and finding the place to go on from.
void fail(Parser& p);
void failExpecting(Parser& p, const char* what);
void failWith(Parser& p, Code code, const char* pattern);
void resume(Parser& p, const Token* first, Resume at);
void exceededLimit(Parser& p, u32 limit, const char* what);
void stop(Parser& p);
// The rest of the text may declare any name, and is not there to finish what `start` is in.
void excuseRest(Parser& p, u32 start);
// These keep what was read for editors, under a node that nothing is concluded from.
ExprId addError(Parser& p, Mark start);
void abandonStatement(Parser& p, StmtId id, Mark start);
void breakDeclaration(Parser& p, Decl& decl, Mark start);
void breakResult(Parser& p, Decl& function, const Token* arrow);

// tokens.cpp: a token that is missing, doubled or misspelled.
void missingToken(Parser& p, Tok kind);
// How many more brackets the statement opens than it closes.
i32 unclosedBrackets(const Parser& p);
bool isRepeated(const Parser& p, const Token* token);
bool skipRepeated(Parser& p);
// The same between statements, where there is nothing to damage.
bool skipRepeatedSeparator(Parser& p);
// Reports the current token, and offers to remove it.
Diagnostic& skipUnwanted(Parser& p, const char* pattern);
// Takes a word for the one of `keywords` that it is a misspelling of, or another language's word for.
bool respellKeyword(Parser& p, TokSet keywords);

// braces.cpp. `owner` is the token whose line a closing brace should line up with.
bool endsBlock(Parser& p, const Token* owner, const Token* firstInside);
bool endsStruct(Parser& p, const Token* keyword, const Token* firstInside);
void closingBrace(Parser& p, const Token* owner, const Token* opener);
void missingOpeningBrace(Parser& p);
void skipStrayBrace(Parser& p);
// Says whether it read the body. If not, only the opening brace was missing.
bool bodyWithoutBraces(Parser& p, StmtId block, const Token* owner, BlockKind kind);
void endOfHeader(Parser& p);

// directives.cpp
void extensionName(Parser& p, const Token* keyword);
void misplacedDirective(Parser& p, const Token* keyword);
void unknownFilterRule(Parser& p, const Token* name);

// declarations.cpp
void globalKeyword(Parser& p);
// Says whether it read a declaration.
bool global(Parser& p, Decl& decl, const Token* first);
void globalLet(Parser& p, Decl& decl);
bool declaredName(Parser& p, Decl& decl);
void typedName(Parser& p, Decl& decl);
bool typeName(Parser& p);
bool initializer(Parser& p, Decl& decl);
void separator(Parser& p, Tok closer);
void emptyStruct(Parser& p, const Token* opener);
void missingParameters(Parser& p);
void arrow(Parser& p);
// At a `;` in the place of its body.
void prototype(Parser& p, Decl& function);
// Says whether it read `void` as no type at all.
bool voidResult(Parser& p);

// attributes.cpp
// Says whether it read anything, after which more attributes may come.
bool amongAttributes(Parser& p, u32 list);
// Says whether the word stands for an attribute.
bool attributeName(Parser& p, Attribute& attribute, const Token* first);
void afterBareAttribute(Parser& p, const Attribute& attribute);
void attributeArguments(Parser& p, const Attribute& attribute, const char* allowed);
void missingAttributeArguments(Parser& p);
// The position among `names` of the one that was meant, or zero.
u32 contextName(Parser& p, NameList names, const char* what);
void misplacedAttributes(Parser& p, Attributes attributes);

// statements.cpp
// Says whether it read the statement. If not, it may have taken the first word for a keyword.
bool statement(Parser& p, StmtId id);
void misplacedKeyword(Parser& p);
void expressionStatement(Parser& p, Mark start);
void prefixIncrement(Parser& p, Stmt& stmt);
void elseKeyword(Parser& p);
void afterElse(Parser& p);
bool clauseKeyword(Parser& p, const Token* switchKeyword);
bool stackedCase(Parser& p);
void emptySwitch(Parser& p, const Token* keyword, const Token* firstInside);
// Says whether the header has a closing parenthesis.
bool forHeader(Parser& p);
void breakIf(Parser& p, BlockKind within);
void earlyContinuing(Parser& p, const Token* keyword);

// expressions.cpp
// It leaves an expression in the tree, as parsing one would.
void operand(Parser& p);
bool memberName(Parser& p);
// Says whether another item follows.
bool afterListItem(Parser& p, Tok closer);
// The last expression, which starts at `first`, needs parentheses to stand beside `op`.
void grouping(Parser& p, const Token* op, const Token* first);
void conditional(Parser& p, const Token* first, ExprId firstNode);

// holes.cpp. Each result says whether the hole was read.
void allowForHoles(Parser& p, const Holes& holes);
bool declarationsHole(Parser& p, bool inPreamble);
bool attributesHole(Parser& p, u32 list);
bool childrenHole(Parser& p, DeclKind kind);
bool statementsHole(Parser& p, StmtId id);
void nameHole(Parser& p, DeclKind declared);
// It may declare any name, and at module scope enable anything.
void excuseDeclarations(Parser& p, const Token* hole);

UMBER_END_COLD

}  // namespace repair

// The checks that every rule makes, and that cost sound text one branch.

// Ends a statement, a header, a member, a parameter or an attribute that began at `first`.
inline void recover(Parser& p, const Token* first, Resume at) {
  if (p.errors.damaged || p.errors.isExhausted()) repair::resume(p, first, at);
}

// Reads a token that must come next.
inline void expect(Parser& p, Tok kind) {
  if (!p.accept(kind)) repair::missingToken(p, kind);
}

// Where a body should start.
inline void endHeader(Parser& p, const Token* first) {
  if (!p.is(Tok::LeftBrace)) repair::endOfHeader(p);
  recover(p, first, Resume::Header);
}

inline void closeBraces(Parser& p, const Token* owner, const Token* opener) {
  if (!p.braces.isEven() || !p.accept(Tok::RightBrace)) repair::closingBrace(p, owner, opener);
}

// Says whether the count is within the limit. If not, the parse ends.
inline bool checkLimit(Parser& p, u32 count, u32 limit, const char* what) {
  if (count > limit) repair::exceededLimit(p, limit, what);
  return count <= limit;
}

}  // namespace umber
