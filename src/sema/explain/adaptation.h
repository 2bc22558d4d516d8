// The small changes that give an expression another type. Every fix of a mismatch is made of these.
#pragma once

#include "sema/module.h"

namespace umber {

enum class Change : u8 {
  TakeAddress,
  Follow,       // A pointer, with '*'.
  DropAddress,  // The '&' that made the pointer.
  Respell,      // A literal, as the same number of another type.
  DropPoint,    // The same, from a float to an integer.
  Widen,        // To a float that holds any value of the old type, or nearly.
  Convert,      // In a way that can change the value.
  Truncate,     // From a float to an integer.
  Splat,
  Swizzle,
  Pad,     // A vector, as a position or an opaque color.
  Reduce,  // A vector of bools to one.
  Impossible,
};
using Changes = EnumSet<Change, u16>;

// An expression as a fix leaves it. Where `core` is still the source's own text, the fix only inserts.
struct Rewrite {
  Str prefix;
  Str core;
  Str suffix;

  Phrase text() const;
};

// `id` is None for text that a fix has made up.
Changes changesFor(const Module& module, ExprId id, TypeId from, TypeId to);
// How far they stray from what was written. The least is the likeliest reading.
u32 costOf(Changes changes);
// Whether they are the one way to read the expression, given that its place really wants the new type.
bool keepMeaning(const Module& module, ExprId id, Changes changes);
Rewrite rewrite(const Module& module, ExprId id, Str text, TypeId to, Changes changes);
// Adds the edits that put the rewrite in the place of `span` to the diagnostic's latest fix.
void addEdits(Diagnostic& diagnostic, const Module& module, const Span& span, const Rewrite& rewrite);

inline bool hasInferredType(const Decl& decl) { return exists(decl.initializer) && !exists(decl.type); }
// Where another argument could follow it.
u32 endOfArgument(const Module& module, ExprId id);
// It needs no parentheses before a '.' or after a '*'.
bool isPrimary(const Module& module, ExprId id);
// It can be written twice: it names memory or a value, and calls nothing.
bool isRepeatable(const Module& module, ExprId id);

}  // namespace umber
