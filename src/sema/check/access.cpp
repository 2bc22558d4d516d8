// Members, swizzles, indexing, `&` and `*`. #composite-value-decomposition-expr
#include "sema/check/checker.h"

namespace umber {
namespace {

// Size zero unless the name is up to four letters of one set, all within `width`.
Swizzle parseSwizzle(Str name, u32 width) {
  if (name.size() > 4) return {};
  Swizzle swizzle{};
  const bool isColor = name[0] < 'w';
  for (const char letter : name) {
    u32 component = 4;
    if (isColor) {
      component = letter == 'r' ? 0 : letter == 'g' ? 1 : letter == 'b' ? 2 : letter == 'a' ? 3 : 4;
    } else if (letter >= 'w' && letter <= 'z') {
      component = (letter - 'w' + 3) & 3;
    }
    if (component >= width) return {};
    swizzle.add(component);
  }
  return swizzle;
}

}  // namespace

// The composite type that the base of an access holds or points to. A base that is a memory view or
// a pointer lends the access its root, which is what makes the access a memory view too.
UMBER_HOT TypeId Checker::checkBase(ExprId id) {
  const Expr& expr = tree_[id];
  const ExprInfo& base = info(expr.left());
  TypeId composite = base.isMemoryView() ? base.type : load(expr.left());
  if (types_[composite].kind == TypeKind::Pointer) {
    require(Extension::PointerCompositeAccess, expr.span);
    composite = types_[composite].element;
  }
  if (!base.has(ExprFlag::Loaded)) info(id).root = base.root;
  return composite;
}

void Checker::setComponent(ExprId id, TypeId type, Phase phase) {
  if (type == TypeId::Error) return;
  ExprInfo& result = info(id);
  if (!exists(result.root)) {
    setValue(id, type, phase);
    return;
  }
  result.type = type;
  result.category = Category::Reference;
  result.phase = Phase::Runtime;
  result.flags.add(ExprFlag::Partial);
}

UMBER_HOT void Checker::checkMemberAccess(ExprId id) {
  const Expr& expr = tree_[id];
  const TypeId base = checkBase(id);
  if (base == TypeId::Error || !exists(expr.member())) return;
  if (types_[base].kind == TypeKind::Vector) {
    checkSwizzle(id, base);
    return;
  }
  if (types_[base].kind == TypeKind::Struct) {
    const u32 position = types_.findMember(base, expr.member());
    if (position < types_.members(base).size()) {
      info(id).setMember(position);
      setComponent(id, types_.members(base)[position].type, info(expr.left()).phase);
      return;
    }
  }
  explain_.unknownMember(id, base);
}

UMBER_HOT void Checker::checkSwizzle(ExprId id, TypeId vector) {
  const Expr& expr = tree_[id];
  const ExprInfo& base = info(expr.left());
  const Swizzle swizzle = parseSwizzle(module_.symbols.text(expr.member()), types_[vector].rows);
  if (swizzle.size == 0) {
    explain_.badSwizzle(id, vector);
    return;
  }
  ExprInfo& result = info(id);
  const TypeId type = vectorType(types_[vector].scalar, swizzle.size);
  result.setSwizzle(swizzle);
  if (!exists(result.root) || (swizzle.size == 1 && base.category != Category::SwizzleView)) {
    if (exists(result.root)) result.flags.add(ExprFlag::VectorComponent);
    setComponent(id, type, base.phase);
    return;
  }
  if (base.category == Category::SwizzleView) {
    Swizzle inMemory{};
    for (u32 i = 0; i < swizzle.size; i++) inMemory.add(module_.swizzleOf(expr.left())[swizzle[i]]);
    result.setSwizzle(inMemory);
  }
  result.type = type;
  result.category = Category::SwizzleView;
  result.phase = Phase::Runtime;
  result.flags.add(base.flags & ExprFlag::Partial);
}

UMBER_HOT void Checker::checkIndex(ExprId id) {
  const Expr& expr = tree_[id];
  if (info(expr.left()).category == Category::SwizzleView) load(expr.left());
  TypeId base = checkBase(id);
  const TypeId position = load(expr.right());
  if (base == TypeId::Error) return;
  const TypeKind kind = types_[base].kind;
  if (kind != TypeKind::Array && kind != TypeKind::Vector && kind != TypeKind::Matrix) {
    error(Code::InvalidIndex, spanOf(expr.left()),
          "'{}' is '{}', but only arrays, vectors and matrices can be indexed{}", expr.left(), base,
          kind == TypeKind::Texture ? "; read a texel with 'textureLoad'" : "");
    return;
  }
  if (position == kAbstractInt) {
    convert(expr.right(), kI32);
  } else if (position != kI32 && position != kU32) {
    if (position != TypeId::Error)
      explain_.mismatch(expr.right(), kU32, "an index must be 'i32' or").code = Code::InvalidIndex;
    return;
  }
  const Phase indexPhase = info(expr.right()).phase;
  if (indexPhase != Phase::Const && types_[base].is(Trait::Abstract)) {
    convert(expr.left(), base = types_.concretize(base));
  }

  const Phase phase = max(info(expr.left()).phase, indexPhase);
  setComponent(id, types_[base].element, phase);
  if (kind == TypeKind::Vector && exists(info(id).root)) info(id).flags.add(ExprFlag::VectorComponent);
  if (phase == Phase::Const || indexPhase == Phase::Runtime) return;
  folder_.checkOperands(id);
  if (indexPhase == Phase::Override || types_[base].sizing == Sizing::Override) {
    info(id).flags.add(ExprFlag::WaitsOnOverride);
  }
}

// #address-of-expr
UMBER_COLD void Checker::checkAddressOf(ExprId id) {
  const Expr& expr = tree_[id];
  const ExprInfo& operand = info(expr.left());
  const DeclInfo& root = info(operand.root);
  if (operand.category != Category::Reference || operand.has(ExprFlag::VectorComponent) ||
      root.space == AddressSpace::Handle) {
    if (operand.isMemoryView() || load(expr.left()) != TypeId::Error) explain_.noAddress(id);
    return;
  }
  setValue(id, types_.pointer(root.space, operand.type, root.access), Phase::Runtime);
  info(id).root = operand.root;
  info(id).flags.add(operand.flags & ExprFlag::Partial);
}

// #indirection-expr
UMBER_COLD void Checker::checkDeref(ExprId id) {
  const Expr& expr = tree_[id];
  const TypeId pointer = load(expr.left());
  if (pointer == TypeId::Error) return;
  if (types_[pointer].kind != TypeKind::Pointer) return explain_.notPointer(id);
  ExprInfo& result = info(id);
  result.type = types_[pointer].element;
  result.category = Category::Reference;
  result.phase = Phase::Runtime;
  result.root = info(expr.left()).root;
  result.flags.add(info(expr.left()).flags & ExprFlag::Partial);
}

}  // namespace umber
