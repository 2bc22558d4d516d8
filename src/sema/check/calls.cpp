// Calls of the user's functions and of built-ins, operators included. #function-calls
#include "sema/check/checker.h"

namespace umber {
namespace {

constexpr char kArgumentMustBe[] = "the argument for '{}' must be";

}  // namespace

UMBER_HOT void Checker::checkCall(ExprId id) {
  const Expr& call = tree_[id];
  const ExprInfo& callee = info(call.left());
  if (callee.category == Category::BuiltinFunction) {
    checkBuiltinCall(id, kBuiltinFunctions.valueOf(tree_[call.left()].name()), callee.type);
    return;
  }
  if (callee.category == Category::Function) {
    checkFunctionCall(id, module_.globalNamedBy(call.left()));
    return;
  }
  if (callee.category != Category::Type && callee.category != Category::Generator) return checkWrongCall(id);
  Phase phase = Phase::Const;
  bool argumentsAreSound = true;
  for (const ExprId argument : call.arguments()) {
    phase = max(phase, info(argument).phase);
    if (load(argument) == TypeId::Error) argumentsAreSound = false;
  }
  if (argumentsAreSound) checkConstructor(id, phase);
}

UMBER_COLD void Checker::checkWrongCall(ExprId id) {
  const Expr& call = tree_[id];
  const Category callee = info(call.left()).category;
  for (const ExprId argument : call.arguments()) {
    // What an unknown function wants is unknown, so a reference that cannot be loaded is let be.
    const bool isUnknown = callee == Category::Unresolved || callee == Category::Error;
    if (!isUnknown || !info(argument).isMemoryView()) load(argument);
  }
  explain_.wrongKind(call.left(), Wanted::Callee, id);
}

UMBER_COLD Diagnostic* Checker::checkArgumentCount(ExprId call, u32 expected, const char* unit) {
  const Expr& expr = tree_[call];
  if (expr.argumentCount == expected) return nullptr;
  return &error(Code::ArgumentCount, expr.span, "'{}' has {} {}{}, but is given {} argument{s}", expr.left(),
                expected, unit, expected == 1 ? "" : "s", u32{expr.argumentCount});
}

UMBER_COLD void Checker::checkFunctionCall(ExprId id, GlobalId callee) {
  const Slice<const ExprId> arguments = tree_[id].arguments();
  const DeclId decl = tree_[callee].decl;
  const IdRange<DeclId> parameters = tree_[callee].children;
  if (module_.function(callee).stage != Stage::None) {
    noteDeclaration(
        error(Code::InvalidCall, spanOf(tree_[id].left()),
              "'{}' is an entry point, which cannot be called: move the shared code to a function of its own",
              decl),
        decl);
  }
  if (kBuiltinFunctions.has(tree_[decl].name) && explain_.callsHiddenBuiltin(id)) return;
  if (arguments.size() != parameters.size()) {
    for (const ExprId argument : arguments) load(argument);
    if (tree_[decl].broken || tree_.hasHole(arguments)) return;
    noteDeclaration(*checkArgumentCount(id, parameters.size(), "parameter"), decl);
    return;
  }
  bool hasMismatch = false;
  for (u32 i = 0; i < arguments.size(); i++) {
    const TypeId type = info(parameters[i]).type;
    const Symbol name = tree_[parameters[i]].name;
    if (!hasMismatch && !types_.converts(info(arguments[i]).type, type)) {
      hasMismatch = true;
      if (explain_.isMisordered(id, parameters)) return;
    }
    Diagnostic* const mismatch = types_[type].kind == TypeKind::Pointer
                                     ? checkPointerArgument(arguments[i], type, name)
                                     : expect(arguments[i], type, kArgumentMustBe, name);
    if (mismatch) {
      mismatch->note(tree_[parameters[i]].nameSpan, "'{}' is a parameter of '{}'", spell(name), spell(decl));
    }
  }
  if (FunctionInfo* const caller = module_.globals[global_].function) caller->calls.push(id);
  if (info(decl).type == TypeId::Error) return;
  setValue(id, info(decl).type, Phase::Runtime);
  info(id).callKind = CallKind::Function;
  info(id).setFunction(callee);
}

UMBER_COLD Diagnostic* Checker::checkPointerArgument(ExprId argument, TypeId parameter, Symbol name) {
  const ExprInfo& operand = info(argument);
  const Type& from = types_[operand.type];
  const Type& to = types_[parameter];
  const Type& fromStore = types_[from.element];
  const Type& toStore = types_[to.element];
  // A buffer may be passed as a smaller or an unsized one. #conversion-rank
  const bool narrowsBuffer = operand.type != parameter && from.kind == TypeKind::Pointer &&
                             from.space == to.space && from.access == to.access &&
                             fromStore.kind == TypeKind::Buffer && toStore.kind == TypeKind::Buffer &&
                             (toStore.sizing == Sizing::Runtime ||
                              (toStore.sizing == Sizing::Fixed && fromStore.sizing == Sizing::Fixed &&
                               toStore.count < fromStore.count));
  if (operand.isMemoryView()) return &explain_.mismatch(argument, parameter, kArgumentMustBe, name);
  Diagnostic* const mismatch = narrowsBuffer ? nullptr : expect(argument, parameter, kArgumentMustBe, name);
  if (!mismatch && operand.has(ExprFlag::Partial)) {
    require(Extension::UnrestrictedPointerParameters, spanOf(argument));
  }
  return mismatch;
}

UMBER_HOT void Checker::checkBuiltinCall(ExprId id, Builtin builtin, TypeId templateArgument) {
  const Expr& call = tree_[id];
  const BuiltinInfo& traits = infoOf(builtin);
  require(traits.extension, spanOf(call.left()));
  info(id).callKind = CallKind::Builtin;
  if (builtin == Builtin::Bitcast && call.argumentCount == 1 &&
      types_[templateArgument].scalar == Scalar::U32 &&
      typeOf(call.arguments()[0]).scalar == Scalar::AbstractInt) {
    explain_.excuseNegativeBitcast(call.arguments()[0]);
  }
  const bool isSound = applyBuiltin(id, builtin, templateArgument, call.arguments());
  if (info(id).category == Category::Error) return;
  if (!(kAllStages - traits.stages).empty()) addStageBoundUse(spanOf(call.left()), traits.stages, id);
  if (builtin == Builtin::BufferView || builtin == Builtin::BufferArrayView) checkBufferView(id, isSound);
}

UMBER_COLD void Checker::checkBufferView(ExprId id, bool isSound) {
  const Expr& call = tree_[id];
  ExprInfo& view = info(id);
  view.root = info(call.arguments()[0]).root;
  view.flags.add(ExprFlag::Partial);
  if (types_[types_[info(call.arguments()[0]).type].element].sizing == Sizing::Override) {
    view.flags.add(ExprFlag::WaitsOnOverride);
  }
  const Type& pointer = types_[view.type];
  if (isSound)
    checkStoreType(pointer.element, pointer.space, pointer.access, spanOf(call.left()), DeclId::None);
}

UMBER_INLINE void Checker::convertPlainOperand(ExprId argument, Scalar scalar) {
  const TypeId type = markLoaded(info(argument));
  if (scalarOf(type) != scalar) convertAbstract(argument, vectorType(scalar, widthOf(type)));
}

UMBER_INLINE bool Checker::applyPlainBuiltin(ExprId id, Builtin builtin, Slice<const ExprId> arguments) {
  PlainCall call;
  for (const ExprId argument : arguments) {
    const ExprInfo& operand = info(argument);
    if (!operand.isValueOrView() || !call.add(operand.type, operand.phase)) return false;
  }
  const OverloadId overload = call.resolve(builtin);
  if (!exists(overload)) return false;
  for (const ExprId argument : arguments) convertPlainOperand(argument, call.scalar());
  finishBuiltin(id, builtin, overload, call.result(), call.phase());
  return true;
}

UMBER_HOT void Checker::checkOperator(ExprId id) {
  const Expr& expr = tree_[id];
  const ExprId left = expr.left();
  const ExprId right = expr.kind == ExprKind::Binary ? expr.right() : left;
  const PlainOperation operation = resolvePlainOperator(expr.op, info(left).type, info(right).type);
  if (!exists(operation.overload) || !info(left).isValueOrView() || !info(right).isValueOrView()) {
    return applyOperator(id);
  }
  const Phase phase = max(info(left).phase, info(right).phase);
  convertPlainOperand(left, operation.scalar);
  convertPlainOperand(right, operation.scalar);
  finishBuiltin(id, expr.op, operation.overload, operation.result, phase);
}

UMBER_NOINLINE void Checker::applyOperator(ExprId id) {
  const Expr& expr = tree_[id];
  ExprId sides[2];
  applyBuiltin(id, expr.op, TypeId::Void, expr.operands(sides));
}

UMBER_NOINLINE bool Checker::applyBuiltin(ExprId id, Builtin builtin, TypeId templateArgument,
                                          Slice<const ExprId> arguments) {
  if (applyPlainBuiltin(id, builtin, arguments)) return true;
  const BuiltinInfo& traits = infoOf(builtin);
  operands_.clear();
  const Slice<Operand> operands{operands_.extend(arguments.size()), arguments.size()};
  Phase phase = Phase::Const;
  bool argumentsAreSound = true;
  for (u32 i = 0; i < arguments.size(); i++) {
    const ExprInfo& argument = info(arguments[i]);
    // A missing `&` is better explained by the table than by the load rule.
    const bool lacksAddressOf = i == 0 && argument.category == Category::Reference &&
                                (traits.family == Family::Atomic || traits.family == Family::Memory);
    const TypeId type = lacksAddressOf ? argument.type : load(arguments[i]);
    operands[i] = {type, argument.phase, values_[arguments[i]]};
    argumentsAreSound &= type != TypeId::Error;
    phase = max(phase, argument.phase);
  }
  if (!argumentsAreSound) return false;

  Resolution resolution;
  if (!resolveOverload(types_, builtin, templateArgument, operands, resolution)) {
    explain_.noOverload(id, builtin, templateArgument, operands);
    return false;
  }
  for (u32 i = 0; i < arguments.size(); i++) convert(arguments[i], resolution.parameters[i]);
  return finishBuiltin(id, builtin, resolution.overload, resolution.result, phase);
}

// `latest` is the phase of the operands.
UMBER_INLINE bool Checker::finishBuiltin(ExprId id, Builtin builtin, OverloadId overload, TypeId result,
                                         Phase latest) {
  const BuiltinInfo& traits = infoOf(builtin);
  const Phase phase = traits.isConst ? latest : Phase::Runtime;
  info(id).setOverload(overload);
  setValue(id, result, phase);
  return !traits.constrainsArguments || phase == Phase::Const || checkKnownOperands(id);
}

UMBER_COLD bool Checker::checkKnownOperands(ExprId id) {
  ExprId sides[2];
  for (const ExprId operand : tree_[id].operands(sides)) {
    if (info(operand).phase == Phase::Override) info(id).flags.add(ExprFlag::WaitsOnOverride);
  }
  return folder_.checkOperands(id);
}

}  // namespace umber
