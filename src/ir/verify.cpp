#include "ir/verify.h"

#include "ir/print.h"

namespace umber::ir {
namespace {

bool hasItsShape(Instruction instruction) {
  const Shape shape = shapeOf(instruction.op());
  const u32 count = instruction.words().size();
  switch (shape.kind) {
    case ShapeKind::Values: return count == shape.count;
    case ShapeKind::OptionalValues: return count == shape.count || count == 0;
    case ShapeKind::Place: return count > shape.count;
    case ShapeKind::Pick: return count > 1;
    case ShapeKind::Switch:
      return count >= SwitchOperands::kFixedWords && (count - SwitchOperands::kFixedWords) % 2 == 0;
    case ShapeKind::Texture: return count == TextureOperands::kWords;
    case ShapeKind::Line: return count == LineOperands::kWords;
    case ShapeKind::Source: return count == SourceOperands::kWords;
    case ShapeKind::Parts:
    case ShapeKind::Call: return count > 0;
  }
  return false;
}

class Verifier {
 public:
  explicit Verifier(const Program& program)
      : program_(program), types_(*program.types), definitions_(program.valueCount) {}

  Str run() {
    for (const ScalarConstant& scalar : program_.scalars) {
      define(scalar.id, {.type = scalar.type, .scalar = &scalar});
    }
    for (const Instruction constant : Instructions{program_.composites}) {
      op_ = constant.op();
      if (checkOperands(constant) && constant.op() != Op::Zero) checkTypes(constant);
      define(constant.result(), {.type = constant.type()});
    }
    op_ = Op::Nop;
    for (const Variable& variable : program_.variables) {
      if (exists(variable.initializer) && isVisible(variable.initializer)) {
        expect(variable.initializer, variable.type);
      }
      define(variable.id, {.type = variable.type, .space = variable.space});
    }
    for (const Function& function : program_.functions) define(function.id, {.function = &function});
    for (const Function& function : program_.functions) checkFunction(function);
    return fault_;
  }

 private:
  struct Definition {
    TypeId type;
    Space space = Space::None;  // Of a variable.
    const ScalarConstant* scalar;
    const Function* function;
    bool isDefined;
    bool isInScope;
  };

  struct Construct {
    Op part;  // The instruction that began the present part.
    u32 scopeStart;
    u32 casesLeft;
  };

  bool require(bool holds, const char* fault) {
    if (!holds && fault_.empty()) {
      fault_ = format("{} {}{}", op_ == Op::Nop ? "A declaration" : nameOf(op_), fault,
                      function_ ? format(", in fn %{}", index(function_->id)) : "");
    }
    return holds;
  }

  bool isNumbered(Value value) {
    return require(exists(value) && index(value) < program_.valueCount, "names no value");
  }
  bool isVisible(Value value) {
    return isNumbered(value) && require(definitions_[value].isInScope, "uses a value that is not in scope");
  }

  void define(Value value, Definition definition) {
    if (!isNumbered(value) || !require(!definitions_[value].isDefined, "assigns a value again")) return;
    definition.isDefined = definition.isInScope = true;
    definitions_[value] = definition;
    scope_.push(value);
  }

  void closeScope(u32 start) {
    while (scope_.size() > start) definitions_[scope_.pop()].isInScope = false;
  }

  TypeId typeOf(Value value) {
    const Definition& definition = definitions_[value];
    require(definition.space == Space::None && !definition.function,
            "takes a variable or function as a value");
    return definition.type;
  }
  void expect(Value value, TypeId type) {
    require(typeOf(value) == type, "has an operand of the wrong type");
  }
  void expectResult(Instruction instruction, TypeId type) {
    require(instruction.type() == type, "has the wrong type");
  }

