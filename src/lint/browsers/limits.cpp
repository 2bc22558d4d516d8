// Measures a shader against each Limit. Each is reported where a global first passes it.
#include "lint/browsers/support.h"

namespace umber::lint {
namespace {

class LimitChecker {
 public:
  LimitChecker(Linter& lint, Browser browser)
      : lint_(lint),
        module_(lint.module),
        tree_(lint.tree),
        browser_(browser),
        heights_(tree_.exprs.size()) {}

  void checkGlobal(GlobalId id) {
    const Global& global = tree_[id];
    const Span span = tree_[global.decl].span;
    // Most globals are too small to pass a limit, and are spared the count.
    if (global.stmts.size() > most(Limit::StatementDepth) && !checkStatements(global.body, 1)) return;
    if (span.size() > min(most(Limit::BraceDepth), most(Limit::BracketDepth))) checkBrackets(span);
    if (global.exprs.size() > most(Limit::ExpressionDepth)) checkExpressions(global.exprs);
    if (most(Limit::ValueBytes) != kNoLimit && lint_.isReached(id)) checkSizes(global);
  }

 private:
  u32 most(Limit limit) const { return kBrowserFacts[index(browser_)].limits[index(limit)]; }

  // False after a report.
  bool check(Limit limit, u32 amount, Span span) {
    if (amount <= most(limit)) return true;
    struct Wording {
      const char* what;
      const char* cure;
    };
    constexpr const char* kUseLet = "name a part of the expression with 'let'";
    static constexpr Wording kWordings[kLimitCount] = {
        {"statements nested more than {} deep, where an 'if' or a loop counts two, and an 'else if' one",
         "use a 'switch', or move the inner part to a function"},
        {"braces nested more than {} deep", "move the inner part to a function"},
        {"brackets nested more than {} deep", kUseLet},
        {"brackets and prefix operators nested more than {} deep", kUseLet},
        {"a chain of more than {} operations", kUseLet},
        {"a value of more than {} bytes", "keep it in a buffer, and copy its elements in a loop"},
    };
    const Wording wording = kWordings[index(limit)];
    reportRefusal(lint_, browser_, span, format(wording.what, most(limit)), wording.cure);
    return false;
  }

  bool checkStatements(StmtId first, u32 depth) {
    for (StmtId id = first; exists(id); id = tree_[id].next) {
      const Stmt& stmt = tree_[id];
      if (!check(Limit::StatementDepth, depth, tree_.tokens.from(stmt.span.start)->span)) return false;
      // A switch's braces are no block, and `continuing` is inside its loop's.
      const StmtId body = stmt.kind == StmtKind::Switch ? tree_[stmt.body].body : stmt.body;
      const u32 otherDepth = depth + (stmt.kind == StmtKind::Loop ? 2 : 1);
      if (!checkStatements(body, depth + 1) || !checkStatements(stmt.other, otherDepth)) return false;
    }
    return true;
  }

  void checkBrackets(Span span) {
    constexpr TokSet kOpeners{Tok::LeftParen, Tok::LeftBracket, Tok::LeftBrace, Tok::TemplateStart};
    constexpr TokSet kClosers{Tok::RightParen, Tok::RightBracket, Tok::RightBrace, Tok::TemplateEnd};
    const u32 least = min(most(Limit::BraceDepth), min(most(Limit::BracketDepth), most(Limit::PrefixDepth)));
    u32 brackets = 0;
    u32 braces = 0;
    u32 prefixes = 0;
    for (const Token& token : tree_.tokens.in(span)) {
      brackets += kOpeners.has(token.kind) - kClosers.has(token.kind);
      braces += (token.kind == Tok::LeftBrace) - (token.kind == Tok::RightBrace);
      prefixes = kPrefixOperators.has(token.kind) ? prefixes + 1 : 0;
      if (brackets + prefixes <= least) continue;
      if (!check(Limit::BraceDepth, braces, token.span) ||
          !check(Limit::BracketDepth, brackets, token.span) ||
          !check(Limit::PrefixDepth, brackets + prefixes, token.span)) {
        return;
      }
    }
  }

  void checkExpressions(IdRange<ExprId> exprs) {
    for (const ExprId id : exprs) {
      const Expr& expr = tree_[id];
      u32& height = heights_[id];
      // The operands of a node in postorder are found by stepping back over each one's subtree.
      for (u32 operand = index(id) - 1; operand >= index(expr.first);) {
        height = max(height, heights_[static_cast<ExprId>(operand)] + (expr.kind == ExprKind::Guard ? 0 : 1));
        operand = index(tree_[static_cast<ExprId>(operand)].first) - 1;
      }
      if (!check(Limit::ExpressionDepth, height, expr.span)) return;
    }
  }

  void checkSizes(const Global& global) {
    const auto checkVariable = [&](DeclId id) {
      const DeclInfo& variable = module_.decls[id];
      return tree_[id].kind != DeclKind::Var || !isPerInvocation(variable.space) ||
             check(Limit::ValueBytes, lint_.types[variable.type].size, tree_[id].nameSpan);
    };
    if (!checkVariable(global.decl) || !exists(global.body)) return;
    for (const DeclId local : global.locals) {
      if (!checkVariable(local)) return;
    }
    for (const ExprId id : global.exprs) {
      const bool isValue = module_.exprs[id].has(ExprFlag::Loaded) || tree_[id].kind == ExprKind::Call;
      if (isValue && !check(Limit::ValueBytes, lint_.typeOf(id).size, tree_[id].span)) return;
    }
  }

  Linter& lint_;
  const Module& module_;
  const Tree& tree_;
  Browser browser_;
  Column<ExprId, u32> heights_;
};

}  // namespace

void checkLimits(Linter& lint) {
  for (const Browser browser : kBrowsers) {
    if (!lint.settings.browsers.has(browser)) continue;
    LimitChecker checker(lint, browser);
    for (const GlobalId id : lint.tree.globals.ids()) {
      if (lint.isWhole(id)) checker.checkGlobal(id);
    }
  }
}

}  // namespace umber::lint
