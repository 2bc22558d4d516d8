// #struct-types
#include "sema/check/checker.h"

namespace umber {

void Checker::checkStruct(GlobalId id) {
  const Global& global = tree_[id];
  const Decl& decl = tree_[global.decl];
  if (!decl.attributes.empty()) checkAttributes(decl.attributes, {}, "a struct");
  if (global.children.empty()) return;
  if (global.children.size() > limits::kStructMembers) {
    error(Code::LimitExceeded, decl.nameSpan, "a struct can have at most {} members", limits::kStructMembers);
    return;
  }
  const Slice<Member> members = makeSlice<Member>(global.children.size());
  for (u32 i = 0; i < members.size(); i++) {
    members[i] = checkMember(global.children[i], i + 1 == members.size());
  }
  const TypeId type =
      checkTypeLimits(types_.addStruct({StructOrigin::User, decl.name, index(id), members}), decl.nameSpan);
  info(global.decl).type = type;
  if (type == TypeId::Error) return;
  for (u32 i = 1; i < members.size(); i++) {
    const u32 first = types_.findMember(type, members[i].name);
    if (first == i || !exists(members[i].name)) continue;
    explain_.isFirstComplaintAbout(global.children[i]);
    noteDeclaration(error(Code::Redeclaration, tree_[global.children[i]].nameSpan,
                          "'{}' already has a member '{}'", decl.name, members[i].name),
                    global.children[first]);
  }
  checkStructLocations(id);
}

Member Checker::checkMember(DeclId id, bool isLast) {
  const Decl& decl = tree_[id];
  TypeId type = checkType(decl.type);
  const bool isRuntimeArray = types_[type].kind == TypeKind::Array && types_[type].sizing == Sizing::Runtime;
  if (isRuntimeArray
          ? !isLast
          : !types_[type].is(Trait::CreationFixedFootprint) || types_[type].kind == TypeKind::Buffer) {
    error(Code::InvalidType, spanOf(decl.type),
          isRuntimeArray ? "'{}' has no fixed size, so it must be the struct's last member"
                         : "a struct cannot hold '{}': its members must be plain data of a constant size",
          type);
    type = TypeId::Error;
  }
  info(id).type = type;
  Member member{decl.name, type, 0, types_[type].size, types_[type].alignment, {}};
  if (decl.attributes.empty()) return member;

  constexpr AttributeKinds kAllowed =
      kIoAttributes | AttributeKinds{AttributeKind::Align, AttributeKind::Size, AttributeKind::BlendSrc};
  const AttributeKinds present = checkAttributes(decl.attributes, kAllowed, "a struct member");
  member.io = checkIoAttributes(decl.attributes, id);
  if (info(id).isSuspect) member.type = TypeId::Error;
  if (type == TypeId::Error || (present - kIoAttributes).empty()) return member;
  u32 value = 0;
  if (const Attribute* align = findAttribute(decl.attributes, AttributeKind::Align);
      attributeValue(align, 1, value)) {
    if (isPowerOfTwo(value) && value >= member.alignment) {
      member.alignment = value;
    } else {
      error(Code::InvalidLayout, align->span,
            "'@align' is {}, but must be a power of two, and at least {} for '{}'", value, member.alignment,
            type);
    }
  }
  if (const Attribute* size = findAttribute(decl.attributes, AttributeKind::Size);
      attributeValue(size, 1, value)) {
    if (isRuntimeArray) {
      error(Code::InvalidLayout, size->span, "'@size' does not apply to '{}', which has no fixed size", type);
    } else if (value < member.size) {
      error(Code::InvalidLayout, size->span, "'@size' is {}, but must be at least {} for '{}'", value,
            member.size, type);
    } else {
      member.size = value;
    }
  }
  return member;
}

}  // namespace umber
