#include "minify/naming.h"

#include "base/sort.h"
#include "minify/spelling.h"

namespace umber::minifying {
namespace {

constexpr Str kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
constexpr u32 kFirstLetters = 52;
// What `alias =;` takes beside the name and the type.
constexpr u32 kAliasDeclarationBytes = 8;

class Namer {
 public:
  Namer(const Module& module, const Keeping& keeping, Draft& draft)
      : module_(module),
        tree_(module.tree),
        keeping_(keeping),
        draft_(draft),
        ranks_(index(draft.names().stop)) {}

  void run() {
    nameModuleScope();
    for (const GlobalId id : tree_.globals.ids()) {
      if (draft_[Draft::nameOf(tree_[id].decl)].mentions == 0) continue;
      if (module_.declOf(id).kind == DeclKind::Struct) nameMembers(tree_[id].children);
      if (module_.declOf(id).kind == DeclKind::Function) nameLocals(id);
    }
  }

 private:
  struct Word {
    Str text;
    GlobalId takenIn;  // The latest function to mention a global of this name.
  };
  // Locals that are never in scope together, and so can share a word.
  struct Level {
    u32 depth;
    u32 mentions;
  };

  // The identifiers that are free to use, shortest first.
  Word& wordAt(u32 rank) {
    while (words_.size() <= rank) {
      Text text;
      u32 rest = nextWord_++;
      text.add(kLetters[rest % kFirstLetters]);
      for (rest /= kFirstLetters; rest-- > 0; rest /= kLetters.size())
        text.add(kLetters[rest % kLetters.size()]);
      const Symbol known = module_.symbols.find(text.str());
      if (!exists(known) || (index(known) >= kFirstUserSymbol && !keeping_.keepsName(known)))
        words_.push({text.str()});
    }
    return words_[rank];
  }

  // Says whether it needs a word.
  bool keepOrWant(DeclId decl) {
    Name& name = draft_[Draft::nameOf(decl)];
    if (keeping_.keeps(decl)) name.spelling = module_.nameOf(decl);
    return name.mentions != 0 && !keeping_.keeps(decl);
  }

  void nameModuleScope() {
    Vec<NameId> wanting;
    for (const NameId id : draft_.names()) {
      Name& name = draft_[id];
      if (name.mentions == 0) continue;
      if (!exists(name.decl)) name.spelling = spellType(module_.types, name.type);
      if (exists(name.decl) ? exists(module_.decls[name.decl].global) && keepOrWant(name.decl)
                            : !keeping_.isLibrary())
        wanting.push(id);
    }
    stableSort(wanting.slice(),
               [this](NameId a, NameId b) { return draft_[a].mentions > draft_[b].mentions; });

    u32 count = 0;
    for (const NameId id : wanting) {
      // Capitals first, which leaves every function the same small letters, and so compresses well.
      const u32 rank = count < kFirstLetters ? (count + kFirstLetters / 2) % kFirstLetters : count;
      const Str word = wordAt(rank).text;
      Name& name = draft_[id];
      if (!exists(name.decl)) {
        const u64 spelledOut = u64{name.mentions} * name.spelling.size();
        name.isAliased =
            (name.mentions + u64{1}) * word.size() + name.spelling.size() + kAliasDeclarationBytes <
            spelledOut;
        if (!name.isAliased) continue;
      }
      name.spelling = word;
      ranks_[id] = rank + 1;
      count++;
    }
  }

  void nameMembers(IdRange<DeclId> members) {
    u32 rank = 0;
    for (const DeclId member : members) {
      if (keepOrWant(member)) draft_[Draft::nameOf(member)].spelling = wordAt(rank++).text;
    }
  }

  void nameLocals(GlobalId id) {
    const Global& function = tree_[id];
    const Run run = draft_.runOf(tree_[function.decl].span);
    for (u32 at = run.first; at <= run.last; at++) {
      if (const u32 rank = ranks_[draft_[at].name]) wordAt(rank - 1).takenIn = id;
    }

    levels_.clear();
    scopeEnds_.clear();
    locals_.clear();
    for (const DeclId parameter : function.children) addLocal(parameter);
    for (const DeclId local : function.locals) addLocal(local);

    const Slice<Str> spellings = makeSlice<Str>(levels_.size());
    stableSort(levels_.slice(), [](Level a, Level b) { return a.mentions > b.mentions; });
    u32 rank = 0;
    for (const Level level : levels_) {
      while (wordAt(rank).takenIn == id) rank++;
      spellings[level.depth] = wordAt(rank++).text;
    }
    for (const Local local : locals_) draft_[local.name].spelling = spellings[local.depth];
  }

  void addLocal(DeclId decl) {
    if (!keepOrWant(decl)) return;
    const Span scope = tree_[decl].scope;
    while (!scopeEnds_.empty() && scopeEnds_.back() < scope.start) scopeEnds_.pop();
    const u32 depth = scopeEnds_.size();
    scopeEnds_.push(scope.end);
    if (depth == levels_.size()) levels_.push({depth, 0});
    levels_[depth].mentions += draft_[Draft::nameOf(decl)].mentions;
    locals_.push({Draft::nameOf(decl), depth});
  }

  struct Local {
    NameId name;
    u32 depth;
  };

  const Module& module_;
  const Tree& tree_;
  const Keeping& keeping_;
  Draft& draft_;
  Vec<Word> words_;
  u32 nextWord_ = 0;
  Column<NameId, u32> ranks_;  // Of the word of a module-scope name, plus one.
  // Of the function being named.
  Vec<Level> levels_;
  Vec<u32> scopeEnds_;
  Vec<Local> locals_;
};

}  // namespace

void chooseNames(const Module& module, const Keeping& keeping, Draft& draft) {
  Namer(module, keeping, draft).run();
}

}  // namespace umber::minifying
