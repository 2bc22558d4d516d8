// Declarations as C, GLSL, HLSL and WGSL's own drafts write them.
#include "syntax/parser.h"

namespace umber {
namespace {

constexpr NameList kQualifiers =
    UMBER_NAMES("in", "out", "inout", "uniform", "varying", "attribute", "static", "inline", "highp",
                "mediump", "lowp", "precision", "flat", "smooth", "shared", "groupshared", "buffer",
                "readonly", "layout", "cbuffer", "typedef", "pub");

}  // namespace

UMBER_COLD bool Parser::namesType(const Token* token) const {
  if (token->kind != Tok::Identifier) return false;
  const u32 symbol = index(token->symbol);
  const bool isPredeclared = symbol >= kTypeNames.start && symbol < kMatrixAliases.stop;
  return (isPredeclared && !spells(token, UMBER_NAMES("buffer"))) || spells(token, UMBER_NAMES("void")) ||
         !translateType(textOf(token)).empty();
}

// The token after a name and its template list.
UMBER_COLD const Token* Parser::endOfType(const Token* type) {
  if (type->kind != Tok::Identifier) return type;
  if ((++type)->kind != Tok::TemplateStart) return type;
  for (u32 open = 0; type->kind != Tok::End; type++) {
    if (type->kind == Tok::TemplateStart) open++;
    if (type->kind == Tok::TemplateEnd && --open == 0) return type + 1;
  }
  return type;
}

// Whether a type comes next and then a name, as in C.
UMBER_COLD bool Parser::isTypeThenName() const {
  const Token* const name = endOfType(at_);
  if (name == at_ || name->kind != Tok::Identifier || startsLine(name) || isRepeated(name)) return false;
  const auto isCapitalized = [this](const Token* token) {
    return textOf(token)[0] >= 'A' && textOf(token)[0] <= 'Z';
  };
  return namesType(at_) || (!namesType(name) && isCapitalized(at_) && !isCapitalized(name));
}

// Reads a type as another language spells it, into the tree as WGSL does. Returns WGSL's spelling.
UMBER_COLD Str Parser::parseForeignType(ExprId& type) {
  const Mark start = mark();
  const Str translated = at_[1].kind == Tok::TemplateStart ? Str() : translateType(textOf(at_));
  if (translated.ends_with('>')) {
    at_++;
    type = addError(start);
    return translated;
  }
  if (!translated.empty()) at_->symbol = symbols_.intern(translated);
  type = parseType();
  return translated.empty() ? textFrom(start.token) : translated;
}

// Reads `T name` or `T name[N]`, and returns WGSL's `name: T`.
UMBER_COLD Str Parser::parseTypeThenName(Decl& decl) {
  const Mark start = mark();
  Str type = parseForeignType(decl.type);
  parseName(decl);
  if (accept(Tok::LeftBracket)) {
    const Token* const first = at_;
    if (!is(Tok::RightBracket)) parseExpression();
    type = format(at_ == first ? "array<{}>" : "array<{}, {}>", type, textFrom(first));
    expect(Tok::RightBracket);
    decl.type = addError(start);
  }
  return format("{}: {}", decl.nameSpan.in(source_), type);
}

UMBER_COLD void Parser::reportRewrite(const Token* first, Str rewritten) {
  reportFrom(Code::ForeignSyntax, first, "WGSL puts the type after the name: '%'", abbreviate(rewritten));
  offerRewrite(first, rewritten);
  // In `float3 a = float3(…)` the second spelling of the type is part of the same mistake.
  if (!is(Tok::Equal) || at_[1].kind != Tok::Identifier || index(at_[1].symbol) < kFirstUserSymbol) return;
  const Str constructor = translateType(textOf(at_ + 1));
  if (constructor.empty() || constructor.ends_with('>') || !rewritten.ends_with(constructor)) return;
  at_[1].symbol = symbols_.intern(constructor);
  latest_->alsoEdit(at_[1].span, constructor);
}

// A guess, for C's `const`, which is WGSL's `let` unless its value is known early: it names no value but
// in capitals.
UMBER_COLD bool Parser::hasConstantInitializer() const {
  for (const Token* token = at_; !TokSet(Tok::Semicolon, Tok::End).has(token->kind); token++) {
    const bool isValue =
        token->kind == Tok::Identifier && token[1].kind != Tok::LeftParen && !namesType(token);
    if (isValue && textOf(token)[0] >= 'a') return false;
  }
  return true;
}

// After a declaration's keyword, or at a member or a parameter. Says whether it read a name and a type.
UMBER_COLD bool Parser::parseForeignTypedName(Decl& decl) {
  const Token* const first = at_;
  if (spells(at_, UMBER_NAMES("mut")) && at_[1].kind == Tok::Identifier && first[-1].kind == Tok::Let) {
    report(Code::ForeignSyntax, at_, "WGSL has no 'let mut'; a variable is declared with 'var'");
    latest_->replaceWith({first[-1].span.start, first->span.end}, "var");
    decl.kind = DeclKind::Var;
    at_++;
    return false;
  }
  const bool isOutput = spells(at_, UMBER_NAMES("out", "inout"));
  if ((isOutput || spells(at_, UMBER_NAMES("in")) || is(Tok::Const)) && at_[1].kind == Tok::Identifier &&
      at_[2].kind != Tok::Comma && at_[2].kind != Tok::RightParen && decl.kind == DeclKind::Parameter) {
    if (isOutput || at_[2].kind == Tok::Colon) {
      // Inside a C function's header this adds to its report, which then has no fix.
      report(Code::ForeignSyntax, at_,
             "parameters have no '$'; to write to an argument, take a pointer such as 'ptr<function, f32>'");
      damaged_ = true;
    }
    at_++;
  }
  if (!isTypeThenName()) return false;
  const Str rewritten = parseTypeThenName(decl);
  if (foreignHeader_ != nullptr) {
    foreignHeader_->format(foreignHeader_->empty() ? "{}" : ", {}", rewritten);
    return true;
  }
  const bool endsMember = decl.kind == DeclKind::Member && accept(Tok::Semicolon);
  if (decl.kind == DeclKind::Const && !isAtModuleScope() && !hasConstantInitializer()) {
    decl.kind = DeclKind::Let;
    reportRewrite(first - 1, format("let {}", rewritten));
    return true;
  }
  if (decl.kind == DeclKind::Const && spells(first - 2, UMBER_NAMES("static"))) {
    reportRewrite(first - 2, format("const {}", rewritten));
    return true;
  }
  reportRewrite(first, endsMember ? format("{},", rewritten) : rewritten);
  if (endsMember) (--at_)->kind = Tok::Comma;
  if (is(Tok::Colon)) fail();
  return true;
}

// C's `T name = value;`.
UMBER_COLD void Parser::parseForeignVariable(Decl& decl) {
  const Mark start = mark();
  decl.kind = DeclKind::Var;
  const Str keyword = !isAtModuleScope() ? "var" : "var<private>";
  const Str rewritten = parseTypeThenName(decl);
  const Str type(rewritten.data() + decl.nameSpan.size(), rewritten.size() - decl.nameSpan.size());
  const bool isResource = type.starts_with(": texture_") || type.starts_with(": sampler");
  reportRewrite(start.token, format("{} {}", isResource ? "var" : keyword, rewritten));
  if (isAtModuleScope()) damaged_ = true;
  if (accept(Tok::Equal)) decl.initializer = parseExpression();
  // Each further name gets a declaration of its own in the fix, and is excused in the tree.
  for (; is(Tok::Comma) && at_[1].kind == Tok::Identifier; damaged_ = true) {
    if (latest_->code == Code::ForeignSyntax && !latest_->fixes.empty()) {
      latest_->alsoEdit({at_->span.start, at_[1].span.end},
                        format("; {} {}{}", keyword, textOf(at_ + 1), type));
    }
    at_ += 2;
    if (accept(Tok::Equal)) parseExpression();
  }
  endDeclaration(decl, start);
}

// C's `T name(T a, T b) {`.
UMBER_COLD void Parser::parseForeignFunction(Decl& decl, const Token* first) {
  const Token* const type = at_;
  const u32 errorsBefore = diagnostics_.errorCount();
  Str result;
  if (spells(at_, UMBER_NAMES("void"))) {
    at_++;
  } else {
    result = parseForeignType(decl.type);
  }
  parseName(decl);
  if (is(Tok::LeftParen) && spells(at_ + 1, UMBER_NAMES("void")) && at_[2].kind == Tok::RightParen) {
    (++at_)->kind = Tok::LeftParen;
  }
  Text parameters;
  foreignHeader_ = &parameters;
  const Token* const opener = at_;
  parseParameters();
  foreignHeader_ = nullptr;
  if (diagnostics_.errorCount() == errorsBefore) {
    const Str written = textFrom(opener);
    const Str list =
        parameters.empty() && !global_.children.empty() ? written : format("({})", parameters.str());
    const Str header =
        format(result.empty() ? "fn {}{}" : "fn {}{} -> {}", decl.nameSpan.in(source_), list, result);
    reportFrom(Code::ForeignSyntax, type, "a function is declared as '%'", abbreviate(header));
    offerRewrite(type, header);
  }
  // Its result can have no attributes yet, and the fix for that would overlap this one.
  diagnostics_.mute(type->span);
  if (!is(Tok::LeftBrace)) fail();
  parseFunctionBody(decl, first, type);
}

// A line that starts with `#`. Says whether it declares a constant.
UMBER_COLD bool Parser::parsePreprocessorLine(Decl& decl) {
  const Mark start = mark();
  Token* end = at_ + 1;
  while (!startsLine(end)) end++;
  const Token* const word = end > at_ + 1 ? at_ + 1 : at_;
  const Token* const name = at_ + 2;
  const bool isMacro = spells(word, UMBER_NAMES("define"));
  const bool defines =
      isMacro && end > name + 1 && name->kind == Tok::Identifier && name[1].span.start > name->span.end;
  if (!defines) {
    // One report stands for a whole conditional.
    const bool isLaterBranch = spells(word, UMBER_NAMES("else", "elif"));
    if (!sawPreprocessor_ || !(isLaterBranch || spells(word, UMBER_NAMES("endif")))) {
      report(Code::ForeignSyntax, at_->span.start, word->span.end,
             isMacro ? "WGSL has no '$' macros; declare a function with 'fn', or a 'const'"
             : spells(word, UMBER_NAMES("if", "ifdef", "ifndef"))
                 ? "WGSL has no preprocessor; test a 'const' or an 'override' with 'if'"
                 : "WGSL has no preprocessor, and so no '$'");
      if (spells(word, UMBER_NAMES("version", "extension", "pragma"))) offerRemoval(at_, end - 1);
    }
    sawPreprocessor_ = true;
    if (spells(word, UMBER_NAMES("include", "import"))) tree_.unreadScopes.push({});
    // Only the first branch is read, because the others may declare the same names.
    while (isLaterBranch && end->kind != Tok::End &&
           (end->kind != Tok::Hash || !spells(end + 1, UMBER_NAMES("endif")))) {
      end++;
    }
    at_ = end;
    damaged_ = true;
    return false;
  }

  report(Code::ForeignSyntax, at_->span.start, word->span.end, "WGSL has no '$'; declare a 'const'");
  const Span line{at_->span.start, end[-1].span.end};
  const Span value{name[1].span.start, end[-1].span.end};
  latest_->replaceWith(line, format(end[-1].kind == Tok::Semicolon ? "const {} = {}" : "const {} = {};",
                                    textOf(name), value.in(source_)));
  at_ += 2;
  decl.kind = DeclKind::Const;
  parseName(decl);
  // The expression cannot run on into the next line, and a mistake in it only spoils the fix.
  const Tok next = end->kind;
  end->kind = Tok::End;
  Diagnostic* const diagnostic = latest_;
  const u32 errorsBefore = diagnostics_.errorCount();
  decl.initializer = parseExpression();
  accept(Tok::Semicolon);
  decl.span = spanFrom(start.token);
  if (at_ != end) {
    if (diagnostics_.errorCount() == errorsBefore) diagnostic->fixes.clear();
    damaged_ = true;
    breakDeclaration(decl, start);
  }
  end->kind = next;
  if (!stopped_) {
    at_ = end;
    failedAt_ = nullptr;
  }
  return true;
}

// At module scope, where no declaration starts. Says whether there is one all the same.
UMBER_COLD bool Parser::parseForeignGlobal(Decl& decl, const Token* first) {
  if (at_->isHole()) {
    excuseDeclarations(at_);
    fail();
    return false;
  }
  if (is(Tok::Hash)) return parsePreprocessorLine(decl);
  if (is(Tok::RightBrace)) {
    skipStrayBrace();
    return false;
  }
  if (spells(at_, UMBER_NAMES("static")) && at_[1].kind == Tok::Const) {
    // Before a type, it goes with the rest of the C declaration.
    if (!namesType(at_ + 2) || at_[3].kind != Tok::Identifier) {
      report(Code::ForeignSyntax, at_, "WGSL has no '$'");
      offerRemoval({at_->span.start, at_[1].span.start});
    }
    at_++;
    parseValueDeclaration(decl);
    return true;
  }
  if (spells(at_, kQualifiers)) {
    const char* pattern = "WGSL has no '$'";
    if (spells(at_, UMBER_NAMES("in", "out", "varying", "attribute"))) {
      pattern = "WGSL has no '$' variables; an entry point's parameters and result take '@location(0)'";
    }
    if (spells(at_, UMBER_NAMES("uniform", "buffer", "layout", "cbuffer"))) {
      pattern = "a resource is declared as '@group(0) @binding(0) var<uniform> name: Type'";
    }
    if (spells(at_, UMBER_NAMES("shared", "groupshared"))) {
      pattern = "shared memory is declared as 'var<workgroup> name: Type'";
    }
    if (spells(at_, UMBER_NAMES("typedef"))) pattern = "a type is named with 'alias Name = Type'";
    report(Code::ForeignSyntax, at_, pattern);
    if (spells(at_, UMBER_NAMES("precision")) && at_[3].kind == Tok::Semicolon) offerRemoval(at_, at_ + 3);
    fail();
    return false;
  }
  if (isTypeThenName()) {
    if (endOfType(at_)[1].kind == Tok::LeftParen) {
      parseForeignFunction(decl, first);
    } else {
      parseForeignVariable(decl);
    }
    return true;
  }

  const Tok next = at_[1].kind;
  const bool isFunction =
      next == Tok::LeftParen && TokSet(Tok::LeftBrace, Tok::Arrow).has(afterParentheses(at_ + 1)->kind);
  if (is(Tok::Identifier) && (isFunction || next == Tok::LeftBrace) && !namesType(at_)) {
    report(Code::ExpectedToken, at_,
           isFunction ? "expected 'fn' before '$'" : "expected 'struct' before '$'");
    offerPrefix(at_, isFunction ? "fn " : "struct ");
    at_--;  // The token before stands in for the keyword.
    isFunction ? parseFunction(decl, first) : parseStruct(decl);
    decl.span.start = decl.nameSpan.start;
    return true;
  }
  if (isAny(kStatementKeywords)) {
    failWith(Code::MisplacedStatement, "'$' can only be used inside a function");
  } else if (is(Tok::Identifier) && (next == Tok::Colon || next == Tok::Equal)) {
    failWith(Code::ExpectedToken, "expected 'var', 'const' or 'override' before '$'");
  } else if (diagnostics_.isMuted(at_[-1].span) && at_ != first) {
    fail();
  } else {
    failExpecting("a declaration, such as 'fn', 'var', 'const' or 'struct'");
  }
  return false;
}

UMBER_COLD void Parser::repairGlobalLet(Decl& decl) {
  // In the drafts, a `let` with an attribute was what is now an override.
  const bool isOverride = !decl.attributes.empty();
  report(Code::OutdatedSyntax, at_ - 1, "'$' can only be used inside a function; at module scope, use '%'",
         isOverride ? "override" : "const");
  offerReplacement(at_ - 1, isOverride ? "override" : "const");
  decl.kind = isOverride ? DeclKind::Override : DeclKind::Const;
}

// After a function's parameters, where there is neither an arrow nor a body. It may leave an arrow next.
UMBER_COLD void Parser::repairReturnType() {
  if (skipRepeatedToken() || failedAt_ != nullptr) return;
  if (is(Tok::Equal) && at_[1].isOperator(Builtin::Greater)) {
    at_[1].span.start = at_->span.start;
    at_->span = at_[-1].span;
    at_++;
  } else if (!is(Tok::Colon)) {
    const bool typeFollows =
        is(Tok::At) ? at_[1].kind != Tok::Diagnostic : endOfType(at_)->kind == Tok::LeftBrace;
    if (!typeFollows || (startsLine(at_) && tokens_.unclosedBraces < 0)) return;
    reportExpected("'->' before the return type");
    offerInsertion(" ->");
    (--at_)->kind = Tok::Arrow;
    return;
  }
  reportExpected("'->' before the return type");
  offerReplacement(at_, is(Tok::Colon) && at_[-1].span.end == at_->span.start ? " ->" : "->");
  at_->kind = Tok::Arrow;
}

UMBER_NOINLINE bool Parser::skipVoid() {
  // It is not a reserved word, so it may be a user's type.
  if (declaresVoid_ || !spells(at_, UMBER_NAMES("void"))) return false;
  for (const Token& token : tree_.tokens) {
    declaresVoid_ =
        TokSet(Tok::Alias, Tok::Struct).has(token.kind) && spells(&token + 1, UMBER_NAMES("void"));
    if (declaresVoid_) return false;
  }
  report(Code::OutdatedSyntax, at_, "WGSL has no 'void'; a function that returns nothing has no '->'");
  offerRemoval({at_[-1].span.start, at_->span.end});
  at_++;
  return true;
}

}  // namespace umber
