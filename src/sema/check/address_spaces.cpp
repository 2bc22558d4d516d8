// What each address space can hold, for variables and for pointers alike. #address-space
#include "sema/check/checker.h"

namespace umber {
namespace {

struct Part {
  TypeId type;
  DeclId member;  // The innermost one on the way to it, if any.
};

// The innermost part of a type that has `trait`, or that lacks it.
UMBER_COLD Part findPart(const Module& module, TypeId whole, Trait trait, bool has) {
  const TypeTable& types = module.types;
  Part part{whole, DeclId::None};
  for (TypeId outer = TypeId::Error; outer != part.type;) {
    outer = part.type;
    if (types[outer].kind == TypeKind::Array && types[types[outer].element].is(trait) == has) {
      part.type = types[outer].element;
    }
    if (types[outer].kind != TypeKind::Struct || types.structOf(outer).origin != StructOrigin::User) continue;
    const IdRange<DeclId> members = module.tree[static_cast<GlobalId>(types.structOf(outer).global)].children;
    for (u32 i = members.size(); i-- > 0;) {
      if (types[types.members(outer)[i].type].is(trait) == has) {
        part = {types.members(outer)[i].type, members[i]};
      }
    }
  }
  return part;
}

struct StoreRule {
  EnumSet<AddressSpace, u8> spaces;
  Trait trait;
  bool forbidden;  // Otherwise the trait is required.
  const char* reason;
};

using Spaces = EnumSet<AddressSpace, u8>;
constexpr Spaces kPerInvocation{AddressSpace::Function, AddressSpace::Private};
constexpr Spaces kReadOnly{AddressSpace::Uniform, AddressSpace::Immediate};
constexpr const char* kAtomicReason = "atomics live in 'workgroup', or in 'storage' with 'read_write' access";
constexpr StoreRule kStoreRules[] = {
    {kPerInvocation | kReadOnly, Trait::HasAtomic, true, kAtomicReason},
    {AddressSpace::Workgroup, Trait::HasWideAtomic, true, "'atomic<vec2u>' lives in 'storage' only"},
    {Spaces::all() - AddressSpace::Storage, Trait::FixedFootprint, false,
     "only 'storage' can hold data whose size is set at run time"},
    {kPerInvocation | kReadOnly, Trait::CreationFixedFootprint, false,
     "only 'workgroup' can hold data whose size is an override, so size it with a 'const'"},
    {kReadOnly | AddressSpace::Storage, Trait::HostShareable, false,
     "it has no layout that the host can share"},
    {AddressSpace::Immediate, Trait::HasArray, true, "immediate data cannot contain arrays"},
    {kPerInvocation | AddressSpace::Immediate, Trait::Constructible, false,
     "buffers live in 'storage', 'uniform' or 'workgroup'"},
};

}  // namespace

bool Checker::checkAccessMode(AddressSpace space, ExprId mode, Access& access) {
  const Symbol name = expectEnumerant(mode, Wanted::AccessMode);
  if (!exists(name)) return false;
  if (space != AddressSpace::Storage) {
    error(Code::InvalidAddressSpace, spanOf(mode), "only 'storage' takes an access mode: '{}' is always '{}'",
          kAddressSpaceNames[space], kAccessNames[access]);
    return false;
  }
  access = kAccessModes.valueOf(name);
  if (access != Access::Write) return true;
  error(Code::InvalidAddressSpace, spanOf(mode), "'storage' is 'read' or 'read_write', never 'write' alone")
      .replaceWith(spanOf(mode), "read_write");
  return false;
}

bool Checker::checkStoreType(TypeId store, AddressSpace space, Access access, Span span, bool isPointer) {
  const Type& type = types_[store];
  const auto refuse = [&](const char* reason) -> Diagnostic& {
    return error(Code::InvalidAddressSpace, span, "'{}' cannot be in the '{}' address space: {}", store,
                 kAddressSpaceNames[space], reason);
  };
  if (type.kind == TypeKind::Pointer || type.isHandle()) {
    refuse(type.isHandle() ? "textures and samplers are module-scope variables with no address space, and "
                             "are passed by value"
                           : "memory cannot hold a pointer, but a 'let' can name one");
    return false;
  }
  // A buffer view can point at run-time sized data wherever a buffer can be.
  const bool isView = isPointer && !type.is(Trait::FixedFootprint) &&
                      (space == AddressSpace::Uniform || space == AddressSpace::Workgroup) &&
                      module_.options.available.has(Extension::BufferView);
  if (isView) require(Extension::BufferView, span);
  const Traits traits =
      isView ? type.traits | Traits{Trait::FixedFootprint, Trait::CreationFixedFootprint} : type.traits;
  for (const StoreRule& rule : kStoreRules) {
    if (traits.has(rule.trait) != rule.forbidden || !rule.spaces.has(space)) continue;
    if (diagnostics_.isFull()) return false;
    const Part part = findPart(module_, store, rule.trait, rule.forbidden);
    const bool isBool = types_[part.type].hasLanes() && types_[part.type].scalar == Scalar::Bool;
    Diagnostic& diagnostic =
        refuse(isBool ? "'bool' has no layout that the host can share, so use 'u32'" : rule.reason);
    if (exists(part.member)) {
      diagnostic.note(tree_[part.member].span, "member '{}' holds '{}'", spell(part.member),
                      spell(part.type));
    }
    return false;
  }
  if (space == AddressSpace::Storage) {
    if (access == Access::ReadWrite || !type.is(Trait::HasAtomic)) return true;
    refuse(kAtomicReason);
    return false;
  }
  if (space == AddressSpace::Uniform && type.is(Trait::NeedsStandardLayout)) checkUniformLayout(store, span);
  return checkArrayLength(store, span);
}

bool Checker::checkArrayLength(TypeId type, Span span) {
  if (!types_[type].is(Trait::HasLongArray)) return true;
  error(Code::LimitExceeded, span, "only 'storage' can hold an array of more than {} elements",
        limits::kArrayElements);
  return false;
}

// #address-space-layout-constraints
UMBER_COLD void Checker::checkUniformLayout(TypeId store, Span span) {
  constexpr Extension kExtension = Extension::UniformBufferStandardLayout;
  if (module_.options.available.has(kExtension)) {
    module_.noteUse(kExtension, span);
    return;
  }
  if (diagnostics_.isFull() || claim(Unique::Layout, 0, index(store), 1) != 0) return;
  const Part part = findPart(module_, store, Trait::NeedsStandardLayout, true);
  const UniformLayoutFault fault = types_.uniformLayoutFault(part.type);
  DeclId member = part.member;
  Str problem;
  if (fault.kind == UniformLayoutFault::Kind::ArrayStride) {
    problem = format(
        "the elements of '{}' are {} bytes apart, not a multiple of 16: use 'vec4' elements, or a struct "
        "with '@size(16)'",
        spell(part.type), types_.stride(part.type));
  } else {
    member = tree_[static_cast<GlobalId>(types_.structOf(part.type).global)].children[fault.member];
    problem =
        format(fault.kind == UniformLayoutFault::Kind::MemberOffset
                   ? "member '{}' is at offset {}, but arrays and structs start at multiples of 16"
                   : "member '{}' is at offset {}, but the struct before it takes up a multiple of 16 bytes",
               spell(member), types_.members(part.type)[fault.member].offset);
  }
  if (!isFirstComplaintAbout(member)) return;
  Diagnostic& diagnostic =
      error(Code::InvalidLayout, span, "'{}' cannot be a uniform without the language extension '{}': {}",
            store, kExtensionNames[kExtension], problem);
  if (exists(member)) noteDeclaration(diagnostic, member);
  if (fault.kind != UniformLayoutFault::Kind::ArrayStride &&
      !find(tree_[member].attributes, AttributeKind::Align)) {
    diagnostic.fix("add '@align(16)', which moves the member in the buffer",
                   Span::at(tree_[member].span.start), "@align(16) ");
  }
}

}  // namespace umber
