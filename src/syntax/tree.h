// The syntax tree: flat tables in source order. Any text gives one, however broken.
#pragma once

#include "base/hash.h"
#include "base/id.h"
#include "lang/constant.h"
#include "lang/extensions.h"
#include "syntax/attribute.h"
#include "syntax/tokens.h"

namespace umber {

enum class StmtId : u32 { None };
enum class DeclId : u32 { None };
enum class GlobalId : u32 { None };

// Types and enumerants are expressions too. Parentheses leave no node.
enum class ExprKind : u8 {
  Error,      // Reported already. Its range may hold nodes that nothing else refers to.
  Literal,    // literal
  Name,       // name<arguments>, where the name is None for a hole
  Callee,     // name<arguments>, as the `left` of a Call
  Call,       // left(arguments)
  Member,     // left.member
  Index,      // left[right]
  AddressOf,  // &left
  Deref,      // *left
  Unary,      // op left
  Binary,     // left op right
  // `a && b` is stored as a, Guard, b, ShortCircuit, so that a loop knows where b begins.
  Guard,         // left is a; right is the ShortCircuit; op is LogicalAnd or LogicalOr
  ShortCircuit,  // left is the Guard; right is b; op as above
};

// Expressions are in postorder, which is evaluation order: a node's subtree is the ids from `first`
// to its own, so a loop visits operands before the operations on them.
struct Expr {
  ExprKind kind = ExprKind::Error;
  Builtin op{};
  u16 argumentCount = 0;
  Span span;  // It includes its operands' parentheses, but not its own.
  ExprId first = ExprId::None;
  // The parser writes these. All others read them through the functions below, which check the kind.
  union {
    ExprId storedLeft = ExprId::None;
    Symbol storedName;
  };
  union {
    const ExprId* argumentIds = nullptr;
    ExprId storedRight;
    Symbol storedMember;
    const Constant* storedLiteral;
  };

  bool isNamed() const { return kind == ExprKind::Name || kind == ExprKind::Callee; }
  Symbol name() const {
    UMBER_CHECK(isNamed());
    return storedName;
  }
  ExprId left() const {
    UMBER_CHECK(!isNamed());
    return storedLeft;
  }
  ExprId right() const {
    using enum ExprKind;
    UMBER_CHECK(EnumSet<ExprKind>(Index, Binary, Guard, ShortCircuit).has(kind));
    return storedRight;
  }
  // None where it has not been typed yet.
  Symbol member() const {
    UMBER_CHECK(kind == ExprKind::Member);
    return storedMember;
  }
  const Constant* literal() const {
    UMBER_CHECK(kind == ExprKind::Literal);
    return storedLiteral;
  }
  Slice<const ExprId> arguments() const {
    UMBER_CHECK(argumentCount == 0 || isNamed() || kind == ExprKind::Call);
    return {argumentIds, argumentCount};
  }
  // Of a Call or an operator. The result may point into `room`.
  Slice<const ExprId> operands(ExprId (&room)[2]) const {
    if (kind == ExprKind::Call) return arguments();
    room[0] = left();
    room[1] = storedRight;
    return {room, kind == ExprKind::Unary ? 1U : 2U};
  }
};

enum class StmtKind : u8 {
  Error,      // Reported already. `value` holds what could be read of it, if anything.
  Block,      // { body, and each next }
  Declare,    // decl: a var, let, const or const_assert
  Assign,     // target = value
  Compound,   // target op= e, where value is the Binary `target op e`, whose left is target itself
  Phony,      // _ = value
  Increment,  // target++
  Decrement,  // target--
  Call,       // value
  If,         // if value body else other, where other is an If, a Block or none
  Switch,     // switch value body, where body is a Block of Cases
  Case,       // case selectors: body, where a selector of None is `default`
  Loop,       // loop { body continuing other }, where both are Blocks and other may be none
  For,        // for (init; value; other) body, where all but body may be none
  While,      // while value body
  Break,      //
  BreakIf,    // break if value, only as the last statement of a Loop's other
  Continue,   //
  Return,     // return value, which may be none
  Discard,    //
};

struct Stmt {
  StmtKind kind = StmtKind::Error;
  Span span;                   // Without its attributes or its semicolon.
  StmtId next = StmtId::None;  // In the same Block.
  ExprId value = ExprId::None;
  union {
    ExprId storedTarget = ExprId::None;
    DeclId storedDecl;
    StmtId storedInit;
  };
  StmtId body = StmtId::None;
  StmtId other = StmtId::None;
  // The attributes of a Loop's body cover its continuing statement too.
  Attributes attributes;
  Slice<const ExprId> selectors;

