#include "lower/lower.h"

#include "base/pinned.h"
#include "ir/verify.h"
#include "lower/lowering.h"

namespace umber {

using ir::Value;

namespace {

// Typical shaders make a little less code than this, so that its buffer is allocated once.
constexpr u32 kWordsPerExpression = 5;

UMBER_COLD void reportTooMuchCode(Span function, Diagnostics& diagnostics) {
  diagnostics
      .error(Code::LimitExceeded, function,
             "the shader makes too much code, and passed the limit in this function")
      .note(function,
            "a function is copied for each combination of variables that its pointers point into, and a "
            "struct in a buffer is moved member by member");
}

}  // namespace

const ir::Program* lower(const Specialization& specialization, Slice<const GlobalId> entryPoints,
                         const LowerOptions& options, Diagnostics& diagnostics) {
  return Pinned<Lowering>(specialization, options)->run(entryPoints, diagnostics);
}

Lowering::Lowering(const Specialization& specialization, const LowerOptions& options)
    : specialization_(specialization),
      module_(*specialization.module),
      tree_(module_.tree),
      exprs_(module_.exprs),
      values_(specialization.values),
      types_(module_.types),
      options_(options),
      build_(module_.types, tree_.exprs.size() * kWordsPerExpression + 256),
      lines_(module_.source),
      results_(static_cast<Lowered*>(Arena::current().allocate(tree_.exprs.size() * sizeof(Lowered)))),
      bindings_(tree_.decls.size()),
      needs_(findNeeds(module_, options.demoteToHelper)),
      zeroedBy_(tree_.globals.size()),
      plainInstances_(tree_.globals.size()) {
  if (options.debug) build_.program.symbols = &module_.symbols;
  // Zeroing workgroup memory ends with a barrier.
  build_.program.mayBeCollective = module_.census.hasStageBoundUse || module_.census.hasWorkgroupVariable;
  places_.elements().reserve(128);
  places_.add({});
}

const ir::Program* Lowering::run(Slice<const GlobalId> entryPoints, Diagnostics& diagnostics) {
  for (const GlobalId entryPoint : entryPoints) instances_.push({entryPoint, build_.newValue(), {}, {}});
  // Calls add instances as this goes.
  for (u32 i = 0; i < instances_.size(); i++) {
    lowerInstance(instances_[i]);
    if (i + 1 == instances_.size()) finish();
    if (!isOverLimit()) continue;
    reportTooMuchCode(module_.declOf(instances_[i].function).nameSpan, diagnostics);
    return nullptr;
  }
  ir::checkProgram(build_.program);
  return make<ir::Program>(build_.program);
}

void Lowering::lowerInstance(Instance instance) {
  const Global& global = tree_[instance.function];
  const Stage stage = module_.function(instance.function).stage;
  const u32 codeStart = build_.program.code.size();
  steps_ += global.exprs.size() + global.stmts.size() + global.children.size();
  places_.elements().truncate(1);
  parameters_.clear();
  locals_.clear();
  entryPoint_ = nullptr;
  returnCount_ = 0;
  nameForDebugging(instance.id, global.decl);
  markLine(tree_[global.decl].span);

  TypeId result = TypeId::Void;
  if (stage == Stage::None) {
    result = module_.decls[global.decl].type;
    // Entry points come first, so this is known by now.
    mayBeDiscarded_ = exists(isDiscarded_);
    bindParameters(instance);
  } else {
    beginEntryPoint(instance.function);
  }

  // Past a loop that only returns, or an `if` that returns on both sides, there is still an end.
  if (!lowerBlock(tree_[global.body])) {
    returnValue(result, result == TypeId::Void ? Value::None : build_.zero(result));
  }
  build_.program.functions.push({instance.id, result, copySlice(parameters_.slice()),
                                 copySlice(locals_.slice()), codeStart, build_.program.code.size(),
                                 entryPoint_, returnCount_});
}

// A module-scope variable is declared when it is first named, so those that nothing reaches are left out.
UMBER_HOT PlaceId Lowering::globalVariable(DeclId decl) {
  const DeclInfo& info = module_.decls[decl];
  const Type& type = types_[info.type];
  const Space space = ir::toSpace(info.space);
  Lowered& variable = bindings_[decl].lowered;
  if (!exists(variable.value())) {
    Value initializer = Value::None;
    if (space == Space::Private) {
      const ExprId given = tree_[decl].initializer;
      initializer = exists(given) ? valueOf(given) : build_.zero(info.type);
    }
    if (type.kind == TypeKind::Buffer && type.sizing != Sizing::Runtime) {
      build_.program.lengths[index(info.type)] =
          static_cast<u32>(roundUp(ir::kWordBytes, specialization_.countOf(info.type)) / ir::kWordBytes);
    } else if (type.sizing == Sizing::Override) {
      build_.program.lengths[index(info.type)] = specialization_.countOf(info.type);
    }
    const GlobalInfo& global = module_.globals[info.global];
    variable = build_.newValue();
    build_.program.variables.push(
        {variable.value(), info.type, space, info.access, initializer, global.group, global.binding});
    nameForDebugging(variable.value(), decl);
  }
  return wholeVariable(variable.value(), info.type, space);
}

UMBER_NOINLINE PlaceId Lowering::newLocal(TypeId type) {
  return wholeVariable(locals_.push({build_.newValue(), type, Space::Function}).id, type, Space::Function);
}

UMBER_COLD Value Lowering::newPrivate(TypeId type, Value initializer) {
  return build_.program.variables
      .push({build_.newValue(), type, Space::Private, Access::ReadWrite, initializer, 0, 0})
      .id;
}

UMBER_COLD PlaceId Lowering::privateScalar(Value& variable, TypeId type) {
  if (!exists(variable)) variable = newPrivate(type, build_.zero(type));
  return wholeVariable(variable, type, Space::Private);
}

// A value that holds an array goes into memory here, once, rather than at each index into it.
UMBER_HOT void Lowering::bindValue(DeclId decl, Value value) {
  const TypeId type = module_.decls[decl].type;
  bindings_[decl].lowered = types_[type].is(Trait::HasArray) ? Lowered(spill(type, value)) : Lowered(value);
}

UMBER_COLD void Lowering::addName(Value value, DeclId decl) {
  build_.program.names.push({value, module_.nameOf(decl), tree_[decl].nameSpan});
}

UMBER_COLD void Lowering::addLine(const Span& span) {
  if (markStatement(span)) return;
  const Position position = lines_.positionOf(span.start);
  build_.line({position.line, position.column});
}

}  // namespace umber
