// What each address space can hold, for variables and for pointers alike. #address-space
#include "sema/check/checker.h"

namespace umber {
namespace {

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
          kAddressSpaceNames.phrase(space), kAccessNames.phrase(access));
    return false;
  }
  access = kAccessModes.valueOf(name);
  if (access != Access::Write) return true;
  error(Code::InvalidAddressSpace, spanOf(mode), "'storage' is 'read' or 'read_write', never 'write' alone")
      .replaceWith(spanOf(mode), "read_write")
      .safe();
  return false;
}

bool Checker::checkStoreType(TypeId store, AddressSpace space, Access access, Span span, DeclId variable) {
  const Type& type = types_[store];
  const auto refuse = [&](const char* reason, const StoreRule* rule = nullptr) {
    explain_.wrongAddressSpace(store, space, span, variable, reason, rule);
    return false;
  };
  if (type.isPointerOrHandle()) {
    return refuse(type.isHandle()
                      ? "textures and samplers are module-scope variables with no address space, and "
                        "are passed by value"
                      : "memory cannot hold a pointer, but a 'let' can name one");
  }
  // A buffer view can point at run-time sized data wherever a buffer can be.
  const bool isView = !exists(variable) && !type.is(Trait::FixedFootprint) &&
                      (space == AddressSpace::Uniform || space == AddressSpace::Workgroup) &&
                      module_.options.available.has(Extension::BufferView);
  if (isView) require(Extension::BufferView, span);
  const Traits traits =
      isView ? type.traits | Traits{Trait::FixedFootprint, Trait::CreationFixedFootprint} : type.traits;
  for (const StoreRule& rule : kStoreRules) {
    if (traits.has(rule.trait) == rule.forbidden && rule.spaces.has(space)) return refuse(rule.reason, &rule);
  }
  if (space == AddressSpace::Storage)
    return access == Access::ReadWrite || !type.is(Trait::HasAtomic) || refuse(kAtomicReason);
  if (space == AddressSpace::Uniform && type.is(Trait::NeedsStandardLayout)) checkUniformLayout(store, span);
  return checkArrayLength(store, span);
}

UMBER_COLD bool Checker::refuseLongArray(const Span& span) {
  error(Code::LimitExceeded, span, "only 'storage' can hold an array of more than {} elements",
        limits::kArrayElements);
  return false;
}

// #address-space-layout-constraints
UMBER_COLD void Checker::checkUniformLayout(TypeId store, Span span) {
  constexpr Extension kExtension = Extension::UniformBufferStandardLayout;
  if (module_.options.available.has(kExtension)) {
    module_.noteUse(kExtension, span);
  } else if (!diagnostics_.isFull() && claim(Unique::Layout, 0, index(store), 1) == 0) {
    explain_.nonStandardLayout(store, span);
  }
}

}  // namespace umber
