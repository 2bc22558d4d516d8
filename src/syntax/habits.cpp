// The syntax of GLSL, HLSL and other languages, and of WGSL's own drafts.
#include "diag/suggest.h"
#include "syntax/parser.h"

namespace umber {
namespace {

constexpr NameList kQualifiers =
    "in out inout uniform varying attribute static inline highp mediump lowp precision flat smooth shared "
    "groupshared buffer readonly layout cbuffer typedef pub ";

}  // namespace

UMBER_COLD bool Parser::namesType(const Token* token) const {
  if (token->kind != Tok::Identifier) return false;
  const u32 symbol = index(token->symbol);
  const bool isPredeclared = symbol >= kTypeNames.start && symbol < kMatrixAliases.stop;
  return (isPredeclared && textOf(token) != "buffer") || textOf(token) == "void" ||
         !translateType(textOf(token)).empty();
}

// The token after a name and its template list.
UMBER_COLD const Token* Parser::endOfType(const Token* type) {
  if (type->kind != Tok::Identifier) return type;
  if ((++type)->kind != Tok::TemplateStart) return type;
  for (u32 open = 0; type->kind != Tok::End; type++) {
    if (type->kind == Tok::TemplateStart) open++;
    if (type->kind == Tok::TemplateEnd && --open == 0) return type + 1;
  }
  return type;
}

// Whether a type comes next and then a name, as in C.
UMBER_COLD bool Parser::isTypeThenName() const {
  const Token* const name = endOfType(at_);
  if (name == at_ || name->kind != Tok::Identifier || startsLine(name) || isRepeated(name)) return false;
  const auto isCapitalized = [this](const Token* token) {
    return textOf(token)[0] >= 'A' && textOf(token)[0] <= 'Z';
  };
  return namesType(at_) || (!namesType(name) && isCapitalized(at_) && !isCapitalized(name));
}

// Reads a type as another language spells it, into the tree as WGSL does. Returns WGSL's spelling.
UMBER_COLD Str Parser::parseForeignType(ExprId& type) {
  const Mark start = mark();
  const Str translated = at_[1].kind == Tok::TemplateStart ? Str() : translateType(textOf(at_));
  if (translated.ends_with('>')) {
    at_++;
    type = addError(start);
    return translated;
  }
  if (!translated.empty()) at_->symbol = symbols_.intern(translated);
  type = parseType();
  return translated.empty() ? spanFrom(start.token).in(source_) : translated;
}

// Reads `T name` or `T name[N]`, and returns WGSL's `name: T`.
UMBER_COLD Str Parser::parseTypeThenName(Decl& decl) {
  const Mark start = mark();
  Str type = parseForeignType(decl.type);
  parseName(decl);
  if (accept(Tok::LeftBracket)) {
    const Token* const first = at_;
    if (!is(Tok::RightBracket)) parseExpression();
    type = format(at_ == first ? "array<{}>" : "array<{}, {}>", type, spanFrom(first).in(source_));
    expect(Tok::RightBracket);
    decl.type = addError(start);
  }
  return format("{}: {}", decl.nameSpan.in(source_), type);
}

UMBER_COLD void Parser::reportRewrite(Span span, Str rewritten) {
  report(Code::ForeignSyntax, span, "");
  latest_->message = format("WGSL puts the type after the name: '{}'", abbreviate(rewritten));
  latest_->replaceWith(span, rewritten);
}

// After a declaration's keyword, or at a member or a parameter. Says whether it read a name and a type.
UMBER_COLD bool Parser::parseForeignTypedName(Decl& decl) {
  const Token* const first = at_;
  const Str word = textOf(at_);
  if (word == "mut" && at_[1].kind == Tok::Identifier && first[-1].kind == Tok::Let) {
    report(Code::ForeignSyntax, at_, "WGSL has no 'let mut'; a variable is declared with 'var'");
    latest_->replaceWith({first[-1].span.start, first->span.end}, "var");
    decl.kind = DeclKind::Var;
    at_++;
    return false;
  }
  const bool isOutput = word == "out" || word == "inout";
  if ((isOutput || word == "in" || is(Tok::Const)) && at_[1].kind == Tok::Identifier &&
      at_[2].kind != Tok::Comma && at_[2].kind != Tok::RightParen && decl.kind == DeclKind::Parameter) {
    if (isOutput || at_[2].kind == Tok::Colon) {
      // Inside a C function's header this adds to its report, which then has no fix.
      report(Code::ForeignSyntax, at_,
             "parameters have no '{}'; to write to an argument, take a pointer such as 'ptr<function, f32>'");
      damaged_ = true;
    }
    at_++;
  }
  if (!isTypeThenName()) return false;
  const Str rewritten = parseTypeThenName(decl);
  if (foreignHeader_ != nullptr) {
    foreignHeader_->format(foreignHeader_->empty() ? "{}" : ", {}", rewritten);
    return true;
  }
  const bool endsMember = decl.kind == DeclKind::Member && accept(Tok::Semicolon);
  reportRewrite(spanFrom(first), endsMember ? format("{},", rewritten) : rewritten);
  if (endsMember) (--at_)->kind = Tok::Comma;
  return true;
}

// C's `T name = value;`.
UMBER_COLD void Parser::parseForeignVariable(Decl& decl) {
  const Mark start = mark();
  decl.kind = DeclKind::Var;
  const Str keyword = !isAtModuleScope() ? "var" : "var<private>";
  const Str rewritten = parseTypeThenName(decl);
  const bool isResource =
      rewritten.find(": texture_") != Str::npos || rewritten.find(": sampler") != Str::npos;
  reportRewrite(spanFrom(start.token), format("{} {}", isResource ? "var" : keyword, rewritten));
  if (isAtModuleScope()) damaged_ = true;
  if (accept(Tok::Equal)) decl.initializer = parseExpression();
  if (is(Tok::Comma)) fail();
  endDeclaration(decl, start);
}

// C's `T name(T a, T b) {`.
UMBER_COLD void Parser::parseForeignFunction(Decl& decl, const Token* first) {
  const Token* const type = at_;
  const u32 errorsBefore = diagnostics_.errorCount();
  Str result;
  if (textOf(at_) == "void") {
    at_++;
  } else {
    result = parseForeignType(decl.type);
  }
  parseName(decl);
  if (textOf(at_ + 1) == "void" && at_[2].kind == Tok::RightParen) (++at_)->kind = Tok::LeftParen;
  Text parameters;
  foreignHeader_ = &parameters;
  const Token* const opener = at_;
  parseParameters();
  foreignHeader_ = nullptr;
  if (diagnostics_.errorCount() == errorsBefore) {
    const Str written = spanFrom(opener).in(source_);
    const Str list =
        parameters.empty() && !global_.children.empty() ? written : format("({})", parameters.str());
    const Str header =
        format(result.empty() ? "fn {}{}" : "fn {}{} -> {}", decl.nameSpan.in(source_), list, result);
    report(Code::ForeignSyntax, spanFrom(type), "");
    latest_->message = format("a function is declared as '{}'", abbreviate(header));
    latest_->replaceWith(spanFrom(type), header);
  }
  if (!is(Tok::LeftBrace)) fail();
  parseFunctionBody(decl, first, type);
}

// A line that starts with `#`. Says whether it declares a constant.
UMBER_COLD bool Parser::parsePreprocessorLine(Decl& decl) {
  const Mark start = mark();
  Token* end = at_ + 1;
  while (!startsLine(end)) end++;
  const Span line{at_->span.start, end[-1].span.end};
  const Str word = end > at_ + 1 ? textOf(at_ + 1) : Str();
  const Token* const name = at_ + 2;
  const bool defines = word == "define" && end > name + 1 && name->kind == Tok::Identifier &&
                       name[1].span.start > name->span.end;
  if (!defines) {
    // One report stands for a whole conditional.
    if (!word.starts_with("el") && word != "endif") {
      report(Code::ForeignSyntax, line,
             word == "define"         ? "WGSL has no macros; write a function, or a 'const'"
             : word.starts_with("if") ? "WGSL has no preprocessor; test a 'const' or an 'override' with 'if'"
                                      : "WGSL has no preprocessor");
      if (word == "version" || word == "extension" || word == "pragma") offerRemoval(line);
    } else if (!sawPreprocessor_) {
      report(Code::ForeignSyntax, line, "WGSL has no preprocessor");
    }
    sawPreprocessor_ = true;
    at_ = end;
    damaged_ = true;
    return false;
  }

  report(Code::ForeignSyntax, line, "WGSL has no '#define'; declare a 'const'");
  const Span value{name[1].span.start, end[-1].span.end};
  latest_->replaceWith(line, format(end[-1].kind == Tok::Semicolon ? "const {} = {}" : "const {} = {};",
                                    textOf(name), value.in(source_)));
  at_ += 2;
  decl.kind = DeclKind::Const;
  parseName(decl);
  // The expression cannot run on into the next line, and a mistake in it only spoils the fix.
  const Tok next = end->kind;
  end->kind = Tok::End;
  Diagnostic* const diagnostic = latest_;
  const u32 errorsBefore = diagnostics_.errorCount();
  decl.initializer = parseExpression();
  accept(Tok::Semicolon);
  decl.span = spanFrom(start.token);
  if (at_ != end) {
    if (diagnostics_.errorCount() == errorsBefore) diagnostic->fixes.clear();
    damaged_ = true;
    breakDeclaration(decl, start);
  }
  end->kind = next;
  if (!stopped_) {
    at_ = end;
    failedAt_ = nullptr;
  }
  return true;
}

// At module scope, where no declaration starts. Says whether there is one all the same.
UMBER_COLD bool Parser::parseForeignGlobal(Decl& decl, const Token* first) {
  if (is(Tok::Hash)) return parsePreprocessorLine(decl);
  if (is(Tok::RightBrace)) {
    skipStrayBrace();
    return false;
  }
  if (is(Tok::Identifier) && kQualifiers.find(textOf(at_)) != NameList::kAbsent) {
    const Str word = textOf(at_);
    const bool isInterface = NameList("in out varying attribute ").find(word) != NameList::kAbsent;
    const bool isResource = NameList("uniform buffer layout cbuffer ").find(word) != NameList::kAbsent;
    failWith(Code::ForeignSyntax,
             isInterface
                 ? "WGSL has no '{}' variables; an entry point's parameters and result take '@location(0)'"
             : isResource ? "a resource is declared as '@group(0) @binding(0) var<uniform> name: Type'"
             : word.ends_with("shared") ? "shared memory is declared as 'var<workgroup> name: Type'"
             : word == "typedef"        ? "a type is named with 'alias Name = Type'"
                                        : "WGSL has no '{}'");
    return false;
  }
  if (isTypeThenName()) {
    if (endOfType(at_)[1].kind == Tok::LeftParen) {
      parseForeignFunction(decl, first);
    } else {
      parseForeignVariable(decl);
    }
    return true;
  }

  const Tok next = at_[1].kind;
  const bool isFunction =
      next == Tok::LeftParen && TokSet(Tok::LeftBrace, Tok::Arrow).has(afterParentheses(at_ + 1)->kind);
  if (is(Tok::Identifier) && (isFunction || next == Tok::LeftBrace)) {
    report(Code::ExpectedToken, at_->span, "expected '{}' to start with '{}'", isFunction ? "fn" : "struct");
    latest_->message =
        format("expected '{}' before '{}'", isFunction ? "fn" : "struct", abbreviate(textOf(at_)));
    latest_->fix("insert it", Span::at(at_->span.start), isFunction ? "fn " : "struct ");
    at_--;  // The token before stands in for the keyword.
    isFunction ? parseFunction(decl, first) : parseStruct(decl);
    decl.span.start = decl.nameSpan.start;
    return true;
  }
  if (isAny(kStatementKeywords)) {
    failWith(Code::MisplacedStatement, "'{}' can only be used inside a function");
  } else if (diagnostics_.isMuted(at_[-1].span) && at_ != first) {
    fail();
  } else {
    failExpecting("a declaration, such as 'fn', 'var', 'const' or 'struct'");
  }
  return false;
}

// At a statement that is no assignment and starts with no keyword. Says whether it read the statement;
// if not, it may have turned the first word into a keyword.
UMBER_NOINLINE bool Parser::parseForeignStatement(StmtId id) {
  const bool isCall = is(Tok::Identifier) && at_[1].kind == Tok::LeftParen;
  if (isCall ? afterParentheses(at_ + 1)->kind == Tok::Semicolon : !isAny({Tok::Identifier, Tok::Hash})) {
    return false;
  }
  Decl decl;
  const Str word = textOf(at_);
  if (is(Tok::Hash)) {
    if (parsePreprocessorLine(decl)) declareLocal(id, decl);
    return true;
  }
  if (word == "do" && at_[1].kind == Tok::LeftBrace) {
    report(Code::ForeignSyntax, at_,
           "WGSL has no 'do'; write 'loop { … continuing { break if !(condition); } }'");
    const Token* const keyword = at_++;
    const StmtId body = parseBlock(keyword, BlockKind::Loop, id);
    tree_.stmts[id] = {.kind = StmtKind::Loop, .span = spanFrom(keyword), .body = body};
    global_.hasSyntaxErrors = true;
    const Token* const rest = at_;
    if (accept(Tok::While)) fail();
    recover(rest, Resume::Statement);
    return true;
  }
  if (word == "fallthrough") {
    failWith(Code::OutdatedSyntax,
             "a case never falls through; list its selectors together, as in 'case 1, 2'");
    return true;
  }

  const Tok next = at_[1].kind;
  if (!namesType(at_) && !isRepeated(at_ + 1)) {
    TokSet keywords;
    if (next == Tok::Semicolon) keywords = {Tok::Break, Tok::Continue, Tok::Discard, Tok::Return};
    if (next == Tok::If) keywords = Tok::Break;
    if (next == Tok::LeftBrace) keywords = Tok::Loop;
    if (next == Tok::TemplateStart && endOfType(at_)->kind == Tok::Identifier) keywords = Tok::Var;
    if (next == Tok::Identifier && TokSet(Tok::Equal, Tok::Colon).has(at_[2].kind)) {
      keywords = {Tok::Let, Tok::Var, Tok::Const};
    } else if (kExpressionStarts.has(next)) {
      const bool isHeader =
          isCall ? afterParentheses(at_ + 1)->kind == Tok::LeftBrace || bodyFollows() : bodyFollows();
      keywords = isHeader ? TokSet(Tok::If, Tok::While, Tok::Switch, Tok::For)
                          : TokSet(Tok::Return, Tok::ConstAssert);
    }
    if (respellKeyword(keywords)) return false;
  }
  if (!isTypeThenName()) return false;
  parseForeignVariable(decl);
  declareLocal(id, decl);
  return true;
}

UMBER_COLD void Parser::parsePrefixIncrement(StmtId id) {
  const Token* const op = at_++;
  parseUnary();
  report(Code::ForeignSyntax, op, "'{}' goes after its variable");
  latest_->replaceWith(spanFrom(op), format("{}{}", spanFrom(op + 1).in(source_), textOf(op)));
  Stmt& stmt = tree_.stmts[id];
  stmt.kind = op->kind == Tok::PlusPlus ? StmtKind::Increment : StmtKind::Decrement;
  stmt.target = lastExpr();
  stmt.span = spanFrom(op);
}

// From the `?` of `condition ? a : b`, and of any further ones in its last operand.
UMBER_COLD void Parser::parseConditional(Mark start) {
  const Token* const question = at_;
  Vec<Str> endings;
  Mark last = start;
  while (is(Tok::Question) && endings.size() < limits::kExpressionDepth) {
    const Str condition = spanFrom(last.token).in(source_);
    const Token* const chosen = ++at_;
    parseExpression();
    endings.push(format(", {}, {})", spanFrom(chosen).in(source_), condition));
    expect(Tok::Colon);
    last = mark();
    parseUnary();
    parseOperators(last, Level::OrElse);
  }
  Text call;
  for (u32 i = 0; i < endings.size(); i++) call.add("select(");
  call.add(spanFrom(last.token).in(source_));
  while (!endings.empty()) call.add(endings.pop());
  report(Code::ForeignSyntax, question,
         "WGSL has no '?:'; use 'select(if_false, if_true, condition)', which evaluates both values");
  latest_->replaceWith(spanFrom(start.token), call.str());
  addError(start);
}

UMBER_COLD bool Parser::isForeignOperator() const {
  return NameList("and or as ").find(textOf(at_)) != NameList::kAbsent;
}

// Explains a token that follows an operand or a type where `expected` should. Says whether it did.
UMBER_COLD bool Parser::explainForeignOperator(Tok expected) {
  const Str text = textOf(at_);
  const Tok before = at_[-1].kind;
  const bool inDeclaration = kLocalKeywords.has(statementStart_->kind);
  const char* message = nullptr;
  const char* replacement = nullptr;
  if (isForeignOperator()) {
    message = text == "as" ? "WGSL has no 'as'; convert with a call, such as 'f32(x)'"
                           : "WGSL has no '{}' operator";
    if (text != "as") replacement = text == "and" ? "&&" : "||";
  } else if (textOf(at_ - 1) == "not" && isAny(kExpressionStarts)) {
    at_--;
    message = "WGSL has no '{}' operator";
    replacement = "!";
  } else if (is(Tok::Equal) && expected != Tok::Semicolon && expected != Tok::TemplateEnd &&
             TokSet(Tok::If, Tok::While, Tok::Else).has(statementStart_->kind)) {
    message = "'=' assigns, and is not an expression; to compare, use '=='";
    replacement = "==";
  } else if (is(Tok::PlusPlus) ||
             (isAny({Tok::Equal, Tok::CompoundAssign}) && expected == Tok::Semicolon && !inDeclaration)) {
    message = "'{}' makes a statement, and cannot be part of an expression";
  } else if (is(Tok::Arrow) && at_[1].kind == Tok::Identifier && !isAtModuleScope()) {
    message = "WGSL has no '->' operator; '.' works on a pointer too";
    replacement = ".";
  } else if (is(Tok::LeftParen) && before == Tok::Identifier && at_[-2].kind == Tok::Dot) {
    message = "WGSL has no methods; call a function, such as 'length(v)' or 'textureSample(t, s, uv)'";
  } else if (is(Tok::LeftBracket) && !startsLine(at_)) {
    message = "an array type is written 'array<f32, 4>'";
  } else if (before == Tok::RightParen && at_[-2].kind == Tok::Identifier && at_[-3].kind == Tok::LeftParen &&
             namesType(at_ - 2) && isAny(kExpressionStarts)) {
    message = "WGSL has no casts; convert with a call, such as 'f32(x)'";
  } else if (is(Tok::Comma) && expected == Tok::Semicolon && inDeclaration &&
             at_[1].kind == Tok::Identifier && TokSet(Tok::Equal, Tok::Colon).has(at_[2].kind)) {
    message = "each name needs a declaration of its own";
  } else if (is(Tok::LeftBrace) && expected == Tok::Semicolon && before == Tok::Identifier &&
             at_[2].kind == Tok::Colon) {
    message =
        "a struct is built with a call that lists its members in order, such as 'Light(position, color)'";
  } else if (is(Tok::Colon) && textOf(at_ + 1).starts_with("SV_")) {
    message = "WGSL has no semantics; put '@builtin(…)' or '@location(…)' before the name";
  } else {
    return false;
  }
  report(Code::ForeignSyntax, at_, message);
  if (replacement != nullptr) offerReplacement(at_, replacement);
  return true;
}

// The same for a token where an operand should start.
UMBER_COLD bool Parser::explainForeignOperand() {
  const bool followsEqual = at_[-1].kind == Tok::Equal;
  if ((is(Tok::LeftBrace) && followsEqual) || (is(Tok::LeftBracket) && followsEqual)) {
    report(Code::ForeignSyntax, at_, "WGSL has no '{}' lists; call a constructor, such as 'array(1, 2, 3)'");
  } else if (is(Tok::PlusPlus)) {
    report(Code::ForeignSyntax, at_, "'{}' makes a statement, and cannot be part of an expression");
  } else if (at_->isOperator(Builtin::Add) && !isRepeated(at_) && at_[1].span.start == at_->span.end) {
    report(Code::ForeignSyntax, at_, "WGSL has no unary '+'");
    offerRemoval(at_->span);
  } else if (is(Tok::Equal) && at_[-1].kind == Tok::Operator && at_[-1].span.end == at_->span.start) {
    report(Code::ForeignSyntax, {at_[-1].span.start, at_->span.end}, "WGSL has no '{}' operator");
    offerRemoval(at_->span);
  } else {
    return false;
  }
  return true;
}

UMBER_COLD void Parser::repairGlobalLet(Decl& decl) {
  report(Code::OutdatedSyntax, at_ - 1,
         "'let' can only be used inside a function; at module scope, use 'const'");
  offerReplacement(at_ - 1, "const");
  decl.kind = DeclKind::Const;
}

// After a function's parameters, where there is neither an arrow nor a body. It may leave an arrow next.
UMBER_COLD void Parser::repairReturnType() {
  if (skipRepeatedToken() || failedAt_ != nullptr) return;
  if (is(Tok::Equal) && at_[1].isOperator(Builtin::Greater)) {
    at_[1].span.start = at_->span.start;
    at_++;
  } else if (!is(Tok::Colon)) {
    const bool typeFollows =
        is(Tok::At) ? at_[1].kind != Tok::Diagnostic : endOfType(at_)->kind == Tok::LeftBrace;
    if (!typeFollows || (startsLine(at_) && tokens_.unclosedBraces < 0)) return;
    reportExpected("'->' before the return type");
    offerInsertion(" ->");
    (--at_)->kind = Tok::Arrow;
    return;
  }
  reportExpected("'->' before the return type");
  offerReplacement(at_, is(Tok::Colon) && at_[-1].span.end == at_->span.start ? " ->" : "->");
  at_->kind = Tok::Arrow;
}

UMBER_NOINLINE bool Parser::skipVoid() {
  // It is not a reserved word, so it may be a user's type.
  if (textOf(at_) != "void") return false;
  for (const Token& token : tokens_.list) {
    if (TokSet(Tok::Alias, Tok::Struct).has(token.kind) && textOf(&token + 1) == "void") return false;
  }
  report(Code::OutdatedSyntax, at_, "WGSL has no 'void'; a function that returns nothing has no '->'");
  offerRemoval({at_[-1].span.start, at_->span.end});
  at_++;
  return true;
}

// At an attribute's name that is not one. Says whether it stands for an attribute.
UMBER_COLD bool Parser::repairAttributeName(Attribute& attribute, const Token* first) {
  if (is(Tok::At) && skipRepeatedToken()) {
    parseAttribute(first);
    return false;
  }
  if (!is(Tok::Identifier)) {
    failExpecting("the name of an attribute");
    return true;
  }
  const Token* const name = at_++;
  const Str word = textOf(name);
  const bool isBracketed = first->kind != Tok::At;
  const u32 stage = is(Tok::LeftParen) && at_[2].kind == Tok::RightParen ? kStageNames.find(textOf(at_ + 1))
                                                                         : NameList::kAbsent;
  if (word == "stage" && stage != NameList::kAbsent) {
    at_ += 3;
    attribute.kind = static_cast<AttributeKind>(index(AttributeKind::Vertex) + stage);
    if (isBracketed) return true;
    const Str modern = format("@{}", kStageNames.at(stage));
    report(Code::OutdatedSyntax, spanFrom(first), "'{}' is now written '{}'", modern);
    latest_->replaceWith(spanFrom(first), modern);
    return true;
  }
  if (word == "block" || word == "stride" || word == "access") {
    if (is(Tok::LeftParen)) at_ += afterParentheses(at_) - at_;
    if (isBracketed) return false;
    report(Code::OutdatedSyntax, name, "the '{}' attribute no longer exists");
    if (word == "block") offerRemoval(spanFrom(first));
    return false;
  }

  report(Code::UnknownAttribute, name, "there is no attribute named '{}'");
  const Str translated = translateAttributeWord(word);
  const bool isKnown = kAttributeNames.find(translated) != NameList::kAbsent;
  Suggester suggester(isKnown ? format("_{}", translated) : word);
  suggester.consider(kAttributeNames);
  if (kBuiltinValueNames.find(word) != NameList::kAbsent && !is(Tok::LeftParen)) {
    latest_->replaceWith(name->span, format("builtin({})", word));
  } else if (suggester.offer(*latest_, name->span)) {
    attribute.kind = static_cast<AttributeKind>(kAttributeNames.find(suggester.best()));
    diagnostics_.mute(spanFrom(first));
    return true;
  }
  if (is(Tok::LeftParen)) at_ += afterParentheses(at_) - at_;
  damaged_ = true;
  return true;
}

// The `[[a, b(c)]]` of early drafts.
UMBER_COLD void Parser::parseBracketAttributes() {
  const Token* const opener = at_;
  at_ += 2;
  Text modern;
  Str removed;
  do {
    const Token* const first = at_;
    const u32 count = attributes_.size();
    parseAttribute(first);
    if (attributes_.size() == count) {
      removed = textOf(first);
    } else {
      const Str text = textOf(first) == "stage" ? textOf(first + 2) : spanFrom(first).in(source_);
      modern.format(modern.empty() ? "@{}" : " @{}", text);
    }
  } while (accept(Tok::Comma));
  const bool isClosed = accept(Tok::RightBracket) && accept(Tok::RightBracket);
  const Span span = spanFrom(opener);
  if (modern.empty()) {
    report(Code::OutdatedSyntax, span, "");
    latest_->message = format("the '{}' attribute no longer exists", abbreviate(removed));
    if (isClosed && removed == "block") offerRemoval(span);
  } else {
    report(Code::OutdatedSyntax, span, "'{}' is now written '{}'", abbreviate(modern.str()));
    if (isClosed) latest_->replaceWith(span, modern.str());
  }
}

}  // namespace umber
