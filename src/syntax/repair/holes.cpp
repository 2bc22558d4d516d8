// What a hole may stand for, other than a name that is used. Anywhere else it silences its statement,
// because the reporter shows no mistake that is near one.
#include "syntax/repair/clues.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

bool precedesDeclaration(const Token* hole) { return isWord(hole[1].kind) || hole[1].kind == Tok::At; }

}  // namespace

void allowForHoles(Parser& p, const Holes& holes) {
  for (const Str name : holes.names) p.tree.unreadNames[index(p.symbols.find(name))] = 1;
  // The brace that is missing may be in any hole, so no block after the first can be trusted.
  if (!p.braces.isEven() && !holes.ranges.empty()) excuseRest(p, holes.ranges[0].start);
}

void excuseDeclarations(Parser& p, const Token* hole) {
  p.tree.excuseNames(p.isAtModuleScope() ? 0 : hole->span.start);
  p.tree.hasUnreadDirectives |= p.isAtModuleScope();
}

// It leaves a hole that may also begin the next declaration.
bool declarationsHole(Parser& p, bool inPreamble) {
  const Token* const hole = p.at();
  if (p.peek() == Tok::Var && !startsLine(p, hole + 1)) return false;
  excuseDeclarations(p, hole);
  if (inPreamble)
    p.tree.filters.push({.kind = AttributeKind::Diagnostic, .broken = true, .span = hole->span});
  if (TokSet(Tok::At, Tok::Fn, Tok::Var, Tok::Override, Tok::LeftBrace).has(p.peek())) return false;
  p.skip();
  p.accept(Tok::Semicolon);
  return true;
}

bool attributesHole(Parser& p, u32 list) {
  if (!precedesDeclaration(p.at())) return false;
  const bool isFirst = p.tree.attributeLists.sizeOf(list) == 0;
  // After a binding, and before no variable, it is the variable.
  if (!isFirst && p.tree.attributeLists.last().kind == AttributeKind::Binding && p.peek() != Tok::Var)
    return false;
  p.tree.attributeLists.push({.broken = true, .span = p.skip()->span});
  // On a line of its own it is far more likely declarations, and what follows is then whole.
  const bool standsApart = isFirst && startsLine(p);
  if (standsApart) p.beginStatement();
  p.tree.global.hasSyntaxErrors |= !standsApart || p.is(Tok::Var);
  return true;
}

// For members or parameters. It leaves a hole that may also begin the next one.
bool childrenHole(Parser& p, DeclKind kind) {
  if (p.peek() == Tok::Colon) return false;
  p.tree.global.hasSyntaxErrors = true;
  if (kind == DeclKind::Parameter) p.tree.excuseNames(p.at()->span.start);
  if (precedesDeclaration(p.at())) return false;
  p.skip();
  p.accept(Tok::Comma);
  return true;
}

bool statementsHole(Parser& p, StmtId id) {
  const Token* const hole = p.at();
  if (TokSet(Tok::LeftParen, Tok::TemplateStart).has(p.peek()) && !startsLine(p, hole + 1)) return false;
  excuseDeclarations(p, p.skip());
  p.tree.global.hasSyntaxErrors = true;
  p.tree.stmts[id].span = hole->span;
  // What follows on its line may be the rest of a statement that it begins.
  const bool standsAlone = p.isAny(kStatementKeywords | Tok::Semicolon | Tok::RightBrace) || p.at()->isHole();
  if (!standsAlone && !startsLine(p)) fail(p);
  return true;
}

void nameHole(Parser& p, DeclKind declared) {
  if (declared == DeclKind::Member) {
    p.tree.global.hasSyntaxErrors = true;
    return;
  }
  const Token* const hole = p.at();
  const Str word = p.tokens().textOf(hole);
  const bool isGlobal = p.isAtModuleScope() && declared != DeclKind::Parameter;
  p.tree.excuseNames(isGlobal ? 0 : hole->span.start, {word.data(), hole->knownHead},
                     {word.data() + word.size() - hole->knownTail, hole->knownTail});
}

}  // namespace umber::repair
