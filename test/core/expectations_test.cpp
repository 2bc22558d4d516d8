#include "support/expectations.h"

#include <gtest/gtest.h>

namespace umber::test {

TEST(Expectations, StandUnderTheirLinesAndCanBeRemoved) {
  Arena arena;
  const ArenaScope scope(arena);
  const std::string source = "fn f() {\n  let é = oops\n}\n";
  Diagnostics diagnostics;
  diagnostics.error(Code::Redeclaration, {0, 26}, "all of it");
  diagnostics.error(Code::UnknownName, {20, 24}, "unknown")
      .note({3, 4}, "in here")
      .replaceWith({20, 24}, "1");
  diagnostics.report(Severity::Warning, Code::ExpectedToken, Span::at(24), "two\nlines");
  diagnostics.error(Code::UnknownEntryPoint, Span::nowhere(), "no place");

  const std::string annotated = withExpectations(source, diagnostics.finish());
  EXPECT_EQ(annotated, R"(fn f() {
//<^^^^^... error[redeclaration]: all of it
  let é = oops
//        ^^^^ error[unknown-name]: unknown
//   note[-1 f]: in here
//   fix[let é = 1]: replace it with '1'
//            | warning[expected-token]: two\nlines
}
// error[unknown-entry-point]: no place
)");
  EXPECT_EQ(withoutExpectations(annotated), source);
}

TEST(Expectations, LeaveOtherCommentsAlone) {
  const std::string source = "// An error is expected here.\n// note: no brackets\n  // error[indented]\n";
  EXPECT_EQ(withoutExpectations(source), source);
}

}  // namespace umber::test
