// A mispredicted branch costs as much as three tokens, so the usual tokens take none. Bit masks find their
// extents, a window of text at a time. Words, numbers and template lists then each get a loop of their own.
#include "syntax/lex/lexer.h"

#include "base/utf8.h"
#include "syntax/lex/byte_classes.h"
#include "syntax/lex/comments.h"
#include "syntax/lex/hole_words.h"
#include "syntax/lex/number_literal.h"
#include "syntax/lex/template_lists.h"
#include "syntax/lex/unicode.h"

namespace umber {
namespace {

// Spaces that look harmless but are not blankspace: no-break, typographic, zero-width, and the BOM.
constexpr bool isFalseBlank(u32 c) {
  return c == 0xa0 || (c >= 0x2000 && c <= 0x200d) || c == 0x202f || c == 0x3000 || c == 0xfeff;
}

// One of these may also have slipped into the middle of a word.
constexpr bool hasNoWidth(u32 c) { return c >= 0x200b && c <= 0x200d; }

// The tokens that start in kWindowBytes of text, by a bit for the first and for the last byte of each.
struct Window {
  u32 start;
  u32 end;
  u64 firsts;
  u64 lasts;

  // So far a token is a run of ASCII word bytes, or any other byte that is not blank. A run that starts with
  // digits takes in a point after them. One that the window cuts is left to the next, unless it fills this.
  UMBER_INLINE Window(const char* text, u32 offset) : start(offset) {
    const u64 blanks = windowBits(text + offset, kAsciiBlanks);
    const u64 digits = windowBits(text + offset, kDigits);
    const u64 points = windowBits(text + offset, [](Bytes c) { return c == '.'; });
    u64 runs = digits | windowBits(text + offset, kLettersAndUnderscore);
    // Adding a number's first bit carries to the byte after its digits.
    runs |= points & (digits + (digits & ~((runs | points) << 1)));
    const u32 cut = std::countl_one(runs) % kWindowBytes;
    end = offset + kWindowBytes - cut;
    firsts = ~(blanks | (runs & runs << 1)) & ~u64{0} >> cut;
    lasts = ~(blanks | (runs & runs >> 1));
  }

  void skipTo(u32 offset) {
    firsts &= ~u64{0} << (offset - start);
    lasts &= ~u64{0} << (offset - start);
  }
};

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
  // For the tokens of one window, and for what is written after the last.
  static constexpr u32 kSpareTokens = 2 * kWindowBytes;

  u32 offsetOf(const char* at) const { return static_cast<u32>(at - text_); }
  CodePoint decode(const char* at) const { return decodeUtf8({at, 4}); }

  bool makeRoom();
  bool readPlainTokens(Window& window);
  u32 finishLastToken();
  const char* finishSign(const char* at, Token& token);
  const char* finishAngle(const char* at, Token& token);
  const char* skipComment(const char* start);
  void reportOpenComment(const char* start, const char* nested);
  const char* skipWord(const char* at) const;
  const char* readUnusual(const char* at, Token& token);
  void reportNul(const char* at);

  // A bit for each of kWindowBytes tokens that has this chore.
  u64 tokensWith(Chore chore, u32 first) const;
  void doChores(u32 end);
  void internWords(u32 first);
  void readNumbers(u32 first);
  void readHardNumber(Token& token);
  Lexed finish();

  Str source_;
  const Holes& holes_;
  SymbolTable& symbols_;
  Diagnostics& diagnostics_;
  const char* text_;
  const char* end_;

