#include "sema/module.h"

namespace umber {

const Attribute* findAttribute(Attributes attributes, AttributeKind kind) {
  for (const Attribute& attribute : attributes) {
    if (attribute.kind == kind) return &attribute;
  }
  return nullptr;
}

UMBER_COLD Phrase Module::briefNameOf(DeclId id) const { return abbreviate(nameOf(id)); }

UMBER_COLD Phrase Module::briefNameOf(GlobalId id) const { return briefNameOf(tree[id].decl); }

UMBER_COLD Phrase Module::briefTextOf(ExprId id) const { return abbreviate(textOf(id)); }

UMBER_NOINLINE Span Module::nameSpan(ExprId id) const {
  const Expr& expr = tree[id];
  if (expr.kind == ExprKind::Member) {
    return {expr.span.end - static_cast<u32>(symbols.text(expr.member()).size()), expr.span.end};
  }
  // A name that the parser put in place of other text may be longer than that text.
  return {expr.span.start,
          min(expr.span.end, expr.span.start + static_cast<u32>(symbols.text(expr.name()).size()))};
}

UMBER_NOINLINE void Module::noteUse(Extension extension, Span span) {
  if (!used.has(extension)) requirements.push({extension, span});
  used.add(extension);
}

}  // namespace umber
