#include <gtest/gtest.h>

#include "base/json/reader.h"
#include "base/json/writer.h"

namespace umber {

class JsonTest : public testing::Test {
  Arena arena_;
  ArenaScope scope_{arena_};
};

TEST_F(JsonTest, WriterPlacesCommasAndEscapes) {
  JsonWriter json;
  json.beginObject().string("text", Str("a\"\\\n\0é[", 8)).beginArray("list");
  json.integer(nullptr, -3).number(nullptr, 0.1F, FloatFormat::F32).beginObject().endObject().null();
  json.endArray().boolean("flag", true).endObject();
  EXPECT_EQ(json.str(), R"({"text":"a\"\\\u000a\u0000é[","list":[-3,0.1,{},null],"flag":true})");
}

TEST_F(JsonTest, ReaderFindsNestedValues) {
  const Json json = readJson(R"({"a":{"b":[1,-2.5e+3,true,null]},"empty":"","big":1e+21})");
  const Slice<const Json> items = json["a"]["b"].items;
  ASSERT_EQ(items.size(), 4U);
  EXPECT_EQ(items[1].number, -2500);
  EXPECT_EQ(items[1].u32Or(7), 0U);
  EXPECT_TRUE(items[2].booleanOr(false));
  EXPECT_FALSE(items[3].isPresent());
  EXPECT_NE(json["empty"].string.data(), nullptr);
  EXPECT_EQ(json["big"].u32Or(7), ~0U);
  EXPECT_EQ(json["absent"]["deeper"].u32Or(7), 7U);
}

TEST_F(JsonTest, ReaderUnescapes) {
  EXPECT_EQ(readJson(R"("a\n\"\\\u001fb\ud800c")").string,
            "a\n\"\\\x1f"
            "b\uFFFDc");
}

TEST_F(JsonTest, ReaderRefusesEveryPrefixAndDeepNesting) {
  const std::string text = R"({"a":[1,"b\u0001\\",{"c":null}],"d":-1})";
  for (size_t size = 0; size < text.size(); size++) {
    EXPECT_EQ(readJson(text.substr(0, size)).kind, Json::Kind::Missing) << size;
  }
  EXPECT_EQ(readJson(std::string(100'000, '[') + std::string(100'000, ']')).kind, Json::Kind::Missing);
}

}  // namespace umber