  void checkFunction(const Function& function) {
    function_ = &function;
    op_ = Op::Nop;
    const u32 scopeStart = scope_.size();
    for (const Slice<const Local> list : {function.parameters, function.locals}) {
      for (const Local& local : list) define(local.id, {.type = local.type, .space = local.space});
    }
    if (function.entryPoint) {
      for (const StageVariable& variable : function.entryPoint->interface) {
        define(variable.id, {.type = variable.type, .space = variable.space});
      }
    }

    Op previous = Op::Nop;
    for (const Instruction instruction : program_.body(function)) {
      const Op op = instruction.op();
      op_ = op;
      const bool endsPart = separatesParts(op) || closesConstruct(op);
      require(!isJump(previous) || endsPart, "follows a jump");
      require(previous != Op::Switch || op == Op::Case, "is in no case");
      if (!fault_.empty() || !checkOperands(instruction)) return;
      checkTypes(instruction);
      checkNesting(instruction);
      if (exists(instruction.result())) define(instruction.result(), {.type = instruction.type()});
      previous = op;
    }
    require(constructs_.empty() && previous == Op::Return, "ends the function, and is not its Return");
    closeScope(scopeStart);
  }

  bool checkOperands(Instruction instruction) {
    if (!require(hasItsShape(instruction), "has the wrong number of operands")) return false;
    const bool mayBeNone = isTextureOp(instruction.op()) || instruction.op() == Op::Nop;
    for (const Value value : instruction.values()) {
      if ((exists(value) || !mayBeNone) && !isVisible(value)) return false;
    }
    return true;
  }

  // Whether the innermost construct is in one of these parts.
  bool isIn(Op part, Op otherPart) {
    const Op present = constructs_.empty() ? Op::Nop : constructs_.back().part;
    return require(present == part || present == otherPart, "is outside its construct");
  }

  void checkNesting(Instruction instruction) {
    const Op op = instruction.op();
    bool fits = true;
    switch (op) {
      case Op::Else: fits = isIn(Op::If, Op::If); break;
      case Op::EndIf: fits = isIn(Op::If, instruction.values().empty() ? Op::Else : Op::If); break;
      case Op::While:
      case Op::Continuing: fits = isIn(Op::Loop, Op::Loop); break;
      case Op::EndLoop: fits = isIn(Op::Continuing, Op::Continuing); break;
      case Op::Case:
        fits = isIn(Op::Switch, Op::Case) && require(constructs_.back().casesLeft-- != 0, "is one too many");
        break;
      case Op::EndSwitch:
        fits = isIn(Op::Case, Op::Case) && require(constructs_.back().casesLeft == 0, "lacks a case");
        break;
      case Op::Break:
      case Op::Continue: require(hasTarget(op), "has nowhere to go"); break;
      default: break;
    }
    if (!fits) return;

    if (opensConstruct(op)) {
      constructs_.push({op, scope_.size(), op == Op::Switch ? SwitchOperands::of(instruction).caseCount : 0});
    } else if (separatesParts(op)) {
      constructs_.back().part = op;
      if (op != Op::Continuing) closeScope(constructs_.back().scopeStart);
    } else if (closesConstruct(op)) {
      closeScope(constructs_.pop().scopeStart);
      if (op == Op::EndIf && !instruction.values().empty()) isVisible(instruction.value(1));
    }
  }

  bool hasTarget(Op jump) const {
    for (u32 i = constructs_.size(); i-- != 0;) {
      const Op part = constructs_[i].part;
      if (part == Op::Continuing) return false;
      if (part == Op::Loop || (part == Op::Case && jump == Op::Break)) return true;
    }
    return false;
  }

  void checkTypes(Instruction instruction) {
    switch (shapeOf(instruction.op()).kind) {
      case ShapeKind::Values:
      case ShapeKind::OptionalValues: return checkValues(instruction);
      case ShapeKind::Parts: return checkConstruct(instruction);
      case ShapeKind::Place: return checkAccess(instruction);
      case ShapeKind::Pick: return checkPick(instruction);
      case ShapeKind::Switch: return checkSwitch(SwitchOperands::of(instruction));
      case ShapeKind::Call: return checkCall(instruction);
      case ShapeKind::Texture: return checkTexture(TextureOperands::of(instruction));
      case ShapeKind::Line:
      case ShapeKind::Source: return;
    }
  }

