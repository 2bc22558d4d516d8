#include "ir/print.h"

#include <bit>

#include "base/numbers.h"

namespace umber::ir {
namespace {

#define UMBER_OP_NAME(name, ...) #name,
constexpr NameList kOpNames = UMBER_NAMES(UMBER_IR_OPS(UMBER_OP_NAME));
#undef UMBER_OP_NAME
constexpr NameList kSpaceNames = UMBER_NAMES(UMBER_ADDRESS_SPACE_NAMES, "handle", "input", "output");
constexpr NameList kTextureOperandNames =
    UMBER_NAMES("texture", "sampler", "coords", "reference", "component", "texel", "bias", "level", "ddx",
                "ddy", "offset", "sample");

class Printer {
 public:
  explicit Printer(const Program& program) : program_(program), scalars_(program.valueCount) {
    for (const ScalarConstant& scalar : program.scalars) scalars_[scalar.id] = &scalar;
  }

  Str print() {
    for (const Instruction constant : Instructions{program_.composites}) addInstruction(constant, 0);
    for (const Variable& variable : program_.variables) {
      addLocal({variable.id, variable.type, variable.space});
      if (exists(variable.initializer)) addValue(" = ", variable.initializer);
      text_.add('\n');
    }
    for (const Function& function : program_.functions) addFunction(function);
    return text_.str();
  }

 private:
  void addValue(Str prefix, Value value) {
    text_.add(prefix);
    const ScalarConstant* scalar = scalars_[value];
    if (!scalar) {
      text_.format("%{}", index(value));
    } else if (scalar->type == kBool) {
      text_.add(scalar->bits ? "true" : "false");
    } else if (scalar->type == kI32) {
      text_.addSigned(static_cast<i32>(scalar->bits)).add('i');
    } else if (scalar->type == kU32) {
      text_.addUnsigned(scalar->bits).add('u');
    } else if (scalar->type == kF32) {
      addShortest(text_, std::bit_cast<float>(scalar->bits), FloatFormat::F32);
      text_.add('f');
    } else {
      addShortest(text_, f16Value(static_cast<u16>(scalar->bits)), FloatFormat::F16);
      text_.add('h');
    }
  }

  void addLocal(const Local& local) {
    if (local.space != Space::None) text_.format("var<{}> ", kSpaceNames[local.space]);
    text_.format("%{}: {}", index(local.id), program_.types->name(local.type));
  }

  void addFunction(const Function& function) {
    if (const EntryPoint* entryPoint = function.entryPoint) {
      for (const StageVariable& variable : entryPoint->interface) {
        const IoAttributes& io = variable.io;
        text_.add(io.hasLocation ? format("@location({}) ", io.location)
                                 : format("@builtin({}) ", kBuiltinValueNames[io.builtin]));
        addLocal({variable.id, variable.type, variable.space});
        text_.add('\n');
      }
      text_.format("@{} \"{}\" ", kStageNames[entryPoint->stage], entryPoint->name);
    }
    text_.format("fn %{}(", index(function.id));
    for (const Local& parameter : function.parameters) {
      if (&parameter != function.parameters.begin()) text_.add(", ");
      addLocal(parameter);
    }
    text_.add(')');
    if (function.result != TypeId::Void) text_.format(" -> {}", program_.types->name(function.result));
    text_.add('\n');
    for (const Local& local : function.locals) {
      text_.add("  ");
      addLocal(local);
      text_.add('\n');
    }
    u32 depth = 1;
    for (const Instruction instruction : program_.body(function)) {
      const Op op = instruction.op();
      if (closesConstruct(op)) depth--;
      if (op != Op::Nop) addInstruction(instruction, separatesParts(op) ? depth - 1 : depth);
      if (opensConstruct(op)) depth++;
    }
  }

  void addInstruction(Instruction instruction, u32 depth) {
    for (u32 i = 0; i < depth; i++) text_.add("  ");
    if (exists(instruction.result()) && instruction.type() != TypeId::Void) {
      text_.format("%{}: {} = ", index(instruction.result()), program_.types->name(instruction.type()));
    }
    text_.add(nameOf(instruction.op()));
    addOperands(instruction);
    text_.add('\n');
  }

  void addOperands(Instruction instruction) {
    const Values values = instruction.values();
    if (accessesPlace(instruction.op())) {
      const PlaceOperands place = PlaceOperands::of(instruction);
      for (const Value value : place.values) addValue(" ", value);
      addValue(" ", place.variable);
      for (const Value position : place.indices) {
        addValue("[", position);
        text_.add(']');
      }
    } else if (isTextureOp(instruction.op())) {
      for (u32 i = 0; i < values.size(); i++) {
        if (exists(values[i])) addValue(format(" {}=", kTextureOperandNames.at(i)), values[i]);
      }
    } else {
      for (const Value value : values) addValue(" ", value);
      for (const u32 number : instruction.words().from(values.size())) text_.format(" #{}", number);
    }
  }

  const Program& program_;
  Column<Value, const ScalarConstant*> scalars_;
  Text text_;
};

}  // namespace

Str nameOf(Op op) { return kOpNames[op]; }

Str print(const Program& program) { return Printer(program).print(); }

Str shortName(const Type& type) {
  const Str scalar = kScalarNames[type.scalar];
  if (type.rows <= 1) return scalar;
  Text name;
  name.add(type.columns == 1 ? "vec" : "mat");
  if (type.columns != 1) name.addUnsigned(type.columns).add('x');
  return name.addUnsigned(type.rows).add(type.scalar == Scalar::F16 ? 'h' : scalar[0]).str();
}

}  // namespace umber::ir
