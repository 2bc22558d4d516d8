#include "syntax/parser.h"

namespace umber {

// A statement gets its id before its parts do, and is filled in by id: the table moves as it grows.
StmtId Parser::addStatement(StmtKind kind) {
  return tree_.stmts.add({.kind = kind, .span = Span::at(at_->span.start)});
}

void Parser::closeScope(u32 firstLocal, StmtId owner, u32 end) {
  if (!openUnreadScopes_.empty()) closeUnreadScopes({tree_[owner].span.start, end});
  while (openLocals_.size() > firstLocal) {
    Decl& local = tree_.decls[openLocals_.pop()];
    local.scope.end = max(local.scope.start, end);
    local.owner = owner;
  }
}

// `owner` is the token whose line the closing brace should line up with.
StmtId Parser::parseBlock(const Token* owner, BlockKind kind, StmtId loop) {
  const Attributes attributes = parseAttributes();
  const StmtId block = addStatement(StmtKind::Block);
  tree_.stmts[block].attributes = attributes;
  const Token* const opener = at_;
  // A function's parameters are in the scope of its body.
  const u32 firstLocal = isAtModuleScope() ? 0 : openLocals_.size();
  if (++depth_ > limits::kStatementDepth) reportLimit("levels of nested statements", limits::kStatementDepth);
  const bool hasBraces = accept(Tok::LeftBrace) || !parseBracelessBody(block, owner, kind);
  if (hasBraces) parseStatements(block, owner, kind, loop);
  closeScope(firstLocal, block, at_->span.start);
  if (hasBraces) closeBlock(opener);
  depth_--;
  tree_.stmts[block].span = spanFrom(opener);
  return block;
}

void Parser::parseStatements(StmtId block, const Token* owner, BlockKind kind, StmtId loop) {
  constexpr TokSet kMayEndBlock{Tok::RightBrace, Tok::End, Tok::Fn, Tok::Struct, Tok::At};
  const Token* const firstInside = at_;
  for (StmtId last = StmtId::None;;) {
    const bool isBalanced = tokens_.unclosedBraces == 0;
    if (isBalanced && is(Tok::RightBrace)) return;
    if ((!isBalanced || isAny(kMayEndBlock)) && endsBlock(owner, firstInside)) return;
    if (accept(Tok::Semicolon)) continue;

    const Token* const first = at_;
    if (kind == BlockKind::Loop && is(Tok::Identifier) && at_[1].kind == Tok::LeftBrace) {
      respellKeyword(Tok::Continuing);
    }
    if (kind == BlockKind::Loop && accept(Tok::Continuing)) {
      const StmtId continuing = parseBlock(first, BlockKind::Continuing);
      tree_.stmts[loop].other = continuing;
      if (is(Tok::RightBrace) || endsBlock(owner, firstInside)) return;
      report(Code::MisplacedStatement, first, "'continuing' must come last in its loop");
      global_.hasSyntaxErrors = true;
      continue;
    }
    const StmtId statement = parseStatement(kind);
    (exists(last) ? tree_.stmts[last].next : tree_.stmts[block].body) = statement;
    last = statement;
  }
}

StmtId Parser::parseStatement(BlockKind within) {
  const Token* const attributeStart = at_;
  const Attributes attributes = parseAttributes();
  if (is(Tok::LeftBrace)) {
    const StmtId block = parseBlock(attributeStart, BlockKind::Plain);
    tree_.stmts[block].attributes = attributes;
    return block;
  }

  const StmtId id = addStatement(StmtKind::Error);
  const auto stmt = [&]() -> Stmt& { return tree_.stmts[id]; };
  const Token* const first = statementStart_ = at_;
  const bool startsPlainly =
      is(Tok::Identifier) ? kAfterTarget.has(at_[1].kind) : at_->kind < Tok::Identifier;
  if (!startsPlainly && parseForeignStatement(id)) {
    recover(first, Resume::Statement);
    return id;
  }

  if (isAny({Tok::If, Tok::Switch, Tok::Loop, Tok::For, Tok::While})) {
    stmt().attributes = attributes;
    if (is(Tok::If)) {
      parseIf(id);
    } else if (is(Tok::Switch)) {
      parseSwitch(id);
    } else if (is(Tok::For)) {
      parseFor(id);
    } else {
      const bool isWhile = at_++->kind == Tok::While;
      const ExprId condition = isWhile ? parseCondition(first) : ExprId::None;
      const StmtId body = parseBlock(first, isWhile ? BlockKind::Branch : BlockKind::Loop, id);
      stmt().kind = isWhile ? StmtKind::While : StmtKind::Loop;
      stmt().value = condition;
      stmt().body = body;
    }
    stmt().span = spanFrom(first);
    return id;
  }

  if (!attributes.empty()) reportMisplacedAttributes(attributes);
  const ExprId firstExpr = tree_.exprs.nextId();
  if (isAny(kLocalKeywords)) {
    parseLocalDeclaration(id);
  } else {
    if (accept(Tok::Return)) {
      stmt().kind = StmtKind::Return;
      if (!isAny(kStatementKeywords | TokSet(Tok::Semicolon, Tok::RightBrace))) {
        stmt().value = parseExpression();
      }
    } else if (is(Tok::Break) && at_[1].kind == Tok::If) {
      at_ += 2;
      stmt().kind = StmtKind::BreakIf;
      stmt().value = parseExpression();
      checkBreakIfPlacement(id, within);
    } else if (isAny({Tok::Break, Tok::Continue, Tok::Discard})) {
      stmt().kind = is(Tok::Break)      ? StmtKind::Break
                    : is(Tok::Continue) ? StmtKind::Continue
                                        : StmtKind::Discard;
      at_++;
    } else if (isKeyword(at_->kind) && !isAny({Tok::True, Tok::False})) {
      reportMisplacedKeyword();
    } else {
      parseSimpleStatement(id);
    }
    stmt().span = spanFrom(first);
    expect(Tok::Semicolon);
    if (damaged_) abandonStatement(id, {first, firstExpr});
  }
  recover(first, Resume::Statement);
  return id;
}

// An assignment, an increment, a decrement or a call.
void Parser::parseSimpleStatement(StmtId id) {
  const Mark start = mark();
  Stmt stmt;
  if (accept(Tok::Underscore)) {
    expect(Tok::Equal);
    stmt.kind = StmtKind::Phony;
    stmt.value = parseExpression();
  } else {
    if (isAny({Tok::PlusPlus, Tok::MinusMinus})) return parsePrefixIncrement(id);
    // Any unary expression that lhs_expression does not allow is also no reference.
    parseUnary();
    const ExprId target = lastExpr();
    const Token* const op = at_;
    if (accept(Tok::Equal) || accept(Tok::CompoundAssign)) {
      stmt.kind = op->kind == Tok::Equal ? StmtKind::Assign : StmtKind::Compound;
      stmt.target = target;
      stmt.value = parseExpression();
      if (stmt.kind == StmtKind::Compound) {
        Expr operation{
            .kind = ExprKind::Binary, .op = op->op, .span = spanFrom(start.token), .first = start.first};
        operation.left = target;
        operation.right = stmt.value;
        stmt.value = tree_.exprs.add(operation);
      }
    } else if (accept(Tok::PlusPlus) || accept(Tok::MinusMinus)) {
      stmt.kind = op->kind == Tok::PlusPlus ? StmtKind::Increment : StmtKind::Decrement;
      stmt.target = target;
    } else if (tree_[target].kind == ExprKind::Call && start.token->kind == Tok::Identifier &&
               at_->kind < Tok::Minus && !(returnsValue_ && depth_ == 1 && is(Tok::RightBrace))) {
      stmt.kind = StmtKind::Call;
      stmt.value = target;
    } else {
      reportExpressionStatement(start);
    }
  }
  stmt.span = spanFrom(start.token);
  tree_.stmts[id] = stmt;
}

void Parser::parseLocalDeclaration(StmtId id) {
  Decl decl;
  parseValueDeclaration(decl);
  declareLocal(id, decl);
}

void Parser::declareLocal(StmtId id, Decl& decl) {
  Stmt& stmt = tree_.stmts[id];
  stmt.kind = StmtKind::Declare;
  stmt.span = decl.span;
  if (decl.kind != DeclKind::ConstAssert) {
    decl.scope.start = decl.span.end;
    openLocals_.push(tree_.decls.nextId());
  }
  stmt.decl = tree_.decls.add(decl);
}

ExprId Parser::parseCondition(const Token* keyword) {
  const Mark start = mark();
  statementStart_ = keyword;
  ExprId condition = parseExpression();
  if (!is(Tok::LeftBrace)) checkEndOfHeader();
  if (damaged_) condition = addError(start);
  recover(keyword, Resume::Header);
  return condition;
}

void Parser::parseIf(StmtId id) {
  const StmtId outermost = id;
  for (const Token* keyword = at_++;;) {
    const ExprId condition = parseCondition(keyword);
    const StmtId body = parseBlock(keyword, BlockKind::Branch);
    Stmt& stmt = tree_.stmts[id];
    stmt.kind = StmtKind::If;
    stmt.value = condition;
    stmt.body = body;

    if (is(Tok::Identifier) ? !kAfterTarget.has(at_[1].kind) : isAny({Tok::Semicolon, Tok::RightBrace})) {
      repairElse();
    }
    keyword = at_;
    if (!accept(Tok::Else) && !is(Tok::ElseIf)) break;
    if (!isAny({Tok::If, Tok::LeftBrace})) repairAfterElse();
    const bool continuesChain = isAny({Tok::If, Tok::ElseIf});
    const StmtId other = continuesChain ? addStatement(StmtKind::If) : parseBlock(keyword, BlockKind::Branch);
    tree_.stmts[id].other = other;
    if (!continuesChain) break;
    at_++;
    id = other;
  }
  // Every link of the chain ends where the last does.
  for (id = outermost; tree_[id].kind == StmtKind::If; id = tree_[id].other) {
    tree_.stmts[id].span.end = at_[-1].span.end;
  }
}

void Parser::parseSwitch(StmtId id) {
  const Token* const keyword = at_++;
  const ExprId selector = parseCondition(keyword);
  const Attributes attributes = parseAttributes();
  const StmtId block = addStatement(StmtKind::Block);
  const Token* const opener = at_;
  if (!accept(Tok::LeftBrace)) reportMissingOpeningBrace();
  const Token* const firstInside = at_;
  u32 selectorCount = 0;
  for (StmtId last = StmtId::None;;) {
    const bool isUsual = tokens_.unclosedBraces == 0 && isAny({Tok::Case, Tok::Default});
    if (!isUsual && endsBlock(keyword, firstInside)) break;
    const StmtId clause = parseCase(selectorCount);
    if (!exists(clause)) continue;
    (exists(last) ? tree_.stmts[last].next : tree_.stmts[block].body) = clause;
    last = clause;
  }
  if (at_ == firstInside) {
    report(Code::InvalidSwitch, keyword, "a switch needs at least a 'default' clause");
    offerInsertion(" default {}");
    global_.hasSyntaxErrors = true;
  }
  closeBlock(opener);
  // What a broken clause selects is not known, so the switch as a whole cannot be judged.
  if (clauseWasLost_ || selectorCount == 0) diagnostics_.mute(keyword->span);
  clauseWasLost_ = false;
  tree_.stmts[block].attributes = attributes;
  tree_.stmts[block].span = spanFrom(opener);
  Stmt& stmt = tree_.stmts[id];
  stmt.kind = StmtKind::Switch;
  stmt.value = selector;
  stmt.body = block;
}

StmtId Parser::parseCase(u32& selectorCount) {
  const Token* const keyword = statementStart_ = at_;
  if (!isAny({Tok::Case, Tok::Default}) && !repairCase()) return StmtId::None;
  const StmtId id = tree_.stmts.add({.kind = StmtKind::Case});
  const u32 start = listItems_.size();
  if (accept(Tok::Case) || !is(Tok::Default)) {
    do {
      listItems_.push(accept(Tok::Default) ? ExprId::None : parseExpression());
    } while ((accept(Tok::Comma) && !isAny({Tok::Colon, Tok::LeftBrace, Tok::At})) || continueCaseLabels());
  } else {
    listItems_.push(ExprId::None);
    at_++;
  }
  const Slice<const ExprId> selectors = takeList(start);
  selectorCount += selectors.size();
  if (selectorCount > limits::kCaseSelectors) reportLimit("case selectors", limits::kCaseSelectors);
  if (!accept(Tok::Colon) && !is(Tok::LeftBrace)) checkEndOfHeader();
  recover(keyword, Resume::Header);
  const StmtId body = parseBlock(keyword, BlockKind::Case);
  Stmt& clause = tree_.stmts[id];
  clause.selectors = selectors;
  clause.body = body;
  clause.span = spanFrom(keyword);
  return id;
}

void Parser::parseFor(StmtId id) {
  const Token* const keyword = at_++;
  const u32 firstLocal = openLocals_.size();
  const auto parseClause = [this](bool isInitializer) {
    const StmtId clause = addStatement(StmtKind::Error);
    const Mark start = mark();
    if (isInitializer && is(Tok::Identifier) && !kAfterTarget.has(at_[1].kind) &&
        parseForeignStatement(clause)) {
      return clause;
    }
    if (isInitializer && isAny(kLocalKeywords - Tok::ConstAssert)) {
      parseLocalDeclaration(clause);
    } else {
      parseSimpleStatement(clause);
      if (isInitializer) expect(Tok::Semicolon);
      if (damaged_) abandonStatement(clause, start);
    }
    return clause;
  };

  const bool hasParentheses = accept(Tok::LeftParen) || repairForHeader();
  const StmtId init = accept(Tok::Semicolon) ? StmtId::None : parseClause(true);
  const ExprId condition = is(Tok::Semicolon) ? ExprId::None : parseExpression();
  expect(Tok::Semicolon);
  const StmtId update = isAny({Tok::RightParen, Tok::LeftBrace}) ? StmtId::None : parseClause(false);
  if (hasParentheses) expect(Tok::RightParen);
  if (!is(Tok::LeftBrace)) checkEndOfHeader();
  recover(keyword, Resume::Header);
  const StmtId body = parseBlock(keyword, BlockKind::Branch);
  closeScope(firstLocal, id, at_[-1].span.end);
  Stmt& stmt = tree_.stmts[id];
  stmt.kind = StmtKind::For;
  stmt.init = init;
  stmt.value = condition;
  stmt.other = update;
  stmt.body = body;
}

}  // namespace umber
