// One walk over each function that an entry point reaches. It fixes the order of evaluation and adds
// every guard and polyfill, so that no emitter has to.
#pragma once

#include "diag/line_index.h"
#include "ir/builder.h"
#include "lower/lower.h"
#include "lower/needs.h"
#include "lower/place.h"

namespace umber {

// for_text.cpp overrides the virtual functions, so that a binary without text targets lacks its code.
class Lowering {
 public:
  Lowering(const Specialization& specialization, const LowerOptions& options);

  // Null if a limit was reported.
  const ir::Program* run(Slice<const GlobalId> entryPoints, Diagnostics& diagnostics);

 protected:
  using Op = ir::Op;
  using Space = ir::Space;
  using Value = ir::Value;

  static constexpr TypeId kTurnCount = vectorType(Scalar::U32, 2);
  static constexpr TypeId kTwoHalves = vectorType(Scalar::F16, 2);
  static constexpr TypeId kFourHalves = vectorType(Scalar::F16, 4);

  // A WGSL function becomes one instance for each shape of pointer arguments that it is called with.
  struct Instance {
    GlobalId function;
    Value id;
    Slice<const u32> shape;
    // Where callers leave the indices of pointers, if they would make too many parameters.
    Slice<const Value> indexVariables;
  };

  // What a call's pointers are split into.
  struct PointerArguments {
    Vec<u32> shape;
    Vec<Value> indices;
  };

  struct Binding {
    Lowered lowered;
    u32 writes;  // How often the walk has passed something that could change this variable.
  };

  // A loop that lowering makes for itself.
  struct CountedLoop {
    PlaceId counter;
    Value index;
  };

  // The arguments of a built-in function.
  struct Arguments {
    Slice<const ExprId> exprs;
    TypeId type;  // Of the first.
    Value values[4];
  };

  // lower.cpp
  void lowerInstance(Instance instance);
  bool isOverLimit() const { return build_.isFull() || steps_ > limits::kLoweringSteps; }
  PlaceId globalVariable(DeclId decl);
  PlaceId newLocal(TypeId type);
  Value newPrivate(TypeId type, Value initializer);
  PlaceId privateScalar(Value& variable, TypeId type);
  void bindValue(DeclId decl, Value value);
  UMBER_INLINE void nameForDebugging(Value value, DeclId decl) {
    if (options_.debug) addName(value, decl);
  }
  void addName(Value value, DeclId decl);
  UMBER_INLINE void markLine(const Span& span) {
    if (options_.debug) addLine(span);
  }
  void addLine(const Span& span);
  // These four are called only with LowerOptions::debug. The first says whether it takes the place of a Line.
  virtual bool markStatement(Span) { return false; }
  virtual void markCall(ExprId) {}
  virtual Value namedConstant(ExprId, Value constant) { return constant; }
  // What a `let` stands for. Its value `isNew` unless it is a constant, or something else has it too.
  virtual Value namedLet(DeclId, Value value, bool /*isNew*/) { return value; }
  // These three give None to have the operation spelled out in place.
  virtual Value callDivision(Builtin, TypeId, Value /*left*/, Value /*right*/, bool /*isSafe*/) {
    return Value::None;
  }
  virtual Value callConversion(TypeId /*to*/, TypeId /*from*/, Value) { return Value::None; }
  virtual Value callPolyfill(Builtin, Arguments&, TypeId) { return Value::None; }
  // Comes after the last function.
  virtual void finish() {}

  // calls.cpp
  Value lowerCall(GlobalId function, Slice<const ExprId> arguments, TypeId result);
  void describePointer(PlaceId pointer, PointerArguments& pointers);
  const Instance& instanceFor(GlobalId function, u32 parameterCount, const PointerArguments& pointers);
  void bindParameters(const Instance& instance);

  // entry_points.cpp
  void beginEntryPoint(GlobalId function);
  PlaceId stageVariable(Space space, TypeId type, const IoAttributes& io);
  Value readInput(TypeId type, const IoAttributes& io);
  Value readBuiltin(BuiltinValue builtin, TypeId type);
  Value positionAtCenter();
  Value linearIndex(BuiltinValue position, Value extent);
  void writeOutputs(TypeId type, Value value);

