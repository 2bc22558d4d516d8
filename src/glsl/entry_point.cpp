// Inputs and outputs, and what makes GL draw WebGPU's picture.
#include "glsl/glsl_writer.h"

namespace umber::glsl {
namespace {

// GLSL ES has no `noperspective`. A value times w, interpolated in perspective and divided by w, is linear.
constexpr bool isLinear(const IoAttributes& io) {
  return io.hasLocation && io.interpolation == Interpolation::Linear;
}

}  // namespace

void GlslWriter::declareInterface() {
  for (const ir::StageVariable& variable : entryPoint_.interface) {
    const Diversion diversion(*this, Section::Globals, sourceOf(variable.id));
    if (variable.io.hasLocation) {
      declareLocation(variable);
    } else {
      setName(variable.id, builtinVariable(variable));
    }
  }
}

void GlslWriter::declareLocation(const ir::StageVariable& variable) {
  const IoAttributes& io = variable.io;
  const bool isInput = variable.space == Space::Input;
  const Str wanted = info(variable.id).name;
  const Str direction = isInput ? "in" : "out";
  if (isInput == (entryPoint_.stage == Stage::Vertex)) {
    setName(variable.id, isInput ? linkedName(wanted) : namer_.global(text::join("out_", wanted)));
    if (isInput) result_.attributes.push({io.location, wanted, info(variable.id).name, variable.type});
    if (io.hasBlendSource) requireExtension("GL_EXT_blend_func_extended", "'@blend_src'");
    print(io.hasBlendSource ? "layout(location = $, index = $) " : "layout(location = $) ", io.location,
          u32{io.blendSource});
    print("$ $ $;\n", direction, variable.type, info(variable.id).name);
    return;
  }

  // 3.00 links varyings by name.
  setName(variable.id, text::Output().add("varying_").addNumber(io.location).str());
  if (is310_) print("layout(location = $) ", io.location);
  if (io.interpolation == Interpolation::Flat) {
    out_.add("flat ");
    if (io.sampling != Sampling::Either) result_.needsFirstVertex = true;
  } else if (io.sampling == Sampling::Centroid) {
    out_.add("centroid ");
  } else if (io.sampling == Sampling::Sample) {
    requireExtension("GL_OES_shader_multisample_interpolation", "'sample' interpolation");
    out_.add("sample ");
  }
  print("$ $ $;  // $\n", direction, variable.type, info(variable.id).name, namer_.legalized(wanted));
}

// An input may be any expression. An output that GLSL has in another form is a global, until `finishOutput`.
Str GlslWriter::builtinVariable(const ir::StageVariable& variable) {
  switch (variable.io.builtin) {
    case BuiltinValue::VertexIndex: return "uint(gl_VertexID)";
    case BuiltinValue::InstanceIndex: return "uint(gl_InstanceID)";
    case BuiltinValue::Position:
      if (variable.space == Space::Input) return "gl_FragCoord";
      if (variable.io.invariant) out_.add("invariant gl_Position;\n");
      return "gl_Position";
    case BuiltinValue::FrontFacing: return "gl_FrontFacing";
    case BuiltinValue::FragDepth: return "gl_FragDepth";
    case BuiltinValue::PrimitiveIndex:
      if (needs310("'primitive_index'", "pass a flat value from the vertex shader")) {
        requireExtension("GL_EXT_geometry_shader", "'primitive_index'");
      }
      return "uint(gl_PrimitiveID)";
    case BuiltinValue::SampleIndex:
      requireExtension("GL_OES_sample_variables", "'sample_index'");
      return "uint(gl_SampleID)";
    case BuiltinValue::SampleMask:
      requireExtension("GL_OES_sample_variables", "'sample_mask'");
      if (variable.space == Space::Input) return "uint(gl_SampleMaskIn[0])";
      break;
    case BuiltinValue::ClipDistances:
      requireExtension(kClipDistances, "'clip_distances'");
      result_.clipDistances = types_[variable.type].count;
      break;
    case BuiltinValue::LocalInvocationId: return "gl_LocalInvocationID";
    case BuiltinValue::LocalInvocationIndex: return "gl_LocalInvocationIndex";
    case BuiltinValue::GlobalInvocationId: return "gl_GlobalInvocationID";
    case BuiltinValue::WorkgroupId: return "gl_WorkGroupID";
    case BuiltinValue::NumWorkgroups: return "gl_NumWorkGroups";
    default:
      // One that has no place was added for a subgroup operation, which is reported where it stands.
      if (!source_.isNowhere()) unsupported("GLSL ES has no subgroups: use 'local_invocation_index'");
      return "0u";
  }
  const Str name = namer_.global(text::join("out_", info(variable.id).name));
  writeDeclarator(variable.type, name);
  out_.add(";\n");
  return name;
}

// Most fragment shaders take `position` only because it is in the vertex shader's struct. Its y counts as
// read unless the entry point does nothing with the value, or with that struct, but pick other parts of it.
bool GlslWriter::readsRow(Value position) const {
  Value vector = Value::None;
  Value holder = Value::None;
  u32 member = 0;
  const text::FunctionPlan& entryPoint = plan_.functions[0];
  for (u32 at = entryPoint.firstStep; at < entryPoint.endStep; at++) {
    const Instruction instruction = plan_.steps[at].instruction;
    const ir::Values operands = instruction.values();
    for (u32 i = 0; i < operands.size(); i++) {
      const Value operand = operands[i];
      if (operand == position) vector = instruction.result();
      if (!exists(operand) || (operand != vector && operand != holder)) continue;
      if (ir::shapeOf(instruction.op()).kind == ir::ShapeKind::Pick) {
        for (const u32 part : ir::PickOperands::of(instruction).positions) {
          if (part == (operand == vector ? 1 : member)) return true;
        }
      } else if (instruction.op() == Op::Construct && !exists(holder) &&
                 types_[instruction.type()].kind == TypeKind::Struct) {
        holder = instruction.result();
        member = i;
      } else {
        return true;
      }
    }
  }
  return false;
}

Precedence GlslWriter::writeInput(const ir::StageVariable& variable) {
  const Str name = info(variable.id).name;
  if (variable.io.builtin == BuiltinValue::InstanceIndex) {
    print("$ + $", name, addedUniform(AddedKind::FirstInstance));
    return Precedence::Additive;
  }
  if (variable.io.builtin == BuiltinValue::Position && !glsl_.drawsToTexture && readsRow(variable.id)) {
    return print("vec4(gl_FragCoord.x, float($) - gl_FragCoord.y, gl_FragCoord.zw)",
                 addedUniform(AddedKind::FramebufferHeight));
  }
  if (!isLinear(variable.io) || entryPoint_.stage == Stage::Vertex) return print("$", name);
  print("$ * gl_FragCoord.w", name);
  return Precedence::Multiplicative;
}

void GlslWriter::beginEntryPoint() {
  beginLine();
  out_.add("void main()");
  openBlock();
  for (const ir::Variable* variable : lateVariables_)
    printLine("$ = $;", variable->id, variable->initializer);
}

void GlslWriter::leaveEntryPoint(bool isLast) {
  for (const ir::StageVariable& variable : entryPoint_.interface) {
    if (variable.space == Space::Output) finishOutput(variable);
  }
  if (!isLast) printLine("return;");
}

void GlslWriter::finishOutput(const ir::StageVariable& variable) {
  const BuiltinValue builtin = variable.io.builtin;
  if (builtin == BuiltinValue::Position) {
    if (glsl_.drawsToTexture) printLine("gl_Position.y = -gl_Position.y;");
    printLine("gl_Position.z = 2.0 * gl_Position.z - gl_Position.w;");
    printLine("gl_PointSize = 1.0;");
  } else if (builtin == BuiltinValue::SampleMask) {
    printLine("gl_SampleMask[0] = int($);", variable.id);
  } else if (builtin == BuiltinValue::ClipDistances) {
    for (u32 i = 0; i < types_[variable.type].count; i++)
      printLine("gl_ClipDistance[$0] = $1[$0];", i, variable.id);
  } else if (isLinear(variable.io) && entryPoint_.stage == Stage::Vertex) {
    printLine("$ *= gl_Position.w;", variable.id);
  }
}

}  // namespace umber::glsl
