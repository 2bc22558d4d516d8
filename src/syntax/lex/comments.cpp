#include "syntax/lex/comments.h"

#include "base/utf8.h"
#include "syntax/lex/byte_scan.h"
#include "syntax/lex/unicode.h"

namespace umber {
namespace {

ScannedComment scanLineComment(const char* at, const char* textEnd) {
  for (const char* nul = nullptr;; at++) {
    // The line breaks beyond ASCII start with one of two bytes.
    at = scanUntil(at, [](Bytes c) { return (c <= '\r') | ((c | 0x20) == 0xe2); });
    if (*at == '\n' || at == textEnd || isLineBreak(decodeUtf8({at, 4}).value))
      return {.end = at, .nul = nul};
    if (*at == '\0' && nul == nullptr) nul = at;
  }
}

UMBER_NOINLINE ScannedComment scanBlockComment(const char* at, const char* textEnd) {
  ScannedComment comment{};
  for (u32 open = 1; open > 0; at++) {
    at = scanUntil(at, [](Bytes c) { return (c == '*') | (c == '/') | (c == 0); });
    if (at == textEnd) {
      comment.isClosed = false;
      break;
    }
    if (at[0] == '/' && at[1] == '*') {
      comment.nested = at++;
      open++;
    } else if (at[0] == '*' && at[1] == '/') {
      at++;
      open--;
    } else if (at[0] == '\0' && comment.nul == nullptr) {
      comment.nul = at;
    }
  }
  comment.end = at;
  return comment;
}

}  // namespace

ScannedComment scanComment(const char* start, const char* textEnd) {
  return start[1] == '/' ? scanLineComment(start + 2, textEnd) : scanBlockComment(start + 2, textEnd);
}

}  // namespace umber
