#include "syntax/safe_fixes.h"

namespace umber {
namespace {

// Whether the token is meant for a tool that makes WGSL of the text: a preprocessor, a linker, or a host.
bool isForAnotherTool(const Tokens& tokens, const Token* token) {
  const Str text = tokens.textOf(token);
  switch (token->kind) {
    case Tok::Hash: return true;
    case Tok::Invalid: return UMBER_NAMES("\"", "'", "`", "$", "\\").has(text);
    case Tok::Colon: return token[1].kind == Tok::Colon && token[1].span.start == token->span.end;
    case Tok::At: return UMBER_NAMES("if", "elif", "else").has(tokens.textOf(token + 1));
    case Tok::Identifier:
      return UMBER_NAMES("import", "export").has(text) &&
             (isWord(token[1].kind) || token[1].kind == Tok::LeftBrace);
    default: return false;
  }
}

// A shader of another language has no `fn`, and some word that only those have.
bool isWgsl(const Tokens& tokens) {
  constexpr NameList kOnlyInOthers =
      UMBER_NAMES("void", "layout", "varying", "precision", "cbuffer", "namespace");
  bool hasFunction = false;
  bool hasForeignWord = false;
  for (const Token& token : tokens) {
    if (isForAnotherTool(tokens, &token)) return false;
    hasFunction |= token.kind == Tok::Fn;
    hasForeignWord |= token.kind == Tok::Identifier && kOnlyInOthers.has(tokens.textOf(&token));
  }
  return hasFunction || !hasForeignWord;
}

bool losesText(const Tokens& tokens, const Edit& edit) {
  for (const Token& token : tokens.in(edit.span)) {
    if (token.isHole()) return true;
  }
  for (const Comment& comment : tokens.commentsIn(edit.span)) {
    if (edit.text.find(comment.span.in(tokens.source())) == Str::npos) return true;
  }
  return false;
}

}  // namespace

void withdrawUnsafeMarks(const Tokens& tokens, Slice<Diagnostic> diagnostics) {
  bool hasSafeFix = false;
  for (Diagnostic& diagnostic : diagnostics) {
    for (Fix& fix : diagnostic.fixes) {
      for (const Edit& edit : fix.edits) fix.safe = fix.safe && !losesText(tokens, edit);
      hasSafeFix |= fix.safe;
    }
  }
  if (!hasSafeFix || isWgsl(tokens)) return;
  for (Diagnostic& diagnostic : diagnostics) {
    for (Fix& fix : diagnostic.fixes) fix.safe = false;
  }
}

}  // namespace umber