  void checkValues(Instruction instruction) {
    const Op op = instruction.op();
    const Values values = instruction.values();
    if (op == Op::Return)
      require(values.empty() == (function_->result == TypeId::Void), "has the wrong type");
    if (op == Op::Nop) return;
    for (u32 i = 0; i < values.size(); i++) expect(values[i], operandType(instruction, i));
    if (isComparison(op) || op == Op::Convert) {
      require(instruction.scalar() == types_[typeOf(values[0])].scalar, "names the wrong scalar");
    }
    if (isComparison(op))
      expectResult(instruction, vectorType(Scalar::Bool, types_[instruction.type()].rows));
  }

  // The type that an operand must have, given the result's. Where that leaves it open, the first operand's
  // own.
  TypeId operandType(Instruction instruction, u32 i) {
    const Op op = instruction.op();
    const TypeId id = instruction.type();
    const Type& result = types_[id];
    const TypeId first = typeOf(instruction.value(0));
    if (isComparison(op) || op == Op::Convert) return vectorType(types_[first].scalar, result.rows);
    if (isPacking(op)) return first;
    if (isSubgroupOp(op) && i == 1) return kU32;
    switch (op) {
      case Op::If:
      case Op::While:
      case Op::EndLoop:
      case Op::SubgroupBallot: return kBool;
      case Op::Return: return function_->result;
      case Op::ShiftLeft:
      case Op::ShiftRight: return i == 0 ? id : withScalar(result, Scalar::U32);
      case Op::Ldexp: return i == 0 ? id : withScalar(result, Scalar::I32);
      case Op::Select: return i == 0 ? withScalar(result, Scalar::Bool) : id;
      case Op::ExtractBits:
      case Op::InsertBits: return i + 2 < instruction.values().size() ? id : kU32;
      case Op::ExtractDynamic: return i == 0 ? withScalar(types_[first], result.scalar) : kU32;
      case Op::Refract:
      case Op::VectorTimesScalar:
      case Op::MatrixTimesScalar: return i + 1 < instruction.values().size() ? id : scalarType(result.scalar);
      case Op::Transpose: return matrixType(result.scalar, result.rows, result.columns);
      case Op::VectorTimesMatrix:
        return i == 0 ? first : matrixType(result.scalar, result.rows, types_[first].rows);
      case Op::MatrixTimesVector: return i == 0 ? first : vectorType(result.scalar, types_[first].columns);
      case Op::MatrixTimesMatrix:
        return i == 0 ? first : matrixType(result.scalar, result.columns, types_[first].columns);
      case Op::All:
      case Op::Any:
      case Op::Determinant:
      case Op::Distance:
      case Op::Dot:
      case Op::Length: return withScalar(types_[first], result.scalar);
      case Op::Bitcast:
      case Op::Frexp:
      case Op::Modf: return first;
      default: return id;
    }
  }

  u32 partCount(TypeId id) const {
    if (types_[id].kind == TypeKind::Struct) return types_.members(id).size();
    return types_[id].sizing == Sizing::Runtime ? ~0U : program_.lengthOf(id);
  }

  TypeId partType(TypeId id, u32 position) {
    if (!require(position < partCount(id), "goes beyond a type's parts")) return TypeId::Error;
    return program_.partType(id, position);
  }

  void checkConstruct(Instruction instruction) {
    const Type& type = types_[instruction.type()];
    u32 count = 0;
    for (const Value part : instruction.values()) {
      const u32 width = type.kind == TypeKind::Vector ? types_[typeOf(part)].rows : 1;
      expect(part, width > 1 ? vectorType(type.scalar, width) : partType(instruction.type(), count));
      count += width;
    }
    require(count == partCount(instruction.type()), "has the wrong number of parts");
  }

