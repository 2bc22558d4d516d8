#pragma once

#include "sema/module.h"

namespace umber {

// What the place of a name calls for.
enum class Wanted : u8 { Value, Callee, Type, AddressSpace, AccessMode, TexelFormat };

// Reports a Name or a Callee that resolves to nothing, with the nearest name that fits the place, or
// with what WGSL has for another language's name. `call` is a Callee's Call, its arguments checked.
void reportUnknownName(const Module& module, ExprId name, Wanted wanted, ExprId call,
                       Diagnostics& diagnostics);

}  // namespace umber
