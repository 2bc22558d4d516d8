// Declarations as C, GLSL, HLSL and Rust write them.
#include "syntax/foreign_names.h"
#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

bool isCapitalized(const Parser& p, const Token* word) {
  return p.textOf(word)[0] >= 'A' && p.textOf(word)[0] <= 'Z';
}

// Whether WGSL has an equal of each type, and needs none of the qualifiers, from `first` up to here.
bool rewritesExactly(const Parser& p, const Token* first) {
  for (const Token& token : p.tokens().in(p.extentFrom(first))) {
    if (token.kind == Tok::Identifier && !translatesExactly(p.textOf(&token))) return false;
  }
  return true;
}

// Reads a type as another language spells it, into the tree as WGSL does. Returns WGSL's spelling.
Phrase readForeignType(Parser& p, ExprId& type) {
  const Mark start = p.mark();
  const Str translated = p.peek() == Tok::TemplateStart ? Str() : translateType(p.textOf(p.at()));
  if (translated.ends_with('>')) {
    p.skip();
    type = addError(p, start);
    return toPhrase(translated);
  }
  if (!translated.empty()) p.tree.respell(p.at(), p.symbols.intern(translated));
  type = parseType(p);
  return translated.empty() ? p.textFrom(start.token) : toPhrase(translated);
}

// Reads `T name` or `T name[N]`. Returns the type as WGSL spells it.
Str readTypeThenName(Parser& p, Decl& decl) {
  const Mark start = p.mark();
  Str type = readForeignType(p, decl.type);
  parseName(p, decl);
  if (p.accept(Tok::LeftBracket)) {
    const Token* const first = p.at();
    if (!p.is(Tok::RightBracket)) parseExpression(p);
    type = format(p.at() == first ? "array<{}>" : "array<{}, {}>", type, p.textFrom(first));
    expect(p, Tok::RightBracket);
    decl.type = addError(p, start);
  }
  return type;
}

Phrase spellTypedName(const Parser& p, const Decl& decl, Str type) {
  return format("{}: {}", textIn(p, decl.nameSpan), type);
}

Diagnostic& reportRewrite(Parser& p, const Decl& decl, const Token* first, Phrase rewritten) {
  const Span span = p.extentFrom(first);
  Diagnostic& error = p.errors.reportMessage(
      Code::ForeignSyntax, span, format("WGSL puts the type after the name: '{}'", abbreviate(rewritten)));
  error.replaceWith(span, rewritten)
      .safe(rewritesExactly(p, first) && !namesType(p, p.tokens().from(decl.nameSpan.start)));
  // In `float3 a = float3(…)` the second spelling of the type is part of the same mistake.
  const Token* const callee = p.at() + 1;
  if (!p.is(Tok::Equal) || callee->kind != Tok::Identifier || index(callee->symbol()) < kFirstUserSymbol)
    return error;
  const Str constructor = translateType(p.textOf(callee));
  if (constructor.empty() || constructor.ends_with('>') || !rewritten.ends_with(constructor)) return error;
  p.tree.respell(callee, p.symbols.intern(constructor));
  return error.alsoEdit(callee->span, constructor);
}

// A guess, for C's `const`, which is WGSL's `let` unless its value is known early: it names no value but
// in capitals.
bool hasConstantInitializer(const Parser& p) {
  for (const Token* token = p.at();
       !TokSet(Tok::Semicolon, Tok::End).has(token->kind) && token - p.at() < i64{kLongestSearch}; token++) {
    const bool isValue =
        token->kind == Tok::Identifier && token[1].kind != Tok::LeftParen && !namesType(p, token);
    if (isValue && p.textOf(token)[0] >= 'a') return false;
  }
  return true;
}

// `in`, `out`, `inout` or `const`.
void skipParameterQualifier(Parser& p) {
  const bool isOutput = p.spells(p.at(), UMBER_NAMES("out", "inout"));
  if (!(isOutput || p.spells(p.at(), "in") || p.is(Tok::Const)) || p.peek() != Tok::Identifier ||
      TokSet(Tok::Comma, Tok::RightParen).has(p.peek(2))) {
    return;
  }
  if (isOutput || p.peek(2) == Tok::Colon) {
    // Inside a C function's header this takes the place of its report, and of that one's fix.
    p.errors.reportHere(
        Code::ForeignSyntax,
        "parameters have no '{}'; to write to an argument, take a pointer such as 'ptr<function, f32>'");
    p.errors.damaged = true;
  }
  p.skip();
}

// Returns the list as WGSL spells it.
Phrase readCParameters(Parser& p) {
  if (p.is(Tok::LeftParen) && p.spells(p.at() + 1, "void") && p.peek(2) == Tok::RightParen) {
    p.moveTo(p.at() + 3);
    return format("()");
  }
  const Token* const opener = p.at();
  Text rewritten;
  p.habits.rewrittenParameters = &rewritten;
  parseParameters(p);
  p.habits.rewrittenParameters = nullptr;
  return rewritten.empty() && !p.tree.global.children.empty() ? p.textFrom(opener)
                                                              : format("({})", rewritten.str());
}

