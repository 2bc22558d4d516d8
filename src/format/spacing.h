#pragma once

#include "format/atoms.h"

namespace umber::formatting {

// Whether an operator after `atom` has a left operand.
bool endsOperand(const Atom& atom);
// Whether a parenthesis after `atom` holds arguments or parameters.
bool endsCallee(const Atom& atom);
// Whether a space stands between two atoms on one line.
bool needsSpace(const Atom& left, const Atom& right);
// The text of a hole and an operator that touches it can be one operator, as in `a ${op}= b`.
bool mayFuse(const Atom& left, const Atom& right);

}  // namespace umber::formatting
