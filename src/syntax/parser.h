// A recursive-descent parser. The parse_*.cpp files are the grammar; the others hold
// what runs only on wrong text.
//
// A mistake is handled in one of three ways:
// - It is *repaired* when its meaning is clear. The tree is the one that was meant.
// - It leaves its statement *damaged* when the repair is a guess. Parsing goes on, but nothing more
//   is reported in that statement, and what it declares is broken.
// - It *fails* when there is no guess. The parser then sees End until the enclosing statement, member
//   or header recovers, so no rule of the grammar needs a path for errors.
#pragma once

#include "syntax/foreign_names.h"
#include "syntax/lexer.h"
#include "syntax/tree.h"

namespace umber {

class Parser {
 public:
  Parser(Lexed lexed, SymbolTable& symbols, Diagnostics& diagnostics, const Holes& holes);

  Tree parseModule();

 private:
  // How tightly an expression's outermost operator binds. WGSL orders only some pairs of these.
  enum class Level : u8 { None, OrElse, AndThen, Relation, Or, Xor, And, Shift, Sum, Product, Unary };
  enum class BlockKind : u8 { Plain, Branch, Case, Loop, Continuing };
  // What to look for after a failure.
  enum class Resume : u8 { Statement, Header, Member, Parameter, Attribute };

  // Where an expression starts, in the text and in the tree.
  struct Mark {
    const Token* token;
    ExprId first;
  };

  // How many tokens a guess may look ahead, and how many bytes a fix may move.
  static constexpr u32 kLongestSearch = 2000;

  bool is(Tok kind) const { return at_->kind == kind; }
  bool isAny(TokSet kinds) const { return kinds.has(at_->kind); }
  UMBER_INLINE bool accept(Tok kind) {
    if (!is(kind)) return false;
    at_++;
    return true;
  }
  UMBER_NOINLINE void expect(Tok kind) {
    if (!accept(kind)) reportMissing(kind);
  }
  Span spanFrom(const Token* first) const {
    return {first->span.start, max(first->span.start, at_[-1].span.end)};
  }

  Mark mark() const { return {at_, tree_.exprs.nextId()}; }
  ExprId lastExpr() const { return static_cast<ExprId>(tree_.exprs.size() - 1); }
  bool isAtModuleScope() const { return depth_ == 0; }
  bool isForbiddenName(const Token* word) const {
    const char* const text = source_.data() + word->span.start;
    return index(word->symbol) < kReservedWords.stop || (text[0] == '_' && text[1] == '_');
  }
  UMBER_INLINE Attributes parseAttributes() { return is(Tok::At) ? parseAttributeList() : Attributes(); }
  // Every statement, header, member and attribute ends with this.
  UMBER_INLINE void recover(const Token* first, Resume resume) {
    if (damaged_ || exhausted_) [[unlikely]] {
      recoverSlowly(first, resume);
    }
  }

  // parse_declarations.cpp
  void parseDirective();
  void parseExtensionName(const Token* keyword);
  void parseGlobal();
  void parseStruct(Decl& decl);
  void parseFunction(Decl& decl, const Token* first);
  void parseParameters();
  void parseFunctionBody(Decl& decl, const Token* first, const Token* keyword);
  void parseChild(DeclKind kind);
  void parseAlias(Decl& decl);
  void parseValueDeclaration(Decl& decl);
  void endDeclaration(Decl& decl, Mark start);
  void parseTypedName(Decl& decl);
  void parseName(Decl& decl);

  // parse_attributes.cpp
  Attributes parseDeclarationAttributes();
  bool skipAfterAttribute();
  Attributes parseAttributeList();
  Attributes takeAttributes(u32 start);
  void parseAttribute(const Token* first);
  void parseAttributeArguments(Attribute& attribute);
  void reportAttributeArguments(const Attribute& attribute, const char* allowed);
  void parseDiagnosticControl(Attribute& attribute);
  u32 parseContextName(NameList names, const char* what);
  u32 repairContextName(NameList names, const char* what);

  // parse_statements.cpp
  StmtId addStatement(StmtKind kind);
  void closeScope(u32 firstLocal, StmtId owner, u32 end);
  StmtId parseBlock(const Token* owner, BlockKind kind, StmtId loop = StmtId::None);
  void parseStatements(StmtId block, const Token* owner, BlockKind kind, StmtId loop);
  StmtId parseStatement(BlockKind within);
  void parseSimpleStatement(StmtId id);
  void parseLocalDeclaration(StmtId id);
  void declareLocal(StmtId id, Decl& decl);
  ExprId parseCondition(const Token* keyword);
  void parseIf(StmtId id);
  void parseSwitch(StmtId id);
  StmtId parseCase(u32& selectorCount);
  void parseFor(StmtId id);

