// Formatting keeps every token and comment, and formatting again changes nothing.
#include <vector>

#include "api/compiler.h"
#include "checks.h"
#include "format/format.h"
#include "syntax/lex/lexer.h"

namespace umber::fuzz {
namespace {

// The tokens and comments in order, without trailing commas, or blankspace within comments.
std::vector<std::string> contentsOf(Str text) {
  Diagnostics ignored;
  const Tokens tokens = tokenize(text, *make<SymbolTable>(), ignored).tokens;
  std::vector<std::string> contents;
  for (const Token* token = tokens.begin(); token <= tokens.end(); token++) {
    for (const Comment& comment : tokens.commentsBefore(token)) {
      std::erase_if(contents.emplace_back(comment.span.in(text)),
                    [](char c) { return c == ' ' || c == '\t'; });
    }
    if (token->kind == Tok::MinusMinus) {
      contents.insert(contents.end(), 2, "-");
    } else if (token->kind != Tok::Comma ||
               !TokSet(Tok::RightParen, Tok::RightBrace, Tok::TemplateEnd, Tok::Colon, Tok::LeftBrace)
                    .has(token[1].kind)) {
      contents.emplace_back(tokens.textOf(token));
    }
  }
  return contents;
}

void checkFormat(Str source) {
  Compiler compiler;
  const ArenaScope scope = compiler.beginJob();
  // The style varies with the text's length, so that every input is plain WGSL.
  const formatting::Style style{source.size() % 5 == 0 ? "\t" : "  ",
                                20 + static_cast<u32>(source.size() % 4) * 30};
  Diagnostics diagnostics;
  const Str once = formatting::formatShader(source, style, {}, diagnostics);
  checkDiagnostics(!diagnostics.showsErrors(), diagnostics.list(), source);
  if (diagnostics.showsErrors()) return check(once == source, "a syntax error changes nothing");

  check(contentsOf(once) == contentsOf(source), "tokens and comments are kept", once);
  check(validateShader(once, {}).ok == validateShader(source, {}).ok, "the verdict is kept", once);
  const Str twice = formatting::formatShader(once, style, {}, diagnostics);
  check(!diagnostics.showsErrors(), "the result can be read", once);
  check(twice == once, "formatting is stable", format("{}\n----\n{}", once, twice));
}

}  // namespace
}  // namespace umber::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  umber::fuzz::checkFormat({reinterpret_cast<const char*>(data), size});
  return 0;
}
