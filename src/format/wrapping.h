// Breaks what does not fit on a line, from the outside in: at an assignment, then at the loosest operators,
// then inside brackets. Every choice that keeps a break of the author's would make that break again, so
// formatting twice changes nothing.
#pragma once

#include "format/line_writer.h"

namespace umber::formatting {

class Wrapper {
 public:
  Wrapper(const Atoms& atoms, LineWriter& writer) : atoms_(atoms), writer_(writer) {}

  // `tail` columns must stay free after it, and lines that continue it have the level `hang`.
  void write(Stretch atoms, u32 tail, u32 hang);

 private:
  // How the items of a list are shared among lines, each of which also ends when it is full.
  struct Packing {
    u32 mostPerLine = ~0U;
    bool keepsRows = false;
  };

  void writeAssignment(Stretch atoms, u32 equal, u32 tail, u32 hang);
  void writeChain(Stretch atoms, u32 tail, u32 hang);
  void writeOperand(Stretch atoms, u32 tail, u32 hang);
  void writeBrackets(u32 opener, u32 tail, u32 hang);
  void writeItems(Stretch items, Packing packing, u32 tail, u32 level);

  Packing packingOf(u32 opener) const;
  u32 findLoosestOperator(Stretch atoms) const;
  u32 findOperatorLike(u32 model, Stretch atoms) const;
  bool hasWrappedChain(Stretch atoms) const;
  u32 findBreakable(Stretch atoms) const;
  bool canHug(Stretch operand, u32 tail, u32 level) const;

  const Atoms& atoms_;
  LineWriter& writer_;
};

}  // namespace umber::formatting