  // workgroup_memory.cpp
  struct PathStep;
  void zeroWorkgroupMemory(GlobalId entryPoint);
  void zeroParts(PlaceId variable, TypeId type, Vec<PathStep>& path, u32 copies);

  // statements.cpp
  // These two say whether the last instruction that they made was a jump.
  bool lowerBlock(const Stmt& block);
  bool lowerStatement(const Stmt& stmt);
  void lowerDeclaration(DeclId decl);
  void lowerAssignment(const Stmt& stmt);
  void lowerIf(const Stmt& first);
  void lowerFlatChain(const Stmt& first);
  void lowerSwitch(const Stmt& stmt);
  void returnValue(TypeId type, Value value);

  // discard.cpp
  void lowerDiscard();
  bool beginVisibleWrite(Space space);
  void killIfDiscarded();

  // loops.cpp
  void lowerLoop(const Stmt& stmt);
  Value lowerContinuing(const Stmt& stmt);
  Value countIteration(PlaceId counter);
  // With these, a loop's turns are counted at the top of its body, and its continuing part stays the
  // author's.
  virtual Value declareTurns() { return Value::None; }
  virtual void takeTurn(Value) {}
  CountedLoop beginCountedLoop(Value start, u32 stop);
  void endCountedLoop(CountedLoop loop, u32 step);

  // expressions.cpp
  void evaluate(ExprId first, ExprId last);
  void evaluate(ExprId root) { evaluate(tree_[root].first, root); }
  bool beginRightOperand(const Expr& guard);
  Value evaluateToValue(ExprId root);
  // These read what `evaluate` left for an operand.
  Value valueOf(ExprId id);
  // The same, with no call for a value that has been made already.
  UMBER_INLINE Value operand(ExprId id) {
    return constantOf(id) || results_[index(id)].isPlace() ? valueOf(id) : results_[index(id)].value();
  }
  PlaceId placeOf(ExprId id) const { return results_[index(id)].place(); }
  const Constant* constantOf(ExprId id) const { return values_[id]; }
  TypeId typeOf(ExprId id) const { return exprs_[id].type; }
  Value applyLoadRule(PlaceId place, ExprId view);
  Lowered lowerNode(ExprId id);
  Lowered lowerMember(ExprId id);
  Lowered lowerIndex(const Expr& expr, TypeId type);
  Value swizzled(Value vector, Swizzle swizzle, TypeId type);
  Value lowerConstructor(TypeId id, Slice<const ExprId> arguments);
  Value construct(TypeId type, u32 firstPart);

  // places.cpp
  PlaceId wholeVariable(Value variable, TypeId type, Space space);
  PlaceId memberOf(PlaceId base, u32 member);
  PlaceId elementOf(PlaceId base, Value position);
  PlaceId spill(TypeId type, Value value);
  PlaceId constantTable(TypeId type, Value contents);
  Value indexInto(TypeId container, PlaceId place, ExprId position);
  bool wrapsBy(ExprId position, u32 last) const;
  bool wrapsAtLength(ExprId position, PlaceId array) const;
  Value runtimeLength(PlaceId array);
  void access(Op op, TypeId type, Value result, PlaceId id, Slice<const Value> values);
  void accessAtomically(Op op, TypeId type, Value result, PlaceId id, Slice<const Value> values);
  Value load(PlaceId place);
  void store(PlaceId place, Value value);
  bool movesInParts(const Place& place, bool isStore) const;
  Value loadParts(PlaceId place);
  void storeParts(PlaceId place, Value value);
  PlaceId partOf(PlaceId place, u32 position);
  u32 partCount(TypeId type) const;
  void copyElements(PlaceId to, PlaceId from);

  // buffer_views.cpp
  PlaceId newView(PlaceId buffer, TypeId type, Value offset, Value end);
  PlaceId wholeBuffer(PlaceId variable);
  PlaceId advanceView(PlaceId view, TypeId type, Value bytes);
  Lowered lowerMemoryBuiltin(Builtin builtin, Slice<const ExprId> arguments, TypeId result);
  Value wordsIn(PlaceId buffer);
  PlaceId wordAt(PlaceId view);
  Value firstBitOfHalf(PlaceId view);
  Value loadFromView(PlaceId view);
  void storeToView(PlaceId view, Value value);

