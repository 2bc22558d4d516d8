#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

// Where a name is declared, at a word that cannot be one: whether it is meant as one all the same.
bool isMeantAsName(const Parser& p) {
  constexpr TokSet kAfterName{Tok::Equal, Tok::Semicolon, Tok::LeftParen, Tok::LeftBrace};
  if (!isKeyword(p.kind())) return p.is(Tok::Identifier);
  return p.peek() == Tok::Colon || (kAfterName.has(p.peek()) && !startsLine(p));
}

// A keyword that has been declared as a name is a use of it only where it could not be the keyword.
bool cannotBeKeyword(const Token* word) {
  constexpr TokSet kBeforeKeyword{Tok::End,   Tok::Semicolon,  Tok::LeftBrace, Tok::RightBrace, Tok::Else,
                                  Tok::Break, Tok::RightParen, Tok::At,        Tok::Case};
  const bool startsHeader = word[-1].kind == Tok::LeftParen && word[-2].kind == Tok::For;
  return (kAfterTarget - Tok::MinusMinus).has(word[1].kind) ||
         !(kBeforeKeyword.has(word[-1].kind) || startsHeader);
}

// Takes the current word for a name, here and in its uses, and offers to rename them all.
void renameForbiddenName(Parser& p) {
  const Token* const declared = p.at();
  declared->reading = Tok::Identifier;
  if (p.habits.renamedWords[index(declared->symbol())]++ != 0) return;

  Str name = p.textOf(declared);
  Diagnostic& error =
      p.errors.report(Code::ReservedName, declared,
                      name.starts_with("__")      ? "a name cannot start with two underscores, as '{}' does"
                      : isKeyword(declared->kind) ? "'{}' is a keyword, so it cannot be a name"
                                                  : "'{}' is a reserved word, so it cannot be a name");
  while (name.starts_with("__")) name.remove_prefix(1);
  do {
    name = format(name == "_" ? "{}0" : "{}_", name);
  } while (exists(p.symbols.find(name)));
  error.fix(format("rename it to '{}'", abbreviate(name)), declared->span, name);
  for (const Token& word : p.tokens()) {
    if (&word == declared || word.kind != declared->kind || word.symbol() != declared->symbol()) continue;
    if (isKeyword(word.kind)) {
      if (&word < declared || !cannotBeKeyword(&word)) continue;
      word.reading = Tok::Identifier;
    } else if (word.reading != Tok::Identifier) {
      continue;
    }
    error.alsoEdit(word.span, name);
  }
}

// One report, with one fix, stands for all those of a struct.
void skipSemicolonAfterMember(Parser& p) {
  const Span semicolon = p.at()->span;
  const u32 structStart =
      p.tree.global.children.empty() ? semicolon.start : p.tree[p.tree.global.children.start].span.start;
  for (Diagnostic& earlier : p.errors.diagnostics.list()) {
    if (earlier.code != Code::OutdatedSyntax || earlier.span.start < structStart ||
        earlier.span.in(p.tokens().source()) != ";")
      continue;
    earlier.alsoEdit(p.skip()->span, ",");
    return;
  }
  p.errors.report(Code::OutdatedSyntax, semicolon, "members are separated by ',', not ';'")
      .fix("use ','", semicolon, ",")
      .safe(p.braces.isEven());
  p.skip();
}

// `name(…) {` or `Name {`. Says whether it read one.
bool readWithoutKeyword(Parser& p, Decl& decl, const Token* first) {
  const bool isFunction = p.peek() == Tok::LeftParen &&
                          TokSet(Tok::LeftBrace, Tok::Arrow).has(afterParentheses(p.at() + 1)->kind);
  if (!p.is(Tok::Identifier) || !(isFunction || p.peek() == Tok::LeftBrace) || namesType(p, p.at()))
    return false;
  p.errors.report(Code::ExpectedToken, p.at(),
                  isFunction ? "expected 'fn' before '{}'" : "expected 'struct' before '{}'");
  p.errors.offerBefore(p.at(), isFunction ? "fn " : "struct ").safe(isFunction);
  p.insert(isFunction ? Tok::Fn : Tok::Struct);
  isFunction ? parseFunction(p, decl, first) : parseStruct(p, decl);
  decl.span.start = decl.nameSpan.start;
  return true;
}

}  // namespace

