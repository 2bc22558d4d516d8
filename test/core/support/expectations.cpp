#include "support/expectations.h"

#include <algorithm>

#include "base/utf8.h"

namespace umber::test {
namespace {

constexpr size_t kSlashes = 2;

bool isExpectation(std::string_view line) {
  if (!line.starts_with("//")) return false;
  line.remove_prefix(std::min(line.find_first_not_of(" <^|.", kSlashes), line.size()));
  return std::ranges::any_of(
      std::initializer_list<const char*>{"error[", "warning[", "info[", "note[", "fix[", "safe-fix["},
      [&](const char* label) { return line.starts_with(label); });
}

size_t countCharacters(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return !isUtf8Continuation(byte); });
}

std::string onOneLine(std::string_view text) {
  std::string line;
  for (const char c : text) line += c == '\n' ? "\\n" : std::string(1, c);
  return line;
}

class Annotator {
 public:
  explicit Annotator(std::string_view source) : source_(source) {}

  // What has no place, or is at the very end, goes under the last line.
  size_t lineOf(Span span) const {
    return std::count(source_.begin(), source_.begin() + startOf(span), '\n');
  }

  std::string describe(const Diagnostic& diagnostic) const {
    std::string text = marks(diagnostic.span) + " " + std::string(kSeverityNames[diagnostic.severity]) + "[" +
                       std::string(kCodeNames[diagnostic.code]) + "]: " + onOneLine(diagnostic.message) +
                       "\n";
    for (const Note& note : diagnostic.notes) {
      text +=
          "//   note[" + relativePlace(note.span, diagnostic.span) + "]: " + onOneLine(note.message) + "\n";
    }
    for (const Fix& fix : diagnostic.fixes) {
      text += (fix.safe ? "//   safe-fix[" : "//   fix[") + editedLines(fix) +
              "]: " + onOneLine(fix.message) + "\n";
    }
    return text;
  }

 private:
  size_t startOf(Span span) const { return std::min<size_t>(span.start, source_.size() - 1); }
  size_t lineStart(size_t offset) const { return offset == 0 ? 0 : source_.rfind('\n', offset - 1) + 1; }
  size_t lineEnd(size_t offset) const { return std::min(source_.find('\n', offset), source_.size()); }

  std::string_view firstLineOf(Span span) const {
    const size_t start = startOf(span);
    return source_.substr(start, std::min<size_t>(span.size(), lineEnd(start) - start));
  }

  std::string marks(Span span) const {
    if (span.isNowhere()) return "//";
    const size_t start = startOf(span);
    const size_t column = countCharacters(source_.substr(lineStart(start), start - lineStart(start)));
    const size_t width = countCharacters(firstLineOf(span));
    std::string row = std::string(column, ' ') + (width == 0 ? "|" : std::string(width, '^'));
    // The slashes hide the first two columns, so an arrow says that the span starts under them.
    row.replace(0, column < kSlashes ? kSlashes + 1 : kSlashes, column < kSlashes ? "//<" : "//");
    return firstLineOf(span).size() < span.size() ? row + "..." : row;
  }

  std::string relativePlace(Span span, Span base) const {
    if (span.isNowhere()) return "";
    const auto distance = static_cast<long>(lineOf(span)) - static_cast<long>(lineOf(base));
    return (distance < 0 ? "" : "+") + std::to_string(distance) + " " + std::string(firstLineOf(span));
  }

  // The lines that the fix touches, as it leaves them.
  std::string editedLines(const Fix& fix) const {
    std::vector<Edit> edits(fix.edits.begin(), fix.edits.end());
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.span.start; });
    std::string text;
    size_t at = lineStart(edits.front().span.start);
    for (const Edit& edit : edits) {
      if (edit.span.start < at) return "OVERLAPPING EDITS";
      if (edit.span.start > lineEnd(at)) {
        text += std::string(source_.substr(at, lineEnd(at) - at)) + " ... ";
        at = std::min<size_t>(source_.find_first_not_of(' ', lineStart(edit.span.start)), edit.span.start);
      }
      text += std::string(source_.substr(at, edit.span.start - at)) + std::string(edit.text);
      at = edit.span.end;
    }
    text += source_.substr(at, lineEnd(at) - at);
    return onOneLine(text.erase(0, text.find_first_not_of(' ')));
  }

  std::string_view source_;
};

}  // namespace

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::string withoutExpectations(std::string_view text) {
  std::string source;
  for (const std::string_view line : splitLines(text)) {
    if (!isExpectation(line)) source += line;
  }
  if (!source.ends_with('\n')) source += '\n';
  return source;
}

std::string withExpectations(std::string_view source, Slice<const Diagnostic> diagnostics) {
  const std::vector<std::string_view> plain = splitLines(source);
  std::vector<std::string> lines(plain.begin(), plain.end());
  const Annotator annotator(source);
  for (const Diagnostic& diagnostic : diagnostics) {
    lines[annotator.lineOf(diagnostic.span)] += annotator.describe(diagnostic);
  }
  std::string text;
  for (const std::string& line : lines) text += line;
  return text;
}

}  // namespace umber::test
