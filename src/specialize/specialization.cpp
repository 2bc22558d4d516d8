#include "specialize/specialization.h"

#include "base/numbers.h"
#include "diag/suggest.h"
#include "sema/folder.h"
#include "sema/interface.h"

namespace umber {
namespace {

// The override that a key of GPUProgrammableStage.constants names, if any.
class OverrideKeys {
 public:
  explicit OverrideKeys(const Module& module) : module_(module) {
    for (const GlobalId global : module.overrides) {
      const GlobalInfo& info = module.globals[global];
      byKey_[info.hasOverrideId ? pairKey(1, info.overrideId) : index(module.declOf(global).name)] =
          index(global);
    }
  }

  GlobalId find(Str key) const {
    if (key.empty()) return GlobalId::None;
    const bool isCanonicalNumber = key.size() <= 5 && (key[0] != '0' || key.size() == 1);
    u32 id = 0;
    for (const char digit : key) {
      if (!isCanonicalNumber || digit < '0' || digit > '9') {
        return static_cast<GlobalId>(byKey_.get(index(module_.symbols.find(key))));
      }
      id = id * 10 + (digit - '0');
    }
    return static_cast<GlobalId>(byKey_.get(pairKey(1, id)));
  }

 private:
  const Module& module_;
  IntMap byKey_;
};

void reportUnknownOverride(const Module& module, Str key, Diagnostics& diagnostics) {
  Suggester suggester(key);
  for (const GlobalId global : module.overrides) {
    if (diagnostics.isFull()) break;
    if (module.nameOf(global) == key) {
      diagnostics.error(Code::UnknownOverride, module.declOf(global).nameSpan,
                        "'{}' has an '@id', so its key in 'constants' is '{}'", abbreviate(key),
                        module.globals[global].overrideId);
      return;
    }
    suggester.consider(module.nameOf(global));
  }
  diagnostics.error(Code::UnknownOverride, Span::nowhere(),
                    suggester.best().empty() ? "the shader has no override '{}'"
                                             : "the shader has no override '{}'; did you mean '{}'?",
                    abbreviate(key), abbreviate(suggester.best()));
}

// Null if the type cannot hold it. WebGPU's "to WGSL type".
const Constant* toWgslValue(double value, TypeId type) {
  if (value - value != 0) return nullptr;  // Infinite or NaN.
  if (type == kBool) return makeScalar(type, {.i = value != 0 ? 1 : 0});
  if (type == kF32 || type == kF16) {
    const FloatFormat format = type == kF32 ? FloatFormat::F32 : FloatFormat::F16;
    return __builtin_fabs(value) > largestFinite(format) ? nullptr
                                                         : makeScalar(type, {.f = roundTo(format, value)});
  }
  const double whole = __builtin_trunc(value);
  const bool fits = type == kI32 ? whole >= -0x1p31 && whole < 0x1p31 : whole >= 0 && whole < 0x1p32;
  return fits ? makeScalar(type, {.i = static_cast<i64>(whole)}) : nullptr;
}

class Specializer {
 public:
  Specializer(Specialization& result, Diagnostics& diagnostics)
      : result_(result),
        module_(*result.module),
        diagnostics_(diagnostics),
        folder_(module_, result.values, diagnostics),
        isGiven_(module_.tree.globals.size()),
        isNeeded_(module_.tree.globals.size()) {}

  void applyConstants(Slice<const OverrideValue> constants) {
    if (constants.empty()) return;
    const OverrideKeys keys(module_);
    for (u32 i = 0; i < constants.size(); i++) {
      const auto [key, value] = constants[i];
      const GlobalId global = keys.find(key);
      if (!exists(global)) {
        result_.refusedConstants.push(i);
        reportUnknownOverride(module_, key, diagnostics_);
        continue;
      }
      const TypeId type = module_.infoOf(global).type;
      isGiven_[global] = true;
      result_.overrides[global] = toWgslValue(value, type);
      if (result_.overrides[global]) continue;
      result_.refusedConstants.push(i);
      diagnostics_.error(Code::ValueOutOfRange, module_.declOf(global).nameSpan,
                         "the value {} for '{}' does not fit in '{}'",
                         value - value == 0 ? format("{}", value) : "given", module_.briefNameOf(global),
                         module_.types.name(type));
    }
  }

