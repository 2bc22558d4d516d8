// What an editor asks about a shader that may be half typed. Offsets count bytes, a cursor touches a
// name at either end, and every answer lives in the current arena.
#pragma once

#include "ide/document.h"

namespace umber::ide {

// clang-format off
#define UMBER_SYMBOL_KINDS(X) \
  /* In the order of DeclKind */ \
  X(Var, "var") X(Let, "let") X(Const, "const") X(Override, "override") X(Parameter, "parameter") \
  X(Member, "member") X(Alias, "alias") X(Struct, "struct") X(Function, "function") \
  X(Swizzle, "swizzle") X(BuiltinFunction, "builtin-function") X(BuiltinType, "builtin-type") \
  X(BuiltinValue, "builtin-value") X(Enumerant, "enumerant") X(Attribute, "attribute") \
  X(Keyword, "keyword") X(Expression, "expression") X(Unknown, "unknown") \
  X(UnknownMember, "unknown-member")
// clang-format on

enum class SymbolKind : u8 { UMBER_SYMBOL_KINDS(UMBER_ENUMERATOR) };
inline constexpr NameList kSymbolKindNames = UMBER_NAMES(UMBER_SYMBOL_KINDS(UMBER_SPELLING));

constexpr SymbolKind symbolKindOf(DeclKind kind) { return static_cast<SymbolKind>(kind); }
static_assert(symbolKindOf(DeclKind::Function) == SymbolKind::Function);

// One way to call a function or a constructor.
struct Usage {
  Text label;
  Vec<Span> parameters;  // Within the label.
  Str constraints;
};

struct Hover {
  Span span;  // Empty if there is nothing to say.
  SymbolKind kind = SymbolKind::Expression;
  Str label;
  Str comment;
  TypeId type = TypeId::Error;  // Error if it has none.
  const Constant* value = nullptr;
  bool hasLayout = false;
  const Member* member = nullptr;  // Its layout overrides the type's.
  Vec<Usage> overloads;
};
Hover hover(const Document& document, u32 offset);

// Where the name at the cursor is declared. Empty for a predeclared or an unknown name.
Span definition(const Document& document, u32 offset);

// Both lists are in source order.
struct References {
  Vec<Occurrence> places;  // With the declaration.
  // What may or may not refer to it: names that a mistake leaves open, rival declarations, and holes.
  Vec<Span> unresolved;
};
References references(const Document& document, u32 offset);

struct Renaming {
  Str refusal;  // Empty if the name can be changed.
  References references;
};
Renaming rename(const Document& document, u32 offset, Str newName);

struct SignatureHelp {
  Vec<Usage> signatures;  // Empty outside a call.
  u32 activeSignature = 0;
  u32 activeParameter = 0;
};
SignatureHelp signatureHelp(const Document& document, u32 offset);

struct Completion {
  Str label;
  SymbolKind kind;
  Str detail;
};
struct CompletionList {
  Span span;
  Vec<Completion> items;
};
CompletionList complete(const Document& document, u32 offset);

SymbolKind kindOf(const Document& document, const Occurrence& name);

// A pair of braces or parentheses, a block comment, or a run of line comments. It may lie on one line.
struct Fold {
  Span span;
  bool isComment;
};
Vec<Fold> folds(const Tokens& tokens);

enum class HintKind : u8 { Type, Offset, Padding };
inline constexpr NameList kHintKindNames = UMBER_NAMES("type", "offset", "padding");

struct InlayHint {
  u32 offset;
  HintKind kind;
  Str label;
};
Vec<InlayHint> inlayHints(const Module& module);

struct Evaluation {
  Str type;  // Both are empty if there is an error.
  Str value;
  Vec<Diagnostic> diagnostics;  // Their spans are within the expression.
};
// `shader` has the module-scope declarations that the expression may use.
Evaluation evaluate(Str expression, Str shader, ModuleOptions options);

}  // namespace umber::ide
