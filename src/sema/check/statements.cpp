// Control flow, and each statement's behavior. #statements, #behaviors
#include "sema/check/checker.h"

namespace umber {

void Checker::checkBody(GlobalId id) {
  const Global& global = tree_[id];
  if (!exists(global.body)) return;
  controlFlowIsBroken_ = global.hasSyntaxErrors;
  const Behaviors behaviors = checkStatement(global.body);
  const TypeId result = module_.decls[global.decl].type;
  if (!behaviors.has(Behavior::Next) || result == TypeId::Void || result == TypeId::Error ||
      controlFlowIsBroken_)
    return;
  const u32 end = tree_[global.body].span.end;
  error(Code::MissingReturn, tree_[global.decl].nameSpan,
        "'{}' must return '{}', but can reach its end without a 'return'", global.decl, result)
      .note({end - 1, end}, "it ends here");
}

Behaviors Checker::checkStatement(StmtId id) {
  const Stmt& stmt = tree_[id];
  if (!stmt.attributes.empty()) checkAttributes(stmt.attributes, AttributeKind::Diagnostic, "a statement");
  Behaviors behaviors = Behavior::Next;
  switch (stmt.kind) {
    case StmtKind::Error:
      if (exists(stmt.value)) checkExpression(stmt.value);
      controlFlowIsBroken_ = true;
      break;
    case StmtKind::Block: behaviors = checkBlock(stmt); break;
    case StmtKind::Declare: checkDeclaration(stmt.decl); break;
    case StmtKind::Assign:
    case StmtKind::Compound: checkAssignment(stmt); break;
    case StmtKind::Phony: checkPhony(stmt.value); break;
    case StmtKind::Increment:
    case StmtKind::Decrement: checkIncrement(stmt); break;
    case StmtKind::Call: checkCallStatement(stmt.value, !exists(stmt.next)); break;
    case StmtKind::If: behaviors = checkIf(id); break;
    case StmtKind::Switch: behaviors = checkSwitch(stmt); break;
    case StmtKind::Case: behaviors = exists(stmt.body) ? checkStatement(stmt.body) : behaviors; break;
    case StmtKind::Loop:
    case StmtKind::For:
    case StmtKind::While: behaviors = checkLoop(stmt); break;
    case StmtKind::Break:
    case StmtKind::Continue:
    case StmtKind::Return: behaviors = checkJump(id); break;
    case StmtKind::BreakIf:
      checkCondition(stmt.value);
      behaviors.add(Behavior::Break);
      break;
    case StmtKind::Discard: stageBoundUses_.push({global_, stmt.span, Stage::Fragment, ExprId::None}); break;
  }
  return module_.behaviors[id] = behaviors;
}

Behaviors Checker::checkBlock(const Stmt& block) {
  Behaviors behaviors = Behavior::Next;
  bool warned = false;
  for (StmtId id = block.body; exists(id); id = tree_[id].next) {
    const Behaviors next = checkStatement(id);
    if (behaviors.has(Behavior::Next)) {
      behaviors = (behaviors - Behavior::Next) | next;
    } else if (!warned && !controlFlowIsBroken_) {
      warned = true;
      diagnostics_.report(Severity::Warning, Code::UnreachableCode, tree_[id].span,
                          "this statement can never run");
    }
  }
  return behaviors;
}

void Checker::checkCondition(ExprId id) {
  if (!exists(id)) return;
  checkExpression(id);
  expect(id, kBool, "a condition must be");
}

Behaviors Checker::checkIf(StmtId id) {
  Vec<StmtId> elseIfs;
  StmtId clause = id;
  for (; exists(clause) && tree_[clause].kind == StmtKind::If; clause = tree_[clause].other) {
    checkCondition(tree_[clause].value);
    module_.behaviors[clause] = checkStatement(tree_[clause].body);
    if (clause != id) elseIfs.push(clause);
  }
  Behaviors rest = exists(clause) ? checkStatement(clause) : Behavior::Next;
  while (!elseIfs.empty()) {
    Behaviors& behaviors = module_.behaviors[elseIfs.pop()];
    behaviors = rest = rest | behaviors;
  }
  return module_.behaviors[id] | rest;
}

// #switch-statement
Behaviors Checker::checkSwitch(const Stmt& stmt) {
  const Stmt& body = tree_[stmt.body];
  checkAttributes(body.attributes, AttributeKind::Diagnostic, "a statement");
  checkSelectors(stmt);
  const Enclosing outer = enclosing_;
  enclosing_.breakTarget = Enclosing::Kind::Switch;
  Behaviors behaviors;
  for (StmtId clause = body.body; exists(clause); clause = tree_[clause].next) {
    behaviors.add(checkStatement(clause));
  }
  enclosing_ = outer;
  module_.behaviors[stmt.body] = behaviors;
  return behaviors.has(Behavior::Break) || behaviors.empty() ? (behaviors - Behavior::Break) | Behavior::Next
                                                             : behaviors;
}

void Checker::checkSelectors(const Stmt& stmt) {
  Vec<ExprId> selectors;
  TypeId common = kAbstractInt;
  const auto admit = [&](ExprId id, Phase latest, Str what) {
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
  const Span keyword{stmt.span.start, stmt.span.start + 6};
  if (count > limits::kCaseSelectors) {
    error(Code::LimitExceeded, keyword, "a switch can have at most {} selectors", limits::kCaseSelectors);
  }
  if (!exists(defaultClause) && !tree_[global_].hasSyntaxErrors) {
    controlFlowIsBroken_ = true;
    error(Code::InvalidSwitch, keyword, "a switch needs a 'default' clause")
        .fix("add an empty 'default'", Span::at(stmt.span.end - 1), "default: {} ");
  }
  common = types_.concretize(common);
  for (const ExprId id : selectors) {
    if (expect(id, common, "like the switch's other selectors, this one must be") || id == stmt.value ||
        !module_.values[id])
      continue;
    const i64 value = module_.values[id]->asInteger();
    if (const u32 first = claim(Unique::Selector, index(stmt.body), static_cast<u32>(value), index(id))) {
      error(Code::InvalidSwitch, spanOf(id), "this switch already has a case for {}", value)
          .note(spanOf(static_cast<ExprId>(first)), "the first is here");
    }
  }
}

// `for` and `while` behave as the `loop` that they stand for.
Behaviors Checker::checkLoop(const Stmt& stmt) {
  if (stmt.kind == StmtKind::For && exists(stmt.init)) checkStatement(stmt.init);
  checkCondition(stmt.value);
  const Enclosing outer = enclosing_;
  StmtId firstContinue = StmtId::None;
  enclosing_ = {Enclosing::Kind::Loop, Enclosing::Kind::Loop, outer.isInContinuing, &firstContinue};
  Behaviors behaviors = checkStatement(stmt.body);
  if (exists(stmt.value)) behaviors.add(Behavior::Break);
  if (exists(stmt.other)) {
    enclosing_ = {Enclosing::Kind::Continuing, Enclosing::Kind::Continuing, true, nullptr};

    const Behaviors continuing = checkStatement(stmt.other);
    if (behaviors != Behavior::Return) behaviors.add(continuing);
    if (stmt.kind == StmtKind::Loop && exists(firstContinue)) checkContinuingUses(stmt, firstContinue);
  }
  enclosing_ = outer;

  const Behaviors result =
      (behaviors & Behavior::Return) | (behaviors.has(Behavior::Break) ? Behavior::Next : Behaviors());
  if (!result.empty()) return result;
  if (!controlFlowIsBroken_) {
    const Span keyword{stmt.span.start, stmt.span.start + (stmt.kind == StmtKind::For ? 3 : 4)};
    error(Code::EndlessLoop, keyword,
          "this loop never ends: it needs a 'break' or a 'return' that can be reached");
  }
  controlFlowIsBroken_ = true;
  return Behavior::Next;
}

// #continue-statement
UMBER_COLD void Checker::checkContinuingUses(const Stmt& loop, StmtId firstContinue) {
  const Span jump = tree_[firstContinue].span;
  for (StmtId id = tree_[loop.body].body; exists(id); id = tree_[id].next) {
    if (tree_[id].kind != StmtKind::Declare || tree_[id].span.start < jump.end) continue;
    const DeclId decl = tree_[id].decl;
    const Span lastUse = spanOf(module_.decls[decl].lastUse);
    if (lastUse.start < tree_[loop.other].span.start) continue;
    noteDeclaration(error(Code::SkippedDeclaration, jump,
                          "this 'continue' skips the declaration of '{}', which 'continuing' uses", decl),
                    decl)
        .note(lastUse, "'{}' is used here", spell(decl));
    return;
  }
}

Behaviors Checker::checkJump(StmtId id) {
  const Stmt& stmt = tree_[id];
  const char* problem = nullptr;
  Behavior behavior = Behavior::Return;
  if (stmt.kind == StmtKind::Return) {
    checkReturn(stmt);
    if (enclosing_.isInContinuing) problem = "'return' cannot be inside 'continuing'";
  } else if (stmt.kind == StmtKind::Break) {
    behavior = Behavior::Break;
    if (enclosing_.breakTarget == Enclosing::Kind::Nothing) {
      problem = "'break' must be inside a loop or a switch";
    }
    if (enclosing_.breakTarget == Enclosing::Kind::Continuing) {
      problem = "'break' cannot leave 'continuing': end it with 'break if'";
    }
  } else {
    behavior = Behavior::Continue;
    if (enclosing_.continueTarget == Enclosing::Kind::Nothing) problem = "'continue' must be inside a loop";
    if (enclosing_.continueTarget == Enclosing::Kind::Continuing) {
      problem = "'continue' cannot be inside 'continuing'";
    }
    if (!problem && !exists(*enclosing_.firstContinue)) *enclosing_.firstContinue = id;
  }
  if (!problem) return behavior;
  error(Code::MisplacedStatement, stmt.span, problem);
  controlFlowIsBroken_ = true;
  return Behavior::Next;
}

void Checker::checkReturn(const Stmt& stmt) {
  const DeclId function = tree_[global_].decl;
  const TypeId result = module_.decls[function].type;
  if (!exists(stmt.value)) {
    if (result != TypeId::Void && result != TypeId::Error) {
      error(Code::MissingReturn, stmt.span, "'{}' must return '{}', but this returns nothing", function,
            result);
    }
    return;
  }
  checkExpression(stmt.value);
  if (result != TypeId::Void) {
    expect(stmt.value, result, "'{}' must return", tree_[function].name);
    return;
  }
  const TypeId type = types_.concretize(load(stmt.value));
  if (type == TypeId::Error || !isFirstComplaintAbout(function)) return;
  Diagnostic& diagnostic = error(Code::TypeMismatch, spanOf(stmt.value),
                                 "'{}' declares no return type, but this returns '{}'", function, type);
  const Stmt& body = tree_[tree_[global_].body];
  if (tree_[function].attributes.empty() && body.attributes.empty() && types_[type].hasLanes()) {
    diagnostic.fix(format("add '-> {}'", spell(type)), Span::at(body.span.start),
                   format("-> {} ", spell(type)));
  }
}

// #function-call-statement
void Checker::checkCallStatement(ExprId call, bool endsBlock) {
  checkExpression(call);
  const ExprInfo& result = info(call);
  if (result.category != Category::Value) return;
  const bool mustUse = result.callKind == CallKind::Constructor ||
                       (result.callKind == CallKind::Builtin ? infoOf(builtinOf(result.overload)).mustUse
                                                             : module_.function(result.function).mustUse);
  if (!mustUse) return;
  Diagnostic& diagnostic =
      error(Code::UnusedResult, spanOf(call), "the result of '{}' must be used", tree_[call].left);
  const Span start = Span::at(spanOf(call).start);
  if (endsBlock && types_.converts(result.type, module_.infoOf(global_).type)) {
    controlFlowIsBroken_ = true;
    diagnostic.fix("return it", start, "return ");
  }
  diagnostic.fix("drop it on purpose with '_ ='", start, "_ = ");
}

}  // namespace umber
