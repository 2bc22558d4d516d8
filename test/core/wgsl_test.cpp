// Runs each file under test/wgsl. With --update it rewrites their expectations instead of comparing them.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>

#include "api/compiler.h"
#include "support/expectations.h"
#include "support/spirv_tools.h"

namespace umber::test {
namespace {

// The words after "// name:" on a line of their own.
std::optional<std::vector<Str>> findOption(Str source, const std::string& name) {
  const std::string label = "// " + name + ":";
  for (Str line : splitLines(source)) {
    if (!line.starts_with(label)) continue;
    std::vector<Str> words;
    for (size_t end = label.size(), start = 0; (start = line.find_first_not_of(" ,\n", end)) != Str::npos;) {
      end = line.find_first_of(" ,\n", start);
      words.push_back(line.substr(start, end - start));
    }
    return words;
  }
  return std::nullopt;
}

// A list of names offers only those. A list of "-name" offers all the others.
template <class Set>
Set readSet(Str source, const std::string& option, Set (*named)(Str)) {
  const auto words = findOption(source, option);
  if (!words) return Set::all();
  Set set = !words->empty() && words->front().starts_with('-') ? Set::all() : Set();
  for (const Str word : *words) {
    const Set members = named(word.substr(word.starts_with('-') ? 1 : 0));
    EXPECT_FALSE(members.empty()) << "unknown name in '" << option << "': " << word;
    word.starts_with('-') ? set.remove(members) : set.add(members);
  }
  return set;
}

Str readWord(Str source, const std::string& option) {
  const auto words = findOption(source, option);
  return words && !words->empty() ? words->front() : Str();
}

std::vector<OverrideValue> readConstants(Str source) {
  std::vector<OverrideValue> constants;
  for (const Str word : findOption(source, "constants").value_or(std::vector<Str>())) {
    const size_t equals = word.find('=');
    constants.push_back({word.substr(0, equals), std::stod(std::string(word.substr(equals + 1)))});
  }
  return constants;
}

// The shader with the expectations that it would need to pass.
std::string annotate(Str shader) {
  const std::string source = withoutExpectations(shader);
  const std::vector<OverrideValue> constants = readConstants(source);
  const CompileOptions options{
      .device = {readSet(source, "features", featuresNamed),
                 readSet(source, "languageFeatures", languageFeaturesNamed),
                 readWord(source, "featureLevel") == "compatibility"},
      .entryPoint = readWord(source, "entryPoint"),
      .constants = {constants.data(), static_cast<u32>(constants.size())},
  };
  Compiler compiler;
  Result result = compiler.validate(source, options.device);
  if (result.ok && !result.module->entryPoints.empty() && readWord(source, "compile") != "no") {
    result = compiler.compile(source, options);
    if (result.ok) {
      EXPECT_EQ(spirvFault({result.spirv.data(), result.spirv.size()}), "") << source;
    }
  }
  return withExpectations(source, result.diagnostics);
}

// A line that starts with "// ---" begins another shader.
std::vector<std::string> splitShaders(Str text) {
  std::vector<std::string> shaders;
  for (const Str line : splitLines(text)) {
    if (shaders.empty() || line.starts_with("// ---")) shaders.emplace_back();
    shaders.back() += line;
  }
  return shaders;
}

class WgslFile : public testing::Test {
 public:
  WgslFile(std::filesystem::path path, bool update) : path_(std::move(path)), update_(update) {}

  void TestBody() override {
    std::ostringstream content;
    content << std::ifstream(path_, std::ios::binary).rdbuf();
    std::string updated;
    for (const std::string& shader : splitShaders(content.str())) {
      const std::string actual = annotate(shader);
      updated += actual;
      if (!update_ && actual != shader) ADD_FAILURE() << path_.string() << firstDifference(shader, actual);
    }
    if (update_ && updated != content.str()) std::ofstream(path_, std::ios::binary) << updated;
  }

 private:
  static std::string firstDifference(Str expected, Str actual) {
    const std::vector<Str> before = splitLines(expected);
    const std::vector<Str> after = splitLines(actual);
    const auto [left, right] = std::ranges::mismatch(before, after);
    return " differs. Run with --update and read `git diff` to see all of it.\n   after: " +
           std::string(left == before.begin() ? "the start\n" : left[-1]) +
           "expected: " + std::string(left == before.end() ? "the end\n" : *left) +
           "  actual: " + std::string(right == after.end() ? "the end\n" : *right);
  }

  std::filesystem::path path_;
  bool update_;
};

}  // namespace
}  // namespace umber::test

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  const bool update = argc > 1 && std::string_view(argv[1]) == "--update";
  const std::filesystem::path root = "test/wgsl";
  std::vector<std::filesystem::path> files{std::filesystem::recursive_directory_iterator(root), {}};
  std::ranges::sort(files);
  for (const std::filesystem::path& file : files) {
    if (file.extension() != ".wgsl") continue;
    testing::RegisterTest(file.parent_path().lexically_relative(root).c_str(), file.stem().c_str(), nullptr,
                          nullptr, file.c_str(), 1,
                          [=]() -> testing::Test* { return new umber::test::WgslFile(file, update); });
  }
  return RUN_ALL_TESTS();
}
