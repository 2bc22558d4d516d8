// Texture types and their methods. Every texel has four components, a depth texture's too.
#include "hlsl/hlsl_writer.h"

namespace umber::hlsl {
namespace {

// By TextureShape.
constexpr NameList kShapeNames = UMBER_NAMES("1D", "2D", "2DArray", "3D", "Cube", "CubeArray");
// By component.
constexpr NameList kGatherNames = UMBER_NAMES("GatherRed", "GatherGreen", "GatherBlue", "GatherAlpha");

constexpr bool isMultisampled(const Type& texture) {
  return texture.textureKind == TextureKind::Multisampled ||
         texture.textureKind == TextureKind::DepthMultisampled;
}

constexpr bool hasLevels(const Type& texture) {
  return texture.textureKind != TextureKind::Storage && !isMultisampled(texture);
}

}  // namespace

Str HlslWriter::spellTexture(const Type& texture) {
  const bool isWritable = texture.access != Access::Read;
  Text name;
  name.add(isWritable ? "RWTexture" : "Texture").add(kShapeNames[texture.shape]);
  name.add(isMultisampled(texture) ? "MS<" : "<");
  // A load from an unordered access view must say how its format is normalized.
  if (isWritable && kTexelFormatNames[texture.format].ends_with("unorm")) name.add("unorm ");
  if (isWritable && kTexelFormatNames[texture.format].ends_with("snorm")) name.add("snorm ");
  return name.add(typeName(vectorType(isInteger(texture.scalar) ? texture.scalar : Scalar::F32, 4)))
      .add('>')
      .str();
}

Precedence HlslWriter::writeTextureOperation(Instruction instruction) {
  const Op op = instruction.op();
  const ir::TextureOperands operands = ir::TextureOperands::of(instruction);
  if (exists(operands.sampler)) return writeSampling(op, operands);
  if (op == Op::TextureStore) {
    print("$[$] = $", operands.texture, operands.coords, operands.texel);
    return Precedence::Any;
  }
  if (op != Op::TextureLoad) {
    print("$($", textureQuery(op, operands.type, instruction.type()), operands.texture);
    return print(exists(operands.level) ? ", $)" : ")", operands.level);
  }
  if (exists(operands.sample))
    return print("$.Load($, $)", operands.texture, operands.coords, operands.sample);
  if (!exists(operands.level)) return print("$[$]", operands.texture, operands.coords);
  return print("$.Load(uint$($, $))", operands.texture, types_[typeOf(operands.coords)].rows + 1U,
               operands.coords, operands.level);
}

Precedence HlslWriter::writeSampling(Op op, const ir::TextureOperands& operands) {
  const bool compares = exists(operands.reference);
  Str method = "Sample";
  if (op == Op::TextureGather) {
    method = compares ? "GatherCmp" : kGatherNames.at(info(contentsOf(operands.component)).position);
  } else if (compares) {
    method = exists(operands.level) ? "SampleCmpLevelZero" : "SampleCmp";
  } else if (exists(operands.bias)) {
    method = "SampleBias";
  } else if (exists(operands.level)) {
    method = "SampleLevel";
  } else if (exists(operands.ddx)) {
    method = "SampleGrad";
  }
  print("$.$($, $", operands.texture, method, operands.sampler, operands.coords);
  for (const Value value :
       {compares ? operands.reference : operands.level, operands.bias, operands.ddx, operands.ddy}) {
    if (exists(value)) print(", $", value);
  }
  if (exists(operands.offset)) {
    out_.add(", ");
    writeContents(operands.offset);
  }
  return print(")");
}

// GetDimensions gives the size and then the number of levels or samples, all through parameters.
Str HlslWriter::textureQuery(Op op, TypeId texture, TypeId result) {
  Str& name = helperName(index(op), texture);
  if (!name.empty()) return name;
  const Type& type = types_[texture];
  const bool isSize = op == Op::TextureSize;
  name = newHelperName(isSize ? "size" : op == Op::TextureLevels ? "levels" : "samples", texture);
  const u32 axes = type.shape == TextureShape::D1                            ? 1
                   : type.shape == TextureShape::D3 || isArrayed(type.shape) ? 3
                                                                             : 2;
  const u32 count = axes + (type.textureKind == TextureKind::Storage ? 0 : 1);

  const Diversion diversion(*this, Section::Helpers);
  // FXC can crash on a vector that is partly unset.
  print("$ $($ image$) {\n  uint4 info = 0u;\n  image.GetDimensions(", result, name, texture,
        isSize && hasLevels(type) ? ", uint level" : "");
  if (hasLevels(type)) out_.add(isSize ? "level, " : "0u, ");
  constexpr Str kComponents = "xyzw";
  for (u32 i = 0; i < count; i++) print(i == 0 ? "info.$" : ", info.$", kComponents.substr(i, 1));
  print(");\n  return info.$;\n}\n", isSize ? kComponents.substr(0, axes) : kComponents.substr(axes, 1));
  return name;
}

}  // namespace umber::hlsl
