// The three parts of the rule browser-support.
#pragma once

#include "lint/browsers/facts.h"
#include "lint/linter.h"

namespace umber::lint {

void checkExtensions(Linter& lint);
void checkConstructs(Linter& lint);
void checkLimits(Linter& lint);

// Those of the chosen browsers whose facts satisfy `refuses`.
template <class Predicate>
BrowserSet browsersWhere(const Linter& lint, Predicate refuses) {
  BrowserSet found;
  for (const Browser browser : kBrowsers) {
    if (lint.settings.browsers.has(browser) && refuses(kBrowserFacts[index(browser)])) found.add(browser);
  }
  return found;
}

// Reports "Firefox 157 refuses <what>: <cure>".
Diagnostic& reportRefusal(Linter& lint, BrowserSet browsers, Span span, Str what, Str cure);

}  // namespace umber::lint
