// The words with which other languages start a declaration.
#include "syntax/repair/clues.h"
#include "syntax/repair/foreign.h"
#include "syntax/repair/repairs.h"

namespace umber::repair {
namespace {

// The pattern of the message for a declaration that starts with `word`, or null.
const char* describeForeignGlobal(const Parser& p, const Token* word) {
  if (p.spells(word, UMBER_NAMES("in", "out", "inout", "varying", "attribute", "flat", "smooth",
                                 "noperspective"))) {
    return "WGSL has no stage variables; an entry point's parameters and result take '@location(0)'";
  }
  if (p.spells(word, "uniform") && p.textOf(word + 1).find("sampler") != Str::npos) {
    return "a texture is declared as '@group(0) @binding(0) var name: texture_2d<f32>', and its sampler "
           "apart";
  }
  if (p.spells(word, UMBER_NAMES("uniform", "cbuffer", "layout"))) {
    return "a resource is declared as '@group(0) @binding(0) var<uniform> name: Type'";
  }
  if (p.spells(word, UMBER_NAMES("buffer", "readonly", "writeonly"))) {
    return "a storage buffer is declared as '@group(0) @binding(0) var<storage> name: Type'";
  }
  if (p.spells(word, UMBER_NAMES("shared", "groupshared")))
    return "shared memory is declared as 'var<workgroup> name: Type'";
  if (p.spells(word, "typedef")) return "a type is named with 'alias Name = Type'";
  if (p.spells(word, "enum")) return "WGSL has no '{}'; declare a 'const' for each value";
  if (p.spells(word, UMBER_NAMES("impl", "trait")))
    return "WGSL has no '{}' and no methods; declare plain functions";
  if (p.spells(word, UMBER_NAMES("import", "use", "using")))
    return "WGSL has no '{}'; the files must be joined before they are compiled";
  return p.spells(word, "precision") ? "WGSL has no '{}'" : nullptr;
}

// What GLSL's `layout(…)` declares is told by the word after it.
const char* describeLayout(const Parser& p) {
  const Token* const word = afterParentheses(p.at() + 1);
  if (p.spells(word, "in") && word[1].kind == Tok::Semicolon) {
    return "a workgroup's size goes on the entry point, as '@compute @workgroup_size(8, 8)'";
  }
  return describeForeignGlobal(p, word);
}

}  // namespace

bool skipQualifier(Parser& p) {
  constexpr NameList kQualifiers = UMBER_NAMES("pub", "public", "export", "static", "inline", "highp",
                                               "mediump", "lowp", "precise", "mut", "unsigned");
  const Token* const word = p.at();
  if (!p.spells(word, kQualifiers) || !(isWord(p.peek()) || p.peek() == Tok::At) || startsLine(p, word + 1))
    return false;
  if (p.spells(word, "mut")) {
    p.errors.report(Code::ForeignSyntax, word,
                    "WGSL has no '{}'; only a 'var' can be changed, so copy the value into one");
  } else if (p.spells(word, "unsigned")) {
    p.errors.report(Code::ForeignSyntax, word, "WGSL has no '{}'; the type is 'u32'");
  } else {
    p.errors.report(Code::ForeignSyntax, word, "WGSL has no '{}'");
    // A static local keeps its value between calls.
    p.errors.offerRemoval({word->span.start, word[1].span.start})
        .safe(!p.spells(word, "static") && !p.spells(word, "precise"));
  }
  p.skip();
  p.errors.damaged = true;
  return true;
}

bool readStaticConst(Parser& p, Decl& decl) {
  if (!p.spells(p.at(), "static") || p.peek() != Tok::Const) return false;
  // Before a type, it goes with the rest of the C declaration.
  if (!namesType(p, p.at() + 2) || p.peek(3) != Tok::Identifier) {
    p.errors.reportHere(Code::ForeignSyntax, "WGSL has no '{}'");
    p.errors.offerRemoval({p.at()->span.start, p.at()[1].span.start}).safe();
  }
  p.skip();
  parseValueDeclaration(p, decl);
  return true;
}

bool explainForeignGlobal(Parser& p) {
  const Token* const word = p.at();
  if (p.is(Tok::Identifier) && kAddressSpaces.has(word->symbol()) && p.peek() == Tok::Identifier &&
      p.peek(2) == Tok::Colon) {
    const Str keyword = format("var<{}>", p.textOf(word));
    p.errors.report(Code::ForeignSyntax, word, "'{}' is an address space, and is written '{}'", keyword)
        .replaceWith(word->span, keyword)
        .safe();
  } else {
    const char* pattern = p.spells(word, "layout") ? describeLayout(p) : nullptr;
    if (pattern == nullptr) pattern = describeForeignGlobal(p, word);
    if (pattern == nullptr) return false;
    p.errors.report(Code::ForeignSyntax, word, pattern);
    if (p.spells(word, "precision") && p.peek(3) == Tok::Semicolon)
      p.errors.offerRemoval(word, word + 3).safe();
  }
  fail(p);
  return true;
}

}  // namespace umber::repair
