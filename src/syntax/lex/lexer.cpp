// A mispredicted branch costs as much as a whole token, so the usual tokens take none: they are found by
// bit masks, a window of text at a time, and their words are interned afterwards, in batches.
#include "syntax/lex/lexer.h"

#include <utility>

#include "base/utf8.h"
#include "syntax/lex/byte_classes.h"
#include "syntax/lex/comments.h"
#include "syntax/lex/hole_words.h"
#include "syntax/lex/number_literal.h"
#include "syntax/lex/unicode.h"

namespace umber {
namespace {

// Spaces that look harmless but are not blankspace: no-break, typographic, zero-width, and the BOM.
constexpr bool isFalseBlank(u32 c) {
  return c == 0xa0 || (c >= 0x2000 && c <= 0x200d) || c == 0x202f || c == 0x3000 || c == 0xfeff;
}

// One of these may also have slipped into the middle of a word.
constexpr bool hasNoWidth(u32 c) { return c >= 0x200b && c <= 0x200d; }

class Lexer {
 public:
  Lexer(Str source, SymbolTable& symbols, Diagnostics& diagnostics, const Holes& holes)
      : source_(source), holes_(holes), symbols_(symbols), diagnostics_(diagnostics) {
    char* copy = static_cast<char*>(Arena::current().allocate(source.size() + kScanPadding));
    if (!source.empty()) std::memcpy(copy, source.data(), source.size());
    std::memset(copy + source.size(), 0, kScanPadding);
    if (!holes.empty()) fillHoles(copy, holes.ranges);
    text_ = copy;
    end_ = copy + source.size();
  }

  Lexed run();

 private:
  static constexpr u32 kBatchWords = 256;
  // For the tokens of one window, and the Ends after them.
  static constexpr u32 kSpareTokens = kWindowBytes + kLookahead;

  // A `<` that may start a template list. #template-lists-sec
  struct Candidate {
    u32 token;
    i32 depth;
  };

  u32 offsetOf(const char* at) const { return static_cast<u32>(at - text_); }
  u32 positionOf(const Token* token) const { return static_cast<u32>(token - tokens_.begin()); }
  CodePoint decode(const char* at) const { return decodeUtf8({at, 4}); }

  void dropCandidates() {
    while (!candidates_.empty() && candidates_.back().depth >= depth_) candidates_.pop();
  }

  u32 openWindow(u32 offset);
  bool readPlainTokens();
  void internWords(Slice<Token* const> words);
  void internPendingWords();
  bool takesTemplateList(Token* token);
  const char* finishToken(Token& token);
  const char* finishOperator(const char* at, Token& token);
  const char* finishAngle(const char* at, Token& token);
  const char* skipComment(const char* start);
  void reportOpenComment(const char* start, const char* nested);
  const char* skipWord(const char* at) const;
  const char* readUnusual(const char* at, Token& token);
  void reportNul(const char* at);
  Lexed finish();

  Str source_;
  const Holes& holes_;
  SymbolTable& symbols_;
  Diagnostics& diagnostics_;
  const char* text_;
  const char* end_;
  Vec<Token> tokens_;  // Its size is the room for tokens, until the end.
  Token* next_;
  i32 braces_ = 0;
  bool cutShort_ = false;

  // The window's offset, and a bit for the first and for the last byte of each token that is left in it.
  u32 window_;
  u64 firsts_;
  u64 lasts_;

  Vec<Candidate> candidates_;
  i32 depth_ = 0;  // Of brackets. It is followed only while there are candidates.

