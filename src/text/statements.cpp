// Statements and control flow. Each function that writes a construct returns the step that ends it.
#include "text/writer.h"

namespace umber::text {

bool Writer::writeSteps(u32 first, u32 end) {
  bool jumps = false;
  for (u32 at = first; at < end && !isFull(); at++) {
    const Step& step = plan_.steps[at];
    if (!step.isHidden) {
      jumps = ir::isJump(step.instruction.op());
      at = writeStep(at);
    } else if (step.instruction.op() == Op::Source) {
      noteSources(at, at + 1);
    }
  }
  return jumps;
}

void Writer::noteSources(u32 first, u32 end) {
  for (u32 at = first; at < end; at++) {
    const Instruction instruction = plan_.steps[at].instruction;
    if (instruction.op() != Op::Source) continue;
    const ir::SourceOperands mark = ir::SourceOperands::of(instruction);
    if (mark.isStatement) source_ = mark.span;
  }
}

u32 Writer::writeStep(u32 at) {
  const Instruction instruction = plan_.steps[at].instruction;
  step_ = at;
  switch (instruction.op()) {
    case Op::If: return writeIf(at);
    case Op::Loop: return writeLoop(at, kNoStep);
    case Op::Switch: return writeSwitch(at);
    case Op::While: writeBreakIf(instruction.value(0), true); break;
    case Op::Break: printLine("break;"); break;
    case Op::Continue: writeContinue(); break;
    case Op::Kill:
    case Op::Demote: printLine("$;", traits_.discard); break;
    case Op::Return:
      if (function_->function->entryPoint) {
        leaveEntryPoint(at + 1 == function_->endStep);
      } else if (!instruction.values().empty()) {
        writeReturn(instruction.value(0));
      } else if (at + 1 != function_->endStep) {
        printLine("return;");
      }
      break;
    default:
      if (const u32 loop = loopInitializedBy(at); loop != kNoStep) return writeLoop(loop, at);
      writeStatement(instruction);
  }
  return at;
}

void Writer::writeReturn(Value value) { printLine("return $;", value); }

void Writer::writeStatement(Instruction instruction) {
  beginLine();
  writeDefinition(instruction);
  out_.addPair(';', '\n');
}

// The instruction of the current step, with what it declares, but without a semicolon.
void Writer::writeDefinition(Instruction instruction) {
  const ValueInfo& result = info(instruction.result());
  if (plan_.steps[step_].declares) {
    const ir::PlaceOperands place = ir::PlaceOperands::of(instruction);
    writeDefinedName(place.variable);
    out_.add(" = ");
    writeValue(place.values[0]);
    return;
  }
  const bool isWanted = result.uses != 0 || !result.name.empty() || instruction.op() == Op::EndIf;
  if (exists(instruction.result()) && isWanted) {
    writeDefinedName(instruction.result());
    out_.addOften(" = ");
  }
  writeOperation(instruction);
}

void Writer::writeDefinedName(Value value) {
  const ValueInfo& defined = info(value);
  if (defined.isHoisted) {
    out_.add(defined.name);
    return;
  }
  Str wanted = defined.name;
  if (wanted.empty()) {
    const bool isIndex =
        defined.type == kU32 && (defined.role == Role::Local || defined.instruction().op() == Op::Min);
    wanted = isIndex ? "index" : "tmp";
    if (types_[defined.type].kind == TypeKind::Struct) wanted = "result";
  }
  // The type comes first, so that the value cannot take its name.
  if (types_[defined.type].kind == TypeKind::Struct) typeName(defined.type);
  setName(value, namer_.local(wanted));
  writeDeclarator(defined.type, defined.name);
}

u32 Writer::writeIf(u32 at) {
  const auto endOf = [&](u32 start) {
    const u32 next = plan_.steps[start].next;
    return plan_.steps[next].instruction.op() == Op::Else ? plan_.steps[next].next : next;
  };
  const u32 end = endOf(at);
  const Instruction closer = plan_.steps[end].instruction;
  if (exists(closer.result())) {
    beginLine();
    writeDefinedName(closer.result());
    print(" = $;\n", closer.value(1));
  }

  beginLine();
  for (u32 link = at;;) {
    const Span source = source_;
    const u32 next = plan_.steps[link].next;
    step_ = link;
    print("if ($)", plan_.steps[link].instruction.value(0));
    u32 scope = openBlock();
    writeSteps(link + 1, next);
    if (exists(closer.result())) printLine("$ = $;", closer.result(), closer.value(0));
    source_ = source;

    const u32 linkEnd = endOf(link);
    const u32 first = next == linkEnd ? linkEnd : plan_.visibleFrom(next + 1);
    if (first == linkEnd) {
      closeBlock(scope);
      return end;
    }
    const bool isElseIf = plan_.steps[first].instruction.op() == Op::If &&
                          !exists(plan_.steps[endOf(first)].instruction.result()) &&
                          plan_.visibleFrom(endOf(first) + 1) == linkEnd;
    if (isElseIf) {
      noteSources(next, first);
      closeBlock(scope, " else ");
      link = first;
      continue;
    }
    closeBlock(scope, " else");
    scope = openBlock();
    writeSteps(next + 1, linkEnd);
    source_ = source;
    closeBlock(scope);
    return end;
  }
}

// Whether the continuing part fits in the header of a `for`.
bool Writer::isForLoop(u32 loop) const {
  const u32 continuing = plan_.steps[loop].next;
  const u32 end = plan_.steps[continuing].next;
  if (plan_.steps[loop].continuesInBody || !plan_.steps[end].instruction.values().empty()) return false;
  const u32 first = plan_.visibleFrom(continuing + 1);
  for (u32 at = first; at != end; at = plan_.visibleFrom(at + 1)) {
    const Step& step = plan_.steps[at];
    const ValueInfo& result = info(step.instruction.result());
    const bool isCall = step.instruction.op() == Op::Call && result.uses == 0 && result.name.empty();
    if (!isCall && (step.instruction.op() != Op::Store || step.declares)) return false;
    if (!namingOf(step.instruction).empty()) return false;
    // WebGL allows no array, and no call without a result, beside a comma.
    if (plan_.visibleFrom(first + 1) != end && !types_[step.instruction.type()].hasLanes()) return false;
  }
  return true;
}

// The `for` loop that follows a declaration, if it updates that variable and holds all of its uses.
u32 Writer::loopInitializedBy(u32 store) const {
  if (!plan_.steps[store].declares) return kNoStep;
  const u32 loop = plan_.visibleFrom(store + 1);
  if (plan_.steps[loop].instruction.op() != Op::Loop || !isForLoop(loop)) return kNoStep;
  const ValueInfo& variable = info(ir::PlaceOperands::of(plan_.steps[store].instruction).variable);
  const u32 continuing = plan_.steps[loop].next;
  const bool endsInUpdate = variable.lastUse > continuing && variable.lastUse < plan_.steps[continuing].next;
  return endsInUpdate && types_[variable.type].hasLanes() ? loop : kNoStep;
}

// A continuing part that fits no header follows the body. If a `continue` would skip it there, it opens
// every turn but the first instead. No form repeats any code.
u32 Writer::writeLoop(u32 at, u32 initializer) {
  const Step& loop = plan_.steps[at];
  const u32 continuing = loop.next;
  const bool isFor = isForLoop(at);
  const bool isRotated = !isFor && loop.isContinued;
  const u32 first = plan_.visibleFrom(at + 1);
  const bool hasCondition = !isRotated && plan_.steps[first].instruction.op() == Op::While;
  const Span source = source_;
  const Str outerFlag = continueFlag_;
  continueFlag_ = {};

  const u32 outerScope = namer_.enterScope();
  // The flag outlives the loop, so its name stays taken.
  const Str flag = isRotated ? namer_.local("continuing") : Str();
  if (isRotated) printLine("bool $ = false;", flag);
  beginLine();
  if (loop.converges) out_.add(traits_.derivativeLoopAttribute);
  writeLoopHeader(hasCondition ? first : kNoStep, initializer, isFor ? continuing : kNoStep);
  const u32 scope = openBlock();
  if (isRotated) {
    beginLine();
    print("if ($)", flag);
    const u32 inner = openBlock();
    writeContinuing(continuing);
    source_ = source;
    closeBlock(inner);
    printLine("$ = true;", flag);
  }
  const bool jumps = writeSteps(hasCondition ? first + 1 : at + 1, continuing);
  if (!isFor && !isRotated && !jumps) writeContinuing(continuing);
  source_ = source;
  closeBlock(isRotated || !traits_.scopesLoopVariable ? scope : outerScope);
  continueFlag_ = outerFlag;
  return plan_.steps[continuing].next;
}

// Each argument is a step, or kNoStep.
void Writer::writeLoopHeader(u32 condition, u32 initializer, u32 continuing) {
  const u32 end = continuing == kNoStep ? kNoStep : plan_.steps[continuing].next;
  const u32 update = continuing == kNoStep ? kNoStep : plan_.visibleFrom(continuing + 1);
  out_.add(update == end ? "while (" : "for (");
  if (initializer != kNoStep) {
    step_ = initializer;
    writeDefinition(plan_.steps[initializer].instruction);
  }
  if (update != end) out_.add(condition != kNoStep ? "; " : ";");
  if (condition != kNoStep) {
    writeValue(plan_.steps[condition].instruction.value(0));
  } else if (update == end) {
    out_.add("true");
  }
  for (u32 at = update; at != end; at = plan_.visibleFrom(at + 1)) {
    out_.add(at == update ? "; " : ", ");
    step_ = at;
    writeOperation(plan_.steps[at].instruction);
  }
  out_.add(')');
}

void Writer::writeContinuing(u32 continuing) {
  const u32 end = plan_.steps[continuing].next;
  writeSteps(continuing + 1, end);
  for (const Value condition : plan_.steps[end].instruction.values()) writeBreakIf(condition, false);
}

void Writer::writeBreakIf(Value condition, bool isNegated) {
  if (info(condition).role == Role::Scalar) {
    if ((info(condition).position == 0) == isNegated) printLine("break;");
    return;
  }
  beginLine();
  out_.add("if (");
  if (isNegated) {
    writeNegation(condition);
  } else {
    writeValue(condition);
  }
  out_.add(") break;\n");
}

u32 Writer::writeSwitch(u32 at) {
  const ir::SwitchOperands operands = ir::SwitchOperands::of(plan_.steps[at].instruction);
  const Span source = source_;
  const Str outerFlag = continueFlag_;
  const bool needsFlag = !traits_.hasSoundSwitch && plan_.steps[at].isContinued;
  const Str flag = continueFlag_ = needsFlag ? namer_.local("continues") : Str();
  if (needsFlag) printLine("bool $ = false;", flag);

  u32 end = plan_.steps[at].next;
  if (traits_.hasSoundSwitch || operands.caseCount > 1) {
    end = writeCases(at);
  } else {
    if (info(operands.selector).isInlined && info(operands.selector).effects.hasAny(kWrites)) {
      printLine("$;", operands.selector);
    }
    beginLine();
    out_.add("do");
    const u32 scope = openBlock();
    writeSteps(end + 1, plan_.steps[end].next);
    end = plan_.steps[end].next;
    source_ = source;
    closeBlock(scope, " while (false);\n");
  }

  continueFlag_ = outerFlag;
  if (needsFlag) {
    beginLine();
    print("if ($)", flag);
    const u32 scope = openBlock();
    writeContinue();
    closeBlock(scope);
  }
  return end;
}

u32 Writer::writeCases(u32 at) {
  const ir::SwitchOperands operands = ir::SwitchOperands::of(plan_.steps[at].instruction);
  const Span source = source_;
  beginLine();
  print("switch ($)", operands.selector);
  const u32 outerScope = openBlock();
  u32 start = plan_.steps[at].next;
  for (u32 position = 0, label = 0; position < operands.caseCount; position++) {
    source_ = source;
    beginLine();
    const u32 lineStart = out_.size();
    for (; label < operands.labelCount() && operands.label(label).target == position; label++) {
      out_.add(out_.size() == lineStart ? "case " : " case ");
      writeLiteral(typeOf(operands.selector), operands.label(label).bits);
      out_.add(':');
    }
    if (position == operands.defaultCase) out_.add(out_.size() == lineStart ? "default:" : " default:");
    const u32 scope = openBlock();
    const u32 end = plan_.steps[start].next;
    if (!writeSteps(start + 1, end)) printLine("break;");
    source_ = source;
    closeBlock(scope);
    start = end;
  }
  closeBlock(outerScope);
  return start;
}

void Writer::writeContinue() {
  if (continueFlag_.empty()) return printLine("continue;");
  printLine("$ = true;", continueFlag_);
  printLine("break;");
}

}  // namespace umber::text
