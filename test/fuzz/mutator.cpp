// Byte mutations rarely get past a parser, so most of these move whole words, brackets and lines.
#include <algorithm>
#include <cctype>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

namespace {

using Piece = std::string_view;

bool isWordByte(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

struct Pieces {
  std::vector<Piece> words;
  std::vector<Piece> numbers;
  std::vector<Piece> groups;  // A word with the brackets after it, as in `f(a, b)`.
  std::vector<Piece> lines;

  explicit Pieces(Piece text) {
    std::vector<size_t> open;
    size_t wordStart = 0;
    size_t lineStart = 0;
    for (size_t at = 0; at < text.size(); at++) {
      const char c = text[at];
      if (isWordByte(c)) continue;
      if (wordStart < at) {
        const bool isNumber = std::isdigit(static_cast<unsigned char>(text[wordStart])) != 0;
        (isNumber ? numbers : words).push_back(text.substr(wordStart, at - wordStart));
      }
      if (c == '(' || c == '[' || c == '{') open.push_back(wordStart);
      if ((c == ')' || c == ']' || c == '}') && !open.empty()) {
        groups.push_back(text.substr(open.back(), at + 1 - open.back()));
        open.pop_back();
      }
      if (c == '\n') {
        lines.push_back(text.substr(lineStart, at + 1 - lineStart));
        lineStart = at + 1;
      }
      wordStart = at + 1;
    }
  }
};

constexpr Piece kEdgeNumbers[] = {"0",  "1",   "2",     "3",          "4",           "31",
                                  "32", "255", "65535", "0u",         "1i",          "1f",
                                  "1h", "0.5", "1e38",  "2147483647", "4294967295u", "0x7fffffffffffffff"};

// Replaces a piece of `text` with one of `donor`, and writes the result to `out`. Zero if it cannot.
size_t transplant(Piece text, Piece donor, std::minstd_rand& random, uint8_t* out, size_t maxSize) {
  const auto pick = [&](const std::vector<Piece>& pieces) {
    return pieces.empty() ? Piece() : pieces[random() % pieces.size()];
  };
  const Pieces mine(text);
  const Pieces theirs(donor);
  Piece replaced;
  Piece replacement;
  switch (random() % 8) {
    case 0:
    case 1: replaced = pick(mine.words), replacement = pick(theirs.words); break;
    case 2:
      replaced = pick(mine.numbers), replacement = kEdgeNumbers[random() % std::size(kEdgeNumbers)];
      break;
    case 3: replaced = pick(mine.groups), replacement = pick(theirs.groups); break;
    case 4:
      replaced = pick(random() % 2 != 0 ? mine.words : mine.numbers), replacement = pick(theirs.groups);
      break;
    case 5: replaced = pick(mine.numbers), replacement = pick(mine.words); break;
    case 6: replaced = pick(mine.lines).substr(0, 0), replacement = pick(theirs.lines); break;
    default: replaced = pick(mine.lines); break;
  }
  if (replaced.data() == nullptr) return 0;
  std::string result(text);
  result.replace(replaced.data() - text.data(), replaced.size(), replacement);
  if (result.size() > maxSize) return 0;
  std::copy(result.begin(), result.end(), out);
  return result.size();
}

Piece view(const uint8_t* data, size_t size) { return {reinterpret_cast<const char*>(data), size}; }

}  // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize, unsigned seed) {
  std::minstd_rand random(seed);
  random.discard(1);
  const size_t changed =
      random() % 4 == 0 ? 0 : transplant(view(data, size), view(data, size), random, data, maxSize);
  return changed != 0 ? changed : LLVMFuzzerMutate(data, size, maxSize);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size, const uint8_t* donor,
                                            size_t donorSize, uint8_t* out, size_t maxSize, unsigned seed) {
  std::minstd_rand random(seed);
  random.discard(1);
  return transplant(view(data, size), view(donor, donorSize), random, out, maxSize);
}
