#include "ide/labels.h"

namespace umber::ide {
namespace {

Str typedName(const Module& module, DeclId decl) {
  const Str type = typeTextOf(module, decl);
  return format(type.empty() ? "{}" : "{}: {}", module.nameOf(decl), type);
}

Str variableKeyword(const DeclInfo& variable) {
  if (variable.space == AddressSpace::Function || variable.space == AddressSpace::Handle) return "var";
  return format(variable.space == AddressSpace::Storage ? "var<{}, {}>" : "var<{}>",
                kAddressSpaceNames[variable.space], kAccessNames[variable.access]);
}

Str defaultOf(const Module& module, DeclId decl) {
  const ExprId initializer = module.tree[decl].initializer;
  if (!exists(initializer)) return {};
  const Constant* const value = module.values[initializer];
  return format(" = {}", value ? describe(module.types, value) : abbreviate(module.textOf(initializer)));
}

}  // namespace

Str typeTextOf(const Module& module, DeclId decl) {
  const TypeId type = module.decls[decl].type;
  if (type == TypeId::Void) return {};
  return type == TypeId::Error ? abbreviate(module.textOf(module.tree[decl].type)) : module.types.name(type);
}

Str labelOf(const Module& module, DeclId decl) {
  const DeclKind kind = module.tree[decl].kind;
  switch (kind) {
    case DeclKind::Function: return usageOf(module, module.decls[decl].global).label.str();
    case DeclKind::Struct: return format("struct {}", module.nameOf(decl));
    case DeclKind::Alias: return format("alias {} = {}", module.nameOf(decl), typeTextOf(module, decl));
    case DeclKind::Parameter:
    case DeclKind::Member: return typedName(module, decl);
    case DeclKind::Var: return format("{} {}", variableKeyword(module.decls[decl]), typedName(module, decl));
    case DeclKind::Override: return format("override {}{}", typedName(module, decl), defaultOf(module, decl));
    default: return format("{} {}", kSymbolKindNames[symbolKindOf(kind)], typedName(module, decl));
  }
}

void addParameter(Usage& usage, Str parameter) {
  if (!usage.parameters.empty()) usage.label.add(", ");
  const u32 start = usage.label.size();
  usage.parameters.push({start, usage.label.add(parameter).size()});
}

Usage usageOf(const Module& module, GlobalId global) {
  const bool isFunction = module.declOf(global).kind == DeclKind::Function;
  Usage usage;
  usage.label.format(isFunction ? "fn {}(" : "{}(", module.nameOf(global));
  for (const DeclId child : module.tree[global].children) addParameter(usage, typedName(module, child));
  const Str result = isFunction ? typeTextOf(module, module.tree[global].decl) : Str();
  usage.label.format(result.empty() ? ")" : ") -> {}", result);
  return usage;
}

Vec<Usage> usagesOf(Builtin builtin) {
  Vec<Usage> usages;
  for (u32 i = 0; i < overloadCount(builtin); i++) {
    const SignatureText text = describe(overloadAt(builtin, i));
    Usage& usage = usages.push({{}, {}, text.constraints});
    usage.label.add(text.label);
    u32 end = 0;
    for (const SignatureText::Parameter& parameter : text.parameters) {
      const auto start = static_cast<u32>(text.label.find(parameter.label, end));
      end = start + static_cast<u32>(parameter.label.size());
      usage.parameters.push({start, end});
    }
  }
  return usages;
}

}  // namespace umber::ide
