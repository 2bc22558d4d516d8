// Reports the checker's errors that take more than a sentence: it looks for the cause, and for a fix. None of
// this runs on a valid shader. Each group of methods is defined in the file that its heading names.
#pragma once

#include "diag/suggest.h"
#include "sema/explain/module_reporter.h"

namespace umber {

// What the place of a name calls for.
enum class Wanted : u8 { Value, Callee, Type, AddressSpace, AccessMode, TexelFormat };

constexpr bool isEnumerant(Wanted wanted) {
  return wanted == Wanted::AddressSpace || wanted == Wanted::AccessMode || wanted == Wanted::TexelFormat;
}

// Where the value of an expression goes, if it is the whole value of its statement.
struct Destination {
  TypeId type = TypeId::Error;   // Error where it is not known.
  ExprId target = ExprId::None;  // Of an assignment.
};

// A trait that an address space requires of what it holds, or forbids.
struct StoreRule {
  EnumSet<AddressSpace, u8> spaces;
  Trait trait;
  bool forbidden;
  const char* reason;
};

UMBER_BEGIN_COLD
class Explainer : ModuleReporter {
 public:
  Explainer(Module& module, Diagnostics& diagnostics) : ModuleReporter(module, diagnostics) {}

  // explainer.cpp
  // True only the first time: a mistake in a declaration is not reported at each of its uses.
  bool isFirstComplaintAbout(DeclId decl);
  const Global& globalAround(ExprId id) const;
  Destination destinationOf(ExprId id) const;
  // Every Name and Callee with this spelling, in source order.
  Vec<ExprId> mentionsOf(Symbol name);
  // The declaration that an expression names, or names a part of.
  DeclId declarationBehind(ExprId id) const;
  Suggester suggesterFor(Str written) { return Suggester(written, &suggestionSteps_); }

  // names.cpp
  // `call` is a Callee's Call, its arguments checked.
  void wrongKind(ExprId id, Wanted wanted, ExprId call = ExprId::None);
  void wrongTemplateCount(ExprId id, u32 least, u32 most, const char* example);
  // Reports a call that does not fit the shader's function, if it fits the built-in of that name.
  bool callsHiddenBuiltin(ExprId call);

  // unknown_names.cpp
  void unknownName(ExprId id, Wanted wanted, ExprId call);

  // members.cpp
  void unknownMember(ExprId id, TypeId base);
  void badSwizzle(ExprId id, TypeId vector);

  // values.cpp
  void unloadable(ExprId id);
  // `what` reads as the start of a sentence that ends with the expected type, and may name `subject`.
  Diagnostic& mismatch(ExprId id, TypeId expected, const char* what, Symbol subject = Symbol::None);
  // Null if it has been said already.
  Diagnostic* latePhase(ExprId id, Phase latest, Str what);
  void lateInitializer(const Decl& decl, Phase latest, TypeId type);
  void noAddress(ExprId id);
  void notPointer(ExprId id);
  // If `id` names a variable that is an i32 only because of its literal, offers the literal of `wanted`.
  void blameLiteral(Diagnostic& diagnostic, ExprId id, Scalar wanted);

  // assignments.cpp
  void unassignable(const Stmt& stmt);
  // The part of the value that is to be checked and passed on: `b` of `a += b`, and also of `a = a + b`.
  ExprId atomicOperandOf(const Stmt& stmt) const;
  void atomicAssignment(const Stmt& stmt);
  void badIncrement(const Stmt& stmt, bool isThroughSwizzle);
  void offerVariable(Diagnostic& diagnostic, DeclId id, ExprId use);

  // overloads.cpp
  // For a Call, Unary or Binary for which resolveOverload failed.
  void noOverload(ExprId id, Builtin builtin, TypeId templateArgument, Slice<const Operand> operands);

  // calls.cpp
  // Reports a call of a function or a struct whose arguments would fit in another order.
  bool isMisordered(ExprId call, IdRange<DeclId> parameters);
  void wrongPart(ExprId call, ExprId argument, TypeId constructed);
  void wrongLaneCount(ExprId call, TypeId constructed, u32 lanes);
  void wrongComponents(ExprId call, Scalar wanted);
  void unusedResult(ExprId call, bool couldBeReturned);
  // WGSL refuses `bitcast<u32>(-1)`, but browsers run it. Warns, and gives the argument the bits that they
  // do.
  void excuseNegativeBitcast(ExprId argument);

  // declarations.cpp
  void missingExtension(Extension extension, Span span);
  void missingAddressSpace(DeclId variable, TypeId type);
  // `variable` is None for a pointer.
  void wrongAddressSpace(TypeId store, AddressSpace space, Span span, DeclId variable, const char* reason,
                         const StoreRule* rule = nullptr);
  void nonStandardLayout(TypeId store, Span span);
  void undeclaredResult(GlobalId function, ExprId value);
  void failedAssertion(ExprId condition);

 private:
  void reportHiding(ExprId use, Str message);

  IntMap complaints_;
  IntMap memberReports_;  // For a struct and a name that it lacks: the diagnostic's position, plus one.
  // The mentions of each symbol as linked lists, made when they are first asked for.
  IntMap firstMentions_;
  Slice<ExprId> nextMentions_;
  u32 suggestionSteps_ = Suggester::kSharedSteps;
};
UMBER_END_COLD

}  // namespace umber