  // None for a statement that assigns to nothing.
  ExprId target() const {
    UMBER_CHECK(kind != StmtKind::Declare && kind != StmtKind::For);
    return storedTarget;
  }
  DeclId decl() const {
    UMBER_CHECK(kind == StmtKind::Declare);
    return storedDecl;
  }
  StmtId init() const {
    UMBER_CHECK(kind == StmtKind::For || kind == StmtKind::While || kind == StmtKind::Loop);
    return storedInit;
  }
};

enum class DeclKind : u8 {
  Var,
  Let,
  Const,
  Override,
  Parameter,
  Member,
  Alias,
  Struct,
  Function,
  ConstAssert
};

constexpr bool needsInitializer(DeclKind kind) { return kind == DeclKind::Let || kind == DeclKind::Const; }

// Aligned, like Global and Attribute, so that it is copied eight bytes at a time.
struct alignas(8) Decl {
  DeclKind kind = DeclKind::Var;
  // Part of it was reported and is missing: its type, its initializer, or some of its members or
  // parameters. It still binds its name, and its uses are not questioned.
  bool broken = false;
  Symbol name = Symbol::None;  // None for a ConstAssert, or where it was not written.
  Span nameSpan;
  Span span;  // From its keyword, without its attributes or its semicolon.
  // Where a parameter or a local is visible: from the end of the declaration (for a parameter, the
  // body's opening brace) up to its block's closing brace. A `for` initializer's scope includes
  // that brace. Empty otherwise.
  Span scope;
  // The Block or For that `scope` ends with. Two names collide exactly when they share it.
  StmtId owner = StmtId::None;
  ExprId type = ExprId::None;         // A function's return type; an alias's target.
  ExprId initializer = ExprId::None;  // A ConstAssert's condition.
  Attributes attributes;
  Slice<const ExprId> templateArguments;  // var<...>
};

// A module-scope declaration, with all that it contains.
struct alignas(8) Global {
  DeclId decl = DeclId::None;
  IdRange<ExprId> exprs;     // Those of its attributes included.
  IdRange<DeclId> children;  // A struct's members or a function's parameters.
  IdRange<DeclId> locals;    // In the order in which their scopes start.
  IdRange<StmtId> stmts;
  Attributes returnAttributes;
  StmtId body = StmtId::None;
  bool hasSyntaxErrors = false;  // Statements may be missing, so its control flow is not judged.
};

// One name in an `enable` or `requires` directive.
struct ExtensionRequest {
  Extension extension;
  Span span;
};

// Where a declaration is in scope whose name is not known, but perhaps for its ends.
struct UnreadScope {
  Span span = {0, ~0U};
  Str head;
  Str tail;

  bool mayDeclare(Str name, u32 offset) const {
    return span.contains(offset) && name.starts_with(head) && name.ends_with(tail);
  }
};

struct Tree {
  Tokens tokens;
  IdVec<ExprId, Expr> exprs;
  IdVec<StmtId, Stmt> stmts;
  IdVec<DeclId, Decl> decls;
  IdVec<GlobalId, Global> globals;
  Vec<ExtensionRequest> extensions;
  Vec<Attribute> filters;  // `diagnostic` directives.
  // The symbols in text that could not be parsed, any of which may have been declared there.
  IntMap unreadNames;
  Vec<UnreadScope> unreadScopes;
  bool hasUnreadDirectives = false;  // Any extension may have been enabled.

  const Expr& operator[](ExprId id) const { return exprs[id]; }
  const Stmt& operator[](StmtId id) const { return stmts[id]; }
  const Decl& operator[](DeclId id) const { return decls[id]; }
  const Global& operator[](GlobalId id) const { return globals[id]; }

  IdRange<ExprId> subtree(ExprId root) const {
    return {exprs[root].first, static_cast<ExprId>(index(root) + 1)};
  }
  // Whether an argument is a hole, which may stand for any number of them.
  bool hasHole(Slice<const ExprId> arguments) const {
    for (const ExprId argument : arguments) {
      if (exprs[argument].kind == ExprKind::Name && !exists(exprs[argument].name())) return true;
    }
    return false;
  }
};

}  // namespace umber
