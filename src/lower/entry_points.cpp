// An entry point reads its parameters from input variables, and writes its result to output variables.
#include "lower/lowering.h"
#include "sema/interface.h"

namespace umber {

using ir::Value;

namespace {

constexpr u32 kBuiltinValueCount = 1 UMBER_BUILTIN_VALUES(UMBER_COUNT);
constexpr TypeId kVec3U = vectorType(Scalar::U32, 3);

// Passing f16 between stages is a feature that many devices with f16 lack.
UMBER_INLINE TypeId interfaceType(const TypeTable& types, TypeId id) {
  return types[id].is(Trait::HasF16) ? withScalar(types[id], Scalar::F32) : id;
}

// Whether a fragment shader runs for each sample, and asks where it is.
UMBER_COLD bool readsPositionOfSample(const Module& module, GlobalId entryPoint) {
  bool readsPosition = false;
  bool isPerSample = false;
  for (const StageValue& input : stageInputs(module, entryPoint)) {
    readsPosition |= input.io.builtin == BuiltinValue::Position;
    isPerSample |= input.io.isPerSample();
  }
  return readsPosition && isPerSample;
}

}  // namespace

void Lowering::beginEntryPoint(GlobalId function) {
  const FunctionInfo& info = module_.function(function);
  entryPoint_ = make<ir::EntryPoint>(module_.nameOf(function), info.stage);
  if (info.stage == Stage::Compute) {
    for (u32 axis = 0; axis < 3; axis++) {
      entryPoint_->workgroupSize[axis] = specialization_.workgroupSize(function, axis);
    }
    if (const Constant* size = constantOf(info.subgroupSize))
      entryPoint_->subgroupSize = static_cast<u32>(size->asInteger());
  }
  builtinInputs_ = makeSlice<Value>(kBuiltinValueCount);
  const Needs needs = needs_[function];
  mayBeDiscarded_ = needs.has(Need::DiscardFlag);
  if (mayBeDiscarded_) privateScalar(isDiscarded_, kBool);
  if (needs.has(Need::SubgroupInputs)) saveSubgroupInputs();
  if (needs.has(Need::ZeroedWorkgroupMemory)) zeroWorkgroupMemory(function);
  if (info.stage == Stage::Fragment && module_.census.hasPerSampleValue &&
      readsPositionOfSample(module_, function)) {
    builtinInputs_[index(BuiltinValue::Position)] = positionAtCenter();
  }

  const IoAttributes* io = info.parameterIo.data();
  for (const DeclId parameter : tree_[function].children) {
    const Value value = readInput(module_.decls[parameter].type, *io++);
    nameForDebugging(value, parameter);
    bindValue(parameter, value);
  }

  firstOutput_ = entryPoint_->interface.size();
  const TypeId result = module_.infoOf(function).type;
  if (types_[result].kind == TypeKind::Struct) {
    for (const Member& member : types_.members(result)) stageVariable(Space::Output, member.type, member.io);
  } else if (result != TypeId::Void) {
    stageVariable(Space::Output, result, info.returnIo);
  }
}

UMBER_NOINLINE PlaceId Lowering::stageVariable(Space space, TypeId type, const IoAttributes& io) {
  type = interfaceType(types_, type);
  return wholeVariable(entryPoint_->interface.push({build_.newValue(), type, space, io}).id, type, space);
}

Value Lowering::readInput(TypeId type, const IoAttributes& io) {
  if (types_[type].kind == TypeKind::Struct) {
    const u32 first = parts_.size();
    for (const Member& member : types_.members(type)) {
      const Value part = readInput(member.type, member.io);
      parts_.push(part);
    }
    return construct(type, first);
  }
  if (!io.hasLocation) return readBuiltin(io.builtin, type);
  return convert(type, interfaceType(types_, type), load(stageVariable(Space::Input, type, io)));
}

// Each is declared once, whether the shader asks for it or lowering does.
UMBER_NOINLINE Value Lowering::readBuiltin(BuiltinValue builtin, TypeId type) {
  Value& value = builtinInputs_[index(builtin)];
  if (exists(value)) return value;
  if (builtin != BuiltinValue::WorkgroupIndex && builtin != BuiltinValue::GlobalInvocationIndex) {
    return value = load(stageVariable(Space::Input, type, {.builtin = builtin}));
  }
  const Value workgroups = readBuiltin(BuiltinValue::NumWorkgroups, kVec3U);
  if (builtin == BuiltinValue::WorkgroupIndex) return linearIndex(BuiltinValue::WorkgroupId, workgroups);
  double size[3];
  for (u32 axis = 0; axis < 3; axis++) size[axis] = entryPoint_->workgroupSize[axis];
  return linearIndex(BuiltinValue::GlobalInvocationId,
                     build_.add(Op::Multiply, kVec3U, workgroups, build_.vector(kVec3U, size)));
}

// A target may give the sample's position, where WGSL has the pixel's centre. Depth is linear across the
// framebuffer, so its derivatives carry it there. `w` stays, as a driver may already have taken it at the
// centre.
UMBER_COLD Value Lowering::positionAtCenter() {
  constexpr TypeId kPair = vectorType(Scalar::F32, 2);
  constexpr TypeId kPosition = vectorType(Scalar::F32, 4);
  const Value position = readBuiltin(BuiltinValue::Position, kPosition);
  const Value point = swizzled(position, {2, 0b01'00}, kPair);
  const Value corner = build_.add(Op::Floor, kPair, point);
  const Value center = build_.add(Op::Add, kPair, corner, build_.number(kPair, 0.5));
  const Value depth = build_.extract(kF32, position, 2);
  const Value across = build_.add(Op::Dpdx, kF32, depth);
  const Value slope = build_.add(Op::Construct, kPair, across, build_.add(Op::Dpdy, kF32, depth));
  const Value change = build_.add(Op::Dot, kF32, slope, build_.add(Op::Subtract, kPair, center, point));
  const Value moved = build_.add(Op::Add, kF32, depth, change);
  return build_.add(Op::Construct, kPosition, center, moved, build_.extract(kF32, position, 3));
}

UMBER_COLD Value Lowering::linearIndex(BuiltinValue position, Value extent) {
  const Value point = readBuiltin(position, kVec3U);
  Value result = build_.extract(kU32, point, 2);
  for (u32 axis = 2; axis-- != 0;) {
    result = build_.add(Op::Multiply, kU32, result, build_.extract(kU32, extent, axis));
    result = build_.add(Op::Add, kU32, result, build_.extract(kU32, point, axis));
  }
  return result;
}

void Lowering::writeOutputs(TypeId type, Value value) {
  const bool isStruct = types_[type].kind == TypeKind::Struct;
  const Slice<const ir::StageVariable> outputs = entryPoint_->interface.slice().from(firstOutput_);
  for (u32 i = 0; i < outputs.size(); i++) {
    const ir::StageVariable& output = outputs[i];
    const TypeId partType = isStruct ? types_.members(type)[i].type : type;
    Value part = convert(output.type, partType, isStruct ? build_.extract(partType, value, i) : value);
    if (output.io.builtin == BuiltinValue::FragDepth) {
      part = clampTo(kF32, part, options_.minDepth, options_.maxDepth);
    }
    if (output.io.builtin == BuiltinValue::Position && options_.flipY) {
      static constexpr double kFlip[] = {1, -1, 1, 1};
      part = build_.add(Op::Multiply, partType, part, build_.vector(partType, kFlip));
    }
    store(wholeVariable(output.id, output.type, Space::Output), part);
  }
}

}  // namespace umber
