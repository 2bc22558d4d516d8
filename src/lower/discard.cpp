// `discard` makes an invocation a helper, which runs on for its neighbours' derivatives but writes
// nothing. Where the target cannot do that, a flag masks its writes, and it is killed as it returns.
#include "lower/lowering.h"

namespace umber {

using ir::Value;

void Lowering::lowerDiscard() {
  build_.program.demotes = options_.demoteToHelper;
  if (options_.demoteToHelper) return build_.mark(Op::Demote);
  store(privateScalar(isDiscarded_, kBool), build_.scalar(kBool, 1));
}

// Opens an If around a write to a buffer or a texture, and says so, if a helper might be running.
UMBER_HOT bool Lowering::beginVisibleWrite(Space space) {
  if (!mayBeDiscarded_ || !ir::isResource(space)) return false;
  build_.mark(Op::If, build_.add(Op::Not, kBool, load(privateScalar(isDiscarded_, kBool))));
  return true;
}

UMBER_COLD void Lowering::killIfDiscarded() {
  build_.mark(Op::If, load(privateScalar(isDiscarded_, kBool)));
  build_.mark(Op::Kill);
  build_.mark(Op::EndIf);
}

}  // namespace umber
