// What the rest of the compiler asks of the built-in table.
#pragma once

#include "lang/builtin_names.h"
#include "lang/constant.h"
#include "lang/extensions.h"

namespace umber {

enum class OverloadId : u16 { None };

enum class Family : u8 {
  Operator,
  Numeric,
  Derivative,
  Texture,
  ImageQuery,
  Packing,
  Atomic,
  Barrier,
  Subgroup,
  Memory,  // arrayLength and the buffer views.
};

// What holds for every overload of a built-in.
struct BuiltinInfo {
  Family family;
  StageSet stages;
  Extension extension;
  bool isConst : 1;
  bool mustUse : 1;
  bool takesTemplate : 1;  // As bitcast<T> does.
  // Some values of an argument are errors even when the other arguments are not known yet.
  bool constrainsArguments : 1;
  // Its call must be in uniform control flow: a derivative, a sample that implies one, a barrier or
  // a subgroup operation.
  bool isCollective : 1;
  // What it does through a pointer argument.
  bool readsPointer : 1;
  bool writesPointer : 1;
};

const BuiltinInfo& infoOf(Builtin builtin);

// What a parameter is for. Its name in signatures and messages comes from the table.
enum class Role : u8 {
  Value,
  Pointer,
  Texture,
  Sampler,
  Coords,
  ArrayIndex,
  Level,
  SampleIndex,
  Bias,
  DepthRef,
  Ddx,
  Ddy,
  Offset,
  Component,
  Texel,
  InvocationId,  // subgroupBroadcast, quadBroadcast and subgroupShuffle.
  UniformDelta,  // The delta or mask of a shuffle, which must be uniform.
};

inline constexpr u32 kMaxOverloads = 15;

u32 overloadCount(Builtin builtin);
constexpr OverloadId overloadAt(Builtin builtin, u32 position) {
  return static_cast<OverloadId>(index(builtin) * (kMaxOverloads + 1) + position + 1);
}
constexpr Builtin builtinOf(OverloadId overload) {
  return static_cast<Builtin>(index(overload) / (kMaxOverloads + 1));
}
Role roleOf(OverloadId overload, u32 parameter);

// An overload as people read it.
struct SignatureText {
  struct Parameter {
    Str label;  // "low: T", or "offset?: vec2<i32>" for one that can be left out.
    Str name;
    Str type;
  };

  Str label;        // "fn clamp(e: T, low: T, high: T) -> T", or "T * T -> T" for an operator.
  Str constraints;  // "T is S or vecN<S>, and S is f32 or f16". It may be empty.
  Vec<Parameter> parameters;
};

SignatureText describe(OverloadId overload);

struct Operand {
  TypeId type;  // After the load rule. Never TypeId::Error.
  Phase phase;
  const Constant* value;  // Null where it is not known.
};

inline constexpr u32 kMaxBuiltinParameters = 7;

struct Resolution {
  OverloadId overload;
  TypeId result;
  TypeId parameters[kMaxBuiltinParameters];  // What each operand converts to.
};

// #overload-resolution-section. `templateArgument` is TypeId::Void for a call that has none.
bool resolveOverload(TypeTable& types, Builtin builtin, TypeId templateArgument,
                     Slice<const Operand> operands, Resolution& resolution);

}  // namespace umber