// `T name(T a, T b) {`
void readCFunction(Parser& p, Decl& decl, const Token* first) {
  const Token* const type = p.at();
  const u32 errorsBefore = p.errors.diagnostics.errorCount();
  Str result;
  if (p.spells(type, "void")) {
    p.skip();
  } else {
    result = readForeignType(p, decl.type);
  }
  parseName(p, decl);
  const Str parameters = readCParameters(p);
  // Where the result is given in both ways, WGSL's stays.
  const bool hasArrow = p.is(Tok::Arrow);
  if (p.errors.diagnostics.errorCount() == errorsBefore && !p.is(Tok::Semicolon)) {
    const Str header = format(result.empty() || hasArrow ? "fn {}{}" : "fn {}{} -> {}",
                              textIn(p, decl.nameSpan), parameters, result);
    p.errors
        .reportMessage(Code::ForeignSyntax, p.extentFrom(type),
                       format("a function is declared as '{}'", abbreviate(header)))
        .replaceWith(p.extentFrom(type), header)
        .safe(p.is(Tok::LeftBrace) && rewritesExactly(p, type));
  }
  // Its result can have no attributes yet, and the fix for that would overlap this one.
  p.errors.diagnostics.mute(type->span);
  if (!p.isAny({Tok::LeftBrace, Tok::Semicolon})) fail(p);
  parseFunctionBody(p, decl, first, type);
}

}  // namespace

bool isAtTypeThenName(const Parser& p) {
  const Token* const type = p.at();
  const Token* const name = afterType(type);
  if (name == type || name->reading != Tok::Identifier || startsLine(p, name) || isRepeated(p, name))
    return false;
  return namesType(p, type) || (!namesType(p, name) && isCapitalized(p, type) && !isCapitalized(p, name));
}

void readCDeclaration(Parser& p, Decl& decl, const Token* first) {
  afterType(p.at())[1].kind == Tok::LeftParen ? readCFunction(p, decl, first) : readCVariable(p, decl);
}

void readCVariable(Parser& p, Decl& decl) {
  const Mark start = p.mark();
  decl.kind = DeclKind::Var;
  const char* const keyword = p.isAtModuleScope() ? "var<private>" : "var";
  const Str type = readTypeThenName(p, decl);
  const bool isResource = type.starts_with("texture_") || type.starts_with("sampler");
  Diagnostic& error = reportRewrite(
      p, decl, start.token, format("{} {}", isResource ? "var" : keyword, spellTypedName(p, decl, type)));
  // A global's address space is a guess.
  if (p.isAtModuleScope()) error.safe(false);
  p.errors.damaged |= p.isAtModuleScope();
  if (p.accept(Tok::Equal)) decl.initializer = parseExpression(p);
  // Each further name gets a declaration of its own in the fix, and is excused in the tree.
  for (; p.is(Tok::Comma) && p.peek() == Tok::Identifier; p.errors.damaged = true) {
    if (statementKeyword(p) == Tok::For) {
      p.errors.latest().fixes.clear();
    } else if (p.errors.latest().code == Code::ForeignSyntax) {
      p.errors.alsoEdit({p.at()->span.start, p.at()[1].span.end},
                        format("; {} {}: {}", keyword, p.textOf(p.at() + 1), type));
    }
    p.moveTo(p.at() + 2);
    if (p.accept(Tok::Equal)) parseExpression(p);
  }
  endDeclaration(p, decl, start);
}

bool readForeignTypedName(Parser& p, Decl& decl) {
  const Token* const first = p.at();
  if (p.spells(first, "mut") && p.peek() == Tok::Identifier && first[-1].reading == Tok::Let) {
    p.errors.report(Code::ForeignSyntax, first, "WGSL has no 'let mut'; a variable is declared with 'var'")
        .replaceWith({first[-1].span.start, first->span.end}, "var")
        .safe();
    decl.kind = DeclKind::Var;
    p.skip();
    return false;
  }
  skipQualifier(p);
  if (decl.kind == DeclKind::Parameter) skipParameterQualifier(p);
  if (!isAtTypeThenName(p)) return false;
  const Str type = readTypeThenName(p, decl);
  const Str rewritten = spellTypedName(p, decl, type);
  if (p.is(Tok::Colon) && p.peek() == Tok::Identifier) {
    p.errors.reportHere(Code::ForeignSyntax, kNoSemantics);
    p.errors.damaged = true;
    p.moveTo(afterParentheses(p.at() + 2));
    if (decl.kind == DeclKind::Member && p.is(Tok::Semicolon)) p.at()->reading = Tok::Comma;
  } else if (Text* const parameters = p.habits.rewrittenParameters) {
    parameters->format(parameters->empty() ? "{}" : ", {}", rewritten);
  } else if (decl.kind == DeclKind::Const && !p.isAtModuleScope() && !hasConstantInitializer(p)) {
    decl.kind = DeclKind::Let;
    reportRewrite(p, decl, first - 1, format("let {}", rewritten));
  } else if (decl.kind == DeclKind::Const && p.spells(first - 2, "static")) {
    reportRewrite(p, decl, first - 2, format("const {}", rewritten));
  } else if (decl.kind == DeclKind::Member && p.accept(Tok::Semicolon)) {
    reportRewrite(p, decl, first, format("{},", rewritten));
    p.insert(Tok::Comma);
  } else {
    reportRewrite(p, decl, first, rewritten);
  }
  return true;
}

}  // namespace umber::repair
