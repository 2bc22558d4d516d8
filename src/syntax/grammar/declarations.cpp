#include "syntax/repair/repairs.h"

namespace umber {
namespace {

bool isAtPredeclared(const Parser& p) {
  return p.at()->kind == Tok::Identifier && isPredeclared(p.at()->symbol());
}

// ident ':' type_specifier
UMBER_HOT void parseTypedName(Parser& p, Decl& decl) {
  if (!p.is(Tok::Identifier) || p.peek() != Tok::Colon) return repair::typedName(p, decl);
  parseName(p, decl);
  p.accept(Tok::Colon);
  decl.type = parseType(p);
}

// struct_member or param, and the comma after it
void parseChild(Parser& p, DeclKind kind) {
  if (p.at()->isHole() && repair::childrenHole(p, kind)) return;
  const Tok closer = kind == DeclKind::Member ? Tok::RightBrace : Tok::RightParen;
  const Token* const first = p.at();
  Decl decl{.kind = kind};
  if (!p.is(Tok::Identifier) || p.peek() != Tok::Colon) decl.attributes = parseDeclarationAttributes(p);
  const Mark start = p.mark();
  parseTypedName(p, decl);
  decl.span = p.spanFrom(start.token);
  if (!p.accept(Tok::Comma) && !p.is(closer)) repair::separator(p, closer);
  if (p.is(Tok::Comma)) repair::skipRepeatedSeparator(p);
  if (p.errors.damaged) repair::breakDeclaration(p, decl, start);
  p.tree.addChild(decl);
  recover(p, first, kind == DeclKind::Member ? Resume::Member : Resume::Parameter);
}

// type_alias_decl ';'
UMBER_COLD void parseAlias(Parser& p, Decl& decl) {
  const Mark start = p.mark();
  p.take();
  decl.kind = DeclKind::Alias;
  parseName(p, decl);
  expect(p, Tok::Equal);
  decl.type = parseType(p);
  endDeclaration(p, decl, start);
}

constexpr DeclKind declaredBy(Tok keyword) {
  switch (keyword) {
    case Tok::Let: return DeclKind::Let;
    case Tok::Const: return DeclKind::Const;
    case Tok::Override: return DeclKind::Override;
    case Tok::ConstAssert: return DeclKind::ConstAssert;
    default: return DeclKind::Var;
  }
}

// global_decl
void parseGlobal(Parser& p) {
  const Token* const first = p.at();
  p.tree.beginGlobal();
  Decl decl;
  if (!isKeyword(p.kind())) decl.attributes = parseDeclarationAttributes(p);
  if (p.is(Tok::Identifier) && p.at() != first) repair::globalKeyword(p);
  if (!decl.attributes.empty() && p.isAny({Tok::Struct, Tok::Alias, Tok::Const, Tok::ConstAssert})) {
    repair::misplacedAttributes(p, decl.attributes);
    decl.attributes = {};
  }
  bool declares = true;
  if (p.is(Tok::Fn)) {
    parseFunction(p, decl, first);
  } else if (p.is(Tok::Struct)) {
    parseStruct(p, decl);
  } else if (p.is(Tok::Alias)) {
    parseAlias(p, decl);
  } else if (p.isAny(kLocalKeywords | Tok::Override)) {
    parseValueDeclaration(p, decl);
  } else {
    declares = repair::global(p, decl, first);
  }
  recover(p, first, Resume::Statement);
  declares ? p.tree.endGlobal(decl) : p.tree.dropGlobal();
}

// enable_extension_name or language_extension_name
UMBER_COLD void parseExtensionName(Parser& p, const Token* keyword) {
  const auto extension = static_cast<Extension>(kExtensionNames.find(p.textOf(p.at())));
  const bool isKnown = kExtensionNames.has(p.textOf(p.at())) && p.peek() != Tok::Minus;
  if (!isKnown || isEnableExtension(extension) != (keyword->reading == Tok::Enable)) {
    return repair::extensionName(p, keyword);
  }
  p.tree.extensions.push({extension, p.take()->span});
}

// global_directive
UMBER_COLD void parseDirective(Parser& p) {
  const bool isFilter = p.is(Tok::Diagnostic);
  const Token* const keyword = p.take();
  repair::skipRepeated(p);
  if (isFilter) {
    Attribute filter{.kind = AttributeKind::Diagnostic};
    expect(p, Tok::LeftParen);
    parseDiagnosticControl(p, filter);
    p.accept(Tok::Comma);
    expect(p, Tok::RightParen);
    filter.span = p.spanFrom(keyword);
    filter.broken = p.errors.damaged;
    p.tree.filters.push(filter);
  } else {
    do {
      parseExtensionName(p, keyword);
    } while (p.accept(Tok::Comma) && !p.is(Tok::Semicolon));
  }
  expect(p, Tok::Semicolon);
}

}  // namespace

// translation_unit
UMBER_NOINLINE void parseTranslationUnit(Parser& p) {
  for (bool inPreamble = true; !p.is(Tok::End);) {
    const Token* const first = p.beginStatement();
    if (first->isHole() && repair::declarationsHole(p, inPreamble)) continue;
    if (p.is(Tok::Identifier)) repair::globalKeyword(p);
    if (p.isAny(kDirectiveKeywords)) {
      parseDirective(p);
      if (!inPreamble) repair::misplacedDirective(p, first);
      recover(p, first, Resume::Statement);
    } else if (p.accept(Tok::Semicolon)) {
      inPreamble = false;
    } else {
      parseGlobal(p);
      // Text that was only skipped does not end the preamble.
      inPreamble = inPreamble && p.tree.globals.ids().empty();
    }
  }
}

// struct_decl
UMBER_COLD void parseStruct(Parser& p, Decl& decl) {
  const Token* const keyword = p.take();
  decl.kind = DeclKind::Struct;
  parseName(p, decl);
  endHeader(p, keyword);
  const Token* const opener = p.at();
  if (!p.accept(Tok::LeftBrace)) repair::missingOpeningBrace(p);
  if (p.is(Tok::RightBrace)) repair::emptyStruct(p, opener);
  for (const Token* const firstInside = p.at();;) {
    p.beginStatement();
    if (p.braces.isEven() && p.is(Tok::RightBrace)) break;
    const bool isUsual = p.braces.isEven() && p.isAny({Tok::Identifier, Tok::At});
    if (!isUsual && repair::endsStruct(p, keyword, firstInside)) break;
    parseChild(p, DeclKind::Member);
  }
  closeBraces(p, keyword, opener);
  checkLimit(p, p.tree.global.children.size(), limits::kStructMembers, "members");
  decl.broken = p.tree.global.hasSyntaxErrors;
  decl.span = p.spanFrom(keyword);
}

// function_decl
UMBER_COLD void parseFunction(Parser& p, Decl& decl, const Token* first) {
  const Token* const keyword = p.take();
  parseName(p, decl);
  // Its name has run together with its first parameter's.
  if (p.is(Tok::Colon)) p.tree.excuseNames();
  parseParameters(p);
  if (!p.isAny({Tok::Arrow, Tok::LeftBrace})) repair::arrow(p);
  const Token* const arrow = p.at();
  if (p.accept(Tok::Arrow)) {
    if (p.is(Tok::Arrow)) repair::skipRepeatedSeparator(p);
    p.tree.global.returnAttributes = parseDeclarationAttributes(p);
    if (isAtPredeclared(p) || !p.spells(p.at(), "void") || !repair::voidResult(p)) decl.type = parseType(p);
  }
  if (!p.is(Tok::LeftBrace)) repair::endOfHeader(p);
  if (p.errors.damaged) repair::breakResult(p, decl, arrow);
  parseFunctionBody(p, decl, first, keyword);
}

// '(' param_list? ')'
UMBER_COLD void parseParameters(Parser& p) {
  if (p.isAny({Tok::LeftBrace, Tok::Arrow})) return repair::missingParameters(p);
  expect(p, Tok::LeftParen);
  constexpr TokSet kStops{Tok::RightParen, Tok::End, Tok::LeftBrace, Tok::RightBrace, Tok::Arrow, Tok::Fn};
  while (!p.isAny(kStops)) parseChild(p, DeclKind::Parameter);
  checkLimit(p, p.tree.global.children.size(), limits::kParameters, "parameters");
  expect(p, Tok::RightParen);
}

UMBER_COLD void parseFunctionBody(Parser& p, Decl& decl, const Token* first, const Token* keyword) {
  decl.kind = DeclKind::Function;
  if (p.is(Tok::Semicolon)) repair::prototype(p, decl);
  recover(p, first, Resume::Header);
  decl.broken = p.tree.global.hasSyntaxErrors;
  if (decl.broken) p.errors.diagnostics.mute(p.spanFrom(first));
  p.tree.declareParameters(p.at()->span.start);
  p.returnsValue = exists(decl.type);
  p.tree.global.body = parseBlock(p, first, BlockKind::Function);
  decl.span = p.spanFrom(keyword);
}

// variable_or_value_statement, global_variable_decl, global_value_decl or const_assert, and the ';'
void parseValueDeclaration(Parser& p, Decl& decl) {
  const Mark start = p.mark();
  decl.kind = declaredBy(p.kind());
  p.take();
  if (decl.kind == DeclKind::ConstAssert) {
    decl.initializer = parseExpression(p);
    return endDeclaration(p, decl, start);
  }
  if (decl.kind == DeclKind::Let && p.isAtModuleScope()) repair::globalLet(p, decl);
  if (decl.kind == DeclKind::Var) decl.templateArguments = parseTemplateListIfAny(p);
  const bool isUntyped = p.is(Tok::Identifier) && TokSet(Tok::Equal, Tok::Semicolon).has(p.peek());
  isUntyped ? parseName(p, decl) : parseTypedName(p, decl);
  const bool isComplete = p.is(Tok::Semicolon) && !needsInitializer(decl.kind);
  if (p.accept(Tok::Equal) || (!isComplete && repair::initializer(p, decl)))
    decl.initializer = parseExpression(p);
  endDeclaration(p, decl, start);
}

void endDeclaration(Parser& p, Decl& decl, Mark start) {
  decl.span = p.spanFrom(start.token);
  expect(p, Tok::Semicolon);
  if (p.errors.damaged) repair::breakDeclaration(p, decl, start);
}

// The ident that a declaration binds
void parseName(Parser& p, Decl& decl) {
  if (!isAtDeclarableName(p) && !repair::declaredName(p, decl)) return;
  const Token* const name = p.take();
  decl.name = name->symbol();
  decl.nameSpan = name->span;
}

bool isAtDeclarableName(const Parser& p) {
  if (!p.is(Tok::Identifier)) return false;
  const Symbol name = p.at()->symbol();
  const bool isTaken = !exists(name) || kKeywords.has(name) || kReservedWords.has(name);
  const Str text = p.tokens().textOf(p.at());
  return !isTaken && !(text[0] == '_' && text.starts_with("__"));
}

}  // namespace umber
