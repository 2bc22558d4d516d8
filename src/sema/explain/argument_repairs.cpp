// Searches for the least change that makes a call fit an overload: first in how the arguments are arranged,
// then in each argument's type.
#include "sema/explain/adaptation.h"
#include "sema/explain/argument_order.h"
#include "sema/explain/failed_call.h"

namespace umber {
namespace {

// An argument as a fix would pass it.
struct Argument {
  TypeId type;
  Phase phase;
  ExprId expr;  // None for one that the fix makes up.
  Str text;
};

// A unit of costOf outweighs the position of an argument, which only breaks ties.
constexpr u32 kUnitCost = kMaxBuiltinParameters + 1;
constexpr u32 kRearrangementCost = 4 * kUnitCost;
constexpr u32 kMissedDestinationCost = 6 * kUnitCost;

struct Repair {
  u32 cost = ~0U;
  const Signature* signature = nullptr;  // Null until one is found.
  OverloadId overload = OverloadId::None;
  Slice<const Argument> arguments;
  TypeId targets[kMaxBuiltinParameters] = {};
  Changes changes;  // Of all the arguments together.
  bool missesDestination = false;
};

// GLSL or HLSL lets a scalar stand for a vector here, so that is what the author meant.
bool takesScalarElsewhere(Builtin builtin) {
  using enum Builtin;
  static constexpr Builtin kWidening[] = {Min,       Max,        Clamp, Step, Smoothstep, Pow,
                                          ShiftLeft, ShiftRight, And,   Or,   Xor};
  for (const Builtin each : kWidening) {
    if (builtin == each) return true;
  }
  return false;
}

class RepairSearch {
 public:
  RepairSearch(Module& module, const FailedCall& call, Destination destination)
      : module_(module), types_(module.types), call_(call), destination_(destination) {
    for (u32 i = 0; i < call.operands.size(); i++) {
      written_.push(
          {call.operands[i].type, call.operands[i].phase, call.exprs[i], module.textOf(call.exprs[i])});
    }
  }

  OverloadId offer(Diagnostic& diagnostic) {
    Repair inPlace;
    Repair rearranged;
    adapt(written_, inPlace);
    if (isWrittenAsCall()) {
      reorder(rearranged);
      regroup(rearranged);
    }
    // Another order that needs no other change is the likelier reading.
    const bool onlyReorders = rearranged.cost == 0 && rearranged.arguments.size() == written_.size();
    const bool rearranges =
        rearranged.signature && (onlyReorders || rearranged.cost + kRearrangementCost < inPlace.cost);
    const bool staysInPlace = inPlace.signature && (!rearranges || inPlace.changes == Change::Splat);
    if (rearranges) addFix(diagnostic, rearranged, true);
    if (staysInPlace) {
      addFix(diagnostic, inPlace, false);
      diagnostic.safe(!rearranges && isSafe(inPlace));
    }
    return rearranges && !staysInPlace && rearranged.arguments.size() == written_.size() ? rearranged.overload
                                                                                         : OverloadId::None;
  }

 private:
  // The parser makes calls of other things, such as `select` of `c ? a : b`.
  bool isWrittenAsCall() const {
    const Expr& expr = module_.tree[call_.id];
    return expr.kind == ExprKind::Call &&
           module_.tree.tokens.textOf(module_.tree.tokens.from(expr.span.start)) == spelling(call_.builtin);
  }

  void reorder(Repair& best) {
    Vec<ArgumentOrder> orders = otherOrders(written_.size());
    // Whoever writes the condition first also writes the value for true before the one for false.
    if (call_.builtin == Builtin::Select && written_.size() == 3 &&
        types_[written_[0].type].scalar == Scalar::Bool) {
      orders.clear();
      orders.push({0, 2, ArgumentOrder::Slip::Swap});
    }
    for (const ArgumentOrder& order : orders) {
      Vec<Argument> moved;
      for (u32 i = 0; i < written_.size(); i++) moved.append({&written_[order[i]], 1});
      adapt(moved, best, {Change::Splat, Change::Respell, Change::DropPoint, Change::TakeAddress});
    }
  }

