#include "ide/place.h"

namespace umber::ide {
namespace {

constexpr Token kNoToken{};
constexpr TokSet kEndsStatement{Tok::End, Tok::Semicolon, Tok::LeftBrace, Tok::RightBrace};
// These never stand inside a bracket, so whatever was left open ends at them.
constexpr TokSet kModuleScopeOnly{Tok::Fn, Tok::Struct};

// The search stays within the statement.
const Token* openerOf(const Token* closer, Tok opener) {
  const Token* token = closer;
  for (u32 open = 0; !kEndsStatement.has(token->kind); token--) {
    if (token->kind == closer->kind) open++;
    if (token->kind == opener && --open == 0) break;
  }
  return token;
}

// The lexer's own answer needs the closing `>`.
bool opensTemplateList(const Token* token) {
  if (token->kind != Tok::TemplateStart && !token->isOperator(Builtin::Less)) return false;
  const Token* const head = previous(token);
  const Symbol name = symbolOf(head);
  const auto is = [&](Builtin builtin) { return name == kBuiltinFunctions.symbolOf(builtin); };
  return previous(head)->kind != Tok::Dot &&
         (head->kind == Tok::Var || kTypeNames.has(name) || is(Builtin::Bitcast) || is(Builtin::BufferView) ||
          is(Builtin::BufferArrayView));
}

const Token* headOf(const Token* opener) {
  const Token* const head = previous(opener);
  return head->kind == Tok::TemplateEnd ? previous(openerOf(head, Tok::TemplateStart)) : head;
}

}  // namespace

const Token* wordAt(const Tokens& tokens, u32 offset) {
  const Token* const last = tokens.before(offset);
  if (isWord(last->kind) && offset <= last->span.end) return last;
  return isWord(last[1].kind) && last[1].span.start == offset ? last + 1 : tokens.end();
}

bool isInComment(const Tokens& tokens, u32 offset) {
  for (const Comment& comment : tokens.commentsBefore(tokens.before(offset) + 1)) {
    const bool goesOn = !comment.isBlock || !comment.isClosed;
    if (comment.span.start < offset && offset < comment.span.end + (goesOn ? 1 : 0)) return true;
  }
  return false;
}

bool namesAttribute(const Tokens& tokens, const Token* word, AttributeKind kind) {
  return previous(word)->kind == Tok::At && tokens.textOf(word) == kAttributeNames[kind];
}

bool isContextual(const Tokens& tokens, const Token* word) {
  if (previous(word)->kind == Tok::At) return true;
  // No attribute has more names than this, and no directive needs more.
  constexpr u32 kLongestList = 64;
  const Token* opener = previous(word);
  for (u32 i = 0; i < kLongestList && (opener->kind == Tok::Comma || opener->kind == Tok::Dot); i++) {
    opener = previous(previous(opener));
  }
  if (opener->kind != Tok::LeftParen) return opener->kind == Tok::Enable || opener->kind == Tok::Requires;
  const Token* const head = previous(opener);
  return head->kind == Tok::Diagnostic || namesAttribute(tokens, head, AttributeKind::Builtin) ||
         namesAttribute(tokens, head, AttributeKind::Interpolate);
}

Bracket innermostBracket(const Token* last) {
  u32 blocks = 0;  // Closed between the token and the place.
  u32 groups = 0;  // The same for the other brackets.
  u32 commas = 0;
  bool isSameStatement = true;
  const Token* token = last;
  for (; token->kind != Tok::End; token--) {
    const Tok kind = token->kind;
    if (kModuleScopeOnly.has(kind)) break;
    if (kind == Tok::LeftBrace && blocks-- == 0) return {kind, token, statementStart(token - 1), commas};
    if (kind == Tok::RightBrace) blocks++;
    if (kEndsStatement.has(kind)) isSameStatement = false;
    if (blocks != 0) continue;

    if (bracketEffect(kind) < 0 || kind == Tok::TemplateEnd) {
      groups++;
    } else if (groups != 0) {
      if (bracketEffect(kind) > 0 || kind == Tok::TemplateStart) groups--;
    } else if (bracketEffect(kind) > 0 && (isSameStatement || token[-1].kind == Tok::For)) {
      return {kind, token, headOf(token), commas};
    } else if (isSameStatement && opensTemplateList(token)) {
      return {Tok::TemplateStart, token, token - 1, commas};
    } else if (kind == Tok::Comma) {
      commas++;
    }
  }
  return {Tok::End, &kNoToken, &kNoToken, 0};
}

const Token* statementStart(const Token* last) {
  const Token* token = last;
  while (!kEndsStatement.has(token->kind) && !kModuleScopeOnly.has(token->kind)) token--;
  if (kModuleScopeOnly.has(token->kind)) return token;
  for (token++; token < last && token->kind == Tok::At;) {
    token = token[2].kind == Tok::LeftParen ? closerOf(token + 2) + 1 : token + 2;
  }
  return token <= last ? token : &kNoToken;
}

const Token* lastOutsideAttributes(const Token* last) {
  for (;;) {
    const Token* const name = last->kind == Tok::RightParen ? previous(openerOf(last, Tok::LeftParen)) : last;
    if (!isWord(name->kind) || previous(name)->kind != Tok::At) return last;
    last = name - 2;
  }
}

}  // namespace umber::ide