void globalKeyword(Parser& p) {
  if (!p.spells(p.at(), "static") || p.peek() != Tok::Const) skipQualifier(p);
  if (namesType(p, p.at()) || p.spells(p.at(), kAttributeNames)) return;
  if (p.peek() == Tok::LeftParen) {
    respellKeyword(p, {Tok::Diagnostic, Tok::ConstAssert});
  } else if (p.peek() == Tok::TemplateStart) {
    respellKeyword(p, Tok::Var);
  } else if (p.peek() == Tok::Identifier && p.peek(2) == Tok::LeftParen) {
    respellKeyword(p, {Tok::Fn, Tok::ConstAssert});
  } else if (kExpressionStarts.has(p.peek())) {
    respellKeyword(p, (kGlobalOnlyKeywords | kLocalKeywords | kDirectiveKeywords) - Tok::Fn);
  }
}

bool global(Parser& p, Decl& decl, const Token* first) {
  if (p.is(Tok::Hash)) return readPreprocessorLine(p, decl);
  if (readStaticConst(p, decl)) return true;
  if (explainForeignGlobal(p)) return false;
  if (p.at()->isHole()) {
    excuseDeclarations(p, p.at());
    fail(p);
  } else if (p.is(Tok::RightBrace)) {
    skipStrayBrace(p);
  } else if (isAtTypeThenName(p)) {
    readCDeclaration(p, decl, first);
    return true;
  } else if (readWithoutKeyword(p, decl, first)) {
    return true;
  } else if (p.isAny(kStatementKeywords)) {
    failWith(p, Code::MisplacedStatement, "'{}' can only be used inside a function");
  } else if (p.is(Tok::Identifier) && TokSet(Tok::Colon, Tok::Equal).has(p.peek())) {
    failWith(p, Code::ExpectedToken, "expected 'var', 'const' or 'override' before '{}'");
  } else if (p.errors.diagnostics.isMuted(p.previous()->span) && p.at() != first) {
    fail(p);
  } else {
    failExpecting(p, "a declaration, such as 'fn', 'var', 'const' or 'struct'");
  }
  return false;
}

void globalLet(Parser& p, Decl& decl) {
  // In the drafts, a `let` with an attribute was what is now an override.
  const bool isOverride = !decl.attributes.empty();
  const char* const keyword = isOverride ? "override" : "const";
  p.errors.report(Code::OutdatedSyntax, p.previous(),
                  "'{}' can only be used inside a function; at module scope, use '{}'", keyword);
  p.errors.offerReplacement(p.previous(), keyword)
      .safe(!isOverride || decl.attributes[0].kind == AttributeKind::Id);
  decl.kind = isOverride ? DeclKind::Override : DeclKind::Const;
}

bool declaredName(Parser& p, Decl& decl) {
  if (p.at()->isHole()) {
    nameHole(p, decl.kind);
    return true;
  }
  if (skipRepeated(p) && isAtDeclarableName(p)) return true;
  if (isMeantAsName(p)) {
    renameForbiddenName(p);
    return true;
  }
  if (p.is(Tok::Fn) && p.peek(-1) == Tok::Const) {
    p.errors.report(Code::ForeignSyntax, p.previous(), kNoConstFunctions);
    p.errors.offerRemoval({p.previous()->span.start, p.at()->span.start});
    fail(p);
    return false;
  }
  failExpecting(p, "a name");
  decl.nameSpan = Span::at(p.previous()->span.end);
  const bool isGlobal = p.isAtModuleScope() && decl.kind != DeclKind::Parameter;
  if (decl.kind != DeclKind::Member) p.tree.excuseNames(isGlobal ? 0 : decl.nameSpan.start);
  return false;
}

