// What lowering does differently for text that people will read.
#include "ir/print.h"
#include "lower/lowering.h"

namespace umber {
namespace {

class TextLowering final : public Lowering {
 public:
  using Lowering::Lowering;

 private:
  // A polyfill, as a function of its own.
  struct Helper {
    enum class Kind : u8 { Builtin, Division, Conversion, Turn };

    Kind kind;
    Builtin builtin;
    TypeId result;
    TypeId operand;
    u32 operandCount;
    Value id;
    Span firstUse;
  };

  bool markStatement(Span span) override {
    if (options_.marksSources) build_.source({statement_ = span, true});
    return true;
  }

  // Only the calls that a target may lack need a place of their own.
  void markCall(ExprId call) override {
    using enum Family;
    if (!options_.marksSources) return;
    const Family family = infoOf(module_.builtinCalledBy(call)).family;
    if (EnumSet<Family>(Texture, ImageQuery, Atomic, Barrier, Subgroup).has(family)) {
      build_.source({tree_[call].span, false});
    }
  }

  Value namedConstant(ExprId id, Value constant) override {
    const DeclId decl = tree_[id].kind == ExprKind::Name ? module_.declNamedBy(id) : DeclId::None;
    return exists(decl) ? constantNamed(decl, constantOf(id)->type, constant) : constant;
  }

  // An abstract constant is declared once for each type that it is used as.
  Value constantNamed(DeclId decl, TypeId type, Value constant) {
    u32& copy = copies_[pairKey(index(decl), index(type))];
    if (copy == 0) {
      copy = index(build_.copyOfConstant(type, constant));
      nameForDebugging(static_cast<Value>(copy), decl);
    }
    return static_cast<Value>(copy);
  }

  Value namedLet(DeclId decl, Value value, bool isNew) override {
    if (isNew) return value;
    const TypeId type = module_.decls[decl].type;
    const Constant* constant = constantOf(tree_[decl].initializer);
    if (constant && types_[type].is(Trait::HasArray))
      return constantNamed(decl, type, build_.constant(constant));
    const Value copy = build_.add(Op::Copy, type, value);
    addName(copy, decl);
    return copy;
  }

  Value callPolyfill(Builtin builtin, Arguments& arguments, TypeId result) override {
    if (builtin == Builtin::Saturate) return Value::None;
    return call({Helper::Kind::Builtin, builtin, result, arguments.type, arguments.exprs.size()},
                arguments.values);
  }

  Value callDivision(Builtin op, TypeId type, Value left, Value right, bool isSafe) override {
    const bool isOneOperation = isSafe && (op == Builtin::Divide || types_[type].scalar == Scalar::U32);
    if (isOneOperation) return Value::None;
    const Value operands[] = {left, right};
    return call({Helper::Kind::Division, op, type, type, 2}, operands);
  }

  Value callConversion(TypeId to, TypeId from, Value value) override {
    return call({Helper::Kind::Conversion, {}, to, from, 1}, &value);
  }

  Value declareTurns() override {
    const Value turns = places_[spill(kTurnCount, build_.zero(kTurnCount))].variable;
    name(turns, "turns");
    return turns;
  }

  void takeTurn(Value turns) override {
    const Value isExhausted = call({Helper::Kind::Turn, {}, kBool, kTurnCount, 1}, &turns);
    build_.mark(Op::While, build_.add(Op::Not, kBool, isExhausted));
  }

  Value call(Helper helper, const Value* operands) {
    const u32 what = index(helper.kind) << 24 | index(helper.builtin) << 16 | index(helper.operand);
    u32& id = helperIds_[pairKey(what, index(helper.result))];
    if (id == 0) {
      helper.id = build_.newValue();
      helper.firstUse = statement_;
      id = index(helpers_.push(helper).id);
    }
    Value all[4] = {static_cast<Value>(id)};
    for (u32 i = 0; i < helper.operandCount; i++) all[i + 1] = operands[i];
    return build_.add(Op::Call, helper.result, {all, helper.operandCount + 1});
  }

  void finish() override {
    for (const Helper& helper : helpers_) lowerHelper(helper);
    nameStageVariables();
    name(isDiscarded_, "discarded");
    name(subgroupSize_, "subgroup_size");
    name(subgroupInvocation_, "subgroup_invocation");
    build_.program.structSources = makeSlice<Span>(types_.size());
    for (Span& source : build_.program.structSources) source = Span::nowhere();
    for (const GlobalId id : module_.order) {
      const Decl& decl = module_.declOf(id);
      if (decl.kind == DeclKind::Struct)
        build_.program.structSources[index(module_.infoOf(id).type)] = decl.nameSpan;
    }
  }

