#include "base/json/reader.h"

#include "base/numbers.h"

namespace umber {
namespace {

constexpr Json kMissingJson{};

class JsonReader {
 public:
  explicit JsonReader(Str text) : rest_(text) {}

  Json read(u32 depth) {
    if (depth > kMaxDepth) return {};
    if (accept("[")) return readItems(Json::Kind::Array, "]", depth);
    if (accept("{")) return readItems(Json::Kind::Object, "}", depth);
    if (accept("\"")) return readString();
    if (accept("null")) return {.kind = Json::Kind::Null};
    if (accept("true")) return {.kind = Json::Kind::Boolean, .number = 1};
    if (accept("false")) return {.kind = Json::Kind::Boolean};
    const bool negative = accept("-");
    if (rest_.empty() || rest_[0] < '0' || rest_[0] > '9') return {};
    const double magnitude = parseDecimal(take(rest_.find_first_not_of("0123456789.eE+-")));
    return {.kind = Json::Kind::Number, .number = negative ? -magnitude : magnitude};
  }

 private:
  static constexpr u32 kMaxDepth = 32;

  Str take(size_t count) {
    const Str taken(rest_.data(), min(count, rest_.size()));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool accept(Str token) {
    const bool found = Str(rest_.data(), min(token.size(), rest_.size())) == token;
    if (found) take(token.size());
    return found;
  }

  Json readItems(Json::Kind kind, Str closer, u32 depth) {
    Vec<Json> items;
    while (!accept(closer)) {
      if (!items.empty() && !accept(",")) return {};
      Str key;
      if (kind == Json::Kind::Object) {
        if (!accept("\"")) return {};
        key = readString().string;
        if (!accept(":")) return {};
      }
      Json& item = items.push(read(depth + 1));
      if (item.kind == Json::Kind::Missing) return {};
      item.key = key;
    }
    return {.kind = kind, .items = items};
  }

  // A shader is one string, so this loop is the only one here whose speed matters.
  Str takePlainText() {
    size_t count = 0;
    while (count < rest_.size() && rest_[count] != '"' && rest_[count] != '\\') count++;
    return take(count);
  }

  Json readString() {
    Str plain = takePlainText();
    Text unescaped;
    while (rest_.size() > 1 && rest_[0] == '\\') {
      addEscape(unescaped.add(plain), take(2)[1]);
      plain = takePlainText();
    }
    if (!accept("\"")) return {};
    return {.kind = Json::Kind::String, .string = unescaped.empty() ? plain : unescaped.add(plain).str()};
  }

  void addEscape(Text& text, char letter) {
    if (letter != 'u') {
      const size_t position = Str("bfnrt").find(letter);
      text.add(position == Str::npos ? letter : "\b\f\n\r\t"[position]);
      return;
    }
    u32 unit = 0;
    for (const char digit : take(4)) {
      unit = unit * 16 + (digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10);
    }
    // JSON.stringify writes \u only for controls and for unpaired surrogates.
    if (unit < 0x80) {
      text.add(static_cast<char>(unit));
    } else {
      text.add("\xef\xbf\xbd");
    }
  }

  Str rest_;
};

}  // namespace

const Json& Json::operator[](const char* name) const {
  for (const Json& member : items) {
    if (member.key == name) return member;
  }
  return kMissingJson;
}

u32 Json::u32Or(u32 fallback) const {
  return static_cast<u32>(min(max(numberOr(fallback), 0.0), 4294967295.0));
}

Json readJson(Str text) { return text.empty() ? Json{} : JsonReader(text).read(0); }

}  // namespace umber
