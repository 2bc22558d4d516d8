#include "lint/browsers/support.h"

namespace umber::lint {

Diagnostic& reportRefusal(Linter& lint, BrowserSet browsers, Span span, Str what, Str cure) {
  const bool isOne = isPowerOfTwo(browsers.bits);
  Text names;
  for (const Browser browser : kBrowsers) {
    if (!browsers.has(browser)) continue;
    browsers.remove(browser);
    names.add(names.empty() ? "" : browsers.empty() ? " and " : ", ").add(kBrowserFacts[index(browser)].name);
  }
  return lint.report(span, "{} {} {}: {}", names.str(), isOne ? "refuses" : "refuse", what, cure);
}

}  // namespace umber::lint