// At anything but `name :`.
void typedName(Parser& p, Decl& decl) {
  const bool needsType = decl.kind == DeclKind::Member || decl.kind == DeclKind::Parameter;
  skipRepeated(p);
  if (needsType && p.isAny({Tok::Var, Tok::Let}) && p.peek(2) == Tok::Colon) {
    skipUnwanted(p, "a member or a parameter is declared without '{}'").safe();
  }
  if (readForeignTypedName(p, decl)) return;
  parseName(p, decl);
  skipRepeated(p);
  if (!p.accept(Tok::Colon)) {
    const Tok after = afterType(p.at())->kind;
    const bool isType = namesType(p, p.at());
    const bool typeFollows =
        p.is(Tok::Identifier) && !startsLine(p) &&
        (needsType || after == Tok::Equal || (after == Tok::Semicolon && (isType || p.isAtModuleScope())));
    if (!typeFollows) {
      if (needsType) failExpecting(p, "':' and a type");
      return;
    }
    p.errors.reportExpected("':' before the type");
    p.errors.offerAfterPrevious(":").safe(isType);
    p.errors.damaged |= !isType;
  }
  decl.type = parseType(p);
}

bool typeName(Parser& p) {
  // The drafts put a stride before an array's type.
  const bool hasAttribute =
      p.is(Tok::At) ? p.spells(p.at() + 1, "stride") : p.is(Tok::LeftBracket) && p.peek() == Tok::LeftBracket;
  if (hasAttribute) parseDeclarationAttributes(p);
  if (readBracketedArrayType(p)) return false;
  if (p.isAny({Tok::Amp, Tok::Star})) {
    failWith(p, Code::ForeignSyntax, "a pointer type is written 'ptr<function, f32>'");
  } else if (p.is(Tok::LeftParen) && afterType(p.at() + 1)->kind == Tok::Comma) {
    failWith(p, Code::ForeignSyntax, "WGSL has no tuples; declare a struct");
  } else if (!skipRepeated(p) && !p.is(Tok::Identifier)) {
    failExpecting(p, "a type");
  }
  return p.is(Tok::Identifier);
}

// Where a declaration has no `=`.
bool initializer(Parser& p, Decl& decl) {
  if (skipRepeated(p) && p.accept(Tok::Equal)) return true;
  if (p.is(Tok::Semicolon)) {
    if (!needsInitializer(decl.kind)) return false;
    p.errors.report(Code::InvalidInitializer, decl.nameSpan,
                    "'{}' needs an initializer; only a 'var' can be set later");
    if (!p.isAtModuleScope()) {
      if (exists(decl.type)) p.errors.offerReplacement(p.statementStart(), "var");
      decl.kind = DeclKind::Var;
    }
    p.errors.damaged = true;
    return false;
  }
  if (statementKeyword(p) == Tok::For && p.spells(p.at(), UMBER_NAMES("in", "of"))) {
    failWith(p, Code::ForeignSyntax, kFormOfForLoop);
    return false;
  }
  if (p.at()->isOperator(Builtin::Equal)) {
    p.errors.reportExpected(Tok::Equal);
    p.errors.offerReplacement(p.skip(), "=").safe();
    return true;
  }
  if (!needsInitializer(decl.kind) && (startsLine(p) || !p.isAny(kExpressionStarts))) return false;
  missingToken(p, Tok::Equal);
  p.errors.damaged = true;
  return !p.isHalted();
}

