// The texture built-ins. Their overloads differ only in which roles their parameters have.
#include "lower/lowering.h"

namespace umber {

using ir::TextureOperands;
using ir::Value;

namespace {

constexpr bool hasLevels(const Type& texture) {
  return texture.textureKind == TextureKind::Sampled || texture.textureKind == TextureKind::Depth ||
         texture.textureKind == TextureKind::External;
}

// The type of a texture's size with its layers, which is also that of a texel's address.
constexpr TypeId extentType(const Type& texture) {
  if (texture.shape == TextureShape::D1) return kU32;
  return vectorType(Scalar::U32, texture.shape == TextureShape::D3 || isArrayed(texture.shape) ? 3 : 2);
}

constexpr TypeId texelType(const Type& texture) {
  return vectorType(isInteger(texture.scalar) ? texture.scalar : Scalar::F32, 4);
}

}  // namespace

Value Lowering::lowerTexture(OverloadId overload, Slice<const ExprId> arguments, TypeId result) {
  const Builtin builtin = builtinOf(overload);
  TextureOperands operands = textureOperands(overload, arguments);
  Value texel;
  switch (builtin) {
    case Builtin::TextureDimensions:
    case Builtin::TextureNumLayers: return lowerTextureSize(builtin, operands, result);
    case Builtin::TextureNumLevels: return queryTexture(Op::TextureLevels, operands);
    case Builtin::TextureNumSamples: return queryTexture(Op::TextureSamples, operands);
    case Builtin::TextureStore: lowerTextureStore(operands); return Value::None;
    case Builtin::TextureLoad: texel = lowerTextureLoad(operands); break;
    case Builtin::TextureGather:
      if (!exists(operands.component)) operands.component = build_.unsignedInt(0);
      [[fallthrough]];
    case Builtin::TextureGatherCompare: return build_.texture(Op::TextureGather, result, operands);
    case Builtin::TextureSampleBaseClampToEdge: operands.coords = clampedToEdge(operands); [[fallthrough]];
    case Builtin::TextureSampleCompareLevel: operands.level = build_.zero(kF32); [[fallthrough]];
    default:
      if (exists(operands.reference)) return build_.texture(Op::TextureSample, result, operands);
      texel = build_.texture(Op::TextureSample, texelType(types_[operands.type]), operands);
  }
  return result == kF32 ? build_.extract(kF32, texel, 0) : texel;
}

TextureOperands Lowering::textureOperands(OverloadId overload, Slice<const ExprId> arguments) {
  TextureOperands operands{};
  u32 dimensions = 0;
  for (u32 i = 0; i < arguments.size(); i++) {
    const ExprId id = arguments[i];
    const TypeId type = typeOf(id);
    // The sampler comes before the coordinates. With one, they and the level are floats.
    const bool isSampled = exists(operands.sampler);
    const auto coordinate = [&]() UMBER_INLINE_LAMBDA {
      return isSampled ? convert(withScalar(types_[type], Scalar::F32), type, valueOf(id)) : toUnsigned(id);
    };
    switch (roleOf(overload, i)) {
      case Role::Texture:
        operands.type = type;
        operands.texture = places_[placeOf(id)].variable;
        break;
      case Role::Sampler: operands.sampler = places_[placeOf(id)].variable; break;
      case Role::Coords:
        operands.coords = coordinate();
        dimensions = types_[type].rows;
        break;
      case Role::ArrayIndex: {
        const TypeId address = vectorType(isSampled ? Scalar::F32 : Scalar::U32, dimensions + 1);
        operands.coords = build_.add(Op::Construct, address, operands.coords, coordinate());
        break;
      }
      case Role::Level: operands.level = coordinate(); break;
      case Role::SampleIndex: operands.sample = toUnsigned(id); break;
      case Role::Bias: operands.bias = clampTo(kF32, valueOf(id), -16, 15.99); break;
      case Role::DepthRef: operands.reference = valueOf(id); break;
      case Role::Ddx: operands.ddx = valueOf(id); break;
      case Role::Ddy: operands.ddy = valueOf(id); break;
      case Role::Offset: operands.offset = valueOf(id); break;
      case Role::Component: operands.component = toUnsigned(id); break;
      default: operands.texel = valueOf(id); break;
    }
  }
  return operands;
}

UMBER_NOINLINE Value Lowering::queryTexture(Op op, const TextureOperands& operands) {
  const bool isSize = op == Op::TextureSize;
  return build_.texture(
      op, isSize ? extentType(types_[operands.type]) : kU32,
      {.type = operands.type, .texture = operands.texture, .level = isSize ? operands.level : Value::None});
}

// Gives a texture that has levels one that exists.
UMBER_NOINLINE void Lowering::chooseLevel(TextureOperands& operands) {
  if (!hasLevels(types_[operands.type])) return;
  const Value base = build_.unsignedInt(0);
  if (!exists(operands.level)) operands.level = base;
  if (operands.level != base && options_.boundsChecks) {
    operands.level = below(kU32, operands.level, queryTexture(Op::TextureLevels, operands));
  }
}

Value Lowering::lowerTextureSize(Builtin builtin, TextureOperands& operands, TypeId result) {
  chooseLevel(operands);
  const Value extent = queryTexture(Op::TextureSize, operands);
  if (builtin == Builtin::TextureNumLayers) return build_.extract(kU32, extent, 2);
  return isArrayed(types_[operands.type].shape) ? swizzled(extent, {2, 0b01'00}, result) : extent;
}

Value Lowering::lowerTextureLoad(TextureOperands& operands) {
  const Type& texture = types_[operands.type];
  chooseLevel(operands);
  if (options_.boundsChecks) {
    operands.coords = below(extentType(texture), operands.coords, queryTexture(Op::TextureSize, operands));
    if (exists(operands.sample)) {
      operands.sample = below(kU32, operands.sample, queryTexture(Op::TextureSamples, operands));
    }
  }
  return swapRedAndBlue(operands.type, build_.texture(Op::TextureLoad, texelType(texture), operands));
}

// A store outside the texture does nothing.
UMBER_COLD void Lowering::lowerTextureStore(TextureOperands& operands) {
  operands.texel = swapRedAndBlue(operands.type, operands.texel);
  if (options_.boundsChecks) {
    const TypeId address = extentType(types_[operands.type]);
    const Value isInside =
        build_.compare(Op::Less, address, operands.coords, queryTexture(Op::TextureSize, operands));
    build_.mark(Op::If, address == kU32 ? isInside : build_.add(Op::All, kBool, isInside));
  }
  const bool isMasked = beginVisibleWrite(Space::Handle);
  build_.texture(Op::TextureStore, TypeId::Void, operands);
  if (isMasked) build_.mark(Op::EndIf);
  if (options_.boundsChecks) build_.mark(Op::EndIf);
}

// The coordinates, kept half a texel from each edge.
UMBER_COLD Value Lowering::clampedToEdge(TextureOperands operands) {
  constexpr TypeId kPoint = vectorType(Scalar::F32, 2);
  chooseLevel(operands);
  const Value size = build_.convert(kPoint, Scalar::U32, queryTexture(Op::TextureSize, operands));
  const Value low = build_.add(Op::Divide, kPoint, build_.number(kPoint, 0.5), size);
  const Value high = build_.add(Op::Subtract, kPoint, build_.number(kPoint, 1), low);
  return build_.add(Op::Min, kPoint, build_.add(Op::Max, kPoint, operands.coords, low), high);
}

// SPIR-V and GLSL declare a texture's format, and have no bgra8unorm.
UMBER_NOINLINE Value Lowering::swapRedAndBlue(TypeId texture, Value texel) {
  const Type& type = types_[texture];
  const bool isBgra = type.textureKind == TextureKind::Storage && type.format == TexelFormat::Bgra8Unorm;
  if (!isBgra || !options_.swapsBgra) return texel;
  return swizzled(texel, {4, 0b11'00'01'10}, texelType(type));
}

}  // namespace umber
