#include "lower/lowering.h"

namespace umber {

using ir::Value;

namespace {

// Targets limit nesting, so a chain of `else if`s that would open more than this many is made flat.
constexpr u32 kMostOpenElses = 64;

}  // namespace

bool Lowering::lowerBlock(const Stmt& block) {
  for (StmtId id = block.body; exists(id) && !isOverLimit(); id = tree_[id].next) {
    const bool jumped = lowerStatement(tree_[id]);
    if (jumped || !module_.behaviors[id].has(Behavior::Next)) return jumped;
  }
  return false;
}

bool Lowering::lowerStatement(const Stmt& stmt) {
  if (options_.debug && stmt.kind != StmtKind::Block) markLine(stmt.span);
  switch (stmt.kind) {
    case StmtKind::Block: return lowerBlock(stmt);
    case StmtKind::Declare: lowerDeclaration(stmt.decl()); break;
    case StmtKind::Assign:
    case StmtKind::Compound:
    case StmtKind::Increment:
    case StmtKind::Decrement: lowerAssignment(stmt); break;
    case StmtKind::Phony:
    case StmtKind::Call: evaluate(stmt.value); break;
    case StmtKind::If: lowerIf(stmt); break;
    case StmtKind::Switch: lowerSwitch(stmt); break;
    case StmtKind::Loop:
    case StmtKind::For:
    case StmtKind::While: lowerLoop(stmt); break;
    case StmtKind::Discard: lowerDiscard(); break;
    case StmtKind::Break: build_.mark(Op::Break); return true;
    case StmtKind::Continue: build_.mark(Op::Continue); return true;
    case StmtKind::Return:
      returnValue(typeOf(stmt.value), exists(stmt.value) ? evaluateToValue(stmt.value) : Value::None);
      return true;
    case StmtKind::BreakIf:  // Its loop evaluates it.
    case StmtKind::Case:
    case StmtKind::Error: break;
  }
  return false;
}

UMBER_HOT void Lowering::lowerDeclaration(DeclId decl) {
  const DeclKind kind = tree_[decl].kind;
  const ExprId initializer = tree_[decl].initializer;
  const TypeId id = module_.decls[decl].type;
  Lowered& binding = bindings_[decl].lowered;
  if (kind == DeclKind::Var) {
    const PlaceId place = spill(id, exists(initializer) ? evaluateToValue(initializer) : build_.zero(id));
    nameForDebugging(places_[place].variable, decl);
    binding = place;
  }
  if (kind != DeclKind::Let) return;

  const Type& type = types_[id];
  const Constant* constant = constantOf(initializer);
  const u32 firstNewValue = build_.program.valueCount;
  evaluate(initializer);
  if (type.isPointerOrHandle()) {
    binding = placeOf(initializer);
    return;
  }
  Value value = operand(initializer);
  if (options_.debug) {
    const bool isNew = !constant && index(value) >= firstNewValue;
    value = namedLet(decl, value, isNew);
    if (isNew) addName(value, decl);
  }
  if (constant && type.is(Trait::HasArray)) {
    binding = constantTable(id, value);
  } else {
    bindValue(decl, value);
  }
}

// The target is evaluated once, and before the value.
UMBER_HOT void Lowering::lowerAssignment(const Stmt& stmt) {
  const ExprInfo& target = exprs_[stmt.target()];
  evaluate(stmt.target());
  const PlaceId place = placeOf(stmt.target());
  Value value;
  if (stmt.kind == StmtKind::Assign) {
    value = evaluateToValue(stmt.value);
  } else if (stmt.kind == StmtKind::Compound) {
    // The target is the left operand of the value.
    results_[index(stmt.target())] = applyLoadRule(place, stmt.target());
    evaluate(tree_[tree_[stmt.value].right()].first, stmt.value);
    value = valueOf(stmt.value);
  } else {
    const Value old = applyLoadRule(place, stmt.target());
    const Op op = stmt.kind == StmtKind::Increment ? Op::Add : Op::Subtract;
    value = build_.add(op, target.type, old, build_.scalar(target.type, 1));
  }

  const bool isMasked = beginVisibleWrite(places_[place].space);
  if (target.category != Category::SwizzleView) {
    store(place, value);
  } else {
    // One store for each component, because other invocations may own the rest.
    const Swizzle swizzle = module_.swizzleOf(stmt.target());
    for (u32 i = 0; i < swizzle.size; i++) {
      const PlaceId component = partOf(place, swizzle[i]);
      store(component, swizzle.size == 1 ? value : build_.extract(places_[component].type, value, i));
    }
  }
  if (isMasked) build_.mark(Op::EndIf);
}

void Lowering::lowerIf(const Stmt& first) {
  u32 elseIfs = 0;
  for (StmtId id = first.other; tree_[id].kind == StmtKind::If; id = tree_[id].other) elseIfs++;
  if (elseIfs != 0 && openElses_ + elseIfs > kMostOpenElses) return lowerFlatChain(first);

  openElses_ += elseIfs;
  const Stmt* link = &first;
  for (; link->kind == StmtKind::If; link = &tree_[link->other]) {
    if (link != &first) markLine(link->span);
    build_.mark(Op::If, evaluateToValue(link->value));
    lowerBlock(tree_[link->body]);
    if (exists(link->other)) build_.mark(Op::Else);
  }
  if (link->kind == StmtKind::Block) lowerBlock(*link);
  for (u32 i = 0; i <= elseIfs; i++) build_.mark(Op::EndIf);
  openElses_ -= elseIfs;
}

// Each link runs only if a flag says that none before it has.
UMBER_COLD void Lowering::lowerFlatChain(const Stmt& first) {
  const PlaceId undecided = spill(kBool, build_.scalar(kBool, 1));
  const Stmt* link = &first;
  for (; link->kind == StmtKind::If; link = &tree_[link->other]) {
    build_.mark(Op::If, load(undecided));
    markLine(link->span);
    build_.mark(Op::If, evaluateToValue(link->value));
    store(undecided, build_.scalar(kBool, 0));
    lowerBlock(tree_[link->body]);
    build_.mark(Op::EndIf);
    build_.mark(Op::EndIf);
  }
  if (link->kind != StmtKind::Block) return;
  build_.mark(Op::If, load(undecided));
  lowerBlock(*link);
  build_.mark(Op::EndIf);
}

UMBER_COLD void Lowering::lowerSwitch(const Stmt& stmt) {
  const Value selector = evaluateToValue(stmt.value);
  const StmtId firstCase = tree_[stmt.body].body;
  Vec<ir::CaseLabel> labels;
  u32 caseCount = 0;
  u32 defaultCase = 0;
  for (StmtId id = firstCase; exists(id); id = tree_[id].next, caseCount++) {
    for (const ExprId value : tree_[id].selectors) {
      if (exists(value)) {
        labels.push({static_cast<u32>(constantOf(value)->asInteger()), caseCount});
      } else {
        defaultCase = caseCount;
      }
    }
  }
  build_.switchOn(selector, caseCount, defaultCase, labels);

  for (StmtId id = firstCase; exists(id); id = tree_[id].next) {
    build_.mark(Op::Case);
    lowerBlock(tree_[tree_[id].body]);
  }
  build_.mark(Op::EndSwitch);
}

UMBER_NOINLINE void Lowering::returnValue(TypeId type, Value value) {
  returnCount_++;
  if (!entryPoint_) return build_.mark(Op::Return, value);
  if (mayBeDiscarded_) killIfDiscarded();
  if (exists(value)) writeOutputs(type, value);
  build_.mark(Op::Return);
}

}  // namespace umber
