// Texture types and their methods.
#include "msl/msl_writer.h"

namespace umber::msl {
namespace {

constexpr bool isDepth(const Type& texture) {
  return texture.textureKind == TextureKind::Depth || texture.textureKind == TextureKind::DepthMultisampled;
}

constexpr bool isCube(TextureShape shape) {
  return shape == TextureShape::Cube || shape == TextureShape::CubeArray;
}

}  // namespace

Str MslWriter::spellTexture(const Type& texture) {
  const TextureKind kind = texture.textureKind;
  Text name;
  name.add(isDepth(texture) ? "depth" : "texture").add(kTextureShapeNames[texture.shape]);
  name.add(kind == TextureKind::Multisampled || kind == TextureKind::DepthMultisampled ? "_ms<" : "<");
  name.add(typeName(isInteger(texture.scalar) ? scalarType(texture.scalar) : kF32));
  if (kind == TextureKind::Storage) name.add(", access::").add(kAccessNames[texture.access]);
  return name.add('>').str();
}

// A size takes its level once for each axis, a 1D texture takes none, and an array's coordinates are split.
bool MslWriter::repeatsOrDropsOperand(Instruction instruction) const {
  const ir::TextureOperands operands = ir::TextureOperands::of(instruction);
  const TextureShape shape = types_[operands.type].shape;
  if (!exists(operands.coords)) return true;
  if (shape == TextureShape::D1) return exists(operands.level);
  const text::ValueInfo& coords = info(operands.coords);
  return isArrayed(shape) && coords.role == text::Role::Result && coords.instruction().op() != Op::Construct;
}

// Whether Metal gives one float, where the IR has four.
bool MslWriter::givesDepth(Instruction instruction) const {
  if (instruction.op() != Op::TextureSample && instruction.op() != Op::TextureLoad) return false;
  const ir::TextureOperands operands = ir::TextureOperands::of(instruction);
  return isDepth(types_[operands.type]) && !exists(operands.reference);
}

Precedence MslWriter::writeTextureOperation(Instruction instruction) {
  ir::TextureOperands operands = ir::TextureOperands::of(instruction);
  // A 1D texture has one level, and Metal lets no variable name it.
  if (types_[operands.type].shape == TextureShape::D1) operands.level = Value::None;
  switch (instruction.op()) {
    case Op::TextureSize: return writeTextureSize(operands, instruction.type());
    case Op::TextureLevels: return print("$.get_num_mip_levels()", operands.texture);
    case Op::TextureSamples: return print("$.get_num_samples()", operands.texture);
    case Op::TextureStore: print("$.write($, ", operands.texture, operands.texel); break;
    case Op::TextureLoad: print("$.read(", operands.texture); break;
    default: return writeSampling(instruction.op(), operands);
  }
  writeCoordinates(operands);
  const Value last = exists(operands.sample) ? operands.sample : operands.level;
  return print(exists(last) ? ", $)" : ")", last);
}

Precedence MslWriter::writeTextureSize(const ir::TextureOperands& operands, TypeId result) {
  const TextureShape shape = types_[operands.type].shape;
  if (shape == TextureShape::D1) return print("$.get_width()", operands.texture);
  const text::ValueInfo& level = info(operands.level);
  const bool hasLevel = exists(operands.level) && (level.role != text::Role::Scalar || level.position != 0);
  const Piece argument = hasLevel ? Piece(operands.level) : Piece("");
  print("$0($1.get_width($2), $1.get_height($2)", result, operands.texture, argument);
  if (shape == TextureShape::D3) print(", $.get_depth($)", operands.texture, argument);
  return print(isArrayed(shape) ? ", $.get_array_size())" : ")", operands.texture);
}

Precedence MslWriter::writeSampling(Op op, const ir::TextureOperands& operands) {
  const Type& texture = types_[operands.type];
  const bool compares = exists(operands.reference);
  print("$.$$($, ", operands.texture, op == Op::TextureGather ? "gather" : "sample",
        compares ? "_compare" : "", operands.sampler);
  writeCoordinates(operands);
  if (compares) print(", $", operands.reference);
  if (exists(operands.bias)) print(", bias($)", operands.bias);
  if (exists(operands.level)) print(", level($)", operands.level);
  if (exists(operands.ddx)) {
    const Str shape = isCube(texture.shape) ? "cube" : texture.shape == TextureShape::D3 ? "3d" : "2d";
    print(", gradient$($, $)", shape, operands.ddx, operands.ddy);
  }

  const bool picks = op == Op::TextureGather && !isDepth(texture);
  if (exists(operands.offset)) {
    out_.add(", ");
    writeContents(operands.offset);
  } else if (picks && !isCube(texture.shape)) {
    out_.add(", int2(0)");
  }
  if (picks) print(", component::$", Str("xyzw").substr(info(contentsOf(operands.component)).position, 1));
  return print(")");
}

// An array's layer is an argument of its own. Lowering has clamped it only where there is no sampler.
void MslWriter::writeCoordinates(const ir::TextureOperands& operands) {
  const TextureShape shape = types_[operands.type].shape;
  if (!isArrayed(shape)) return writeValue(operands.coords);
  const bool isSampled = exists(operands.sampler);
  const Str beforeLayer = isSampled ? ", uint(clamp(" : ", ";
  if (const text::ValueInfo* joined = inlinedAs(Op::Construct, operands.coords)) {
    print("$$$", joined->instruction().value(0), beforeLayer, joined->instruction().value(1));
  } else {
    print(isCube(shape) ? "@0.xyz$1@0.w" : "@0.xy$1@0.z", operands.coords, beforeLayer);
  }
  if (isSampled) print(", 0.0f, float($.get_array_size() - 1u)))", operands.texture);
}

}  // namespace umber::msl