  // parse_expressions.cpp. Each leaves its result as the last expression in the tree.
  Expr& addExpr(ExprKind kind, Mark start);
  ExprId addError(Mark start);
  ExprId parseExpression();
  Level parseOperators(Mark left, Level minimum);
  void parseUnary();
  void parsePrimary();
  void parseNameOrCall();
  ExprId parseType();
  Slice<const ExprId> parseList(Tok closer);
  Slice<const ExprId> takeList(u32 start);

  // recovery.cpp. In a pattern, `$` is the text reported and `%` the argument. Offers add to the latest
  // report.
  Str textOf(const Token* token) const;
  Str textFrom(const Token* first) const;
  bool spells(const Token* token, NameList words) const;
  void report(Code code, u32 start, u32 end, const char* pattern, Str argument);
  void report(Code code, u32 start, u32 end, const char* pattern);
  void report(Code code, const Token* token, const char* pattern, Str argument);
  void report(Code code, const Token* token, const char* pattern);
  void reportFrom(Code code, const Token* first, const char* pattern, Str argument);
  void offer(const char* description, u32 start, u32 end, const char* text);
  void offerRewrite(const Token* first, Str text);
  void offerPrefix(const Token* token, const char* text);
  void offerReplacement(const Token* token, const char* text);
  void offerInsertion(const char* text);
  void skipUnwanted(const char* pattern);
  void offerRemoval(const Token* first, const Token* last);
  void offerRemoval(Span span);
  void alsoEdit(u32 start, u32 end, const char* text);
  void reportExpected(const char* what);
  void reportExpected(Str what);
  i32 unclosedBrackets() const;
  bool isRepeated(const Token* token) const;
  bool skipRepeatedToken();
  bool skipRepeatedSeparator();
  void reportMissing(Tok kind);
  u32 semicolonsLeftInHeader() const;
  void reportLimit(const char* what, u32 limit);
  void stop();
  void excuseUnreadText(u32 start);
  void fail();
  void failExpecting(const char* what);
  void failWith(Code code, const char* pattern);
  void recoverSlowly(const Token* first, Resume resume);
  void skipStatement(const Token* first, bool isHeader);
  void skipListItem(const Token* first, Resume resume);
  void abandonStatement(StmtId id, Mark start);
  void breakDeclaration(Decl& decl, Mark start);

  // parse_holes.cpp
  void excuseNames(u32 start, Str head = {}, Str tail = {});
  void closeUnreadScopes(Span block);
  void excuseDeclarations(const Token* hole);
  bool isNearHole() const;
  bool skipAttributeHole(bool isFirst);
  bool skipDeclarationHole(bool inPreamble);
  bool skipChildHole(DeclKind kind);
  bool parseStatementHole(StmtId id);

  // layout.cpp
  bool startsLine(const Token* token) const;
  u32 indentationOf(const Token* token) const;
  bool endsBlock(const Token* owner, const Token* firstInside);
  bool closesLater(u32 indentation) const;
  void skipStrayBrace();
  bool endsStruct(const Token* keyword, const Token* firstInside);
  void closeBlock(const Token* opener);
  void reportMissingClosingBrace(const Token* opener);
  void reportMissingOpeningBrace();
  bool parseBracelessBody(StmtId block, const Token* owner, BlockKind kind);

  // repairs.cpp
  static const Token* afterParentheses(const Token* token);
  bool respellKeyword(TokSet keywords);
  void repairGlobalStart();
  void repairElse();
  void repairAfterElse();
  bool bodyFollows() const;
  void checkEndOfHeader();
  bool repairCase();
  bool continueCaseLabels();
  bool repairForHeader();
  void checkBreakIfPlacement(StmtId id, BlockKind within);
  void reportMisplacedKeyword();
  void reportMisplacedDirective(const Token* keyword);
  void reportMisplacedAttributes(Attributes attributes);
  bool repairMissingAt();
  bool continueList(Tok closer);
  bool repairWrongPunctuation(Tok expected, Str spelled);
  bool explainRunOnLine();
  void repairSeparator(Tok closer);
  void repairTypedName(Decl& decl);
  bool repairInitializer(Decl& decl);
  void repairName(DeclKind declared);
  void repairMemberName();
  void repairOperand();
  bool endsBody() const;
  void reportExpressionStatement(Mark start);
  void reportGrouping(const Token* op, Span operand, bool isChain);