  Token* pendingWords_[kBatchWords + kWindowBytes];
  u32 pendingCount_ = 0;
};

UMBER_NOINLINE Lexed Lexer::run() {
  // Dense code has a token for every three bytes.
  *tokens_.extend(min(offsetOf(end_) / 2, limits::kTokens) + 1 + kSpareTokens) = {};
  next_ = tokens_.begin() + 1;
  for (u32 offset = 0;;) {
    if (const bool isFull = next_ > tokens_.end() - kSpareTokens; isFull || pendingCount_ >= kBatchWords) {
      internPendingWords();
      const u32 used = positionOf(next_);
      if (used - 1 > limits::kTokens) return finish();
      if (isFull) tokens_.extend(min(used, limits::kTokens + 2 - used) + kSpareTokens);
      next_ = tokens_.begin() + used;
    }
    offset = openWindow(offset);
    while (!readPlainTokens()) {
      Token& token = next_[-1];
      if (text_ + token.span.start == end_) {
        next_--;
        return finish();
      }
      const u32 end = token.span.end = offsetOf(finishToken(token));
      if (token.kind == Tok::End) next_--;
      if (end >= offset) {
        offset = end;
        break;
      }
      firsts_ &= ~u64{0} << (end - window_);
      lasts_ &= ~u64{0} << (end - window_);
    }
  }
}

// So far a token is a run of ASCII word bytes, or any other byte that is not blank. Returns where the next
// window starts: a word that this one cuts is left to it, unless it fills this one.
UMBER_INLINE u32 Lexer::openWindow(u32 offset) {
  const u64 wordBytes = windowBits(text_ + offset, kAsciiWordBytes);
  const u64 blanks = windowBits(text_ + offset, kAsciiBlanks);
  window_ = offset;
  const u32 cut = std::countl_one(wordBytes) % kWindowBytes;
  firsts_ = ~(blanks | (wordBytes & wordBytes << 1)) & ~u64{0} >> cut;
  lasts_ = ~(blanks | (wordBytes & wordBytes >> 1));
  return offset + kWindowBytes - cut;
}

// Returns true at the window's end, and false after a token that needs a closer look. It calls nothing, so
// that engines keep its variables in registers.
UMBER_INLINE bool Lexer::readPlainTokens() {
  const char* const text = text_;
  const u32 window = window_;
  const Cues cues = candidates_.empty() ? Cues() : Cue::InTemplateCandidate;
  u64 firsts = firsts_;
  u64 lasts = lasts_;
  Token* token = next_;
  Token** word = pendingWords_ + pendingCount_;
  i32 braces = braces_;
  bool isPlain = true;
  for (; isPlain && firsts != 0; token++, firsts &= firsts - 1, lasts &= lasts - 1) {
    const Span span{window + __builtin_ctzll(firsts), window + __builtin_ctzll(lasts) + 1};
    const ByteClass& first = classOf(text[span.start]);
    isPlain = !first.heeds.hasAny(cues | classOf(text[span.end]).gives);
    token->kind = first.kind;
    token->op = first.op;
    token->span = span;
    braces += first.braces;
    *word = token;
    word += first.startsWord ? 1 : 0;
  }
  firsts_ = firsts;
  lasts_ = lasts;
  next_ = token;
  pendingCount_ = static_cast<u32>(word - pendingWords_);
  braces_ = braces;
  return isPlain;
}

UMBER_NOINLINE void Lexer::internWords(Slice<Token* const> words) {
  SymbolTable& symbols = symbols_;
  symbols.reserve(words.size());
  for (Token* const word : words) {
    word->storedSymbol = symbols.internPadded(text_ + word->span.start, word->span.size());
    word->kind = kindOfWord(word->storedSymbol);
  }
}

void Lexer::internPendingWords() { internWords({pendingWords_, std::exchange(pendingCount_, 0)}); }

bool Lexer::takesTemplateList(Token* token) {
  if (pendingCount_ != 0 && pendingWords_[pendingCount_ - 1] == token)
    internWords({pendingWords_ + --pendingCount_, 1});
  return token->kind == Tok::Identifier || token->kind == Tok::Var;
}

// Returns the token's end. Leaves its kind as End where there is only blankspace or a comment.
UMBER_INLINE const char* Lexer::finishToken(Token& token) {
  const char* const start = text_ + token.span.start;
  const char* const at = text_ + token.span.end;
  switch (classOf(*start).start) {
    case Start::Word: return skipWord(at);
    case Start::Number: {
      const NumberLiteral number = readNumber(text_, start, diagnostics_);
      token.kind = Tok::Literal;
      token.storedLiteral = number.value;
      return number.end;
    }
    case Start::Opening: depth_++; break;
    case Start::Closing:
      dropCandidates();
      depth_--;
      break;
    case Start::Equal:
    case Start::Bang:
      if (*at == '=') {
        token.kind = Tok::Operator;
        return at + 1;
      }
      if (token.kind == Tok::Bang) break;
      [[fallthrough]];
    case Start::Separator: candidates_.clear(); break;
    case Start::Less:
      if (*at == '<' || *at == '=') return finishAngle(at, token);
      if (takesTemplateList(&token - 1)) candidates_.push({positionOf(&token), depth_});
      break;
    case Start::Greater:
      if (!candidates_.empty() && candidates_.back().depth == depth_) {
        tokens_[candidates_.pop().token].kind = Tok::TemplateStart;
        token.kind = Tok::TemplateEnd;
      } else if (*at == '>' || *at == '=') {
        return finishAngle(at, token);
      }
      break;
    case Start::Slash:
      if (*at == '/' || *at == '*') {
        token.kind = Tok::End;
        return skipComment(start);
      }
      [[fallthrough]];
    case Start::Operator: return *at == '=' || *at == *start || *at == '>' ? finishOperator(at, token) : at;
    case Start::Unusual: return readUnusual(start, token);
  }
  return at;
}

UMBER_COLD Lexed Lexer::finish() {
  internPendingWords();
  u32 used = positionOf(next_);  // The End before the first token included.
  if (used - 1 > limits::kTokens) {
    diagnostics_.error(Code::LimitExceeded, tokens_[limits::kTokens + 1].span,
                       "the source has more than {} tokens", limits::kTokens);
    cutShort_ = true;
    used = 1;
  }
  tokens_.truncate(used + kLookahead);
  for (Token& end : tokens_.slice().from(used)) end = {.span = Span::at(offsetOf(end_))};
  if (!holes_.empty()) markHoles(tokens_.slice(), holes_, symbols_);
  return {{source_, text_, tokens_.slice()}, braces_, cutShort_};
}

// `at` is the second character of what may be a longer operator.
const char* Lexer::finishOperator(const char* at, Token& token) {
  if (*at == '=') {
    token.kind = Tok::CompoundAssign;
    candidates_.clear();
  } else if (token.op == Builtin::Subtract) {
    token.kind = *at == '>' ? Tok::Arrow : Tok::MinusMinus;
  } else if (*at == '+') {
    token.kind = Tok::PlusPlus;
  } else if (*at == '&' || *at == '|') {
    token.kind = Tok::Operator;
    token.op = *at == '&' ? Builtin::LogicalAnd : Builtin::LogicalOr;
    dropCandidates();
  } else {
    return at;
  }
  return at + 1;
}

// `at` is the second character of `<=`, `<<`, `<<=` or one of their mirror images.
const char* Lexer::finishAngle(const char* at, Token& token) {
  const bool isLess = token.op == Builtin::Less;
  if (*at == '=') {
    token.op = isLess ? Builtin::LessEqual : Builtin::GreaterEqual;
    return at + 1;
  }
  token.op = isLess ? Builtin::ShiftLeft : Builtin::ShiftRight;
  if (at[1] != '=') return at + 1;
  token.kind = Tok::CompoundAssign;
  candidates_.clear();
  return at + 2;
}

const char* Lexer::skipComment(const char* start) {
  const ScannedComment comment = scanComment(start, end_);
  if (comment.nul != nullptr) reportNul(comment.nul);
  if (!comment.isClosed) reportOpenComment(start, comment.nested);
  return comment.end;
}

UMBER_COLD void Lexer::reportOpenComment(const char* start, const char* nested) {
  Diagnostic& diagnostic =
      diagnostics_.error(Code::UnterminatedComment, {offsetOf(start), offsetOf(start + 2)},
                         "this comment is never closed with '*/'");
  if (nested == nullptr) {
    const char* lineEnd = start + 2;
    while (lineEnd != end_ && *lineEnd != '\n' && *lineEnd != '\r') lineEnd++;
    diagnostic.fix("close it at the end of its line", Span::at(offsetOf(lineEnd)), " */");
  } else {
    diagnostic.addNote({offsetOf(nested), offsetOf(nested + 2)}, "comments nest, so this needs its own '*/'");
  }
  cutShort_ = true;
}

UMBER_NOINLINE const char* Lexer::skipWord(const char* at) const {
  for (;; at += decode(at).bytes) {
    at = skipAsciiWord(at);
    if (isAscii(*at) || xidClassOf(decode(at).value) == XidClass::None) return at;
  }
}

// Leaves the token's kind as End where there is only blankspace.
UMBER_COLD const char* Lexer::readUnusual(const char* at, Token& token) {
  const CodePoint first = decode(at);
  const char* end = at + first.bytes;
  if (isFalseBlank(first.value)) {
    while (isFalseBlank(decode(end).value)) end += decode(end).bytes;
    const Span span{offsetOf(at), offsetOf(end)};
    const bool isMark = first.value == 0xfeff;
    const bool isNoBreak = first.value == 0xa0 || first.value == 0x202f;
    diagnostics_
        .error(Code::InvalidCharacter, span,
               isMark      ? "WGSL text cannot have a byte order mark"
               : isNoBreak ? "this is a no-break space, which WGSL does not take as a space"
                           : "this looks like a space, but is not one")
        .fix(isMark ? "remove it" : "replace it with a plain space", span, isMark ? "" : " ")
        .safe(!hasNoWidth(first.value));
  } else if (!isAscii(*at) && xidClassOf(first.value) == XidClass::Start) {
    end = skipWord(at);
    token.kind = Tok::Identifier;
    token.storedSymbol = symbols_.intern({at, static_cast<size_t>(end - at)});
  } else if (!isUnicodeBlank(first.value)) {
    token.kind = Tok::Invalid;
  }
  return end;
}

UMBER_COLD void Lexer::reportNul(const char* at) {
  const Span span{offsetOf(at), offsetOf(at + 1)};
  diagnostics_.error(Code::InvalidCharacter, span,
                     "WGSL text cannot have a NUL character, even in a comment");
}

}  // namespace

Lexed tokenize(Str source, SymbolTable& symbols, Diagnostics& diagnostics, const Holes& holes) {
  if (source.size() > limits::kSourceBytes) {
    diagnostics.error(Code::LimitExceeded, Span::at(0), "the source is longer than {} bytes",
                      limits::kSourceBytes);
    return tokenize({}, symbols, diagnostics);
  }
  return Lexer(source, symbols, diagnostics, holes).run();
}

}  // namespace umber