  void name(Value value, Str text, Span span = Span::nowhere()) {
    if (exists(value)) build_.program.names.push({value, text, span});
  }

  void lowerHelper(const Helper& helper) {
    const u32 codeStart = build_.program.code.size();
    markStatement(helper.firstUse);
    Arguments arguments{{}, helper.operand, {}};
    const Slice<ir::Local> parameters = makeSlice<ir::Local>(helper.operandCount);
    for (u32 i = 0; i < parameters.size(); i++) {
      parameters[i] = {arguments.values[i] = build_.newValue(), helper.operand, Space::None};
      // By the number of parameters: one, two, or smoothstep's three.
      name(parameters[i].id, UMBER_NAMES("x", "a", "b", "low", "high", "x")
                                 .at(parameters.size() * (parameters.size() - 1) / 2 + i));
    }

    const auto [a, b, c, d] = arguments.values;
    Value result;
    Str base = "to";
    if (helper.kind == Helper::Kind::Builtin) {
      result = expandPolyfill(helper.builtin, arguments, helper.result);
      base = module_.symbols.text(kBuiltinFunctions.symbolOf(helper.builtin));
    } else if (helper.kind == Helper::Kind::Division) {
      result = divide(helper.builtin, helper.result, a, b, false);
      base = helper.builtin == Builtin::Divide ? "divide" : "remainder";
    } else if (helper.kind == Helper::Kind::Turn) {
      parameters[0].space = Space::Function;
      result = countIteration(wholeVariable(a, kTurnCount, Space::Function));
      base = "exhausted";
    } else {
      result = floatToInteger(helper.result, helper.operand, a);
    }
    build_.mark(Op::Return, result);
    const TypeId telling = helper.kind == Helper::Kind::Conversion ? helper.result : helper.operand;
    name(helper.id, Text().add(base).add('_').add(ir::shortName(types_[telling])).str());
    build_.program.functions.push(
        {helper.id, helper.result, parameters, {}, codeStart, build_.program.code.size(), nullptr});
  }

  // An input that lowering reads for itself keeps no name.
  void nameStageVariables() {
    const GlobalId function = instances_[0].function;
    const FunctionInfo& info = module_.function(function);
    const IoAttributes* io = info.parameterIo.data();
    for (const DeclId parameter : tree_[function].children) nameStageValue(Space::Input, parameter, *io++);
    nameStageValue(Space::Output, tree_[function].decl, info.returnIo);
  }

  // `decl` is a parameter, a member, or the function that returns the value.
  void nameStageValue(Space space, DeclId decl, const IoAttributes& io) {
    const TypeId type = module_.decls[decl].type;
    if (types_[type].kind != TypeKind::Struct) return nameStageVariable(space, decl, io);
    const IdRange<DeclId> members = tree_[static_cast<GlobalId>(types_.structOf(type).global)].children;
    for (u32 i = 0; i < members.size(); i++) nameStageVariable(space, members[i], types_.members(type)[i].io);
  }

  void nameStageVariable(Space space, DeclId decl, const IoAttributes& io) {
    const Vec<ir::StageVariable>& interface = build_.program.functions[0].entryPoint->interface;
    // They are mostly in the author's order, so the search goes on from the last that was found.
    for (u32 tried = 0; tried < interface.size(); tried++) {
      const ir::StageVariable& variable = interface[nextStageVariable_++ % interface.size()];
      const IoAttributes& other = variable.io;
      if (variable.space != space || other.builtin != io.builtin || other.location != io.location ||
          other.blendSource != io.blendSource) {
        continue;
      }
      const bool isResult = tree_[decl].kind == DeclKind::Function;
      return name(variable.id, isResult ? "result" : module_.nameOf(decl), tree_[decl].nameSpan);
    }
  }

  Span statement_;
  IntMap copies_;  // Of constants, by declaration and type.
  IntMap helperIds_;
  Vec<Helper> helpers_;
  u32 nextStageVariable_ = 0;
};

}  // namespace

const ir::Program* lowerForText(const Specialization& specialization, GlobalId entryPoint,
                                LowerOptions options, Diagnostics& diagnostics) {
  options.debug = true;
  return TextLowering(specialization, options).run({&entryPoint, 1}, diagnostics);
}

}  // namespace umber