  // The size of both is the room for tokens, until the end.
  Vec<Token> tokens_;
  Vec<Chore> chores_;
  u32 count_ = 1;     // The End before the first token included.
  u32 finished_ = 1;  // The tokens before this one have no chores left.
  TemplateListFinder templateLists_;
  i32 braces_ = 0;
  bool cutShort_ = false;
};

UMBER_NOINLINE Lexed Lexer::run() {
  for (u32 offset = 0; count_ + kSpareTokens <= tokens_.size() || makeRoom();) {
    Window window(text_, offset);
    offset = window.end;
    while (!readPlainTokens(window)) {
      const u32 end = finishLastToken();
      if (end > source_.size()) return finish();
      // The masks may not show where a token starts that runs into the last.
      if (end >= offset || continuesWord(text_[end]) || text_[end] == '.') {
        offset = end;
        break;
      }
      window.skipTo(end);
    }
  }
  return finish();
}

// False past the limit.
UMBER_COLD bool Lexer::makeRoom() {
  if (count_ - 1 > limits::kTokens) return false;
  // Dense code has a token for every three bytes.
  const u32 more = min(max(count_, offsetOf(end_) / 2), limits::kTokens + 2 - count_) + kSpareTokens;
  tokens_.extend(more);
  chores_.extend(more);
  tokens_[0] = {};
  return true;
}

// Returns true at the window's end, and false after a token that needs a closer look. It calls nothing, so
// that engines keep its variables in registers.
UMBER_INLINE bool Lexer::readPlainTokens(Window& window) {
  const char* const text = text_;
  Token* token = tokens_.begin() + count_;
  Chore* chore = chores_.begin() + count_;
  Cues cues;
  while (window.firsts != 0) {
    const Span span{window.start + __builtin_ctzll(window.firsts),
                    window.start + __builtin_ctzll(window.lasts) + 1};
    window.firsts &= window.firsts - 1;
    window.lasts &= window.lasts - 1;
    const ByteClass& first = classOf(text[span.start]);
    cues = first.heeds & cuesOf(text[span.end]);
    *chore++ = first.chore;
    static_assert(offsetof(Token, span) == offsetof(ByteClass, heeds));
    std::memcpy(static_cast<void*>(token), &first, offsetof(Token, span));
    token++->span = span;
    if (!cues.empty()) break;
  }
  count_ = static_cast<u32>(chore - chores_.begin());
  return cues.empty();
}

// Returns where it ends, which is past the text if there is no more. Takes it back if it is no token.
UMBER_NOINLINE u32 Lexer::finishLastToken() {
  Token& token = tokens_[count_ - 1];
  const char* const start = text_ + token.span.start;
  const char* end = text_ + token.span.end;
  if (token.kind == Tok::End) {
    if (start != end_) end = readUnusual(start, token);
  } else if (token.kind == Tok::Identifier) {
    end = skipWord(end);
  } else if (token.kind == Tok::Literal || token.kind == Tok::Dot) {
    token.kind = Tok::Literal;
    readHardNumber(token);
    end = text_ + token.span.end;
  } else if (*start == '/' && (*end == '/' || *end == '*')) {
    token.kind = Tok::End;
    end = skipComment(start);
  } else {
    end = finishSign(end, token);
  }
  token.setKind(token.kind);
  chores_[count_ - 1] = token.kind == Tok::Identifier     ? Chore::Word
                        : token.isOperator(Builtin::Less) ? Chore::Less
                                                          : Chore::None;
  if (token.kind == Tok::End) count_--;
  return token.span.end = offsetOf(end);
}

// `at` is the second character of what may be a longer operator.
const char* Lexer::finishSign(const char* at, Token& token) {
  const bool isDoubled = *at == at[-1];
  if (token.op == Builtin::Less || token.op == Builtin::Greater) {
    return isDoubled || *at == '=' ? finishAngle(at, token) : at;
  }
  if (*at == '=') {
    token.kind = token.kind == Tok::Equal || token.kind == Tok::Bang ? Tok::Operator : Tok::CompoundAssign;
  } else if (token.op == Builtin::Subtract && (isDoubled || *at == '>')) {
    token.kind = isDoubled ? Tok::MinusMinus : Tok::Arrow;
  } else if (isDoubled && *at == '+') {
    token.kind = Tok::PlusPlus;
  } else if (isDoubled && (*at == '&' || *at == '|')) {
    token.kind = Tok::Operator;
    token.op = *at == '&' ? Builtin::LogicalAnd : Builtin::LogicalOr;
  } else {
    return at;
  }
  return at + 1;
}

// `at` is the second character of `<=`, `<<`, `<<=` or one of their mirror images.
UMBER_COLD const char* Lexer::finishAngle(const char* at, Token& token) {
  const bool isLess = token.op == Builtin::Less;
  if (!isLess) {
    doChores(count_ - 1);
    if (templateLists_.expectsEnd()) return at;
  }
  if (*at == '=') {
    token.op = isLess ? Builtin::LessEqual : Builtin::GreaterEqual;
    return at + 1;
  }
  token.op = isLess ? Builtin::ShiftLeft : Builtin::ShiftRight;
  if (at[1] != '=') return at + 1;
  token.kind = Tok::CompoundAssign;
  return at + 2;
}

UMBER_INLINE u64 Lexer::tokensWith(Chore chore, u32 first) const {
  return windowBits(reinterpret_cast<const char*>(&chores_[first]),
                    [=](Bytes each) { return each == static_cast<u8>(chore); });
}

// For the tokens before `end`. Any token from there on has none.
UMBER_NOINLINE void Lexer::doChores(u32 end) {
  for (u32 i = 0; i < kWindowBytes; i += kLanes)
    storeBytes(reinterpret_cast<char*>(&chores_[end] + i), Bytes{});
  for (u32 first = finished_; first < end; first += kWindowBytes) internWords(first);
  const Slice<Token> tokens = tokens_.slice().first(end);
  templateLists_.resume(tokens);
  for (u32 first = finished_; first < end; first += kWindowBytes) {
    readNumbers(first);
    for (u64 left = tokensWith(Chore::Less, first); left != 0; left &= left - 1) {
      templateLists_.offer(tokens, first + __builtin_ctzll(left));
    }
    braces_ += std::popcount(tokensWith(Chore::OpeningBrace, first));
    braces_ -= std::popcount(tokensWith(Chore::ClosingBrace, first));
  }
  finished_ = end;
}

UMBER_NOINLINE void Lexer::internWords(u32 first) {
  symbols_.reserve(kWindowBytes);
  u64 left = tokensWith(Chore::Word, first);
  u64 hard = 0;
  // With a copy of the table and no call, the loop has all that it needs in registers.
  SymbolTable symbols = symbols_;
  const char* const text = text_;
  Token* const tokens = &tokens_[first];
  for (; left != 0; left &= left - 1) {
    Token& word = tokens[__builtin_ctzll(left)];
    if (Symbol symbol; symbols.tryIntern(text + word.span.start, word.span.size(), symbol)) {
      word.setWord(symbol);
    } else {
      hard |= left & -left;
    }
  }
  symbols_ = symbols;
  for (; hard != 0; hard &= hard - 1) {
    Token& word = tokens_[first + __builtin_ctzll(hard)];
    word.setWord(symbols_.internPadded(text_ + word.span.start, word.span.size()));
  }
}

UMBER_NOINLINE void Lexer::readNumbers(u32 first) {
  const char* const text = text_;
  Token* const tokens = &tokens_[first];
  for (u64 left = tokensWith(Chore::Number, first); left != 0; left &= left - 1) {
    Token& number = tokens[__builtin_ctzll(left)];
    const Constant* const value = plainNumber(text + number.span.start, text + number.span.end);
    number.storedLiteral = value;
    if (!value) [[unlikely]] {
      readHardNumber(number);
    }
  }
}

UMBER_COLD void Lexer::readHardNumber(Token& token) {
  const NumberLiteral number = readNumber(text_, text_ + token.span.start, diagnostics_);
  token.storedLiteral = number.value;
  token.span.end = offsetOf(number.end);
}

Lexed Lexer::finish() {
  if (count_ - 1 > limits::kTokens) {
    diagnostics_.error(Code::LimitExceeded, tokens_[limits::kTokens + 1].span,
                       "the source has more than {} tokens", limits::kTokens);
    cutShort_ = true;
    count_ = 1;
  } else {
    doChores(count_);
  }
  tokens_.truncate(count_ + kLookahead);
  for (Token& end : tokens_.slice().from(count_)) end = {.span = Span::at(offsetOf(end_))};
  if (!holes_.empty()) markHoles(tokens_.slice(), holes_, symbols_);
  return {{source_, text_, tokens_.slice()}, braces_, cutShort_};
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
