#include "pipeline/field.h"

#include "base/numbers.h"
#include "diag/suggest.h"

namespace umber {

Problem& Problems::add(const Diagnostic& diagnostic, Str field) {
  if (isFull()) return dropped();
  if (diagnostic.severity == Severity::Error) errorCount_++;
  if (!isFull()) return list_.push({diagnostic, field});
  list_.push({noticeOfDroppedErrors(), {}});
  return dropped();
}

UMBER_NOINLINE Problem& Problems::dropped() { return dropped_ = {}; }

Field& Field::operator[](const char* name) {
  for (Field* member = newestMember_; member; member = member->previousMember_) {
    if (member->name_ == name) return *member;
  }
  expect(Json::Kind::Object, "an object");
  Field& member = *make<Field>((*json_)[name], *problems_);
  member.parent_ = this;
  member.name_ = name;
  member.previousMember_ = newestMember_;
  newestMember_ = &member;
  return member;
}

Field& Field::required(const char* name) {
  Field& member = (*this)[name];
  if (!member.exists()) member.reject("is required");
  return member;
}

Slice<Field> Field::elements() { return items(Json::Kind::Array, "an array"); }

Slice<Field> Field::members() { return items(Json::Kind::Object, "a plain object"); }

Slice<Field> Field::items(Json::Kind kind, const char* description) {
  if (!expect(kind, description)) return {};
  const Slice<Field> fields = makeSlice<Field>(json_->items.size());
  for (u32 i = 0; i < fields.size(); i++) {
    Field& item = fields[i] = Field(json_->items[i], *problems_);
    item.parent_ = this;
    item.name_ = item.key();
    item.position_ = i;
  }
  return fields;
}

bool Field::expect(Json::Kind kind, const char* description) {
  if (json_->kind == kind) return true;
  if (exists()) reject(format("must be {}", description));
  return false;
}

Phrase Field::string() {
  // No other kind of value has one.
  expect(Json::Kind::String, "a string");
  return json_->string;
}

bool Field::flag() { return expect(Json::Kind::Boolean, "a boolean") && json_->number != 0; }

u32 Field::choice(NameList names, u32 fallback) {
  if (!expect(Json::Kind::String, "a string")) return fallback;
  const u32 position = names.find(json_->string);
  if (position != NameList::kAbsent) return position;

  constexpr u32 kLongestListed = 250;
  Suggester suggester(json_->string);
  suggester.consider(names);
  Text choices;
  for (const Str name : names) choices.format(choices.empty() ? "; use one of '{}'" : ", '{}'", name);
  Str hint = choices.size() <= kLongestListed ? choices.str() : Str();
  if (!suggester.best().empty()) hint = format("; did you mean '{}'?", suggester.best());
  reject(format("cannot be '{}'{}", abbreviate(json_->string), hint));
  return fallback;
}

double Field::real(double largest) {
  // JSON has no negative zero, so it comes as a string.
  if (isString("-0")) return -0.0;
  if (!expect(Json::Kind::Number, "a finite number")) return 0;
  if (__builtin_fabs(json_->number) <= largest) return json_->number;
  reject("is out of range");
  return 0;
}

// [EnforceRange]
i64 Field::whole(i64 least, i64 most, i64 fallback) {
  const double value = __builtin_trunc(real(largestFinite(FloatFormat::F64)));
  if (value < static_cast<double>(least) || value > static_cast<double>(most)) {
    reject(format("must be from {} to {}", least, most));
  }
  return exists() && !isMalformed_ ? static_cast<i64>(value) : fallback;
}

u32 Field::size32(u32 fallback) { return static_cast<u32>(whole(0, UINT32_MAX, fallback)); }

u64 Field::size64() { return static_cast<u64>(whole(0, (i64{1} << 53) - 1, 0)); }

i32 Field::signed32() { return static_cast<i32>(whole(INT32_MIN, INT32_MAX, 0)); }

Phrase Field::path() const {
  if (!parent_) return toPhrase({});
  if (!name_.data()) return format("{}[{}]", parent_->path(), position_);
  return parent_->parent_ ? format("{}.{}", parent_->path(), abbreviate(name_)) : toPhrase(name_);
}

bool Field::isWithinMalformed() const { return isMalformed_ || (parent_ && parent_->isWithinMalformed()); }

Problem& Field::reject(Str complaint) {
  containsMalformed_ = false;
  Problem& problem = error(Code::InvalidDescriptor, "{} {}", parent_ ? path() : "the descriptor", complaint);
  isMalformed_ = true;
  for (Field* outer = parent_; outer; outer = outer->parent_) outer->containsMalformed_ = true;
  return problem;
}

Problem& Field::report(Code code, Str message) {
  if (!isSound() || problems_->isFull()) return problems_->dropped();
  return problems_->add({Severity::Error, code, Span::nowhere(), message, {}, {}}, path());
}

}  // namespace umber
