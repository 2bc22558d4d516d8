// Targets can pass a whole variable at most, so a pointer argument is split. Its shape (which variable,
// which members) picks an instance of the callee, and its array indices become arguments.
//
// A shape is three words for each pointer: the variable or None if it is passed, the variable's type,
// and the number of steps or kViewShape. Then comes each step's Place::member.
#include "lower/lowering.h"

namespace umber {

using ir::Value;

namespace {

constexpr u32 kViewShape = ~0U;

// Passing these, rather than naming them in the callee, lets more calls share an instance.
constexpr bool isPassed(ir::Space space) {
  return space == ir::Space::Function || space == ir::Space::Private;
}

}  // namespace

Value Lowering::lowerCall(GlobalId function, Slice<const ExprId> arguments, TypeId result) {
  if (isOverLimit()) return Value::None;
  const u32 first = parts_.size();
  parts_.push(Value::None);
  PointerArguments& pointers = scratch_;
  pointers.shape.clear();
  pointers.indices.clear();
  for (const ExprId argument : arguments) {
    const Type& type = types_[typeOf(argument)];
    if (type.kind == TypeKind::Pointer || (type.isHandle() && !options_.passesHandles)) {
      describePointer(placeOf(argument), pointers);
    } else {
      const Value value = type.isHandle() ? places_[placeOf(argument)].variable : valueOf(argument);
      parts_.push(value);
    }
  }

  const Instance& callee = instanceFor(function, parts_.size() - first - 1, pointers);
  parts_[first] = callee.id;
  for (u32 i = 0; i < pointers.indices.size(); i++) {
    if (callee.indexVariables.empty()) {
      parts_.push(pointers.indices[i]);
    } else {
      store(wholeVariable(callee.indexVariables[i], kU32, Space::Private), pointers.indices[i]);
    }
  }
  const Value value = build_.add(Op::Call, result, parts_.slice().from(first));
  parts_.truncate(first);
  return value;
}

UMBER_COLD void Lowering::describePointer(PlaceId pointer, PointerArguments& pointers) {
  const Place& place = places_[pointer];
  const u32 steps = place.isView ? 0 : place.depth;
  u32* shape = pointers.shape.extend(3 + steps);
  u32 indexCount = place.isView ? 2 : 0;
  const Place* root = place.isView ? &places_[place.parent] : &place;
  for (; root->depth != 0; root = &places_[root->parent]) {
    shape[2 + root->depth] = root->member;
    if (root->member == Place::kNotMember) indexCount++;
  }
  shape[0] = index(isPassed(place.space) ? Value::None : place.variable);
  shape[1] = index(root->type);
  shape[2] = place.isView ? kViewShape : steps;
  steps_ += steps;

  if (isPassed(place.space)) parts_.push(place.variable);
  Value* indices = pointers.indices.extend(indexCount);
  if (place.isView) indices[--indexCount] = place.end;
  for (const Place* step = &place; indexCount != 0; step = &places_[step->parent]) {
    if (step->member == Place::kNotMember) indices[--indexCount] = step->index;
  }
}

// `parameterCount` leaves out the indices of pointers.
const Lowering::Instance& Lowering::instanceFor(GlobalId function, u32 parameterCount,
                                                const PointerArguments& pointers) {
  u32* slot = &plainInstances_[function];
  if (!pointers.shape.empty()) {
    u32 hash = index(function);
    for (const u32 word : pointers.shape) hash = mixHash(hash, word);
    slot = &shapedInstances_.findSlot(hash, [&](u32 candidate) {
      const Instance& known = instances_[candidate - 1];
      return known.function == function && known.shape.size() == pointers.shape.size() &&
             std::memcmp(known.shape.data(), pointers.shape.data(), pointers.shape.size() * sizeof(u32)) == 0;
    });
  }
  if (*slot == 0) {
    // Nothing recurses, so a callee can read these before anything writes them again.
    const bool overflows = parameterCount + pointers.indices.size() > limits::kParameters;
    const Slice<Value> indexVariables = makeSlice<Value>(overflows ? pointers.indices.size() : 0);
    for (Value& variable : indexVariables) variable = newPrivate(kU32, Value::None);
    instances_.push({function, build_.newValue(), copySlice(pointers.shape.slice()), indexVariables});
    *slot = instances_.size();
  }
  return instances_[*slot - 1];
}

void Lowering::bindParameters(const Instance& instance) {
  Vec<ir::Local> indexParameters;
  const Value* indexVariable = instance.indexVariables.data();
  const auto nextIndex = [&]() UMBER_INLINE_LAMBDA {
    if (indexVariable) return load(wholeVariable(*indexVariable++, kU32, Space::Private));
    return indexParameters.push({build_.newValue(), kU32, Space::None}).id;
  };

  const u32* shape = instance.shape.data();
  for (const DeclId decl : tree_[instance.function].children) {
    const auto addParameter = [&](TypeId type, Space space) UMBER_INLINE_LAMBDA {
      const Value id = parameters_.push({build_.newValue(), type, space}).id;
      nameForDebugging(id, decl);
      return id;
    };
    const TypeId id = module_.decls[decl].type;
    const Type& type = types_[id];
    if (type.isHandle()) {
      const Value handle =
          options_.passesHandles ? addParameter(id, Space::Handle) : static_cast<Value>(*shape);
      if (!options_.passesHandles) shape += 3;
      bindings_[decl].lowered = wholeVariable(handle, id, Space::Handle);
      continue;
    }
    if (type.kind != TypeKind::Pointer) {
      bindValue(decl, addParameter(id, Space::None));
      continue;
    }

    const Space space = ir::toSpace(type.space);
    const auto rootType = static_cast<TypeId>(shape[1]);
    const Value variable = isPassed(space) ? addParameter(rootType, space) : static_cast<Value>(shape[0]);
    PlaceId place = wholeVariable(variable, rootType, space);
    u32 steps = shape[2];
    shape += 3;
    if (steps == kViewShape) {
      const Value offset = nextIndex();
      Value end = nextIndex();
      // A buffer is as small as the smallest parameter that it has passed through.
      const Type& pointee = types_[type.element];
      if (pointee.kind == TypeKind::Buffer && pointee.sizing == Sizing::Fixed) {
        end = build_.withConstant(Op::Min, end, pointee.count);
      }
      place = newView(place, type.element, offset, end);
      steps = 0;
    }
    for (; steps != 0; steps--, shape++) {
      place = *shape == Place::kNotMember ? elementOf(place, nextIndex()) : memberOf(place, *shape);
    }
    bindings_[decl].lowered = place;
  }
  parameters_.append(indexParameters);
}

}  // namespace umber