  // foreign_declarations.cpp
  bool namesType(const Token* token) const;
  static const Token* endOfType(const Token* type);
  bool isTypeThenName() const;
  Str parseForeignType(ExprId& type);
  Str parseTypeThenName(Decl& decl);
  void reportRewrite(const Token* first, Str rewritten);
  bool hasConstantInitializer() const;
  bool parseForeignTypedName(Decl& decl);
  void parseForeignVariable(Decl& decl);
  void parseForeignFunction(Decl& decl, const Token* first);
  bool parsePreprocessorLine(Decl& decl);
  bool parseForeignGlobal(Decl& decl, const Token* first);
  void repairGlobalLet(Decl& decl);
  void repairReturnType();
  bool skipVoid();

  // foreign_statements.cpp
  bool parseForeignStatement(StmtId id);
  void parseDoWhile(StmtId id);
  void parsePrefixIncrement(StmtId id);
  void parseConditional(Mark start);
  bool isForeignOperator() const;
  void reportCast();
  bool explainForeignOperator(Tok expected);
  bool explainForeignOperand();

  // foreign_attributes.cpp
  bool repairAttributeName(Attribute& attribute, const Token* first);
  void parseBracketAttributes();

  Str source_;
  Lexed tokens_;
  const Holes& holes_;
  SymbolTable& symbols_;
  Diagnostics& diagnostics_;
  Tree tree_;

  Token* at_;
  Global global_;  // The one being parsed.
  bool returnsValue_ = false;
  u32 depth_ = 0;
  const Constant* booleans_[2];
  // Stacks, whose tops belong to the innermost list or scope.
  Vec<ExprId> listItems_;
  Vec<Attribute> attributes_;
  Vec<DeclId> openLocals_;
  Vec<u32> openUnreadScopes_;

  // The state of recovery.
  const Token* statementStart_ = nullptr;
  bool damaged_ = false;
  Token* failedAt_ = nullptr;  // Where `at_` was before it moved to `ends_`.
  Token ends_[1 + kLookahead] = {};
  u32 recoveryCount_ = 0;
  bool exhausted_ = false;  // No more errors can be shown.
  bool stopped_ = false;    // For good: a limit was reached.
  Diagnostic unreported_;   // Stands in for a report that is not made, and takes its fixes.
  Diagnostic* latest_ = &unreported_;

  // What has been reported, so that a repeat joins that report.
  const Token* groupingReportedIn_ = nullptr;
  const Token* braceMissingAt_ = nullptr;
  DeclId semicolonsReportedIn_ = DeclId::None;
  u32 semicolonReport_ = 0;  // Its position among the diagnostics.
  IntMap reservedNamesSeen_;
  bool sawPreprocessor_ = false;

  // What a repair has found, for an enclosing rule to act on.
  bool clauseWasLost_ = false;         // In the current switch.
  bool nameWasLost_ = false;           // In the current global.
  bool closerBelongsOutside_ = false;  // The next `}` lines up with an outer block.
  bool declaresVoid_ = false;          // The module has a type of that name.
  Text* foreignHeader_ = nullptr;      // Collects the parameters of a C function, as WGSL spells them.
};

inline constexpr TokSet kExpressionStarts{Tok::Identifier, Tok::Literal, Tok::True,      Tok::False,
                                          Tok::LeftParen,  Tok::Bang,    Tok::Tilde,     Tok::Minus,
                                          Tok::Star,       Tok::Amp,     Tok::MinusMinus};
inline constexpr TokSet kDirectiveKeywords{Tok::Enable, Tok::Requires, Tok::Diagnostic};
inline constexpr TokSet kLocalKeywords{Tok::Var, Tok::Let, Tok::Const, Tok::ConstAssert};
inline constexpr TokSet kGlobalOnlyKeywords{Tok::Fn, Tok::Struct, Tok::Alias, Tok::Override};
inline constexpr TokSet kStatementKeywords =
    kLocalKeywords | TokSet(Tok::If, Tok::Switch, Tok::Loop, Tok::For, Tok::While, Tok::Break, Tok::Continue,
                            Tok::Continuing, Tok::Return, Tok::Discard, Tok::Case, Tok::Default);
// What can follow the name that starts an assignment.
inline constexpr TokSet kAfterTarget{Tok::Equal, Tok::CompoundAssign, Tok::PlusPlus, Tok::MinusMinus,
                                     Tok::Dot,   Tok::LeftBracket};

}  // namespace umber
