// What a writer must know before it starts: the order of the functions, which results are written
// where they are used, and where the others are declared.
#pragma once

#include "ir/program.h"

namespace umber::text {

enum class Effect : u8 {
  // Local memory is that of the function's own variables and of those passed to it. The rest is shared.
  ReadsLocal,
  ReadsShared,
  WritesLocal,
  WritesShared,
  Converges,  // It exchanges values with other invocations, so it cannot move into a branch.
  Loops,      // It may not end.
  Discards,
};
using Effects = EnumSet<Effect, u8>;
inline constexpr Effects kWrites{Effect::WritesLocal, Effect::WritesShared};

enum class Role : u8 { Result, Scalar, Composite, Global, StageVariable, Parameter, Local, Function };

struct ValueInfo {
  const u32* words;  // Of a Result's or a Composite's instruction.
  // The author's, or empty. The writer replaces it with its own when it declares the value, or first spells a
  // Scalar.
  Str name;
  u32 declaration;  // Its place in Program::names, plus one.
  TypeId type;
  // A Result's step, a Scalar's bits, or its place among the variables, stage variables or functions.
  // For a Local or a Parameter, the last step so far that wrote to it.
  u32 position;
  u32 uses;
  u32 lastUse;      // A Local's last step.
  u32 block;        // That declares it.
  ir::Value alias;  // A variable that never changes stands for the value that it holds.
  Role role;
  Effects effects;  // Of a Result with all that is inlined into it, or of a call of a Function.
  u8 depth;         // Of that expression.
  u8 stores;        // To a Local or a Parameter, counted up to two.
  bool isInlined;
  bool isHoisted;   // It outlives the block that gives it its value, so it is declared at the function's top.
  bool isDeclared;  // The writer has named it.
  bool hasLargeZero;  // A Composite that is or holds a Zero too large to spell out.

  ir::Instruction instruction() const { return ir::Instruction(words); }
};

struct Step {
  ir::Instruction instruction;
  // From each instruction of a construct to the next: If to Else to EndIf, and from there back to the If.
  u32 next;
  bool isHidden;         // It is no statement: it is inlined, unused, or only marks a place.
  bool declares;         // A Store that gives a local variable its first value.
  bool isContinued;      // A Loop that a Continue goes to, or a Switch that one leaves.
  bool continuesInBody;  // A Loop whose continuing part must share the scope of its body.
  bool converges;        // A Loop in which something has Effect::Converges.
};

struct FunctionPlan {
  const ir::Function* function;
  u32 firstStep;
  u32 endStep;
  u32 returnCount;
  Vec<ir::Value> callees;  // Once for each call.
  Vec<ir::Value> hoisted;
};

enum class Named : u8 { Result, Operands };
using Naming = EnumSet<Named, u8>;

// How a dialect narrows the one rule of inlining.
class InliningRules {
 public:
  // What may not be inlined: a result that takes a statement to make, or operands that are written twice.
  // It is asked about no load but that of an input, and no pure operation but Construct.
  virtual Naming namingOf(ir::Instruction) const { return {}; }
  // Whether `&&` and `||` skip their right operand.
  virtual bool shortCircuits() const { return true; }

 protected:
  ~InliningRules() = default;
};

struct Plan {
  // `program` has one entry point. `decideInlining` completes the plan.
  explicit Plan(const ir::Program& program);

  bool has(ir::Op op) const { return hasOp[index(op)]; }
  // The first statement from `step` on. Every part of a construct, and every function, ends with one.
  u32 visibleFrom(u32 step) const {
    while (steps[step].isHidden) step++;
    return step;
  }

  Column<ir::Value, ValueInfo> values;
  Vec<Step> steps;              // One for each instruction.
  Vec<FunctionPlan> functions;  // As in the program.
  Vec<u32> order;               // Of the functions: each after those that it calls, and the entry point last.
  bool hasOp[ir::kOpCount] = {};
  bool convergesAfterDiscard = false;
};

// Whether a constant of this type is short enough to spell out wherever it is used.
constexpr bool isSmall(const Type& type) { return type.size <= 256 && type.depth <= 6; }

// Whether a vector is made of one scalar, which then counts as one operand.
bool isSplat(const TypeTable& types, ir::Instruction instruction);

// Whether a derivative may be taken after a Demote, so that ending the invocation there would show.
bool needsHelperInvocations(const ir::Program& program);

}  // namespace umber::text
