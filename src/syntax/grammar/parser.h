// What every rule and every repair works on: a cursor, the tree so far, and the mistakes so far.
#pragma once

#include "base/hash.h"
#include "lang/symbols.h"
#include "syntax/grammar/cursor.h"
#include "syntax/grammar/tree_builder.h"
#include "syntax/lex/lexer.h"
#include "syntax/repair/reporter.h"

namespace umber {

// Where an expression starts, in the text and in the tree.
struct Mark {
  const Token* token;
  ExprId first;
};

// Where braces do not pair up, indentation shows which one is missing or stray.
struct BraceBalance {
  i32 unclosed;                      // How many more `{` than `}` are left to account for.
  const Token* missingAt = nullptr;  // Where a `}` was last reported missing.

  bool isEven() const { return unclosed == 0; }
};

// What one repair of a foreign habit leaves for a later one.
struct ForeignHabits {
  IntMap renamedWords;  // The keywords and reserved words that were declared as names.
  bool sawPreprocessor = false;
  bool declaresVoid = false;            // The module has a type of that name.
  Text* rewrittenParameters = nullptr;  // Those of the C function being read, as WGSL spells them.
};

struct Parser : Cursor {
  Parser(const Lexed& lexed, SymbolTable& words, Diagnostics& diagnostics, bool hasHoles)
      : Cursor(lexed.tokens),
        symbols(words),
        tree(lexed.tokens),
        errors(*this, diagnostics, hasHoles),
        braces{lexed.unclosedBraces} {}

  SymbolTable& symbols;
  TreeBuilder tree;
  u32 depth = 0;              // Of blocks and expressions together.
  bool returnsValue = false;  // The function being read.
  const Constant* const booleans[2] = {makeScalar(kBool, {.i = 0}), makeScalar(kBool, {.i = 1})};

  Reporter errors;
  BraceBalance braces;
  ForeignHabits habits;

  bool isAtModuleScope() const { return depth == 0; }
  Mark mark() const { return {at(), tree.exprs.nextId()}; }

  // The node covers what has been read since `start`.
  Expr& addExpr(ExprKind kind, Mark start) {
    return tree.exprs.elements().push({.kind = kind, .span = spanFrom(start.token), .first = start.first});
  }
  // A statement gets its id before its parts do, and is filled in by id: the table moves as it grows.
  StmtId addStatement(StmtKind kind) {
    return tree.stmts.add({.kind = kind, .span = Span::at(at()->span.start)});
  }
};

}  // namespace umber
