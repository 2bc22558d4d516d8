// Without a barrier, an invocation may read workgroup memory before another has written it. It often works on
// the author's GPU, where the whole workgroup runs in step.
//
// A read is reported only where its index shows that it wants another invocation's element. Any barrier on
// the way, in whichever branch, counts.
#include "lint/variation.h"

namespace umber::lint {
namespace {

class RaceFinder {
 public:
  explicit RaceFinder(Linter& lint)
      : lint_(lint),
        module_(lint.module),
        tree_(lint.tree),
        variation_(lint),
        pending_(tree_.globals.size()),
        maySynchronize_(tree_.globals.size()),
        isReported_(tree_.exprs.size()) {}

  void run() {
    for (const GlobalId id : module_.order) {
      if (!module_.globals[id].function) continue;
      const u32 before = ++barriers_;
      if (lint_.isWhole(id)) walk(tree_[id].body);
      maySynchronize_[id] = !lint_.isWhole(id) || barriers_ != before;
    }
  }

 private:
  static constexpr u32 kMostWrites = 8;
  // In nodes. One that a `let` names can be compared at each of its uses.
  static constexpr u32 kLongestIndex = 64;

  struct Write {
    ExprId target;
    bool isByOne;
  };
  // The writes to a variable since the barrier of this number. With too many, nothing is said.
  struct Pending {
    u32 barrier;
    u32 count;
    Write writes[kMostWrites];
  };

  void walk(StmtId first) {
    for (StmtId id = first; exists(id); id = tree_[id].next) {
      const Stmt& stmt = tree_[id];
      switch (stmt.kind) {
        case StmtKind::Block: walk(stmt.body); break;
        case StmtKind::Declare: read(tree_[stmt.decl()].initializer); break;
        case StmtKind::If:
        case StmtKind::Switch: walkBranches(id); break;
        case StmtKind::Loop:
        case StmtKind::For:
        case StmtKind::While: walkLoop(stmt); break;
        case StmtKind::Assign:
        case StmtKind::Compound:
          read(stmt.value);
          write(stmt.target());
          break;
        default: read(stmt.value); break;
      }
    }
  }

  void walkBranches(StmtId id) {
    const Stmt& whole = tree_[id];
    const bool isSwitch = whole.kind == StmtKind::Switch;
    if (isSwitch) read(whole.value);
    for (StmtId clause = isSwitch ? tree_[whole.body].body : id; exists(clause);
         clause = isSwitch ? tree_[clause].next : tree_[clause].other) {
      const Stmt& branch = tree_[clause];
      read(branch.value);
      const bool wasInOne = isInOne_;
      isInOne_ |= choosesOne(branch.value);
      alternatives_.push({whole.span.start, branch.span.start});
      walk(branch.body);
      alternatives_.pop();
      isInOne_ = wasInOne;
    }
  }

  // Twice, so that a write at its end meets a read at its start. Inner loops have had their turn by then.
  void walkLoop(const Stmt& loop) {
    if (loop.kind == StmtKind::For) walk(loop.init());
    const bool wasRepeating = isRepeating_;
    for (u32 round = wasRepeating ? 1 : 0; round < 2; round++) {
      isRepeating_ = round == 1;
      read(loop.value);
      walk(loop.body);
      walk(loop.other);
    }
    isRepeating_ = wasRepeating;
  }

  // As `index == 0` does.
  bool choosesOne(ExprId condition) const {
    if (!exists(condition)) return false;
    for (const ExprId id : tree_.subtree(condition)) {
      if (lint_.isOperation(id, Builtin::Equal) && !variation_.of(id).empty()) return true;
    }
    return false;
  }

  // Null unless the reference names a workgroup variable itself.
  Pending* pendingFor(ExprId view) {
    const DeclInfo& root = module_.decls[module_.exprs[view].root];
    if (root.space != AddressSpace::Workgroup || !exists(root.global)) return nullptr;
    Pending& pending = pending_[root.global];
    if (pending.barrier != barriers_) pending = {barriers_};
    return &pending;
  }

  void write(ExprId target) {
    Pending* const pending = pendingFor(target);
    if (!pending || pending->count > kMostWrites) return;
    if (pending->count < kMostWrites) pending->writes[pending->count] = {target, isInOne_};
    pending->count++;
  }

  void read(ExprId root) {
    if (!exists(root)) return;
    for (const ExprId id : tree_.subtree(root)) {
      if (synchronizes(id)) barriers_++;
      if (!module_.exprs[id].has(ExprFlag::Loaded) || isReported_[id]) continue;
      Pending* const pending = pendingFor(id);
      const ExprId written = pending ? racingWrite(*pending, id) : ExprId::None;
      if (!exists(written)) continue;
      isReported_[id] = true;
      pending->count = 0;
      lint_
          .report(tree_[id].span,
                  "'{}' may be read before another invocation has written it: put a "
                  "'workgroupBarrier()' between",
                  id)
          .note(tree_[written].span, "'{}' is written here", lint_.spell(written));
    }
  }

