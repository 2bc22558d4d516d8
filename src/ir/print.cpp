#include "ir/print.h"

#include <bit>

#include "base/numbers.h"

namespace umber::ir {
namespace {

#define UMBER_OP_NAME(name) #name,
constexpr NameList kOpNames = UMBER_NAMES(UMBER_IR_OPS(UMBER_OP_NAME));
#undef UMBER_OP_NAME
constexpr NameList kSpaceNames = UMBER_NAMES(UMBER_ADDRESS_SPACE_NAMES, "handle", "input", "output");
constexpr NameList kTextureOperandNames =
    UMBER_NAMES("type", "texture", "sampler", "coords", "reference", "component", "texel", "bias", "level",
                "ddx", "ddy", "offset", "sample");

bool isNumberOperand(Op op, u32 position) {
  return op == Op::Line || (position > 0 && (op == Op::Extract || op == Op::Shuffle || op == Op::Switch));
}
bool opensPart(Op op) { return op == Op::If || op == Op::Loop || op == Op::Switch; }
bool separatesParts(Op op) { return op == Op::Else || op == Op::Continuing || op == Op::Case; }
bool closesPart(Op op) { return op == Op::EndIf || op == Op::EndLoop || op == Op::EndSwitch; }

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
      if (closesPart(op)) depth--;
      if (op != Op::Nop) addInstruction(instruction, separatesParts(op) ? depth - 1 : depth);
      if (opensPart(op)) depth++;
    }
  }

  void addInstruction(Instruction instruction, u32 depth) {
    for (u32 i = 0; i < depth; i++) text_.add("  ");
    if (exists(instruction.result()) && instruction.type() != TypeId::Void) {
      text_.format("%{}: {} = ", index(instruction.result()), program_.types->name(instruction.type()));
    }
    const Op op = instruction.op();
    text_.add(kOpNames[op]);
    const Slice<const u32> operands = instruction.operands();
    for (u32 i = 0; i < operands.size(); i++) {
      const auto value = static_cast<Value>(operands[i]);
      if (isTextureOp(op)) {
        if (i > 0 && exists(value)) addValue(format(" {}=", kTextureOperandNames.at(i)), value);
      } else if (isNumberOperand(op, i)) {
        text_.format(" #{}", operands[i]);
      } else if (accessesPlace(op) && i > placeStart(op)) {
        addValue("[", value);
        text_.add(']');
      } else {
        addValue(" ", value);
      }
    }
    text_.add('\n');
  }

  const Program& program_;
  Column<Value, const ScalarConstant*> scalars_;
  Text text_;
};

}  // namespace

Str print(const Program& program) { return Printer(program).print(); }

}  // namespace umber::ir
