// #statements
#include "syntax/repair/repairs.h"

namespace umber {
namespace {

// Whether an identifier that comes next may be something else than the start of an assignment.
bool isAtOddWord(const Parser& p) { return p.is(Tok::Identifier) && !kAfterTarget.has(p.peek()); }

// variable_or_value_statement or const_assert, and the ';'
void parseLocalDeclaration(Parser& p, StmtId id) {
  Decl decl;
  parseValueDeclaration(p, decl);
  p.tree.declareLocal(id, decl);
}

// The node `target op value` of a compound assignment, whose value is the last expression.
ExprId addCompoundOperation(Parser& p, Mark start, ExprId target, Builtin op) {
  const ExprId value = p.tree.lastExpr();
  Expr& operation = p.addExpr(ExprKind::Binary, start);
  operation.op = op;
  operation.storedLeft = target;
  operation.storedRight = value;
  return p.tree.lastExpr();
}

// variable_updating_statement or func_call_statement
void parseUpdateOrCall(Parser& p, Stmt& stmt) {
  if (p.accept(Tok::Underscore)) {
    expect(p, Tok::Equal);
    stmt.kind = StmtKind::Phony;
    stmt.value = parseExpression(p);
    return;
  }
  if (p.isAny({Tok::PlusPlus, Tok::MinusMinus})) return repair::prefixIncrement(p, stmt);

  const Mark start = p.mark();
  const bool startsWithName = p.is(Tok::Identifier);
  // Any unary expression that lhs_expression does not allow is also no reference.
  parseUnary(p);
  const ExprId target = p.tree.lastExpr();
  if (p.accept(Tok::Equal)) {
    stmt.kind = StmtKind::Assign;
    stmt.storedTarget = target;
    stmt.value = parseExpression(p);
  } else if (p.is(Tok::CompoundAssign)) {
    const Builtin op = p.take()->op;
    parseExpression(p);
    stmt.kind = StmtKind::Compound;
    stmt.storedTarget = target;
    stmt.value = addCompoundOperation(p, start, target, op);
  } else if (p.isAny({Tok::PlusPlus, Tok::MinusMinus})) {
    stmt.kind = p.take()->kind == Tok::PlusPlus ? StmtKind::Increment : StmtKind::Decrement;
    stmt.storedTarget = target;
  } else {
    const bool isCall = startsWithName && p.tree[target].kind == ExprKind::Call && !p.isAny(kAfterOperand);
    const bool isTail = p.returnsValue && p.depth == 1 && p.is(Tok::RightBrace);  // As Rust returns a value.
    if (!isCall || isTail) return repair::expressionStatement(p, start);
    stmt.kind = StmtKind::Call;
    stmt.value = target;
  }
}

// A statement that has no body and declares nothing, without its ';'
void parseSimpleStatement(Parser& p, Stmt& stmt, BlockKind within) {
  if (p.accept(Tok::Return)) {
    stmt.kind = StmtKind::Return;
    if (!p.isAny(kStatementKeywords | Tok::Semicolon | Tok::RightBrace)) stmt.value = parseExpression(p);
  } else if (p.accept(Tok::Break)) {
    stmt.kind = p.accept(Tok::If) ? StmtKind::BreakIf : StmtKind::Break;
    if (stmt.kind == StmtKind::Break) return;
    stmt.value = parseExpression(p);
    const bool isLast = p.is(Tok::Semicolon) && p.peek() == Tok::RightBrace;
    if (within != BlockKind::Continuing || !isLast) repair::breakIf(p, within);
  } else if (p.accept(Tok::Continue)) {
    stmt.kind = StmtKind::Continue;
  } else if (p.accept(Tok::Discard)) {
    stmt.kind = StmtKind::Discard;
  } else if (p.isAny(kKeywordKinds - kExpressionStarts)) {
    repair::misplacedKeyword(p);
  } else {
    parseUpdateOrCall(p, stmt);
  }
}

// The expression between a keyword and its body
ExprId parseCondition(Parser& p, const Token* keyword) {
  const Mark start = p.mark();
  p.beginStatementAt(keyword);
  ExprId condition = parseExpression(p);
  if (!p.is(Tok::LeftBrace)) repair::endOfHeader(p);
  if (p.errors.damaged) condition = repair::addError(p, start);
  recover(p, keyword, Resume::Header);
  return condition;
}

// Fills in a statement that has a body, once its parts have been read.
Stmt& completeControl(Parser& p, StmtId id, StmtKind kind, ExprId value, StmtId body) {
  Stmt& stmt = p.tree.stmts[id];
  stmt.kind = kind;
  stmt.value = value;
  stmt.body = body;
  return stmt;
}

// if_statement. A loop reads the chain, which can be as long as the source.
void parseIf(Parser& p, StmtId outermost) {
  const Token* keyword = p.take();
  for (StmtId id = outermost;;) {
    const ExprId condition = parseCondition(p, keyword);
    completeControl(p, id, StmtKind::If, condition, parseBlock(p, keyword, BlockKind::Branch));
    if (isAtOddWord(p) || (p.isAny({Tok::Semicolon, Tok::RightBrace}) && p.peek() == Tok::Else))
      repair::elseKeyword(p);
    if (!p.is(Tok::Else)) break;
    keyword = p.take();
    if (!p.isAny({Tok::If, Tok::LeftBrace})) repair::afterElse(p);
    const bool isElseIf = p.is(Tok::If);
    const StmtId other = isElseIf ? p.addStatement(StmtKind::If) : parseBlock(p, keyword, BlockKind::Branch);
    id = p.tree.stmts[id].other = other;
    if (!isElseIf) break;
    p.take();
  }
  // Every link of the chain ends where the last does.
  for (StmtId id = outermost; p.tree[id].kind == StmtKind::If; id = p.tree[id].other) {
    p.tree.stmts[id].span.end = p.previous()->span.end;
  }
}

// 'case' case_selectors or 'default'
UMBER_COLD Slice<const ExprId> parseSelectors(Parser& p) {
  const u32 list = p.tree.exprLists.open();
  if (p.accept(Tok::Default)) {
    p.tree.exprLists.push(ExprId::None);
  } else {
    p.accept(Tok::Case);
    do {
      p.tree.exprLists.push(p.accept(Tok::Default) ? ExprId::None : parseExpression(p));
    } while ((p.accept(Tok::Comma) && !p.isAny({Tok::Colon, Tok::LeftBrace, Tok::At})) ||
             (p.is(Tok::Colon) && p.peek() != Tok::LeftBrace && repair::stackedCase(p)));
  }
  return p.tree.exprLists.close(list);
}

// switch_clause
UMBER_COLD StmtId parseClause(Parser& p, u32& selectorCount) {
  const Token* const keyword = p.statementStart();
  const StmtId id = p.addStatement(StmtKind::Case);
  const Slice<const ExprId> selectors = parseSelectors(p);
  checkLimit(p, selectorCount += selectors.size(), limits::kCaseSelectors, "case selectors");
  p.accept(Tok::Colon) ? recover(p, keyword, Resume::Header) : endHeader(p, keyword);
  Stmt& clause =
      completeControl(p, id, StmtKind::Case, ExprId::None, parseBlock(p, keyword, BlockKind::Case));
  clause.selectors = selectors;
  clause.span = p.spanFrom(keyword);
  return id;
}

// switch_statement
UMBER_COLD void parseSwitch(Parser& p, StmtId id) {
  const Token* const keyword = p.take();
  const ExprId selector = parseCondition(p, keyword);
  const Attributes attributes = parseAttributes(p);
  const StmtId block = p.addStatement(StmtKind::Block);
  const Token* const opener = p.at();
  if (!p.accept(Tok::LeftBrace)) repair::missingOpeningBrace(p);
  const Token* const firstInside = p.at();
  u32 selectorCount = 0;
  for (StmtId last = StmtId::None; !(p.braces.isEven() && p.is(Tok::RightBrace));) {
    const bool isClause = p.isAny({Tok::Case, Tok::Default});
    if (!(isClause && p.braces.isEven()) && repair::endsBlock(p, keyword, firstInside)) break;
    p.beginStatement();
    if (p.isAny({Tok::Case, Tok::Default}) || repair::clauseKeyword(p, keyword)) {
      last = p.tree.append(block, last, parseClause(p, selectorCount));
    }
  }
  if (selectorCount == 0) repair::emptySwitch(p, keyword, firstInside);
  closeBraces(p, keyword, opener);
  p.tree.stmts[block].attributes = attributes;
  p.tree.stmts[block].span = p.spanFrom(opener);
  completeControl(p, id, StmtKind::Switch, selector, block);
}

// Stores a statement that began at `start`, once all that belongs to it has been read.
void storeSimpleStatement(Parser& p, StmtId id, const Stmt& stmt, Mark start) {
  p.tree.stmts[id] = stmt;
  if (p.errors.damaged) repair::abandonStatement(p, id, start);
}

// for_update, or a for_init that declares nothing with its ';'
UMBER_COLD void parseForAction(Parser& p, StmtId id, bool isInit) {
  const Mark start = p.mark();
  Stmt stmt;
  parseUpdateOrCall(p, stmt);
  stmt.span = p.spanFrom(start.token);
  if (isInit) expect(p, Tok::Semicolon);
  storeSimpleStatement(p, id, stmt, start);
}

// for_init ';'
UMBER_COLD StmtId parseForInit(Parser& p) {
  const StmtId id = p.addStatement(StmtKind::Error);
  if (isAtOddWord(p) && repair::statement(p, id)) return id;
  p.isAny(kLocalKeywords - Tok::ConstAssert) ? parseLocalDeclaration(p, id) : parseForAction(p, id, true);
  return id;
}

// for_statement
UMBER_COLD void parseFor(Parser& p, StmtId id) {
  const Token* const keyword = p.take();
  const u32 scope = p.tree.openScope();
  const bool hasParentheses = p.accept(Tok::LeftParen) || repair::forHeader(p);
  const StmtId init = p.accept(Tok::Semicolon) ? StmtId::None : parseForInit(p);
  const ExprId condition = p.is(Tok::Semicolon) ? ExprId::None : parseExpression(p);
  expect(p, Tok::Semicolon);
  const StmtId update =
      p.isAny({Tok::RightParen, Tok::LeftBrace}) ? StmtId::None : p.addStatement(StmtKind::Error);
  if (exists(update)) parseForAction(p, update, false);
  if (hasParentheses) expect(p, Tok::RightParen);
  endHeader(p, keyword);
  Stmt& stmt = completeControl(p, id, StmtKind::For, condition, parseBlock(p, keyword, BlockKind::Branch));
  stmt.storedInit = init;
  stmt.other = update;
  p.tree.closeScope(scope, id, p.previous()->span.end);
}

// while_statement
UMBER_COLD void parseWhile(Parser& p, StmtId id) {
  const Token* const keyword = p.take();
  const ExprId condition = parseCondition(p, keyword);
  completeControl(p, id, StmtKind::While, condition, parseBlock(p, keyword, BlockKind::Branch));
}

// loop_statement
UMBER_COLD void parseLoop(Parser& p, StmtId id) {
  completeControl(p, id, StmtKind::Loop, ExprId::None, parseBlock(p, p.take(), BlockKind::Loop, id));
}

// statement* continuing_statement?, up to the closing brace
void parseStatements(Parser& p, StmtId block, const Token* owner, BlockKind kind, StmtId loop) {
  constexpr TokSet kMayEndBlock{Tok::End, Tok::Fn, Tok::Struct, Tok::At};
  const Token* const firstInside = p.at();
  for (StmtId last = StmtId::None; !(p.braces.isEven() && p.is(Tok::RightBrace));) {
    if ((!p.braces.isEven() || p.isAny(kMayEndBlock)) && repair::endsBlock(p, owner, firstInside)) return;
    if (p.accept(Tok::Semicolon)) continue;
    if (exists(loop) && p.is(Tok::Identifier) && p.peek() == Tok::LeftBrace)
      repair::respellKeyword(p, Tok::Continuing);
    if (!exists(loop) || !p.is(Tok::Continuing)) {
      last = p.tree.append(block, last, parseStatement(p, kind));
      continue;
    }
    const Token* const keyword = p.take();
    const StmtId continuing = parseBlock(p, keyword, BlockKind::Continuing);
    p.tree.stmts[loop].other = continuing;
    if (p.is(Tok::RightBrace) || repair::endsBlock(p, owner, firstInside)) return;
    repair::earlyContinuing(p, keyword);
  }
}

}  // namespace

// compound_statement
StmtId parseBlock(Parser& p, const Token* owner, BlockKind kind, StmtId loop) {
  const Attributes attributes = p.is(Tok::At) ? parseAttributes(p) : Attributes();
  const StmtId block = p.addStatement(StmtKind::Block);
  const Token* const opener = p.at();
  const u32 scope = kind == BlockKind::Function ? TreeBuilder::kFunctionScope : p.tree.openScope();
  checkLimit(p, ++p.depth, limits::kStatementDepth, "levels of nested statements");
  const bool hasBraces = p.accept(Tok::LeftBrace) || !repair::bodyWithoutBraces(p, block, owner, kind);
  if (hasBraces) parseStatements(p, block, owner, kind, loop);
  p.tree.closeScope(scope, block, p.at()->span.start);
  if (hasBraces) closeBraces(p, owner, opener);
  p.depth--;
  p.tree.stmts[block].attributes = attributes;
  p.tree.stmts[block].span = p.spanFrom(opener);
  return block;
}

// statement
StmtId parseStatement(Parser& p, BlockKind within) {
  const Token* const attributeStart = p.at();
  const Attributes attributes = p.is(Tok::At) ? parseAttributes(p) : Attributes();
  if (p.is(Tok::LeftBrace)) {
    const StmtId block = parseBlock(p, attributeStart, BlockKind::Plain);
    p.tree.stmts[block].attributes = attributes;
    return block;
  }

  const StmtId id = p.addStatement(StmtKind::Error);
  const Token* const first = p.beginStatement();
  if ((isAtOddWord(p) || p.is(Tok::Hash)) && repair::statement(p, id)) {
    recover(p, first, Resume::Statement);
    return id;
  }
  if (p.isAny({Tok::If, Tok::Switch, Tok::For, Tok::While, Tok::Loop})) {
    switch (p.kind()) {
      case Tok::If: parseIf(p, id); break;
      case Tok::Switch: parseSwitch(p, id); break;
      case Tok::For: parseFor(p, id); break;
      case Tok::While: parseWhile(p, id); break;
      default: parseLoop(p, id); break;
    }
    p.tree.stmts[id].attributes = attributes;
    p.tree.stmts[id].span = p.spanFrom(first);
    return id;
  }

  if (!attributes.empty()) repair::misplacedAttributes(p, attributes);
  if (p.isAny(kLocalKeywords)) {
    parseLocalDeclaration(p, id);
  } else {
    const Mark start = p.mark();
    Stmt stmt;
    parseSimpleStatement(p, stmt, within);
    stmt.span = p.spanFrom(first);
    expect(p, Tok::Semicolon);
    storeSimpleStatement(p, id, stmt, start);
  }
  recover(p, first, Resume::Statement);
  return id;
}

}  // namespace umber
