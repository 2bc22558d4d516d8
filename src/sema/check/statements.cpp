// Control flow, and each statement's behavior. #statements, #behaviors
#include "sema/check/checker.h"

namespace umber {

namespace {

// The first `continue` in these statements that is not in a loop of its own.
UMBER_COLD StmtId firstContinue(const Tree& tree, StmtId first) {
  for (StmtId id = first; exists(id); id = tree[id].next) {
    const StmtKind kind = tree[id].kind;
    if (kind == StmtKind::Continue) return id;
    if (kind == StmtKind::Loop || kind == StmtKind::For || kind == StmtKind::While) continue;
    for (StmtId clause = id; exists(clause); clause = tree[clause].other) {
      if (const StmtId found = firstContinue(tree, tree[clause].body); exists(found)) return found;
    }
  }
  return StmtId::None;
}

}  // namespace

void Checker::checkBody(GlobalId id) {
  const Global& global = tree_[id];
  if (!exists(global.body)) return;
  const Flow flow = checkStatement(global.body, {});
  const TypeId result = info(global.decl).type;
  if (!flow.behaviors.has(Behavior::Next) || result == TypeId::Void || result == TypeId::Error ||
      isGuessed(flow))
    return;
  error(Code::MissingReturn, tree_[global.decl].nameSpan,
        "'{}' must return '{}', but can reach its end without a 'return'", global.decl, result)
      .note(tree_.tokens.before(tree_[global.body].span.end)->span, "it ends here");
}

Checker::Flow Checker::checkStatement(StmtId id, const Enclosing& enclosing) {
  const Stmt& stmt = tree_[id];
  if (!stmt.attributes.empty()) checkAttributes(stmt.attributes, AttributeKind::Diagnostic, "a statement");
  Flow flow;
  switch (stmt.kind) {
    case StmtKind::Error:
      if (exists(stmt.value)) checkExpression(stmt.value);
      flow.isGuessed = true;
      break;
    case StmtKind::Block: flow = checkBlock(stmt, enclosing); break;
    case StmtKind::Declare: checkDeclaration(stmt.decl()); break;
    case StmtKind::Assign:
    case StmtKind::Compound: checkAssignment(stmt); break;
    case StmtKind::Phony: checkPhony(stmt.value); break;
    case StmtKind::Increment:
    case StmtKind::Decrement: checkIncrement(stmt); break;
    case StmtKind::Call: flow = checkCallStatement(stmt); break;
    case StmtKind::If: flow = checkIf(id, enclosing); break;
    case StmtKind::Switch: flow = checkSwitch(stmt, enclosing); break;
    case StmtKind::Case: flow = exists(stmt.body) ? checkStatement(stmt.body, enclosing) : flow; break;
    case StmtKind::Loop:
    case StmtKind::For:
    case StmtKind::While: flow = checkLoop(stmt, enclosing); break;
    case StmtKind::Break:
    case StmtKind::Continue:
    case StmtKind::Return: flow = checkJump(stmt, enclosing); break;
    case StmtKind::BreakIf:
      checkCondition(stmt.value);
      flow.behaviors.add(Behavior::Break);
      break;
    case StmtKind::Discard:
      module_.census.hasDiscard = true;
      addStageBoundUse(stmt.span, Stage::Fragment, ExprId::None);
      break;
  }
  module_.behaviors[id] = flow.behaviors;
  return flow;
}

UMBER_HOT Checker::Flow Checker::checkBlock(const Stmt& block, const Enclosing& enclosing) {
  Flow flow;
  bool warned = false;
  for (StmtId id = block.body; exists(id); id = tree_[id].next) {
    const Flow next = checkStatement(id, enclosing);
    flow.isGuessed |= next.isGuessed;
    if (flow.behaviors.has(Behavior::Next)) {
      flow.behaviors = (flow.behaviors - Behavior::Next) | next.behaviors;
    } else if (!warned && !isGuessed(flow)) {
      warned = true;
      diagnostics_.report(Severity::Warning, Code::UnreachableCode, tree_[id].span,
                          "this statement can never run");
    }
  }
  return flow;
}

void Checker::checkCondition(ExprId id) {
  if (!exists(id)) return;
  checkExpression(id);
  expect(id, kBool, "a condition must be");
}

// A chain of `else if` is followed in a loop, because it can be as long as the source.
Checker::Flow Checker::checkIf(StmtId id, const Enclosing& enclosing) {
  Vec<StmtId> elseIfs;
  bool hasGuess = false;
  StmtId clause = id;
  for (; exists(clause) && tree_[clause].kind == StmtKind::If; clause = tree_[clause].other) {
    checkCondition(tree_[clause].value);
    hasGuess |= checkStatement(tree_[clause].body, enclosing).isGuessed;
    if (clause != id) elseIfs.push(clause);
  }
  Flow rest = exists(clause) ? checkStatement(clause, enclosing) : Flow();
  while (!elseIfs.empty()) {
    const StmtId elseIf = elseIfs.pop();
    rest.behaviors.add(module_.behaviors[tree_[elseIf].body]);
    module_.behaviors[elseIf] = rest.behaviors;
  }
  return {module_.behaviors[tree_[id].body] | rest.behaviors, hasGuess || rest.isGuessed};
}

// #switch-statement
UMBER_COLD Checker::Flow Checker::checkSwitch(const Stmt& stmt, Enclosing enclosing) {
  const Stmt& body = tree_[stmt.body];
  checkAttributes(body.attributes, AttributeKind::Diagnostic, "a statement");
  Flow flow{{}, !checkSelectors(stmt)};
  enclosing.breakTarget = Enclosing::Kind::Switch;
  for (StmtId clause = body.body; exists(clause); clause = tree_[clause].next) {
    const Flow each = checkStatement(clause, enclosing);
    flow = {flow.behaviors | each.behaviors, flow.isGuessed || each.isGuessed};
  }
  module_.behaviors[stmt.body] = flow.behaviors;
  if (flow.behaviors.has(Behavior::Break) || flow.behaviors.empty())
    flow.behaviors = (flow.behaviors - Behavior::Break) | Behavior::Next;
  return flow;
}

UMBER_COLD bool Checker::checkSelectors(const Stmt& stmt) {
  Vec<ExprId> selectors;
  TypeId common = kAbstractInt;
  const auto admit = [&](ExprId id, Phase latest, const char* what) UMBER_INLINE_LAMBDA {
    checkExpression(id);
    if (!expectInteger(id, latest, what)) return;
    if (common == kAbstractInt) common = info(id).type;
    selectors.push(id);
  };
  if (exists(stmt.value)) admit(stmt.value, Phase::Runtime, "a switch's selector");
  StmtId defaultClause = StmtId::None;
  u32 count = 0;
  for (StmtId clause = tree_[stmt.body].body; exists(clause); clause = tree_[clause].next) {
    count += tree_[clause].selectors.size();
    for (const ExprId selector : tree_[clause].selectors) {
      if (exists(selector)) {
        admit(selector, Phase::Const, "a case's selector");
      } else if (!exists(defaultClause)) {
        defaultClause = clause;
      } else {
        error(Code::InvalidSwitch, tree_[clause].span, "this switch already has a 'default'")
            .note(tree_[defaultClause].span, "the first is here");
      }
    }
  }
  if (count > limits::kCaseSelectors) {
    error(Code::LimitExceeded, firstToken(stmt.span).span, "a switch can have at most {} selectors",
          limits::kCaseSelectors);
  }
  if (!exists(defaultClause) && !tree_[global_].hasSyntaxErrors) {
    // The edit takes in the brace, so that it comes after whatever another fix inserts before that.
    error(Code::InvalidSwitch, firstToken(stmt.span).span, "a switch needs a 'default' clause")
        .fix("add an empty 'default'", tree_.tokens.before(stmt.span.end)->span, "default: {} }")
        .safe();
  }
  common = types_.concretize(common);
  for (const ExprId id : selectors) {
    if (expect(id, common, "like the switch's other selectors, this one must be") || id == stmt.value ||
        !values_[id])
      continue;
    const i64 value = values_[id]->asInteger();
    if (const u32 first = claim(Unique::Selector, index(stmt.body), static_cast<u32>(value), index(id))) {
      error(Code::InvalidSwitch, spanOf(id), "this switch already has a case for {}", value)
          .note(spanOf(static_cast<ExprId>(first)), "the first is here");
    }
  }
  return exists(defaultClause);
}

// `for` and `while` behave as the `loop` that they stand for.
UMBER_COLD Checker::Flow Checker::checkLoop(const Stmt& stmt, Enclosing enclosing) {
  using enum Enclosing::Kind;
  if (stmt.kind == StmtKind::For && exists(stmt.init())) checkStatement(stmt.init(), enclosing);
  checkCondition(stmt.value);
  Flow flow = checkStatement(stmt.body, {Loop, Loop, enclosing.isInContinuing});
  if (exists(stmt.value)) flow.behaviors.add(Behavior::Break);
  if (exists(stmt.other)) {
    const Flow continuing = checkStatement(stmt.other, {Continuing, Continuing, true});
    if (flow.behaviors != Behavior::Return) flow.behaviors.add(continuing.behaviors);
    flow.isGuessed |= continuing.isGuessed;
    if (stmt.kind == StmtKind::Loop) checkContinuingUses(stmt);
  }

  flow.behaviors = (flow.behaviors & Behavior::Return) |
                   (flow.behaviors.has(Behavior::Break) ? Behavior::Next : Behaviors());
  if (!flow.behaviors.empty()) return flow;
  if (!isGuessed(flow)) {
    error(Code::EndlessLoop, firstToken(stmt.span).span,
          "this loop never ends: it needs a 'break' or a 'return' that can be reached");
  }
  return {.isGuessed = true};
}

// #continue-statement
UMBER_COLD void Checker::checkContinuingUses(const Stmt& loop) {
  const StmtId first = firstContinue(tree_, tree_[loop.body].body);
  if (!exists(first)) return;
  const Span jump = tree_[first].span;
  for (StmtId id = tree_[loop.body].body; exists(id); id = tree_[id].next) {
    if (tree_[id].kind != StmtKind::Declare || tree_[id].span.start < jump.end) continue;
    const DeclId decl = tree_[id].decl();
    const Span lastUse = spanOf(info(decl).lastUse);
    if (lastUse.start < tree_[loop.other].span.start) continue;
    noteDeclaration(error(Code::SkippedDeclaration, jump,
                          "this 'continue' skips the declaration of '{}', which 'continuing' uses", decl),
                    decl)
        .note(lastUse, "'{}' is used here", spell(decl));
    return;
  }
}

Checker::Flow Checker::checkJump(const Stmt& stmt, const Enclosing& enclosing) {
  const char* problem = nullptr;
  Behavior behavior = Behavior::Return;
  if (stmt.kind == StmtKind::Return) {
    checkReturn(stmt);
    if (enclosing.isInContinuing) problem = "'return' cannot be inside 'continuing'";
  } else if (stmt.kind == StmtKind::Break) {
    behavior = Behavior::Break;
    if (enclosing.breakTarget == Enclosing::Kind::Nothing) {
      problem = "'break' must be inside a loop or a switch";
    }
    if (enclosing.breakTarget == Enclosing::Kind::Continuing) {
      problem = "'break' cannot leave 'continuing': end it with 'break if'";
    }
  } else {
    behavior = Behavior::Continue;
    if (enclosing.continueTarget == Enclosing::Kind::Nothing) problem = "'continue' must be inside a loop";
    if (enclosing.continueTarget == Enclosing::Kind::Continuing) {
      problem = "'continue' cannot be inside 'continuing'";
    }
  }
  if (!problem) return {behavior};
  error(Code::MisplacedStatement, stmt.span, problem);
  return {.isGuessed = true};
}

void Checker::checkReturn(const Stmt& stmt) {
  const DeclId function = tree_[global_].decl;
  const TypeId result = info(function).type;
  if (!exists(stmt.value)) {
    if (result != TypeId::Void && result != TypeId::Error) {
      error(Code::MissingReturn, stmt.span, "'{}' must return '{}', but this returns nothing", function,
            result);
    }
    return;
  }
  checkExpression(stmt.value);
  if (result != TypeId::Void) {
    expect(stmt.value, info(function).isSuspect ? TypeId::Error : result, "'{}' must return",
           tree_[function].name);
  } else {
    load(stmt.value);
    explain_.undeclaredResult(global_, stmt.value);
  }
}

// #function-call-statement
UMBER_COLD Checker::Flow Checker::checkCallStatement(const Stmt& stmt) {
  const ExprId call = stmt.value;
  checkExpression(call);
  const ExprInfo& result = info(call);
  if (result.category != Category::Value) return {};
  const bool mustUse =
      result.callKind == CallKind::Constructor ||
      (result.callKind == CallKind::Builtin ? infoOf(module_.builtinCalledBy(call)).mustUse
                                            : module_.function(module_.functionCalledBy(call)).mustUse);
  if (!mustUse) return {};
  const bool couldBeReturned =
      !exists(stmt.next) && types_.converts(result.type, module_.infoOf(global_).type);
  explain_.unusedResult(call, couldBeReturned);
  return {.isGuessed = couldBeReturned};
}

}  // namespace umber
