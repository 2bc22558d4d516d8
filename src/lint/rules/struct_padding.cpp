// Padding in a buffer's struct costs memory and bandwidth, and is where a host's offsets go wrong.
#include "base/sort.h"
#include "lint/linter.h"

namespace umber::lint {
namespace {

// Attributes fix a layout on purpose. So does a member that only pads. And a uniform's arrays and structs
// may have to start at a multiple of 16, whatever their alignment.
bool mayReorder(const Linter& lint, GlobalId global) {
  for (const DeclId member : lint.tree[global].children) {
    const Type& type = lint.types[lint.module.decls[member].type];
    const bool isComposite = type.kind == TypeKind::Array || type.kind == TypeKind::Struct;
    if (!lint.tree[member].attributes.empty() || lint.isMarkedUnused(member) ||
        lint.module.nameOf(member).starts_with("pad") || !type.is(Trait::FixedFootprint) ||
        (isComposite && type.alignment < 16)) {
      return false;
    }
  }
  return true;
}

// The strictest alignment first, with the loosest in the gap after each `vec3`. Returns the size.
u64 packMembers(Slice<const Member> members, u32 alignment, Vec<Member>& packed) {
  const Slice<Member> sorted = copySlice(members);
  stableSort(sorted, [](const Member& a, const Member& b) { return a.alignment > b.alignment; });
  u64 end = 0;
  const auto place = [&](Member& member) {
    end = roundUp(member.alignment, end) + member.size;
    packed.push(member);
    member.size = 0;  // It has been placed.
  };
  // For each size of gap, the first member that may still fit one.
  u32 firstFit[5] = {};
  for (Member& member : sorted) {
    if (member.size == 0) continue;
    for (u64 gap = 0; (gap = roundUp(member.alignment, end) - end) != 0 && gap <= 4;) {
      u32& at = firstFit[gap];
      while (at < sorted.size() && (sorted[at].size == 0 || sorted[at].size > gap)) at++;
      if (at == sorted.size()) break;
      place(sorted[at]);
    }
    place(member);
  }
  return roundUp(alignment, end);
}

void checkOrder(Linter& lint, GlobalId global) {
  const TypeId type = lint.module.infoOf(global).type;
  Vec<Member> packed;
  const u64 size = packMembers(lint.types.members(type), lint.types[type].alignment, packed);
  if (size >= lint.types[type].size) return;
  Text order;
  for (const Member& member : packed)
    order.add(order.empty() ? "" : ", ").add(lint.module.symbols.text(member.name));
  const Span span = lint.module.declOf(global).nameSpan;
  lint.report(span, "'{}' takes {} bytes, but would take {} with its members in another order",
              lint.tree[global].decl, lint.types[type].size, size)
      .note(span, "that order is {}; the code that fills the buffer must change with it", order.str());
}

}  // namespace

void checkStructPadding(Linter& lint) {
  const Module& module = lint.module;
  Column<GlobalId, bool> isInBuffer(lint.tree.globals.size());
  // Backwards, every user comes before what it uses.
  for (u32 i = module.order.size(); i-- > 0;) {
    const GlobalId global = module.order[i];
    const DeclKind kind = module.declOf(global).kind;
    const bool isPart = isInBuffer[global] && (kind == DeclKind::Struct || kind == DeclKind::Alias);
    if (!isPart && !module.globals[global].hasBinding) continue;
    for (const ExprId use : module.globals[global].uses) isInBuffer[module.globalNamedBy(use)] = true;
    if (kind == DeclKind::Struct && lint.isWhole(global) && mayReorder(lint, global))
      checkOrder(lint, global);
  }
}

}  // namespace umber::lint
