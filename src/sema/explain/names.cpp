// Names that are known, but are not what their place calls for. Often a declaration hides what was meant.
#include "lang/foreign_extensions.h"
#include "lang/type_forms.h"
#include "sema/explain/explainer.h"

namespace umber {
namespace {

constexpr NameList kWantedKinds = UMBER_NAMES(
    "a value", "a function or a type", "a type", "an address space, such as 'private' or 'storage',",
    "an access mode ('read', 'write' or 'read_write')", "a texel format, such as 'rgba8unorm',");

const char* describeKind(const Expr& expr, Category category) {
  switch (category) {
    case Category::Function:
    case Category::BuiltinFunction: return "a function";
    case Category::Type: return "a type";
    case Category::Enumerant:
      return kAddressSpaces.has(expr.name()) ? "an address space"
             : kAccessModes.has(expr.name()) ? "an access mode"
                                             : "a texel format";
    default: return category == Category::Reference && isName(expr.kind) ? "a variable" : "a value";
  }
}

// The function or the type at module scope that a local or a parameter hides.
DeclId hiddenGlobal(const Module& module, DeclId local) {
  if (exists(module.decls[local].global)) return DeclId::None;
  for (const GlobalId id : module.tree.globals.ids()) {
    const Decl& decl = module.declOf(id);
    const bool isCallable =
        decl.kind == DeclKind::Function || decl.kind == DeclKind::Struct || decl.kind == DeclKind::Alias;
    if (isCallable && decl.name == module.tree[local].name) return module.tree[id].decl;
  }
  return DeclId::None;
}

}  // namespace

void Explainer::wrongKind(ExprId id, Wanted wanted, ExprId call) {
  const Category category = info(id).category;
  markBroken(id);
  if (category == Category::Error) return;
  if (category == Category::Unresolved) return unknownName(id, wanted, call);
  const Expr& expr = tree_[id];
  const DeclId decl = isName(expr.kind) ? module_.declNamedBy(id) : DeclId::None;
  const Str message =
      format("{} belongs here, but '{}' is {}{}", kWantedKinds.phrase(wanted), spell(id),
             describeKind(expr, category),
             wanted == Wanted::Value && category != Category::Enumerant ? ": call it with parentheses" : "");
  if (exists(decl) && wanted != Wanted::Value && isShown(expr.span) &&
      (isPredeclared(expr.name()) || exists(hiddenGlobal(module_, decl)))) {
    return reportHiding(id, message);
  }
  Diagnostic& diagnostic = diagnostics_.report(Severity::Error, Code::WrongKindOfName, expr.span, message);
  if (exists(decl)) noteDeclaration(diagnostic, decl);
}

// One mistake, in the declaration, however many uses want what it hides.
void Explainer::reportHiding(ExprId use, Str message) {
  const DeclId id = module_.declNamedBy(use);
  const Decl& decl = tree_[id];
  info(id).isSuspect = true;
  const bool hidesOwn = isPredeclared(decl.name);
  Diagnostic& diagnostic = error(Code::WrongKindOfName, module_.nameSpan(use), "{}, which hides {} '{}'",
                                 message, hidesOwn ? "WGSL's own" : "the module's", id);
  diagnostic.note(decl.nameSpan, "give this declaration another name");

  // Only for a value that hides a function is it plain which mentions want which.
  const Str renamed = format("{}_value", module_.nameOf(id));
  const bool hidesFunction = hidesOwn ? kBuiltinFunctions.has(decl.name)
                                      : tree_[hiddenGlobal(module_, id)].kind == DeclKind::Function;
  if (!hidesFunction || decl.kind == DeclKind::Function || diagnostics_.isFull() ||
      exists(module_.symbols.find(renamed))) {
    return;
  }
  diagnostic.fix(format("rename it to '{}'", abbreviate(renamed)), decl.nameSpan, renamed);
  for (const ExprId mention : mentionsOf(decl.name)) {
    if (tree_[mention].kind == ExprKind::Name && tree_[mention].argumentCount == 0 &&
        module_.declNamedBy(mention) == id) {
      diagnostic.alsoEdit(module_.nameSpan(mention), renamed);
    }
  }
}

bool Explainer::callsHiddenBuiltin(ExprId call) {
  const ExprId callee = tree_[call].left();
  const IdRange<DeclId> parameters = tree_[module_.globalNamedBy(callee)].children;
  bool fits = parameters.size() == tree_[call].argumentCount;
  Vec<Operand> operands;
  for (const ExprId argument : tree_[call].arguments()) {
    const ExprInfo& given = info(argument);
    // A pointer to a buffer can fit a parameter of another type.
    if (given.type == TypeId::Error || types_[types_[given.type].element].kind == TypeKind::Buffer)
      return false;
    fits = fits && types_.converts(given.type, info(parameters[operands.size()]).type);
    operands.push({given.type, given.phase, nullptr});
  }
  Resolution resolution{};
  if (fits || !resolveOverload(types_, kBuiltinFunctions.valueOf(tree_[callee].name()), TypeId::Void,
                               operands, resolution)) {
    return false;
  }
  reportHiding(callee, format("these arguments do not fit the shader's function '{}'", spell(callee)));
  return true;
}

void Explainer::wrongTemplateCount(ExprId id, u32 least, u32 most, const char* example) {
  const Expr& expr = tree_[id];
  const Tokens& tokens = tree_.tokens;
  const Token* const next = tokens.from(expr.span.end);
  if (most != 0 && tree_.hasHole(expr.arguments())) return;
  if (exists(module_.declNamedBy(id)) && isPredeclared(expr.name())) {
    return reportHiding(id, format("a template list cannot follow the shader's '{}'", spell(expr.name())));
  }
  if (expr.argumentCount == 0 && next->isOperator(Builtin::Less) && next->span.start == expr.span.end) {
    // It was read as a comparison, so the rest of the statement means nothing.
    error(Code::ExpectedToken, next->span, "this '<' is never closed with '>'");
    if (!isShown(expr.span)) return;
    const Token* end = next;
    while (end->kind != Tok::Semicolon && end->kind != Tok::End) end++;
    return diagnostics_.mute({next->span.start, end->kind == Tok::End ? ~0U : end->span.start});
  }
  const bool isAccessMode = next->kind == Tok::TemplateEnd && index(id) > 1 &&
                            info(static_cast<ExprId>(index(id) - 1)).category == Category::Enumerant &&
                            kTexelFormats.has(tree_[static_cast<ExprId>(index(id) - 1)].name());
  if (isAccessMode &&
      reportForeignWord(module_.source, expr.span, WordKind::AccessMode, Code::UnknownName, diagnostics_))
    return;

  const char* pattern = most == 0                 ? "'{}' takes no template list"
                        : expr.argumentCount == 0 ? "'{}' needs a template list, as in '{}<{}>'"
                        : expr.argumentCount < least
                            ? "'{}' needs more template arguments, as in '{}<{}>'"
                            : "'{}' has too many template arguments: it looks like '{}<{}>'";
  Diagnostic& diagnostic =
      error(Code::InvalidTemplate, expr.span, pattern, expr.name(), expr.name(), example);
  const Span list{module_.nameSpan(id).end, expr.span.end};
  if (most == 0 && !exists(module_.declNamedBy(id))) {
    const TypeId aliased = kTypeNames.has(expr.name()) ? TypeId::Error : plainTypeNamed(expr.name());
    const bool repeatsAlias = aliased != TypeId::Error && expr.argumentCount == 1 &&
                              info(expr.arguments()[0]).type == scalarType(types_[aliased].scalar);
    diagnostic.fix("remove the template list", list, "").safe(repeatsAlias);
  }
  if (expr.argumentCount == 0 && Str(example) == "f32") {
    // A vector could as well hold integers.
    const bool isMatrix = formOf(kTypeNames.valueOf(expr.name())).family == TypeFamily::Matrix;
    diagnostic.fix("add '<f32>'", list, "<f32>").safe(isMatrix && !module_.enabled.has(Extension::F16));
  }
  if (expr.argumentCount == 1 && kTypeNames.has(expr.name()) &&
      formOf(kTypeNames.valueOf(expr.name())).family == TypeFamily::StorageTexture) {
    diagnostic.fix("add ', write'", Span::at(spanOf(expr.arguments()[0]).end), ", write");
  }
}

}  // namespace umber
