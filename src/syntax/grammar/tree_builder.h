// A tree while it grows: the global that is open, and the lists and scopes that are open in it.
#pragma once

#include "syntax/tree.h"

namespace umber {

// Lists nest, so their items wait on one stack until the innermost is complete.
template <class T>
class ListStack {
 public:
  u32 open() const { return items_.size(); }
  UMBER_INLINE void push(const T& item) { items_.push(item); }
  const T& last() const { return items_.back(); }
  u32 sizeOf(u32 list) const { return items_.size() - list; }
  UMBER_INLINE Slice<const T> close(u32 list) {
    if (sizeOf(list) == 0) return {};
    const Slice<T> items = copySlice(items_.slice().from(list));
    items_.truncate(list);
    return items;
  }

 private:
  Vec<T> items_;
};

class TreeBuilder : public Tree {
 public:
  explicit TreeBuilder(const Tokens& text);
  Tree finish();

  Global global;
  ListStack<ExprId> exprLists;
  ListStack<Attribute> attributeLists;

  void beginGlobal();
  void endGlobal(const Decl& decl);
  void dropGlobal();
  void addChild(const Decl& decl);

  ExprId lastExpr() const { return static_cast<ExprId>(exprs.size() - 1); }
  // Adds a statement to a Block whose last one so far is `last`, and returns it.
  StmtId append(StmtId block, StmtId last, StmtId statement) {
    return (exists(last) ? stmts[last].next : stmts[block].body) = statement;
  }

  // What `openScope` returns is for `closeScope`, which ends the scope of each local declared since.
  u32 openScope() const { return openLocals_.size(); }
  void closeScope(u32 scope, StmtId owner, u32 end);
  // Parameters are in the outermost scope, which the function's body closes.
  static constexpr u32 kFunctionScope = 0;
  void declareParameters(u32 bodyStart);
  void declareLocal(StmtId statement, Decl& decl);

  // For repairs.

  // From `start` to the end of its scope, or from zero everywhere, any name with these ends may be declared.
  void excuseNames(u32 start = 0, Str head = {}, Str tail = {});
  // The name at this token stands for another.
  void respell(const Token* name, Symbol meant) {
    respellings_[name->span.start] = index(meant);
    hasRespellings_ = true;
  }

 private:
  void endExcuses(Span scope);

  Vec<DeclId> openLocals_;
  Vec<u32> openExcuses_;  // Positions in `unreadScopes`.
  IntMap respellings_;    // By offset.
  bool hasRespellings_ = false;
};

}  // namespace umber
