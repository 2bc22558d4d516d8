#include "syntax/lex/lexer.h"

#include "base/utf8.h"
#include "syntax/lex/byte_scan.h"
#include "syntax/lex/comments.h"
#include "syntax/lex/hole_words.h"
#include "syntax/lex/number_literal.h"
#include "syntax/lex/unicode.h"

namespace umber {
namespace {

// What the first byte of a token calls for.
enum class Start : u8 {
  Unusual,
  Blank,
  Word,
  Digit,
  Dot,
  Single,
  Opening,
  Closing,
  Separator,  // It cannot be in an expression.
  Equal,
  Bang,
  Less,
  Greater,
  Slash,
  Operator,
};

struct FirstByte {
  Start start;
  Tok kind;
  Builtin op;
  i8 braces;
};

struct FirstBytes {
  FirstByte table[256] = {};

  consteval FirstBytes() {
    for (u32 c = 0; c < 128; c++) {
      if (isLetter(static_cast<char>(c)) || c == '_') table[c].start = Start::Word;
      if (isDigit(static_cast<char>(c))) table[c].start = Start::Digit;
      if (c == ' ' || (c >= '\t' && c <= '\r')) table[c].start = Start::Blank;
    }
    table['.'] = {Start::Dot, Tok::Dot};
    table[','] = {Start::Single, Tok::Comma};
    table['@'] = {Start::Single, Tok::At};
    table['#'] = {Start::Single, Tok::Hash};
    table['~'] = {Start::Single, Tok::Tilde};
    table['('] = {Start::Opening, Tok::LeftParen};
    table['['] = {Start::Opening, Tok::LeftBracket};
    table[')'] = {Start::Closing, Tok::RightParen};
    table[']'] = {Start::Closing, Tok::RightBracket};
    table['{'] = {Start::Separator, Tok::LeftBrace, {}, 1};
    table['}'] = {Start::Separator, Tok::RightBrace, {}, -1};
    table[';'] = {Start::Separator, Tok::Semicolon};
    table[':'] = {Start::Separator, Tok::Colon};
    table['?'] = {Start::Separator, Tok::Question};
    table['='] = {Start::Equal, Tok::Equal, Builtin::Equal};
    table['!'] = {Start::Bang, Tok::Bang, Builtin::NotEqual};
    table['<'] = {Start::Less, Tok::Operator, Builtin::Less};
    table['>'] = {Start::Greater, Tok::Operator, Builtin::Greater};
    table['/'] = {Start::Slash, Tok::Operator, Builtin::Divide};
    table['+'] = {Start::Operator, Tok::Operator, Builtin::Add};
    table['-'] = {Start::Operator, Tok::Minus, Builtin::Subtract};
    table['*'] = {Start::Operator, Tok::Star, Builtin::Multiply};
    table['%'] = {Start::Operator, Tok::Operator, Builtin::Remainder};
    table['&'] = {Start::Operator, Tok::Amp, Builtin::And};
    table['|'] = {Start::Operator, Tok::Operator, Builtin::Or};
    table['^'] = {Start::Operator, Tok::Operator, Builtin::Xor};
  }
};

constexpr FirstBytes kFirstBytes;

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
  // A `<` that may start a template list. #template-lists-sec
  struct Candidate {
    u32 token;
    i32 depth;
  };

  u32 offsetOf(const char* at) const { return static_cast<u32>(at - text_); }
  CodePoint decode(const char* at) const { return decodeUtf8({at, 4}); }

  void dropCandidatesAt(i32 depth) {
    while (!candidates_.empty() && candidates_.back().depth >= depth) candidates_.pop();
  }

  const char* finishOperator(const char* at, Token& token, i32 depth);
  const char* finishAngle(const char* at, Token& token);
  const char* skipComment(const char* start);
  void reportOpenComment(const char* start, const char* nested);
  const char* skipUnicodeWord(const char* at) const;
  const char* readUnusual(const char* at, Token& token);
  void reportNul(const char* at);
  Token* makeRoom(Token* next);

