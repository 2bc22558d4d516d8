// #vertex-state
#include "pipeline/validation.h"

namespace umber {
namespace {

class VertexStateChecker {
 public:
  VertexStateChecker(Validation& validation, const Shader& shader)
      : validation_(validation), shader_(shader), buffers_((*shader.state)["buffers"]) {}

  u32 check() {
    const Slice<Field> buffers = buffers_.elements();
    validation_.checkAtMost(buffers_, Limit::VertexBuffers, buffers.size(), "the number of vertex buffers");
    u32 slotsInUse = 0;
    for (u32 slot = 0; slot < buffers.size(); slot++) {
      if (buffers[slot].isNull()) continue;
      checkBuffer(buffers[slot]);
      slotsInUse = slot + 1;
    }
    checkAttributeCount();
    for (const StageValue& input : shader_.inputs) {
      if (input.io.hasLocation) checkInput(input);
    }
    return slotsInUse;
  }

 private:
  // "validating GPUVertexBufferLayout"
  void checkBuffer(Field& buffer) {
    buffer["stepMode"].choice(UMBER_NAMES("vertex", "instance"));
    Field& strideField = buffer.required("arrayStride");
    const u64 stride = strideField.size64();
    validation_.checkAtMost(strideField, Limit::VertexBufferArrayStride, stride, "'arrayStride'");
    if (stride % 4 != 0) {
      strideField.error(Code::InvalidVertexBuffer, "'arrayStride' is {}, but must be a multiple of 4",
                        stride);
    }
    for (Field& attribute : buffer.required("attributes").elements()) {
      checkOffset(attribute, stride);
      checkLocation(attribute);
    }
  }

  void checkOffset(Field& attribute, u64 stride) {
    const u32 bytes = readVertexFormat(attribute.required("format")).bytes;
    const Str name = attribute["format"].string();
    Field& field = attribute.required("offset");
    const u64 offset = field.size64();
    if (!attribute["format"].isSound()) return;
    if (stride == 0) {
      validation_.checkAtMost(field, Limit::VertexBufferArrayStride, offset + bytes,
                              "the end of the attribute");
    } else if (offset + bytes > stride) {
      field.error(Code::InvalidVertexBuffer, "a '{}' at offset {} ends at byte {}, but 'arrayStride' is {}",
                  name, offset, offset + bytes, stride);
    }
    const u32 alignment = min(bytes, 4U);
    if (offset % alignment != 0) {
      field.error(Code::InvalidVertexBuffer, "the offset of a '{}' is {}, but must be a multiple of {}", name,
                  offset, alignment);
    }
  }

  void checkLocation(Field& attribute) {
    attributes_.push(&attribute);
    Field& field = attribute.required("shaderLocation");
    const u32 location = field.size32();
    if (!field.isSound()) return;
    validation_.checkBelow(field, Limit::VertexAttributes, location, "'shaderLocation'");
    u32& position = positions_[location];
    if (position == 0) {
      position = attributes_.size();
    } else {
      field.error(Code::InvalidVertexBuffer, "location {} is also that of {}", location,
                  attributes_[position - 1]->path());
    }
  }

  void checkAttributeCount() {
    u64 count = attributes_.size();
    const char* what = "the number of attributes";
    for (const StageValue& input : shader_.inputs) {
      // The only built-in inputs are the two indices.
      if (input.io.hasLocation || !validation_.isCompatibility()) continue;
      count++;
      what = "in compatibility mode, the number of attributes and built-in indices";
    }
    validation_.checkAtMost(buffers_, Limit::VertexAttributes, count, what);
  }

  void checkInput(const StageValue& input) {
    const u32 position = positions_.get(input.io.location);
    if (position == 0) {
      shader_.place(input.span, buffers_.error(Code::VertexInputMismatch, "no vertex attribute supplies {}",
                                               shader_.describe(input)));
      return;
    }
    Field& field = (*attributes_[position - 1])["format"];
    const Type& type = shader_.typeOf(input);
    const Scalar given = readVertexFormat(field).scalar;
    if (given == formatScalar(type.scalar)) return;
    const char* prefix = type.scalar == Scalar::I32 ? "sint" : type.scalar == Scalar::U32 ? "uint" : "float";
    const Str fitting = format(type.rows == 1 ? "{}32" : "{}32x{}", prefix, type.rows);
    Problem& problem = field.error(
        Code::VertexInputMismatch,
        "{} is '{}', but the format '{}' gives {} values; use a format such as '{}'", shader_.describe(input),
        shader_.typeNameOf(input), field.string(), kScalarNames.phrase(given), fitting);
    shader_.place(input.span, problem);
  }

  Validation& validation_;
  const Shader& shader_;
  Field& buffers_;
  Vec<Field*> attributes_;
  IntMap positions_;  // Of each location in `attributes_`, from 1.
};

}  // namespace

u32 validateVertexState(Validation& validation, const Shader& shader) {
  return VertexStateChecker(validation, shader).check();
}

}  // namespace umber