  // The texture functions of other languages have one argument more or fewer.
  void regroup(Repair& best) {
    const Argument zero{kAbstractInt, Phase::Const, ExprId::None, "0"};
    const u32 count = written_.size();
    for (const Signature& signature : signaturesOf(call_.builtin)) {
      for (u32 at = 0; at < signature.parameterCount && at <= count; at++) {
        const Role role = signature.roles[at];
        if ((role == Role::Level || role == Role::Component) && signature.requiredCount == count + 1) {
          adaptTo(signature, spliced(at, 0, {zero}), best);
        }
        if (role != Role::Coords || at == count) continue;
        if (signature.requiredCount + 1U == count && module_.values[written_.back().expr]) {
          adaptTo(signature, spliced(count - 1, 1, {}), best, {});
        }
        const Argument coords = written_[at];
        const Type& type = types_[coords.type];
        const u32 width = index(signature.parameters[at].rows);
        if (type.rows == width + 1 && type.columns == 1 && width > 1 &&
            signature.roles[at + 1] != Role::Level && isRepeatable(module_, coords.expr)) {
          // The last coordinate is the layer, or the depth to compare with.
          const Argument head{vectorType(type.scalar, width),
                              coords.phase,
                              {},
                              format("{}.{}", coords.text, Str("xyz", width))};
          const Argument tail{scalarType(type.scalar),
                              coords.phase,
                              {},
                              format("{}.{}", coords.text, width == 2 ? "z" : "w")};
          adaptTo(signature, spliced(at, 1, {head, tail}), best);
        }
        if (type.rows == 1 && width == 2 && at + 1 < count && written_[at + 1].type == coords.type) {
          const Str pair = format("vec2({}, {})", coords.text, written_[at + 1].text);
          adaptTo(signature, spliced(at, 2, {{vectorType(type.scalar, 2), Phase::Runtime, {}, pair}}), best);
        }
      }
    }
  }

  Vec<Argument> spliced(u32 at, u32 removed, std::initializer_list<Argument> inserted) const {
    Vec<Argument> result;
    result.append(written_.slice().first(at));
    result.append({inserted.begin(), static_cast<u32>(inserted.size())});
    result.append(written_.slice().from(at + removed));
    return result;
  }

  void adapt(const Vec<Argument>& arguments, Repair& best, Changes allowed = Changes::all()) {
    for (const Signature& signature : signaturesOf(call_.builtin))
      adaptTo(signature, arguments, best, allowed);
  }

  // Tries each value of the signature's variables.
  void adaptTo(const Signature& signature, const Vec<Argument>& arguments, Repair& best,
               Changes allowed = Changes::all()) {
    if (!signature.takes(arguments.size())) return;
    // No conversion says what was meant by negating an unsigned number, or by a cast of the wrong size.
    if (call_.builtin == Builtin::Negate || call_.builtin == Builtin::Bitcast) allowed = Change::Follow;
    for (const Scalar scalar : {Scalar::F32, Scalar::I32, Scalar::U32, Scalar::F16, Scalar::Bool}) {
      if (signature.scalars.empty() ? scalar != Scalar::F32 : !signature.scalars.has(scalar)) continue;
      for (u32 width = 1; width <= 4; width++) {
        if (!isWidthOfAny(arguments, width)) continue;
        Repair repair{.cost = 0, .signature = &signature, .arguments = arguments};
        if (plan(scalar, width, allowed - Change::Impossible, repair) && repair.cost < best.cost)
          best = repair;
      }
    }
  }

  // A fix does not make up a width.
  bool isWidthOfAny(Slice<const Argument> arguments, u32 width) const {
    for (const Argument& argument : arguments) {
      const Type& type = types_[argument.type];
      if (type.hasLanes() ? type.rows == width || (type.columns > 1 && type.columns == width) : width == 1)
        return true;
      if (type.kind == TypeKind::Pointer && types_[type.element].rows == width) return true;
    }
    return false;
  }

  bool isPlausible(const Argument& argument, Pattern pattern, TypeId target, Changes changes) const {
    if (changes.empty()) return true;
    // The target of a compound assignment cannot be wrapped.
    if (exists(argument.expr) && argument.expr == destination_.target) return false;
    if (changes.has(Change::Swizzle) && types_[target].rows == 1 && isOperator(call_.builtin)) return false;
    // Where the author chose the component type, no fraction is dropped, and no number taken for a bool.
    const bool isChosen = pattern.scalars.empty() && call_.builtin != Builtin::Not;
    const bool crossesBool = changes.has(Change::Convert) && (types_[argument.type].scalar == Scalar::Bool ||
                                                              types_[target].scalar == Scalar::Bool);
    return !isChosen || (!changes.has(Change::Truncate) && !crossesBool);
  }

  bool plan(Scalar scalar, u32 width, Changes allowed, Repair& repair) {
    const Slice<const Argument> arguments = repair.arguments;
    Operand operands[kMaxBuiltinParameters];
    for (u32 i = 0; i < arguments.size(); i++) {
      const Argument& argument = arguments[i];
      const Pattern pattern = repair.signature->parameters[i];
      const TypeId target = repair.targets[i] = targetOf(argument, pattern, scalar, width);
      const Changes changes = changesFor(module_, argument.expr, argument.type, target);
      if (!(changes - allowed).empty() || !isPlausible(argument, pattern, target, changes)) return false;
      // Of two operands that disagree, the first stays.
      if (!changes.empty()) repair.cost += costOf(changes) * kUnitCost + arguments.size() - i;
      repair.changes.add(changes);
      operands[i] = {target, argument.phase, nullptr};
    }
    Resolution resolution{};
    if (!resolveOverload(types_, call_.builtin, call_.templateArgument, {operands, arguments.size()},
                         resolution))
      return false;
    if (&signatureOf(resolution.overload) != repair.signature) return false;
    repair.overload = resolution.overload;
    const TypeId wanted = destination_.type;
    repair.missesDestination = wanted != TypeId::Error && !types_.converts(resolution.result, wanted);
    if (repair.missesDestination && repair.cost != 0) repair.cost += kMissedDestinationCost;
    return true;
  }

