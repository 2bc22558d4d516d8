// A descriptor as a tree of fields, each of which knows its path and takes the blame for its own faults.
#pragma once

#include "base/json/reader.h"
#include "diag/diagnostics.h"
#include "lang/enums.h"

namespace umber {

// A diagnostic about a pipeline.
struct Problem : Diagnostic {
  Str field;                      // Such as "vertex.buffers[0].arrayStride".
  Stage stage = Stage::None;      // Whose source the span and the fixes point into.
  Stage noteStage = Stage::None;  // Whose source the notes point into.
};

class Problems {
 public:
  // Both results are valid until the next call, so a caller can add a place without asking which it got.
  Problem& add(const Diagnostic& diagnostic, Str field);
  Problem& dropped();

  bool isFull() const { return errorCount_ > limits::kDiagnostics; }
  bool hasErrors() const { return errorCount_ != 0; }
  Slice<const Problem> list() const { return list_; }

 private:
  Vec<Problem> list_;
  Problem dropped_;
  u32 errorCount_ = 0;
};

// Reading a field checks it as WebIDL would. One that is missing or malformed reads as the fallback, and
// a malformed one is reported once: no rule blames it again, nor what it contains, nor what contains it.
class Field {
 public:
  Field(const Json& json, Problems& problems) : json_(&json), problems_(&problems) {}

  Field& operator[](const char* name);
  Field& required(const char* name);
  Slice<Field> elements();
  // The members of a record, each with its `key`.
  Slice<Field> members();

  bool exists() const { return json_->kind != Json::Kind::Missing; }
  bool isNull() const { return json_->kind == Json::Kind::Null; }
  bool isObject() const { return json_->kind == Json::Kind::Object; }
  // `true` in place of a GPU object stands for one that cannot be seen into, and is let through.
  bool isOpaque() const { return json_->kind == Json::Kind::Boolean && json_->number != 0; }
  bool isString(const char* text) const { return json_->string == text; }
  // Whether all that has been read of it was well formed.
  bool isSound() const { return !containsMalformed_ && !isWithinMalformed(); }

  Str key() const { return json_->key; }
  Phrase string();
  bool flag();
  // The position of its value in `names`.
  u32 choice(NameList names, u32 fallback = 0);
  // Finite, and no further from zero than `largest`.
  double real(double largest);
  u32 size32(u32 fallback = 0);
  u64 size64();
  i32 signed32();

  Phrase path() const;
  // Reports that it is not what WebIDL asks for. `complaint` follows its path.
  Problem& reject(Str complaint);
  Problem& report(Code code, Str message);

  template <class... Arguments>
  UMBER_INLINE Problem& error(Code code, const char* pattern, Arguments... arguments) {
    return report(code, format(pattern, arguments...));
  }

 private:
  bool isWithinMalformed() const;
  bool expect(Json::Kind kind, const char* description);
  Slice<Field> items(Json::Kind kind, const char* description);
  i64 whole(i64 least, i64 most, i64 fallback);

  const Json* json_;
  Problems* problems_;
  Field* parent_ = nullptr;
  Str name_;  // Null for an element of an array.
  u32 position_ = 0;
  Field* newestMember_ = nullptr;
  Field* previousMember_ = nullptr;
  bool isMalformed_ = false;
  bool containsMalformed_ = false;
};

}  // namespace umber
