// A valid shader that one browser runs, another may refuse. What each refuses is in browsers/facts.h.
#include "lint/browsers/support.h"

namespace umber::lint {

void checkBrowserSupport(Linter& lint) {
  if (lint.settings.browsers.empty()) return;
  checkExtensions(lint);
  checkConstructs(lint);
  checkLimits(lint);
}

}  // namespace umber::lint