  TypeId targetOf(const Argument& argument, Pattern pattern, Scalar scalar, u32 width) {
    const Type type = types_[argument.type];
    if (const ExprInfo& info = module_.exprs[argument.expr];
        isPointer(pattern.form) && info.category == Category::Reference) {
      return types_.pointer(module_.decls[info.root].space, argument.type, module_.decls[info.root].access);
    }
    if (pattern.form != Form::Lanes) return argument.type;
    if (type.kind == TypeKind::Pointer) return type.element;
    if (!type.hasLanes()) return argument.type;
    const ScalarSet wanted = pattern.scalars.empty() ? scalar : pattern.scalars - Scalar::AbstractInt;
    const Scalar component =
        automaticConversions(type.scalar).hasAny(wanted) ? type.scalar : lowestRank(wanted);
    if (type.columns > 1) return isFloat(component) ? withScalar(type, component) : argument.type;
    return vectorType(component, isVariable(pattern.rows) ? width : index(pattern.rows));
  }

  bool isSafe(const Repair& repair) const {
    if (repair.missesDestination ||
        (repair.changes.has(Change::Splat) && !takesScalarElsewhere(call_.builtin)))
      return false;
    const bool takesOnlyFloats = !repair.signature->scalars.hasAny({Scalar::I32, Scalar::U32});
    for (u32 i = 0; i < repair.arguments.size(); i++) {
      const Argument& argument = repair.arguments[i];
      const Changes changes = changesFor(module_, argument.expr, argument.type, repair.targets[i]);
      // Where integers would do too, it may be the other operand whose type is wrong.
      const bool isForced = !repair.signature->parameters[i].scalars.empty() ||
                            (takesOnlyFloats && !isOperator(call_.builtin)) ||
                            isPointer(repair.signature->parameters[0].form);
      if (!keepMeaning(module_, argument.expr, changes) ||
          (!isForced && changes.hasAny({Change::Respell, Change::DropPoint, Change::Widen}))) {
        return false;
      }
    }
    // The value to clamp is not the one that was left a scalar.
    return call_.builtin != Builtin::Clamp || repair.arguments[0].type == repair.targets[0];
  }

  void addFix(Diagnostic& diagnostic, const Repair& repair, bool rearranges) const {
    diagnostic.beginFix({});
    Text message;
    const u32 kept = min(repair.arguments.size(), written_.size());
    const u32 end = endOfArgument(module_, written_.back().expr);
    for (u32 i = 0; i < repair.arguments.size(); i++) {
      const Argument& argument = repair.arguments[i];
      const Changes changes = changesFor(module_, argument.expr, argument.type, repair.targets[i]);
      const Rewrite result = rewrite(module_, argument.expr, argument.text, repair.targets[i], changes);
      if (i < kept) {
        addEdits(diagnostic, module_, module_.tree[written_[i].expr].span, result);
      } else {
        diagnostic.alsoEdit(Span::at(end), format(", {}", result.text()));
      }
      if (rearranges) {
        message.format(i == 0 ? "{}" : ", {}", result.text());
      } else if (!changes.empty()) {
        message.format(message.empty() ? "write '{}'" : " and '{}'", abbreviate(result.text()));
      }
    }
    if (kept < written_.size()) {
      diagnostic.alsoEdit({endOfArgument(module_, written_[kept - 1].expr), end}, "");
    }
    if (!rearranges && repair.changes.has(Change::Truncate)) message.add(", which drops the fraction");
    diagnostic.fixes.back().message =
        rearranges ? format("write '{}({})'", spelling(call_.builtin), abbreviate(message.str()))
                   : message.str();
  }

  Module& module_;
  TypeTable& types_;
  const FailedCall& call_;
  Destination destination_;
  Vec<Argument> written_;
};

}  // namespace

OverloadId offerArgumentRepairs(Module& module, const FailedCall& call, Destination destination,
                                Diagnostic& diagnostic) {
  // A call without arguments has nothing to repair, and one with more than any overload takes no one slip.
  if (call.operands.empty() || call.operands.size() > kMaxBuiltinParameters + 1) return OverloadId::None;
  return RepairSearch(module, call, destination).offer(diagnostic);
}

}  // namespace umber
