// #compute-pipeline-creation
#include "pipeline/validation.h"

namespace umber {
namespace {

constexpr Limit kSizeLimits[] = {Limit::ComputeWorkgroupSizeX, Limit::ComputeWorkgroupSizeY,
                                 Limit::ComputeWorkgroupSizeZ};

// A size that overrides decide is the fault of `constants`.
Field& fieldBehind(const Shader& shader, bool isOverridden) {
  return isOverridden ? (*shader.state)["constants"] : shader.source();
}

bool dependsOnOverride(const Module& module, ExprId id) { return module.exprs[id].phase == Phase::Override; }

void checkWorkgroupSize(Validation& validation, const Shader& shader) {
  const Module& module = shader.module();
  const auto& arguments = module.function(shader.entryPoint).workgroupSize;
  Span all = module.tree[arguments[0]].span;
  bool anyOverridden = false;
  bool eachFits = true;
  u32 sizes[3];
  u64 invocations = 1;
  for (u32 axis = 0; axis < 3; axis++) {
    sizes[axis] = shader.specialization.workgroupSize(shader.entryPoint, axis);
    if (!exists(arguments[axis])) continue;
    const Span span = module.tree[arguments[axis]].span;
    const bool isOverridden = dependsOnOverride(module, arguments[axis]);
    const Limit limit = kSizeLimits[axis];
    shader.place(span, validation.checkAtMost(fieldBehind(shader, isOverridden), limit, sizes[axis],
                                              format("the workgroup's size in {}", Str(&"xyz"[axis], 1))));
    all.end = span.end;
    anyOverridden |= isOverridden;
    eachFits &= sizes[axis] <= validation.limits[limit];
    // Saturates far above any limit.
    invocations = min(invocations, u64{1} << 32) * sizes[axis];
  }
  // With one axis, the total would only repeat what was just said.
  if (!eachFits && !exists(arguments[1])) return;
  const Str what =
      format("the number of invocations in a workgroup of {} x {} x {}", sizes[0], sizes[1], sizes[2]);
  shader.place(all, validation.checkAtMost(fieldBehind(shader, anyOverridden),
                                           Limit::ComputeInvocationsPerWorkgroup, invocations, what));
}

// #subgroup-size-attr
void checkSubgroupSize(const Shader& shader) {
  constexpr u32 kSmallest = 4;
  constexpr u32 kLargest = 128;
  const Module& module = shader.module();
  const ExprId argument = module.function(shader.entryPoint).subgroupSize;
  const Constant* value = shader.specialization.values[argument];
  // Specialization has reported any other value.
  if (!value || !isPowerOfTwo(value->asInteger())) return;
  const auto size = static_cast<u32>(value->asInteger());
  const u32 width = shader.specialization.workgroupSize(shader.entryPoint, 0);
  Field& field = fieldBehind(shader, dependsOnOverride(module, argument));
  const Span span = module.tree[argument].span;
  if (size < kSmallest || size > kLargest) {
    shader.place(
        span, field.error(Code::DeviceLimit, "no device has subgroups of {}: sizes are from {} to {}", size,
                          kSmallest, kLargest));
  } else if (width % size != 0) {
    shader.place(span,
                 field.error(Code::InvalidAttribute,
                             "the workgroup's size in x is {}, but must be a multiple of {}", width, size));
  }
}

void checkWorkgroupStorage(Validation& validation, const Shader& shader) {
  const Module& module = shader.module();
  u64 total = 0;
  u64 largestBytes = 0;
  GlobalId largest = GlobalId::None;
  for (const GlobalId id : shader.usage.reached) {
    if (!isVariableIn(module, id, AddressSpace::Workgroup)) continue;
    const u64 bytes = workgroupBytes(shader.specialization, id);
    total += bytes;
    if (bytes > largestBytes) {
      largestBytes = bytes;
      largest = id;
    }
  }
  if (!exists(largest)) return;
  Field& field = fieldBehind(shader, module.types[module.infoOf(largest).type].sizing == Sizing::Override);
  Problem& problem = validation.checkAtMost(field, Limit::ComputeWorkgroupStorageSize, total,
                                            "the size in bytes of the workgroup variables");
  shader.place(largest, problem);
  if (largestBytes != total) {
    problem.note(problem.span, "the largest is '{}', with {} bytes; each is rounded up to a multiple of 16",
                 shader.nameOf(largest), largestBytes);
  }
}

}  // namespace

void validateWorkgroup(Validation& validation, const Shader& shader) {
  checkWorkgroupSize(validation, shader);
  checkSubgroupSize(shader);
  checkWorkgroupStorage(validation, shader);
}

}  // namespace umber