  void evaluateReached(Slice<const GlobalId> entryPoints) {
    const Vec<GlobalId> reached = staticallyAccessed(module_, entryPoints);
    // The initializer of an override that is given a value is not evaluated, nor is what only it uses.
    for (const GlobalId entryPoint : entryPoints) isNeeded_[entryPoint] = true;
    for (u32 i = reached.size(); i-- > 0;) {
      const GlobalId global = reached[i];
      if (!isNeeded_[global] || isGiven_[global]) continue;
      for (const ExprId use : module_.globals[global].uses) isNeeded_[module_.globalNamedBy(use)] = true;
    }
    for (const GlobalId global : reached) {
      const Decl& decl = module_.declOf(global);
      if (isGiven_[global]) continue;
      if (isNeeded_[global]) evaluateGlobal(global);
      if (decl.kind != DeclKind::Override) continue;
      result_.overrides[global] = result_.values[decl.initializer];
      if (exists(decl.initializer)) continue;
      diagnostics_.error(Code::MissingOverride, decl.nameSpan,
                         "the override '{}' has no initializer, so 'constants' must give it a value",
                         module_.briefNameOf(global));
    }
    for (const GlobalId root : entryPoints) {
      if (const FunctionInfo* function = module_.globals[root].function) {
        folder_.checkDispatchSizes(*function);
      }
    }
  }

 private:
  void evaluateGlobal(GlobalId global) {
    const IdRange<ExprId> exprs = module_.tree[global].exprs;
    for (u32 at = index(exprs.start); at < index(exprs.stop); at++) {
      const auto id = static_cast<ExprId>(at);
      const ExprInfo& info = module_.exprs[id];
      if (info.phase != Phase::Override && !info.has(ExprFlag::WaitsOnOverride)) continue;
      if (info.has(ExprFlag::Skipped)) continue;
      const Expr& expr = module_.tree[id];
      if (info.phase != Phase::Override) {
        checkWaiting(id);
        continue;
      }
      const Constant* value = result_.values[id] =
          expr.kind == ExprKind::Name ? result_.overrides[module_.globalNamedBy(id)] : folder_.evaluate(id);
      if (expr.kind == ExprKind::Guard && (!value || shortCircuits(expr, value))) {
        result_.values[expr.right()] = value;
        at = index(expr.right()) - 1;
      }
    }
  }

  void checkWaiting(ExprId id) {
    const ExprInfo& info = module_.exprs[id];
    if (info.category == Category::Type) {
      // The type keeps its count under the first expression that gave it, which may not be reached.
      result_.values[static_cast<ExprId>(module_.types[info.type].count)] =
          result_.values[module_.tree[id].arguments().back()];
    }
    folder_.checkOperands(id);
  }

  Specialization& result_;
  const Module& module_;
  Diagnostics& diagnostics_;
  Folder folder_;
  Column<GlobalId, bool> isGiven_;
  Column<GlobalId, bool> isNeeded_;
};

UMBER_COLD void applyOverrides(Specialization& result, Slice<const GlobalId> entryPoints,
                               Slice<const OverrideValue> constants, Diagnostics& diagnostics) {
  result.values = result.values.copy();
  result.overrides = Column<GlobalId, const Constant*>(result.module->tree.globals.size());
  Specializer specializer(result, diagnostics);
  specializer.applyConstants(constants);
  specializer.evaluateReached(entryPoints);
}

}  // namespace

u32 Specialization::countOf(TypeId id) const {
  const Type& type = module->types[id];
  if (type.sizing != Sizing::Override) return type.count;
  const Constant* count = values[static_cast<ExprId>(type.count)];
  return count ? static_cast<u32>(max(count->asInteger(), i64{0})) : 0;
}

u64 Specialization::sizeOf(TypeId id) const {
  const Type& type = module->types[id];
  if (type.sizing != Sizing::Override) return type.size;
  return u64{countOf(id)} * (type.kind == TypeKind::Array ? module->types.stride(id) : 1);
}

u32 Specialization::workgroupSize(GlobalId entryPoint, u32 axis) const {
  const Constant* size = values[module->function(entryPoint).workgroupSize[axis]];
  return size ? static_cast<u32>(max(size->asInteger(), i64{1})) : 1;
}

Specialization specialize(const Module& module, Slice<const GlobalId> entryPoints,
                          Slice<const OverrideValue> constants, Diagnostics& diagnostics) {
  Specialization result{&module, module.values, {}, {}};
  if (!module.overrides.empty() || !constants.empty())
    applyOverrides(result, entryPoints, constants, diagnostics);
  return result;
}

}  // namespace umber