// After a member or a parameter that neither a comma nor the closer follows.
void separator(Parser& p, Tok closer) {
  const bool isMember = closer == Tok::RightBrace;
  if (isMember && p.is(Tok::Semicolon)) return skipSemicolonAfterMember(p);
  const bool lacksCloser = isMember ? p.braces.unclosed > 0 && startsLine(p) && indentationOf(p) == 0
                                    : p.isAny({Tok::LeftBrace, Tok::Arrow});
  if (lacksCloser) return;
  const bool startsNext = p.is(Tok::At) || (isWord(p.kind()) && p.peek() == Tok::Colon);
  if (p.is(Tok::At) && TokSet(closer, Tok::Comma).has(afterParentheses(p.at() + 2)->kind)) {
    p.errors.reportHere(Code::MisplacedAttribute, "attributes go before the name, not after the type");
    p.errors.damaged = true;
    parseAttributes(p);
    p.accept(Tok::Comma);
  } else if (startsNext || (p.is(Tok::Identifier) && startsLine(p))) {
    p.errors.reportExpected(Tok::Comma);
    p.errors.offerAfterPrevious(",").safe(startsNext);
  } else if (p.is(Tok::Semicolon) && (p.peek() == Tok::At || p.peek(2) == Tok::Colon)) {
    p.errors.reportExpected(Tok::Comma);
    p.errors.offerReplacement(p.skip(), ",").safe();
  } else if (explainForeignOperator(p, Tok::Comma)) {
    fail(p);
  } else {
    failExpecting(p, isMember ? "',' or '}'" : "',' or ')'");
  }
}

void emptyStruct(Parser& p, const Token* opener) {
  p.errors.report(Code::ExpectedToken, {opener->span.start, p.at()->span.end},
                  "a struct needs at least one member");
  p.tree.global.hasSyntaxErrors = true;
}

void missingParameters(Parser& p) {
  p.errors.reportExpected("'(' and the parameters, even if there are none");
  p.errors.offerAfterPrevious("()").safe();
}

// After a function's parameters, where there is neither an arrow nor a body.
void arrow(Parser& p) {
  if (skipRepeated(p) || p.isHalted()) return;
  const char* const wanted = "'->' before the return type";
  if (p.is(Tok::Equal) && p.at()[1].isOperator(Builtin::Greater)) {
    const Span fatArrow{p.skip()->span.start, p.at()->span.end};
    p.errors.report(Code::ExpectedToken, fatArrow, "expected '->' before the return type, found '{}'")
        .replaceWith(fatArrow, "->")
        .safe();
    p.at()->reading = Tok::Arrow;
  } else if (p.is(Tok::Colon)) {
    p.errors.reportExpected(wanted);
    p.errors.offerReplacement(p.at(), p.previous()->span.end == p.at()->span.start ? " ->" : "->").safe();
    p.at()->reading = Tok::Arrow;
  } else {
    const bool typeFollows =
        p.is(Tok::At) ? p.peek() != Tok::Diagnostic : afterType(p.at())->kind == Tok::LeftBrace;
    if (!typeFollows || (startsLine(p) && p.braces.unclosed < 0)) return;
    p.errors.reportExpected(wanted);
    p.errors.offerAfterPrevious(" ->").safe(!startsLine(p) || !p.is(Tok::At));
    p.insert(Tok::Arrow);
  }
}

void prototype(Parser& p, Decl& function) {
  if (p.peek() == Tok::LeftBrace) return;
  p.errors.reportHere(Code::ForeignSyntax,
                      "a function needs its body, and no declaration ahead of it: the order does not matter");
  p.errors.damaged = true;
  // Its definition is no second declaration.
  function.name = Symbol::None;
}

bool voidResult(Parser& p) {
  // It is not a reserved word, so it may be a user's type.
  for (const Token* token = p.tokens().begin(); !p.habits.declaresVoid && token->kind != Tok::End; token++) {
    p.habits.declaresVoid = TokSet(Tok::Alias, Tok::Struct).has(token->kind) && p.spells(token + 1, "void");
  }
  if (p.habits.declaresVoid) return false;
  p.errors.reportHere(Code::OutdatedSyntax,
                      "WGSL has no 'void'; a function that returns nothing has no '->'");
  p.errors.offerRemoval(p.previous(), p.at()).safe(p.peek(-1) == Tok::Arrow);
  p.skip();
  return true;
}

}  // namespace umber::repair
