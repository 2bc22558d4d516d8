// Lines that start with `#`.
#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

// From the `#`. `word` names the directive, and `end` is the first token of the next line.
void skipDirective(Parser& p, const Token* word, const Token* end) {
  const bool isLaterBranch = p.spells(word, UMBER_NAMES("else", "elif"));
  constexpr NameList kDirectives =
      UMBER_NAMES("define", "undef", "if", "ifdef", "ifndef", "else", "elif", "endif", "include", "import",
                  "version", "extension", "pragma");
  if (word->span.start > p.at()->span.end && !p.spells(word, kDirectives)) {
    p.errors.reportHere(Code::ForeignSyntax, "a comment starts with '//', not '#'");
    p.errors.offerReplacement(p.at(), "//");
  } else if (!p.habits.sawPreprocessor || !(isLaterBranch || p.spells(word, "endif"))) {
    // One report stands for a whole conditional.
    p.errors.report(Code::ForeignSyntax, {p.at()->span.start, word->span.end},
                    p.spells(word, "define")
                        ? "WGSL has no '{}' macros; declare a function with 'fn', or a 'const'"
                    : p.spells(word, UMBER_NAMES("if", "ifdef", "ifndef"))
                        ? "WGSL has no preprocessor; test a 'const' or an 'override' with 'if'"
                        : "WGSL has no preprocessor, and so no '{}'");
    if (p.spells(word, UMBER_NAMES("version", "extension", "pragma"))) p.errors.offerRemoval(p.at(), end - 1);
  }
  p.habits.sawPreprocessor = true;
  if (p.spells(word, UMBER_NAMES("include", "import"))) p.tree.excuseNames();
  // Only the first branch is read, because the others may declare the same names.
  while (isLaterBranch && end->kind != Tok::End && (end->kind != Tok::Hash || !p.spells(end + 1, "endif")))
    end++;
  p.moveTo(end);
  p.errors.damaged = true;
}

// `#define name value`, as a constant.
void readDefinition(Parser& p, Decl& decl, const Token* end) {
  const Mark start = p.mark();
  const Token* const name = p.at() + 2;
  const Span line{start.token->span.start, end[-1].span.end};
  const Span value{name[1].span.start, line.end};
  Diagnostic& error = p.errors.report(Code::ForeignSyntax, {line.start, name[-1].span.end},
                                      "WGSL has no '{}'; declare a 'const'");
  error.replaceWith(line, format(end[-1].kind == Tok::Semicolon ? "const {} = {}" : "const {} = {};",
                                 p.textOf(name), textIn(p, value)));
  const u32 errorsBefore = p.errors.diagnostics.errorCount();
  p.moveTo(name);
  decl.kind = DeclKind::Const;
  parseName(p, decl);
  // The expression cannot run on into the next line, and a mistake in it only spoils the fix.
  const Tok next = end->reading;
  end->reading = Tok::End;
  decl.initializer = parseExpression(p);
  p.accept(Tok::Semicolon);
  decl.span = p.extentFrom(start.token);
  // A macro is put in as text, so `N * 3` with `1 + 2` is seven. A constant would make it nine.
  const Expr& expr = p.tree[decl.initializer];
  const bool isBareOperation = (expr.kind == ExprKind::Binary || expr.kind == ExprKind::ShortCircuit) &&
                               expr.span.start == value.start;
  if (isBareOperation && p.errors.diagnostics.errorCount() == errorsBefore) {
    error.note(expr.span, "a 'const' is one value, but operators around a macro can bind to a part of this");
    error.fixes.clear();
  }
  if (p.at() != end) {
    // A later report would have moved this one.
    if (p.errors.diagnostics.errorCount() == errorsBefore) error.fixes.clear();
    p.errors.damaged = true;
    breakDeclaration(p, decl, start);
  }
  end->reading = next;
  if (p.errors.hasStopped()) return;
  p.resume();
  p.moveTo(end);
}

}  // namespace

bool readPreprocessorLine(Parser& p, Decl& decl) {
  const Token* end = p.at() + 1;
  while (!startsLine(p, end)) end++;
  const Token* const word = end > p.at() + 1 ? p.at() + 1 : p.at();
  const Token* const name = word + 1;
  const bool definesValue = p.spells(word, "define") && end > name + 1 && name->kind == Tok::Identifier &&
                            name[1].span.start > name->span.end;
  definesValue ? readDefinition(p, decl, end) : skipDirective(p, word, end);
  return definesValue;
}

}  // namespace umber::repair
