#include "format/dialects.h"

namespace umber::formatting {
namespace {

bool touchesNext(const Token* token) { return token->span.end == token[1].span.start; }

bool startsPathSeparator(const Token* token) {
  return token->kind == Tok::Colon && token[1].kind == Tok::Colon && touchesNext(token);
}

bool startsCondition(const Tokens& tokens, const Token* token) {
  return token->kind == Tok::At && UMBER_NAMES("if", "elif", "else").has(tokens.textOf(token + 1));
}

bool startsImport(const Tokens& tokens, const Token* token) {
  return token->kind == Tok::Identifier && tokens.textOf(token) == "import";
}

class Masker {
 public:
  Masker(const Tokens& tokens, Branches branches)
      : tokens_(tokens),
        branches_(branches),
        text_(
            copySlice(Slice<const char>(tokens.source().data(), static_cast<u32>(tokens.source().size())))) {}

  Masked run() {
    for (const Token* token = tokens_.begin(); token < tokens_.end();) token = mask(token) + 1;
    masked_.text = {text_.data(), text_.size()};
    return masked_;
  }

 private:
  // Each of these returns the last token that it dealt with.
  const Token* mask(const Token* token) {
    if (startsDirective(token)) return maskDirective(token);
    if (token->kind == Tok::Hash) return maskAsWord(token, endOfValue(token));
    if (startsPathSeparator(token)) return maskAsWord(token, token + 1);
    if (startsCondition(tokens_, token)) return maskCondition(token);
    if (startsImport(tokens_, token) && depth_ == 0) return maskImport(token);
    countBrace(token);
    return token;
  }

  const Token* maskAsWord(const Token* first, const Token* last) {
    fill({first->span.start, last->span.end}, 'x');
    return last;
  }

  const Token* maskDirective(const Token* hash) {
    const Token* last = endOfDirective(hash);
    if (branches_ == Branches::First && nameOf(hash).starts_with("el")) last = endOfConditional(last);
    // What looks like a comment after it may be part of a path. An unclosed one has swallowed the file.
    u32 end = last->span.end;
    for (const Comment& comment : tokens_.commentsBefore(last + 1)) {
      if (!comment.isClosed || tokens_.lineBreaksIn({end, comment.span.start}) != 0) break;
      end = comment.span.end;
    }
    setAside({hash->span.start, end}, true);
    return last;
  }

  const Token* maskCondition(const Token* at) {
    const bool hasArgument = at[1].kind != Tok::Else && at[2].kind == Tok::LeftParen;
    const Token* const last = hasArgument ? closerOf(at + 2) : at + 1;
    if (last == tokens_.end()) return last;
    setAside({at->span.start, last->span.end}, false);
    if (depth_ != 0 || last[1].kind != Tok::LeftBrace) return last;
    masked_.groupBraces.push(last[1].span.start);
    openGroups_++;
    return last + 1;
  }

  const Token* maskImport(const Token* keyword) {
    const Token* last = keyword;
    while (last != tokens_.end() && last->kind != Tok::Semicolon) last++;
    if (last != tokens_.end()) setAside({keyword->span.start, last->span.end}, true);
    return last;
  }

  void countBrace(const Token* token) {
    if (token->kind == Tok::LeftBrace) depth_++;
    if (token->kind != Tok::RightBrace) return;
    if (depth_ > 0) {
      depth_--;
    } else if (openGroups_ > 0) {
      masked_.groupBraces.push(token->span.start);
      openGroups_--;
    }
  }

  bool startsLine(const Token* token) const {
    return token == tokens_.begin() || tokens_.lineBreaksIn({token[-1].span.end, token->span.start}) != 0;
  }
  bool startsDirective(const Token* token) const {
    return token->kind == Tok::Hash && token[1].kind != Tok::LeftBrace && startsLine(token);
  }
  Str nameOf(const Token* hash) const { return tokens_.textOf(hash + 1); }

  // `#{N}`, or the `#` of `#N`.
  static const Token* endOfValue(const Token* hash) {
    return hash[1].kind == Tok::LeftBrace && hash[3].kind == Tok::RightBrace ? hash + 3 : hash;
  }

  // A backslash continues the line, and so do the braces of an import.
  const Token* endOfDirective(const Token* hash) const {
    const bool isImport = nameOf(hash) == "import";
    const Token* last = hash;
    for (i32 open = 0; last + 1 != tokens_.end(); last++) {
      if (isImport) open += (last->kind == Tok::LeftBrace) - (last->kind == Tok::RightBrace);
      if (open <= 0 && startsLine(last + 1) && !tokens_.textOf(last).ends_with('\\')) break;
    }
    return last;
  }

  // The end of the `#endif` of the conditional that `token` is in.
  const Token* endOfConditional(const Token* token) const {
    for (u32 open = 1; token + 1 != tokens_.end();) {
      if (!startsDirective(++token)) continue;
      if (nameOf(token).starts_with("if")) open++;
      if (nameOf(token) == "endif" && --open == 0) return endOfDirective(token);
    }
    return token;
  }

  void setAside(Span span, bool isDirective) {
    masked_.asides.push({span, isDirective});
    fill(span, ' ');
  }
  void fill(Span span, char c) { std::memset(text_.data() + span.start, c, span.size()); }

  const Tokens& tokens_;
  Branches branches_;
  Slice<char> text_;
  Masked masked_;
  u32 depth_ = 0;  // Of braces, but for those of groups.
  u32 openGroups_ = 0;
};

}  // namespace

bool hasDialect(const Tokens& tokens) {
  for (const Token& token : tokens) {
    if (token.kind == Tok::Hash || startsPathSeparator(&token)) return true;
    if (startsCondition(tokens, &token) || startsImport(tokens, &token)) return true;
  }
  return false;
}

Masked maskDialects(const Tokens& tokens, Branches branches) { return Masker(tokens, branches).run(); }

}  // namespace umber::formatting
