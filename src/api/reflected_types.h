// The `types` of a reflection, and the values of constants.
#pragma once

#include "base/json/writer.h"
#include "sema/module.h"

namespace umber {

// A reflection can be far larger than its source. One that would pass this size is refused.
inline constexpr size_t kMaxReflectionBytes = size_t{64} << 20;

// Types refer to each other by name, so that each is written once however often it is used.
class ReflectedTypes {
 public:
  ReflectedTypes(const Module& module, JsonWriter& json)
      : module_(module), json_(json), keys_(module.types.size()) {}

  // The type's key in the table, which it joins if it is new.
  Phrase keyOf(TypeId id);
  void writeTable();
  void writeValue(JsonWriter::Key key, const Constant* value);

 private:
  void writeType(TypeId id);
  void writeMembers(TypeId id);
  void writeScalar(JsonWriter::Key key, Scalar scalar, Lane lane);
  bool isFull() const { return json_.str().size() > kMaxReflectionBytes; }

  const Module& module_;
  JsonWriter& json_;
  Column<TypeId, Str> keys_;
  HashIndex byKey_;
  Vec<TypeId> listed_;
};

}  // namespace umber
