// GLSL has no sampler apart from its texture, so there is one uniform for each pair that is used. It has no
// 1D textures either: such a texture is 2D, with one row.
#include "glsl/glsl_writer.h"

namespace umber::glsl {
namespace {

using ir::TextureOperands;

// By TextureShape.
constexpr NameList kShapeSuffixes = UMBER_NAMES("2D", "2D", "2DArray", "3D", "Cube", "CubeArray");
constexpr NameList kTargets = UMBER_NAMES("TEXTURE_2D", "TEXTURE_2D", "TEXTURE_2D_ARRAY", "TEXTURE_3D",
                                          "TEXTURE_CUBE_MAP", "TEXTURE_CUBE_MAP_ARRAY");

// Lowering has already swapped the channels of bgra8unorm.
constexpr NameMap kImageFormats = UMBER_NAME_MAP(
    {"rgba8unorm", "rgba8"}, {"bgra8unorm", "rgba8"}, {"rgba8snorm", "rgba8_snorm"}, {"rgba8uint", "rgba8ui"},
    {"rgba8sint", "rgba8i"}, {"rgba16uint", "rgba16ui"}, {"rgba16sint", "rgba16i"},
    {"rgba16float", "rgba16f"}, {"r32uint", "r32ui"}, {"r32sint", "r32i"}, {"r32float", "r32f"},
    {"rgba32uint", "rgba32ui"}, {"rgba32sint", "rgba32i"}, {"rgba32float", "rgba32f"});

constexpr bool isMultisampled(const Type& texture) {
  return texture.textureKind == TextureKind::Multisampled ||
         texture.textureKind == TextureKind::DepthMultisampled;
}

Str targetOf(const Type& texture) {
  return isMultisampled(texture) ? "TEXTURE_2D_MULTISAMPLE" : kTargets[texture.shape];
}

}  // namespace

bool GlslWriter::isImage(TypeId texture) const {
  return types_[texture].textureKind == TextureKind::Storage &&
         (is310_ || types_[texture].access != Access::Read);
}

// An operation without a sampler shares a pair that is there, but no texel can be fetched through a shadow
// sampler.
void GlslWriter::findPairs() {
  Vec<Instruction> unsampled;
  for (const text::Step& step : plan_.steps) {
    if (!ir::isTextureOp(step.instruction.op())) continue;
    if (pairsOfTexture_.empty()) pairsOfTexture_ = makeSlice<Vec<u32>>(program_.variables.size());
    const TextureOperands operands = TextureOperands::of(step.instruction);
    if (exists(operands.sampler)) {
      addPair(operands.texture, operands.sampler);
    } else {
      unsampled.push(step.instruction);
    }
  }
  for (const Instruction instruction : unsampled) {
    const Value texture = TextureOperands::of(instruction).texture;
    const u32 shared = pairPositions_.get(pairKey(index(texture), 0));
    const bool canShare =
        shared != 0 && (instruction.op() != Op::TextureLoad || !isShadow(pairs_[shared - 1].sampler));
    if (canShare) continue;
    pairPositions_[pairKey(index(texture), 0)] = 0;
    addPair(texture, Value::None);
  }
}

void GlslWriter::addPair(Value texture, Value sampler) {
  u32& position = pairPositions_[pairKey(index(texture), index(sampler))];
  if (position != 0) return;
  pairsOfTexture_[info(texture).position].push(pairs_.size());
  pairs_.push({texture, sampler});
  position = pairs_.size();
  u32& shared = pairPositions_[pairKey(index(texture), 0)];
  if (shared == 0 || isShadow(pairs_[shared - 1].sampler)) shared = pairs_.size();
}

const GlslWriter::Pair& GlslWriter::pairOf(const TextureOperands& operands) const {
  return pairs_[pairPositions_.get(pairKey(index(operands.texture), index(operands.sampler))) - 1];
}

Str GlslWriter::samplerType(TypeId id, Str kind, bool isShadow) {
  const Type& texture = types_[id];
  if (texture.shape == TextureShape::CubeArray &&
      needs310("cube array textures", "use a 'texture_2d_array'")) {
    requireExtension("GL_EXT_texture_cube_map_array", "cube arrays");
  }
  if (isMultisampled(texture)) needs310("multisampled textures", "resolve it to a 'texture_2d'");
  text::Output name;
  if (isInteger(texture.scalar)) name.add(texture.scalar == Scalar::I32 ? 'i' : 'u');
  name.add(kind).add(isMultisampled(texture) ? "2DMS" : kShapeSuffixes[texture.shape]);
  return name.add(isShadow ? "Shadow" : "").str();
}

void GlslWriter::declareTexture(const ir::Variable& variable) {
  if (pairsOfTexture_.empty()) return;
  const Vec<u32>& positions = pairsOfTexture_[info(variable.id).position];
  if (isImage(variable.type) && !positions.empty()) return declareImage(variable);
  for (const u32 position : positions) {
    Pair& pair = pairs_[position];
    const ir::Variable* sampler = exists(pair.sampler) ? &variableOf(pair.sampler) : nullptr;
    const Str wanted = info(variable.id).name;
    pair.name = linkedName(sampler && positions.size() > 1 ? text::join(wanted, "_", info(pair.sampler).name)
                                                           : wanted);
    const u32 slot = takeSlot(SlotKind::TextureUnit, variable, sampler);
    if (is310_) print("layout(binding = $) ", slot);
    print("uniform highp $ $;\n", samplerType(variable.type, "sampler", isShadow(pair.sampler)), pair.name);

    text::Binding& binding = addBinding(variable, pair.name);
    binding.slot = slot;
    binding.textureTarget = targetOf(types_[variable.type]);
    if (!sampler) continue;
    binding.sampler = {sampler->group, sampler->binding};
    addBinding(*sampler, pair.name).slot = slot;
  }
}

void GlslWriter::declareImage(const ir::Variable& variable) {
  const Type& texture = types_[variable.type];
  const Str wgslFormat = kTexelFormatNames[texture.format];
  const Str imageFormat = kImageFormats[wgslFormat];
  if (needs310("writable storage textures", "draw to the texture")) {
    if (imageFormat.empty()) {
      unsupported(
          format("GLSL ES has no storage textures of format '{}': use one with four channels, or 'r32float', "
                 "'r32uint' or 'r32sint'",
                 wgslFormat));
    } else if (texture.access == Access::ReadWrite && !imageFormat.starts_with("r32")) {
      unsupported(
          format("GLSL ES cannot both read and write a storage texture of format '{}': use 'r32float', "
                 "'r32uint' or 'r32sint', or two textures",
                 wgslFormat));
    }
  }
  Str& name = pairs_[pairsOfTexture_[info(variable.id).position][0]].name;
  name = linkedName(info(variable.id).name);
  text::Binding& binding = addBinding(variable, name);
  binding.slot = takeSlot(SlotKind::ImageUnit, variable);
  binding.textureTarget = targetOf(texture);
  print("layout($, binding = $) uniform highp $ $ $;\n", imageFormat, binding.slot,
        UMBER_NAMES("readonly", "writeonly", "coherent")[texture.access],
        samplerType(variable.type, "image", false), name);
}

Precedence GlslWriter::writeTextureOperation(Instruction instruction) {
  const TextureOperands operands = TextureOperands::of(instruction);
  switch (instruction.op()) {
    case Op::TextureSample:
      return exists(operands.reference) ? writeComparison(operands) : writeSample(operands);
    case Op::TextureGather: return writeGather(operands, instruction.type());
    case Op::TextureSize: return writeTextureSize(operands, instruction.type());
    case Op::TextureLevels: return print("$", addedUniform(AddedKind::TextureLevels, operands.texture));
    case Op::TextureSamples: return print("$", addedUniform(AddedKind::TextureSamples, operands.texture));
    default: return writeTexelAccess(operands);
  }
}

Precedence GlslWriter::writeSample(const TextureOperands& operands) {
  out_.add("texture").add(exists(operands.level) ? "Lod" : "").add(exists(operands.ddx) ? "Grad" : "");
  out_.add(exists(operands.offset) ? "Offset" : "");
  const bool is1d = types_[operands.type].shape == TextureShape::D1;
  print(is1d ? "($, vec2($, 0.5)" : "($, $", pairOf(operands).name, operands.coords);
  for (const Value argument : {operands.level, operands.ddx, operands.ddy, operands.offset, operands.bias}) {
    if (exists(argument)) print(", $", argument);
  }
  return print(")");
}

// A level, if there is one, is zero. Only a plain 2D shadow sampler takes it, and the others get there by
// gradients of zero. An array has no `textureOffset`, so it is given the gradients that that would take.
Precedence GlslWriter::writeComparison(const TextureOperands& operands) {
  const TextureShape shape = types_[operands.type].shape;
  const bool hasLevel = exists(operands.level);
  const char* pattern = "texture$3($0, vec4($1, $2)";
  if (shape == TextureShape::D2) {
    pattern = hasLevel ? "textureLod$3($0, vec3($1, $2), 0.0" : "texture$3($0, vec3($1, $2)";
  } else if (shape == TextureShape::CubeArray) {
    if (hasLevel && is310_) requireExtension(kShadowLod, "'textureSampleCompareLevel' on a cube array");
    pattern = hasLevel ? "textureLod($0, $1, $2, 0.0" : "texture($0, $1, $2";
  } else if (hasLevel) {
    pattern = shape == TextureShape::Cube ? "textureGrad($0, vec4($1, $2), vec3(0.0), vec3(0.0)"
                                          : "textureGrad$3($0, vec4($1, $2), vec2(0.0), vec2(0.0)";
  } else if (exists(operands.offset)) {
    pattern = "textureGradOffset($0, vec4($1, $2), dFdx(@1.xy), dFdy(@1.xy)";
  }
  print(pattern, pairOf(operands).name, operands.coords, operands.reference,
        exists(operands.offset) ? "Offset" : "");
  return print(exists(operands.offset) ? ", $)" : ")", operands.offset);
}

Precedence GlslWriter::writeGather(const TextureOperands& operands, TypeId result) {
  if (!is310_) return writeGatherPolyfill(operands, result);
  print("textureGather$($, $", exists(operands.offset) ? "Offset" : "", pairOf(operands).name,
        operands.coords);
  for (const Value argument : {operands.reference, operands.offset}) {
    if (exists(argument)) print(", $", argument);
  }
  if (exists(operands.component)) writeSignedArgument(operands.component);
  return print(")");
}

// It samples at the centres of the four texels, where no filter mixes them, and so keeps the sampler's
// wrapping.
Precedence GlslWriter::writeGatherPolyfill(const TextureOperands& operands, TypeId result) {
  const TextureShape shape = types_[operands.type].shape;
  if (shape != TextureShape::D2 && shape != TextureShape::D2Array) {
    needs310("'textureGather' on cubes", "sample the texture");
    return Precedence::Postfix;
  }
  const bool compares = exists(operands.reference);
  Str& name = helperName(index(Op::TextureGather), operands.type, static_cast<Value>(compares));
  if (name.empty()) {
    name = newHelperName(compares ? "gather_compare" : "gather", operands.type);
    const Diversion diversion(*this, Section::Helpers);
    const bool isArray = shape == TextureShape::D2Array;
    print(
        "$0 $1(highp $2 image, $3 at, ivec2 offset, $4) {\n"
        "  vec2 size = vec2(textureSize(image, 0).xy);\n"
        "  vec2 corner = floor(at.xy * size - 0.5) + vec2(offset) + 0.5;\n"
        "  $0 result;\n"
        "  for (int i = 0; i < 4; i++) {\n"
        "    at.xy = (corner + vec2(i == 1 || i == 2, i < 2)) / size;\n"
        "    result[i] = ",
        result, name, samplerType(operands.type, "sampler", compares), isArray ? "vec3" : "vec2",
        compares ? "float depth" : "int component");
    const Str comparison = isArray ? "textureGrad(image, vec4(at, depth), vec2(0.0), vec2(0.0))"
                                   : "textureLod(image, vec3(at, depth), 0.0)";
    print("$;\n  }\n  return result;\n}\n", compares ? comparison : "textureLod(image, at, 0.0)[component]");
  }
  print(exists(operands.offset) ? "$($, $, $" : "$($, $, ivec2(0)", name, pairOf(operands).name,
        operands.coords, operands.offset);
  if (compares) return print(", $)", operands.reference);
  writeSignedArgument(operands.component);
  return print(")");
}

Precedence GlslWriter::writeTexelAccess(const TextureOperands& operands) {
  const bool isFetch = !isImage(operands.type);
  const Str load = isFetch ? "texelFetch" : "imageLoad";
  print("$($", exists(operands.texel) ? "imageStore" : load, pairOf(operands).name);
  if (types_[operands.type].shape == TextureShape::D1) {
    print(", ivec2($, 0)", operands.coords);
  } else {
    writeSignedArgument(operands.coords);
  }
  if (isFetch) writeSignedArgument(exists(operands.sample) ? operands.sample : operands.level);
  return print(exists(operands.texel) ? ", $)" : ")", operands.texel);
}

Precedence GlslWriter::writeTextureSize(const TextureOperands& operands, TypeId result) {
  print("$($($", result, isImage(operands.type) ? "imageSize" : "textureSize", pairOf(operands).name);
  if (!isImage(operands.type) && !isMultisampled(types_[operands.type])) writeSignedArgument(operands.level);
  return print(result == kU32 ? ").x)" : "))");
}

// A comma, and an unsigned value as a signed one. None stands for zero.
void GlslWriter::writeSignedArgument(Value value) {
  out_.add(", ");
  if (!exists(value) || info(value).role == text::Role::Scalar) {
    writeLiteral(kI32, exists(value) ? info(value).position : 0);
  } else if (const text::ValueInfo* cast = inlinedAs(Op::Bitcast, value);
             cast && types_[typeOf(cast->instruction().value(0))].scalar == Scalar::I32) {
    writeValue(cast->instruction().value(0));
  } else {
    print("$($)", withScalar(types_[typeOf(value)], Scalar::I32), value);
  }
}

}  // namespace umber::glsl
