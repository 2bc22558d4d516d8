#include "minify/draft.h"

namespace umber::minifying {

Draft::Draft(const Module& module)
    : tokens_(module.tree.tokens.begin()),
      slots_(makeSlice<Slot>(module.tree.tokens.size())),
      positions_(makeSlice<u32>(static_cast<u32>(module.source.size()))),
      declCount_(module.tree.decls.size()),
      nameCount_(declCount_ + module.types.size()),
      names_(nameCount_) {
  for (u32 at = 0; at < size(); at++) {
    const Span span = token(at).span;
    slots_[at].text = span.in(module.source);
    positions_[span.start] = positions_[span.end - 1] = at;
  }
  for (const DeclId decl : module.tree.decls.ids()) names_[nameOf(decl)].decl = decl;
}

void Draft::drop(Run run) {
  for (u32 at = run.first; at <= run.last; at++) slots_[at] = {};
}

void Draft::replace(Run run, Str text) {
  drop(run);
  slots_[run.first].text = text;
}

void Draft::mention(Run run, NameId name) {
  drop({run.first + 1, run.last});
  slots_[run.first].name = name;
  names_[name].mentions++;
}

}  // namespace umber::minifying