  bool synchronizes(ExprId id) const {
    if (module_.isCall(id, CallKind::Function)) return maySynchronize_[module_.functionCalledBy(id)];
    return lint_.isCallOf(id, Builtin::WorkgroupBarrier) || lint_.isCallOf(id, Builtin::WorkgroupUniformLoad);
  }

  ExprId racingWrite(const Pending& pending, ExprId view) const {
    if (pending.count > kMostWrites) return ExprId::None;
    ExprId racing = ExprId::None;
    for (const Write& write : Slice(pending.writes).first(pending.count)) {
      if (isInAlternative(write.target) || (write.isByOne && isInOne_)) continue;
      const Overlap overlap = compare(write.target, view);
      if (overlap == Overlap::Same && !write.isByOne) return ExprId::None;
      if (overlap == Overlap::Foreign || (overlap == Overlap::Same && write.isByOne)) racing = write.target;
    }
    return racing;
  }

  // In another branch of an `if` or a `switch` that the walk is in.
  bool isInAlternative(ExprId target) const {
    for (const Span span : alternatives_) {
      if (span.contains(tree_[target].span.start)) return true;
    }
    return false;
  }

  // Whose memory a read touches: what this invocation wrote, what another did, or either or neither.
  enum class Overlap : u8 { Same, Foreign, Unknown };

  Overlap compare(ExprId written, ExprId view) const {
    const u32 depth = min(depthOf(written), depthOf(view));
    for (u32 extra = depthOf(written) - depth; extra > 0; extra--) written = tree_[written].left();
    for (u32 extra = depthOf(view) - depth; extra > 0; extra--) view = tree_[view].left();
    Overlap overlap = Overlap::Same;
    for (; isAccess(written); written = tree_[written].left(), view = tree_[view].left()) {
      const Expr& left = tree_[written];
      const Expr& right = tree_[view];
      if (left.kind != right.kind || (left.kind == ExprKind::Member && left.member() != right.member()))
        return Overlap::Unknown;
      if (left.kind == ExprKind::Member) continue;
      const ExprId slot = lint_.throughLets(left.right());
      const ExprId wanted = lint_.throughLets(right.right());
      if (max(tree_.subtree(slot).size(), tree_.subtree(wanted).size()) > kLongestIndex)
        return Overlap::Unknown;
      if (lint_.areSame(slot, wanted)) {
        // A loop's counter names another row in each round.
        if (isRepeating_ && !module_.values[slot] && variation_.of(slot).empty()) return Overlap::Unknown;
        continue;
      }
      // One invocation that reads one fixed element may well be reading its own.
      if (isInOne_ && module_.values[wanted]) return Overlap::Unknown;
      const bool isBlind = !(variation_.of(slot) - variation_.of(wanted)).empty();
      if (isBlind || (variation_.isInvocationId(slot) && isOffsetFrom(wanted, slot))) {
        overlap = Overlap::Foreign;
      } else if (overlap == Overlap::Same) {
        overlap = Overlap::Unknown;
      }
    }
    return tree_[written].kind == ExprKind::Name && tree_[view].kind == ExprKind::Name ? overlap
                                                                                       : Overlap::Unknown;
  }

  bool isAccess(ExprId id) const {
    return tree_[id].kind == ExprKind::Member || tree_[id].kind == ExprKind::Index;
  }
  u32 depthOf(ExprId id) const {
    u32 depth = 0;
    for (; isAccess(id); id = tree_[id].left()) depth++;
    return depth;
  }

  // As `id + stride`, `63 - id`, `id ^ 1` and `(id + 1) % 64` are.
  bool isOffsetFrom(ExprId wanted, ExprId slot) const {
    using enum Builtin;
    if (lint_.isOperation(wanted, Remainder) || lint_.isOperation(wanted, And)) wanted = tree_[wanted].left();
    if (!lint_.isOperation(wanted, Add) && !lint_.isOperation(wanted, Subtract) &&
        !lint_.isOperation(wanted, Xor))
      return false;
    return lint_.areSame(lint_.throughLets(tree_[wanted].left()), slot) ||
           lint_.areSame(lint_.throughLets(tree_[wanted].right()), slot);
  }

  Linter& lint_;
  const Module& module_;
  const Tree& tree_;
  Variation variation_;
  Column<GlobalId, Pending> pending_;
  Column<GlobalId, bool> maySynchronize_;
  Column<ExprId, bool> isReported_;
  Vec<Span> alternatives_;
  u32 barriers_ = 0;
  bool isInOne_ = false;  // The walk is in a branch that one invocation takes.
  bool isRepeating_ = false;
};

}  // namespace

void checkMissingBarrier(Linter& lint) {
  for (const GlobalId global : lint.tree.globals.ids()) {
    if (lint.module.infoOf(global).space == AddressSpace::Workgroup) return RaceFinder(lint).run();
  }
}

}  // namespace umber::lint
