#include "diag/suggest.h"
#include "syntax/parse.h"
#include "syntax/parser.h"

namespace umber {

UMBER_NOINLINE Tree parse(Str source, SymbolTable& symbols, Diagnostics& diagnostics, const Holes& holes) {
  return Parser(tokenize(source, symbols, diagnostics, holes), symbols, diagnostics, holes).parseModule();
}

Parser::Parser(Lexed lexed, SymbolTable& symbols, Diagnostics& diagnostics, const Holes& holes)
    : source_(lexed.tokens.source()),
      tokens_(lexed),
      holes_(holes),
      symbols_(symbols),
      diagnostics_(diagnostics),
      at_(const_cast<Token*>(lexed.tokens.begin())),
      booleans_{makeScalar(kBool, {.i = 0}), makeScalar(kBool, {.i = 1})},
      statementStart_(at_) {
  // Enough for most sources, so that the tables seldom move.
  const u32 count = lexed.tokens.size() + 1 + kLookahead;
  tree_.tokens = lexed.tokens;
  tree_.exprs.elements().reserve(count * 2 / 3);
  tree_.stmts.elements().reserve(count / 8);
  tree_.decls.elements().reserve(count / 10);
  tree_.globals.elements().reserve(count / 32);
  tree_.exprs.add({});
  tree_.stmts.add({});
  tree_.decls.add({});
  tree_.globals.add({});
}

Tree Parser::parseModule() {
  if (tokens_.cutShort) excuseUnreadText(tree_.tokens.end()[-1].span.end);
  for (const Str name : holes_.names) tree_.unreadNames[index(symbols_.find(name))] = 1;
  // The brace that is missing may be in any hole, so no block after the first can be trusted.
  if (tokens_.unclosedBraces != 0 && !holes_.ranges.empty()) excuseUnreadText(holes_.ranges[0].start);
  for (bool inPreamble = true; !is(Tok::End);) {
    const Token* const first = statementStart_ = at_;
    if (at_->isHole() && skipDeclarationHole(inPreamble)) continue;
    if (is(Tok::Identifier)) repairGlobalStart();
    if (isAny(kDirectiveKeywords)) {
      parseDirective();
      if (!inPreamble && !damaged_) reportMisplacedDirective(first);
      recover(first, Resume::Statement);
    } else {
      if (!accept(Tok::Semicolon)) parseGlobal();
      // Text that was only skipped does not end the preamble.
      inPreamble = inPreamble && first->kind != Tok::Semicolon && tree_.globals.size() == 1;
    }
  }
  return tree_;
}

// #directives
void Parser::parseDirective() {
  const Token* const keyword = at_++;
  skipRepeatedToken();
  if (keyword->kind == Tok::Diagnostic) {
    Attribute filter{.kind = AttributeKind::Diagnostic};
    expect(Tok::LeftParen);
    parseDiagnosticControl(filter);
    accept(Tok::Comma);
    expect(Tok::RightParen);
    filter.span = spanFrom(keyword);
    filter.broken = damaged_;
    tree_.filters.push(filter);
  } else {
    do {
      parseExtensionName(keyword);
    } while (accept(Tok::Comma) && !is(Tok::Semicolon));
  }
  expect(Tok::Semicolon);
}

UMBER_COLD void Parser::parseExtensionName(const Token* keyword) {
  const Token* const first = at_;
  if (!accept(Tok::Identifier)) return failExpecting("the name of an extension");
  // Read through hyphens, to recognize the name of a device feature.
  while (is(Tok::Minus) && at_[1].kind == Tok::Identifier) at_ += 2;
  const Span span = spanFrom(first);
  if (first->isHole()) {
    tree_.hasUnreadDirectives = true;
    return;
  }
  const Str name = span.in(source_);
  const bool wantsEnable = keyword->kind == Tok::Enable;
  u32 position = kExtensionNames.find(name);
  if (position == NameList::kAbsent) {
    report(Code::UnknownExtension, span.start, span.end, "there is no extension named '$'");
    position = kExtensionFeatureNames.find(name);
    Suggester suggester(name);
    suggester.consider(kExtensionNames);
    suggester.consider(kExtensionFeatureNames);
    if (position == NameList::kAbsent) position = kExtensionFeatureNames.find(suggester.best());
    if (position != NameList::kAbsent) suggester.insistOn(kExtensionNames.at(position));
    if (!suggester.offer(*latest_, span)) return;
    position = kExtensionNames.find(suggester.best());
  } else if (isEnableExtension(static_cast<Extension>(position)) != wantsEnable) {
    const char* const right = wantsEnable ? "requires" : "enable";
    report(Code::UnknownExtension, first, "'$' belongs in '%', not here", right);
    if (first == keyword + 1 && is(Tok::Semicolon)) offerReplacement(keyword, right);
  }
  tree_.extensions.push({static_cast<Extension>(position), span});
}

void Parser::parseGlobal() {
  const Token* const first = at_;
  global_ = {.decl = tree_.decls.add({})};
  global_.exprs.start = tree_.exprs.nextId();
  global_.stmts.start = tree_.stmts.nextId();
  global_.children = global_.locals = {tree_.decls.nextId(), tree_.decls.nextId()};

  Decl decl;
  decl.attributes = parseDeclarationAttributes();
  if (is(Tok::Identifier) && at_ != first) repairGlobalStart();
  if (!decl.attributes.empty() && isAny({Tok::Struct, Tok::Alias, Tok::Const, Tok::ConstAssert})) {
    reportMisplacedAttributes(decl.attributes);
    decl.attributes = {};
  }
  bool declares = true;
  if (is(Tok::Fn)) {
    parseFunction(decl, first);
  } else if (is(Tok::Struct)) {
    parseStruct(decl);
  } else if (is(Tok::Alias)) {
    parseAlias(decl);
  } else if (isAny(kLocalKeywords | Tok::Override)) {
    parseValueDeclaration(decl);
  } else {
    declares = parseForeignGlobal(decl, first);
  }
  recover(first, Resume::Statement);
  if (!openUnreadScopes_.empty()) closeUnreadScopes(spanFrom(first));

  if (!declares) {
    tree_.decls.elements().pop();
    tree_.exprs.elements().truncate(index(global_.exprs.start));
    return;
  }
  if (nameWasLost_) {
    const bool isInside = decl.kind == DeclKind::Function && exists(decl.name);
    tree_.unreadScopes.push(isInside ? UnreadScope{decl.span} : UnreadScope{});
    nameWasLost_ = false;
  }
  tree_.decls[global_.decl] = decl;
  global_.exprs.stop = tree_.exprs.nextId();
  global_.stmts.stop = tree_.stmts.nextId();
  global_.locals = {global_.children.stop, tree_.decls.nextId()};
  tree_.globals.add(global_);
}

void Parser::parseStruct(Decl& decl) {
  const Token* const keyword = at_++;
  decl.kind = DeclKind::Struct;
  parseName(decl);
  if (!is(Tok::LeftBrace)) checkEndOfHeader();
  recover(keyword, Resume::Header);
  const Token* const opener = at_;
  if (!accept(Tok::LeftBrace)) reportMissingOpeningBrace();
  if (is(Tok::RightBrace)) {
    report(Code::ExpectedToken, opener->span.start, at_->span.end, "a struct needs at least one member");
    global_.hasSyntaxErrors = true;
  }
  for (const Token* const firstInside = at_;;) {
    statementStart_ = at_;
    const bool isUsual = tokens_.unclosedBraces == 0 && isAny({Tok::Identifier, Tok::At});
    if (!isUsual && endsStruct(keyword, firstInside)) break;
    parseChild(DeclKind::Member);
  }
  closeBlock(opener);
  if (global_.children.size() > limits::kStructMembers) reportLimit("members", limits::kStructMembers);
  decl.broken = global_.hasSyntaxErrors;
  decl.span = spanFrom(keyword);
}

void Parser::parseFunction(Decl& decl, const Token* first) {
  const Token* const keyword = at_++;
  parseName(decl);
  // Its name has run together with its first parameter's.
  if (is(Tok::Colon)) tree_.unreadScopes.push({});
  parseParameters();
  if (!isAny({Tok::Arrow, Tok::LeftBrace})) repairReturnType();
  const Mark start = mark();
  if (accept(Tok::Arrow)) {
    if (is(Tok::Arrow)) skipRepeatedSeparator();
    global_.returnAttributes = parseDeclarationAttributes();
    if (!skipVoid()) decl.type = parseType();
  }
  if (!is(Tok::LeftBrace)) checkEndOfHeader();
  // It may or may not return a value.
  if (damaged_) decl.type = addError(exists(decl.type) ? Mark{start.token, tree_[decl.type].first} : mark());
  parseFunctionBody(decl, first, keyword);
}

void Parser::parseParameters() {
  if (isAny({Tok::LeftBrace, Tok::Arrow})) {
    reportExpected("'(' and the parameters, even if there are none");
    return offerInsertion("()");
  }
  expect(Tok::LeftParen);
  constexpr TokSet kStops{Tok::RightParen, Tok::End, Tok::LeftBrace, Tok::RightBrace, Tok::Arrow, Tok::Fn};
  while (!isAny(kStops)) parseChild(DeclKind::Parameter);
  if (global_.children.size() > limits::kParameters) reportLimit("parameters", limits::kParameters);
  expect(Tok::RightParen);
}

void Parser::parseFunctionBody(Decl& decl, const Token* first, const Token* keyword) {
  decl.kind = DeclKind::Function;
  recover(first, Resume::Header);
  decl.broken = global_.hasSyntaxErrors;
  if (decl.broken) diagnostics_.mute(spanFrom(first));
  for (const DeclId parameter : global_.children) {
    tree_.decls[parameter].scope.start = at_->span.start;
    openLocals_.push(parameter);
  }
  returnsValue_ = exists(decl.type);
  global_.body = parseBlock(first, BlockKind::Plain);
  decl.span = spanFrom(keyword);
}

// A member or a parameter, and the comma after it.
void Parser::parseChild(DeclKind kind) {
  const Tok closer = kind == DeclKind::Member ? Tok::RightBrace : Tok::RightParen;
  if (at_->isHole() && skipChildHole(kind)) return;
  const Token* const first = at_;
  Decl decl{.kind = kind};
  decl.attributes = parseDeclarationAttributes();
  const Mark start = mark();
  parseTypedName(decl);
  decl.span = spanFrom(start.token);
  if (!accept(Tok::Comma) && !is(closer)) repairSeparator(closer);
  if (is(Tok::Comma)) skipRepeatedSeparator();
  if (damaged_) breakDeclaration(decl, start);
  tree_.decls.add(decl);
  global_.children.stop = tree_.decls.nextId();
  recover(first, kind == DeclKind::Member ? Resume::Member : Resume::Parameter);
}

void Parser::parseAlias(Decl& decl) {
  const Mark start = mark();
  at_++;
  decl.kind = DeclKind::Alias;
  parseName(decl);
  expect(Tok::Equal);
  decl.type = parseType();
  endDeclaration(decl, start);
}

// A var, let, const, override or const_assert. #var-and-value
void Parser::parseValueDeclaration(Decl& decl) {
  const Mark start = mark();
  const Tok keyword = at_++->kind;
  if (keyword == Tok::ConstAssert) {
    decl.kind = DeclKind::ConstAssert;
    decl.initializer = parseExpression();
    return endDeclaration(decl, start);
  }

  decl.kind = keyword == Tok::Let     ? DeclKind::Let
              : keyword == Tok::Var   ? DeclKind::Var
              : keyword == Tok::Const ? DeclKind::Const
                                      : DeclKind::Override;
  if (keyword == Tok::Let && isAtModuleScope()) repairGlobalLet(decl);
  if (keyword == Tok::Var && (is(Tok::TemplateStart) || at_->isOperator(Builtin::Less))) {
    at_++;
    decl.templateArguments = parseList(Tok::TemplateEnd);
  }
  if (is(Tok::Identifier) && TokSet(Tok::Equal, Tok::Semicolon).has(at_[1].kind)) {
    parseName(decl);
  } else {
    parseTypedName(decl);
  }
  const bool needsInitializer = decl.kind == DeclKind::Let || decl.kind == DeclKind::Const;
  if (accept(Tok::Equal) || ((needsInitializer || !is(Tok::Semicolon)) && repairInitializer(decl))) {
    decl.initializer = parseExpression();
  }
  endDeclaration(decl, start);
}

void Parser::endDeclaration(Decl& decl, Mark start) {
  decl.span = spanFrom(start.token);
  expect(Tok::Semicolon);
  if (damaged_) breakDeclaration(decl, start);
}

void Parser::parseTypedName(Decl& decl) {
  if (!is(Tok::Identifier) || at_[1].kind != Tok::Colon) return repairTypedName(decl);
  parseName(decl);
  at_++;
  decl.type = parseType();
}

// #identifiers
void Parser::parseName(Decl& decl) {
  if (!is(Tok::Identifier) || isForbiddenName(at_)) repairName(decl.kind);
  decl.nameSpan = Span::at(at_[-1].span.end);
  if (!accept(Tok::Identifier)) {
    nameWasLost_ |= decl.kind != DeclKind::Member;
    return;
  }
  decl.name = at_[-1].symbol;
  decl.nameSpan = at_[-1].span;
}

}  // namespace umber
