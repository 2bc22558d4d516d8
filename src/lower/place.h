// References and pointers exist only while lowering. They make no code until they are loaded or stored.
#pragma once

#include "ir/program.h"

namespace umber {

enum class PlaceId : u32 { None };

// A variable, or one step from another place. Its indices were evaluated and clamped when it was made.
struct Place {
  static constexpr u16 kNotMember = 0xffff;

  TypeId type;
  ir::Value variable;
  ir::Space space;
  // A view is a range of bytes in a buffer, which is its parent.
  bool isView;
  u16 member;  // The position, if the parent is a struct.
  u32 depth;   // The steps from the variable.
  PlaceId parent;
  ir::Value index;  // Into the parent. For a view, its first byte.
  ir::Value end;    // The byte at which a view's runtime-sized array must end.
};

// What an expression or a name stands for. A value may be left in a place that will not change, so
// that an index can pick a part of it.
class Lowered {
 public:
  Lowered() = default;
  Lowered(ir::Value value) : bits_(index(value) << 1) {}
  Lowered(PlaceId place) : bits_(index(place) << 1 | 1) {}

  bool isPlace() const { return (bits_ & 1) != 0; }
  ir::Value value() const { return static_cast<ir::Value>(bits_ >> 1); }
  PlaceId place() const { return static_cast<PlaceId>(bits_ >> 1); }

 private:
  u32 bits_;
};

}  // namespace umber