  // operators.cpp
  Value lowerBinary(const Expr& expr, TypeId type);
  Value lowerMatrixOperator(const Expr& expr, TypeId type);
  Value lowerIntegerDivision(const Expr& expr, TypeId type, Value left, Value right);
  Value divide(Builtin op, TypeId type, Value left, Value right, bool isSafe);
  Value floatToInteger(TypeId to, TypeId from, Value value);
  Value widened(ExprId id, TypeId type);
  Value convert(TypeId to, TypeId from, Value value);
  Value toUnsigned(ExprId id);

  // builtins.cpp
  static Op opOf(Builtin builtin);
  Lowered lowerBuiltin(OverloadId overload, Slice<const ExprId> arguments, TypeId result);
  Value lowerNumeric(Builtin builtin, Arguments& arguments, TypeId result);
  Value lowerPolyfill(Builtin builtin, Arguments& arguments, TypeId result);
  Value expandPolyfill(Builtin builtin, Arguments& arguments, TypeId result);
  Value lowerAtomic(Builtin builtin, Slice<const ExprId> arguments, TypeId result);
  Value lowerUniformLoad(PlaceId place, TypeId result);
  Value clampTo(TypeId type, Value value, double low, double high);
  Value integerDot(TypeId type, Value a, Value b);
  Value unpackBytes(Scalar scalar, Value word);
  Value packBytes(TypeId type, Value bytes);

  // subgroups.cpp
  void saveSubgroupInputs();
  Value lowerShuffle(Builtin builtin, TypeId type, Value value, Value amount);

  // textures.cpp
  Value lowerTexture(OverloadId overload, Slice<const ExprId> arguments, TypeId result);
  ir::TextureOperands textureOperands(OverloadId overload, Slice<const ExprId> arguments);
  Value queryTexture(Op op, const ir::TextureOperands& operands);
  void chooseLevel(ir::TextureOperands& operands);
  Value lowerTextureSize(Builtin builtin, ir::TextureOperands& operands, TypeId result);
  Value lowerTextureLoad(ir::TextureOperands& operands);
  void lowerTextureStore(ir::TextureOperands& operands);
  Value clampedToEdge(ir::TextureOperands operands);
  Value swapRedAndBlue(TypeId texture, Value texel);
  Value below(TypeId type, Value value, Value count);

  const Specialization& specialization_;
  const Module& module_;
  // These no longer grow, so copies can save a load at every use.
  const Tree tree_;
  const Column<ExprId, ExprInfo> exprs_;
  const Column<ExprId, const Constant*> values_;
  const TypeTable types_;
  const LowerOptions options_;
  ir::Builder build_;
  LineIndex lines_;
  u32 steps_ = 0;

  Lowered* results_;  // By ExprId. Only what `evaluate` has passed is initialized.
  Column<DeclId, Binding> bindings_;
  IntMap constantTables_;  // The private variable that holds each constant with a run-time index.
  Vec<Value> parts_;       // A stack of operands for instructions that take many.
  Column<GlobalId, Needs> needs_;
  Column<GlobalId, GlobalId> zeroedBy_;  // The last entry point whose workgroup memory was sought here.
  // Private variables, declared on first use.
  Value isDiscarded_ = Value::None;
  Value subgroupSize_ = Value::None;
  Value subgroupInvocation_ = Value::None;

  Vec<Instance> instances_;
  Column<GlobalId, u32> plainInstances_;  // Positions, plus one, of those with no shape.
  HashIndex shapedInstances_;
  PointerArguments scratch_;  // Memory that each call reuses.

  // The function being lowered.
  IdVec<PlaceId, Place> places_;
  Vec<ir::Local> parameters_;
  Vec<ir::Local> locals_;
  bool mayBeDiscarded_ = false;
  u32 openElses_ = 0;
  u32 returnCount_ = 0;

  // Its interface, if it is an entry point.
  ir::EntryPoint* entryPoint_ = nullptr;
  u32 firstOutput_ = 0;
  Slice<Value> builtinInputs_;  // By BuiltinValue.
};

}  // namespace umber
