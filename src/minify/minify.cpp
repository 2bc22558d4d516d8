#include "minify/minify.h"

#include "minify/naming.h"
#include "minify/shortening.h"
#include "minify/source_map.h"

namespace umber::minifying {
namespace {

void dropGlobal(const Decl& decl, Draft& draft) {
  const u32 start = decl.attributes.empty() ? decl.span.start : decl.attributes[0].span.start;
  draft.drop(draft.runOf({start, decl.span.end}));
}

}  // namespace

Minified minify(const Module& module, const Options& options) {
  const Keeping keeping(module, options.keep);
  Draft draft(module);
  Shortener shortener(module, keeping, draft);
  // Users come first, so by its turn a global is mentioned or never will be.
  for (u32 at = module.order.size(); at-- > 0;) {
    const GlobalId id = module.order[at];
    const DeclId decl = module.tree[id].decl;
    if (keeping.keeps(decl) || draft[Draft::nameOf(decl)].mentions != 0) {
      shortener.shorten(id);
    } else {
      dropGlobal(module.tree[decl], draft);
    }
  }
  chooseNames(module, keeping, draft);

  Minified result;
  Vec<Placement> placements;
  result.code = print(module, draft, options.sourceMap ? &placements : nullptr);
  if (options.sourceMap) addSourceMap(module, draft, placements, result);
  for (const GlobalId id : module.tree.globals.ids()) {
    const Name& name = draft[Draft::nameOf(module.tree[id].decl)];
    if (name.mentions != 0) result.names.push({module.nameOf(id), name.spelling});
  }
  return result;
}

}  // namespace umber::minifying