  void checkPick(Instruction instruction) {
    const auto [composite, positions] = PickOperands::of(instruction);
    TypeId part = TypeId::Error;
    for (const u32 position : positions) part = partType(typeOf(composite), position);
    if (instruction.op() == Op::Shuffle) part = vectorType(types_[part].scalar, positions.size());
    expectResult(instruction, part);
  }

  void checkAccess(Instruction instruction) {
    const auto [values, variable, indices] = PlaceOperands::of(instruction);
    require(definitions_[variable].space == instruction.space(), "names no variable of its space");
    TypeId type = definitions_[variable].type;
    const bool isInBuffer = types_[type].kind == TypeKind::Buffer;
    for (const Value position : indices) {
      expect(position, kU32);
      const ScalarConstant* constant = definitions_[position].scalar;
      // Without bounds checks, an element's index can be a constant that is out of range.
      const bool isMember = types_[type].kind == TypeKind::Struct;
      require(constant || !isMember, "picks a member at run time");
      type = partType(type, constant && isMember ? constant->bits : 0);
    }
    if (instruction.op() == Op::ArrayLength) {
      require(indices.empty() && !types_[type].is(Trait::FixedFootprint), "has no runtime-sized array");
      return;
    }
    const bool holdsAtomic = types_[type].kind == TypeKind::Atomic;
    require(holdsAtomic || isInBuffer || !isAtomic(instruction.op()), "has no atomic");
    const TypeId content = holdsAtomic ? types_[type].element : type;
    expectResult(instruction, isAtomic(instruction.op()) ? content : type);
    for (const Value value : values) expect(value, content);
  }

  void checkSwitch(const SwitchOperands& operands) {
    const TypeId type = typeOf(operands.selector);
    require(type == kI32 || type == kU32, "has an operand of the wrong type");
    require(operands.defaultCase < operands.caseCount, "leads to no case");
    for (u32 i = 0; i < operands.labelCount(); i++) {
      require(operands.label(i).target < operands.caseCount, "leads to no case");
    }
  }

  void checkCall(Instruction instruction) {
    const auto [id, arguments] = CallOperands::of(instruction);
    const Function* callee = definitions_[id].function;
    if (!require(callee && !callee->entryPoint, "names no function that can be called") ||
        !require(arguments.size() == callee->parameters.size(), "has the wrong number of arguments")) {
      return;
    }
    expectResult(instruction, callee->result);
    for (u32 i = 0; i < arguments.size(); i++) {
      const Definition& argument = definitions_[arguments[i]];
      require(argument.type == callee->parameters[i].type && argument.space == callee->parameters[i].space,
              "has an argument of the wrong type");
    }
  }

  void checkTexture(const TextureOperands& operands) {
    const Definition& texture = definitions_[operands.texture];
    require(texture.space == Space::Handle && texture.type == operands.type, "names no texture of its type");
    const Scalar coordinate = exists(operands.sampler) ? Scalar::F32 : Scalar::U32;
    if (exists(operands.sampler)) {
      require(types_[definitions_[operands.sampler].type].kind == TypeKind::Sampler, "names no sampler");
    }
    if (exists(operands.coords)) {
      expect(operands.coords, withScalar(types_[typeOf(operands.coords)], coordinate));
    }
    for (const Value scalar : {operands.reference, operands.bias, operands.level, operands.sample}) {
      if (exists(scalar)) expect(scalar, scalarType(coordinate));
    }
  }

  const Program& program_;
  const TypeTable& types_;
  Column<Value, Definition> definitions_;
  Vec<Value> scope_;
  Vec<Construct> constructs_;
  const Function* function_ = nullptr;
  Op op_ = Op::Nop;  // Of the instruction being judged, if any.
  Str fault_;
};

}  // namespace

Str verify(const Program& program) { return Verifier(program).run(); }

void checkProgram(const Program& program) {
  const Str fault = kChecked ? verify(program) : "";
  if (!fault.empty()) failCheck(Text().add(fault).add('\0').str().data());
}

}  // namespace umber::ir
