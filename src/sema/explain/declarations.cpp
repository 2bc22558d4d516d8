// Declarations that lack something, or hold what they cannot.
#include "sema/explain/explainer.h"

namespace umber {
namespace {

struct Part {
  TypeId type;
  DeclId member;  // The innermost one on the way to it, if any.
};

// The innermost part of a type that has `trait`, or that lacks it.
Part findPart(const Module& module, TypeId whole, Trait trait, bool has) {
  const TypeTable& types = module.types;
  Part part{whole, DeclId::None};
  for (TypeId outer = TypeId::Error; outer != part.type;) {
    outer = part.type;
    if (types[outer].kind == TypeKind::Array && types[types[outer].element].is(trait) == has) {
      part.type = types[outer].element;
    }
    const IdRange<DeclId> members = module.tree[module.declarationOf(outer)].children;
    for (u32 i = members.size(); i-- > 0;) {
      if (types[types.members(outer)[i].type].is(trait) == has)
        part = {types.members(outer)[i].type, members[i]};
    }
  }
  return part;
}

// For a resource whose type suits only one kind of variable.
void offerOtherAddressSpace(Diagnostic& diagnostic, const Decl& decl, const Type& type) {
  const bool needsStorage = type.is(Trait::HasAtomic) || !type.is(Trait::FixedFootprint);
  if (decl.attributes.empty() || !(type.isHandle() || (needsStorage && type.is(Trait::HostShareable))))
    return;
  const char* const keyword = type.isHandle()             ? "var"
                              : type.is(Trait::HasAtomic) ? "var<storage, read_write>"
                                                          : "var<storage>";
  // A buffer of another kind needs another layout and usage from the host.
  diagnostic
      .fix(format("make it '{}'", keyword), {decl.span.start, decl.nameSpan.start}, format("{} ", keyword))
      .safe(type.isHandle());
}

}  // namespace

void Explainer::missingExtension(Extension extension, Span span) {
  const Str name = kExtensionNames.phrase(extension);
  if (!isEnableExtension(extension)) {
    error(Code::UnavailableExtension, span, "this needs the language extension '{}', which is not available",
          name);
    return;
  }
  Diagnostic& diagnostic =
      error(Code::ExtensionNotEnabled, span,
            "this needs 'enable {};' at the top of the shader, and a device with the feature '{}'", name,
            kExtensionFeatureNames.phrase(extension));
  if (module_.options.available.has(extension)) {
    diagnostic.fix(format("add 'enable {};'", name), Span::at(0), format("enable {};\n", name)).safe();
  }
}

void Explainer::missingAddressSpace(DeclId variable, TypeId type) {
  const Decl& decl = tree_[variable];
  const bool isBound = findAttribute(decl.attributes, AttributeKind::Binding) != nullptr;
  const bool suitsUniform = types_[type].is(Trait::Constructible);
  const char* const space = isBound        ? (suitsUniform ? "<uniform>" : "<storage, read_write>")
                            : suitsUniform ? "<private>"
                                           : "<workgroup>";
  // Only 'private' takes an initializer. Otherwise it is a guess.
  error(Code::InvalidAddressSpace, decl.nameSpan,
        "the module-scope variable '{}' needs an address space, such as 'var{}'", variable, space)
      .fix(format("make it 'var{}'", space), Span::at(firstToken(decl.span).span.end), space)
      .safe(!isBound && exists(decl.initializer));
}

void Explainer::wrongAddressSpace(TypeId store, AddressSpace space, Span span, DeclId variable,
                                  const char* reason, const StoreRule* rule) {
  const Part part =
      rule && !diagnostics_.isFull() ? findPart(module_, store, rule->trait, rule->forbidden) : Part{};
  const bool isBool = types_[part.type].hasLanes() && types_[part.type].scalar == Scalar::Bool;
  Diagnostic& diagnostic =
      error(Code::InvalidAddressSpace, span, "'{}' cannot be in the '{}' address space: {}", store,
            kAddressSpaceNames.phrase(space),
            isBool ? "'bool' has no layout that the host can share, so use 'u32'" : reason);
  if (exists(part.member))
    diagnostic.note(tree_[part.member].span, "member '{}' holds '{}'", spell(part.member), spell(part.type));
  if (exists(info(variable).global)) offerOtherAddressSpace(diagnostic, tree_[variable], types_[store]);
}

// #address-space-layout-constraints
void Explainer::nonStandardLayout(TypeId store, Span span) {
  const Part part = findPart(module_, store, Trait::NeedsStandardLayout, true);
  const UniformLayoutFault fault = types_.uniformLayoutFault(part.type);
  const bool isStride = fault.kind == UniformLayoutFault::Kind::ArrayStride;
  const DeclId member =
      isStride ? part.member : tree_[module_.declarationOf(part.type)].children[fault.member];
  if (!isFirstComplaintAbout(member)) return;
  const Str problem =
      isStride
          ? format(
                "the elements of '{}' are {} bytes apart, not a multiple of 16: use 'vec4' elements, or a "
                "struct "
                "with '@size(16)'",
                spell(part.type), types_.stride(part.type))
          : format(
                fault.kind == UniformLayoutFault::Kind::MemberOffset
                    ? "member '{}' is at offset {}, but arrays and structs start at multiples of 16"
                    : "member '{}' is at offset {}, but the struct before it takes up a multiple of 16 bytes",
                spell(member), types_.members(part.type)[fault.member].offset);
  Diagnostic& diagnostic =
      error(Code::InvalidLayout, span, "'{}' cannot be a uniform without the language extension '{}': {}",
            store, kExtensionNames.phrase(Extension::UniformBufferStandardLayout), problem);
  if (exists(member)) noteDeclaration(diagnostic, member);
  if (!isStride && !findAttribute(tree_[member].attributes, AttributeKind::Align)) {
    diagnostic.fix("add '@align(16)', which moves the member in the buffer",
                   Span::at(tree_[member].span.start), "@align(16) ");
  }
}

void Explainer::undeclaredResult(GlobalId function, ExprId value) {
  const DeclId decl = tree_[function].decl;
  const TypeId type = types_.concretize(info(value).type);
  // Its callers most likely use the result.
  info(decl).isSuspect = true;
  if (type == TypeId::Error || !isFirstComplaintAbout(decl)) return;
  Diagnostic& diagnostic = error(Code::TypeMismatch, spanOf(value),
                                 "'{}' declares no return type, but this returns '{}'", decl, type);
  const Stage stage = module_.function(function).stage;
  const Stmt& body = tree_[tree_[function].body];
  const bool isNameable = types_[type].kind == TypeKind::Struct ? exists(module_.declarationOf(type))
                                                                : types_[type].is(Trait::Constructible);
  if (stage == Stage::Compute || !body.attributes.empty() || !isNameable) return;
  const char* const attribute = stage == Stage::None || types_[type].kind == TypeKind::Struct ? ""
                                : stage == Stage::Vertex ? "@builtin(position) "
                                                         : "@location(0) ";
  const Str result = format("-> {}{}", attribute, spell(type));
  // An abstract number suits several types.
  diagnostic.fix(format("add '{}'", result), Span::at(body.span.start), format("{} ", result))
      .safe(type == info(value).type && (stage == Stage::None || types_[type].rows != 1));
}

void Explainer::failedAssertion(ExprId condition) {
  Diagnostic& failure =
      error(Code::AssertionFailed, spanOf(condition), "the assertion '{}' is false", condition);
  const Expr& expr = tree_[condition];
  if (expr.kind != ExprKind::Binary) return;
  for (const ExprId operand : {expr.left(), expr.right()}) {
    if (tree_[operand].kind == ExprKind::Literal) continue;
    failure.note(spanOf(operand), "'{}' is {}", spell(operand), describe(types_, module_.values[operand]));
  }
}

}  // namespace umber
