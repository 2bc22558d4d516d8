#include "lang/constant.h"

namespace umber {

const Constant* zeroValue(const TypeTable& types, TypeId type) {
  Constant* zero = makeConstant(type, types[type].laneCount());
  for (Lane& lane : zero->lanes()) lane.i = 0;
  return zero;
}

const Constant* elementOf(const TypeTable& types, const Constant* composite, u32 position) {
  const Type& type = types[composite->type];
  if (type.hasLanes()) {
    const u32 width = type.kind == TypeKind::Matrix ? type.rows : 1;
    Constant* part = makeConstant(type.element, width);
    for (u32 i = 0; i < width; i++) part->lanes()[i] = composite->lanes()[position * width + i];
    return part;
  }
  if (composite->count != 0) return composite->elements()[position];
  return zeroValue(
      types, type.kind == TypeKind::Array ? type.element : types.members(composite->type)[position].type);
}

}  // namespace umber
