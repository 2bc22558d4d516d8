#include "base/json/reader.h"

#include "base/numbers.h"

namespace umber {
namespace {

constexpr Json kMissingJson{};

class JsonReader {
 public:
  explicit JsonReader(Str text) : rest_(text) {}

  // Leaves `value` Missing if the text is wrong.
  void read(Json& value, u32 depth) {
    using enum Json::Kind;
    if (depth > kMaxDepth) return;
    if (accept("[")) {
      if (readItems(value, "]", depth)) value.kind = Array;
    } else if (accept("{")) {
      if (readItems(value, "}", depth)) value.kind = Object;
    } else if (accept("null")) {
      value.kind = Null;
    } else if (accept("true")) {
      value.kind = Boolean;
      value.number = 1;
    } else if (accept("false")) {
      value.kind = Boolean;
    } else if (readString(value.string)) {
      value.kind = String;
    } else if (readNumber(value.number)) {
      value.kind = Number;
    }
  }

 private:
  static constexpr u32 kMaxDepth = 32;

  Str take(size_t count) {
    const Str taken(rest_.data(), min(count, rest_.size()));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  UMBER_NOINLINE bool accept(const char* token) {
    size_t count = 0;
    for (; token[count] != '\0'; count++) {
      if (count == rest_.size() || rest_[count] != token[count]) return false;
    }
    rest_.remove_prefix(count);
    return true;
  }

  bool readNumber(double& number) {
    const bool negative = accept("-");
    if (rest_.empty() || rest_[0] < '0' || rest_[0] > '9') return false;
    const double magnitude = parseDecimal(take(rest_.find_first_not_of("0123456789.eE+-")));
    number = negative ? -magnitude : magnitude;
    return true;
  }

  bool readItems(Json& list, const char* closer, u32 depth) {
    Vec<Json> items;
    while (!accept(closer)) {
      if (!items.empty() && !accept(",")) return false;
      Json& item = items.push({});
      if (*closer == '}' && !(readString(item.key) && accept(":"))) return false;
      read(item, depth + 1);
      if (item.kind == Json::Kind::Missing) return false;
    }
    list.items = items;
    return true;
  }

  // A shader is one string, so this loop is the only one here whose speed matters.
  Str takePlainText() {
    size_t count = 0;
    while (count < rest_.size() && rest_[count] != '"' && rest_[count] != '\\') count++;
    return take(count);
  }

  bool readString(Str& string) {
    if (!accept("\"")) return false;
    Str plain = takePlainText();
    Text unescaped;
    while (rest_.size() > 1 && rest_[0] == '\\') {
      addEscape(unescaped.add(plain), take(2)[1]);
      plain = takePlainText();
    }
    string = unescaped.empty() ? plain : unescaped.add(plain).str();
    return accept("\"");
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
    if (member.key.starts_with(*name) && member.key == name) return member;
  }
  return kMissingJson;
}

UMBER_NOINLINE u32 Json::u32Or(u32 fallback) const {
  return static_cast<u32>(min(max(numberOr(fallback), 0.0), 4294967295.0));
}

Json readJson(Str text) {
  Json value;
  if (!text.empty()) JsonReader(text).read(value, 0);
  return value;
}

}  // namespace umber