  Str source_;
  const Holes& holes_;
  SymbolTable& symbols_;
  Diagnostics& diagnostics_;
  const char* text_;
  const char* end_;
  Vec<Token> tokens_;  // Its size is the room for tokens, until the end.
  Vec<Candidate> candidates_;
  bool cutShort_ = false;
};

UMBER_NOINLINE Lexed Lexer::run() {
  const char* const text = text_;
  // Dense code has a token for every three bytes.
  *tokens_.extend(min(offsetOf(end_) / 2, limits::kTokens) + 2 * kLookahead) = {};
  Token* next = tokens_.begin() + 1;
  Token* limit = tokens_.end() - kLookahead;
  i32 depth = 0;
  i32 braces = 0;
  for (const char* at = text;;) {
    // One space is so common, and so hard to predict, that it is skipped without a branch.
    at += *at == ' ' ? 1 : 0;
    const char* const start = at++;
    const FirstByte first = kFirstBytes.table[static_cast<u8>(*start)];
    Token& token = *next;
    token.kind = first.kind;
    token.op = first.op;
    switch (first.start) {
      case Start::Blank: at = skipAsciiBlanks(at); continue;
      case Start::Word:
        at = skipAsciiWord(at);
        if (!isAscii(*at)) [[unlikely]] {
          at = skipUnicodeWord(at);
        }
        token.storedSymbol = symbols_.internPadded(start, static_cast<u32>(at - start));
        token.kind = kindOfWord(token.storedSymbol);
        if (*start == '_' && at == start + 1) token.kind = Tok::Underscore;
        break;
      case Start::Dot:
        if (!isDigit(*at)) break;
        [[fallthrough]];
      case Start::Digit: {
        const NumberLiteral number = readNumber(text, start, diagnostics_);
        token.kind = Tok::Literal;
        token.storedLiteral = number.value;
        at = number.end;
        break;
      }
      case Start::Single: break;
      case Start::Opening: depth++; break;
      case Start::Closing: dropCandidatesAt(depth--); break;
      case Start::Separator:
        braces += first.braces;
        candidates_.clear();
        break;
      case Start::Equal:
      case Start::Bang:
        if (*at == '=') {
          token.kind = Tok::Operator;
          at++;
        } else if (first.start == Start::Equal) {
          candidates_.clear();
        }
        break;
      case Start::Less:
        if (*at == '<' || *at == '=') {
          at = finishAngle(at, token);
        } else if (next[-1].kind == Tok::Identifier || next[-1].kind == Tok::Var) {
          candidates_.push({static_cast<u32>(next - tokens_.begin()), depth});
        }
        break;
      case Start::Greater:
        if (!candidates_.empty() && candidates_.back().depth == depth) {
          tokens_[candidates_.pop().token].kind = Tok::TemplateStart;
          token.kind = Tok::TemplateEnd;
        } else if (*at == '>' || *at == '=') {
          at = finishAngle(at, token);
        }
        break;
      case Start::Slash:
        if (*at == '/' || *at == '*') {
          at = skipComment(start);
          continue;
        }
        [[fallthrough]];
      case Start::Operator:
        if (*at == '=' || *at == *start || *at == '>') at = finishOperator(at, token, depth);
        break;
      case Start::Unusual:
        if (start == end_) {
          tokens_.truncate(static_cast<u32>(next - tokens_.begin()) + kLookahead);
          for (u32 i = 0; i < kLookahead; i++) next[i] = {.span = Span::at(offsetOf(end_))};
          if (!holes_.empty()) markHoles(tokens_.slice(), holes_, symbols_);
          return {{source_, text_, tokens_.slice()}, braces, cutShort_};
        }
        at = readUnusual(start, token);
        if (token.kind == Tok::End) continue;
        break;
    }
    token.span = {static_cast<u32>(start - text), static_cast<u32>(at - text)};
    if (++next == limit) [[unlikely]] {
      next = makeRoom(next);
      limit = tokens_.end() - kLookahead;
      if (cutShort_) at = end_;
    }
  }
}

// `at` is the second character of what may be a longer operator.
const char* Lexer::finishOperator(const char* at, Token& token, i32 depth) {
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
    dropCandidatesAt(depth);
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

UMBER_NOINLINE const char* Lexer::skipUnicodeWord(const char* at) const {
  while (!isAscii(*at)) {
    const CodePoint next = decode(at);
    if (xidClassOf(next.value) == XidClass::None) break;
    at = skipAsciiWord(at + next.bytes);
  }
  return at;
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
    end = skipUnicodeWord(at);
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

UMBER_COLD Token* Lexer::makeRoom(Token* next) {
  const u32 used = static_cast<u32>(next - tokens_.begin());
  if (used - 1 > limits::kTokens) {
    diagnostics_.error(Code::LimitExceeded, next[-1].span, "the source has more than {} tokens",
                       limits::kTokens);
    tokens_.truncate(1 + kLookahead);
    cutShort_ = true;
    return tokens_.begin() + 1;
  }
  tokens_.extend(min(used, limits::kTokens + 2 - used));
  return tokens_.begin() + used;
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
