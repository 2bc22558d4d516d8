// The type checker. It fills the Module's columns, one global at a time, each after all that it uses.
// A part that is broken gets TypeId::Error or a null value, and nothing more is said about it.
// Each group of methods below is defined in the file that its heading names.
#pragma once

#include "lang/plain_call.h"
#include "lang/type_forms.h"
#include "sema/explain/explainer.h"
#include "sema/folder.h"
#include "sema/interface.h"

namespace umber {

using AttributeKinds = EnumSet<AttributeKind>;
inline constexpr AttributeKinds kIoAttributes{AttributeKind::Builtin, AttributeKind::Location,
                                              AttributeKind::Interpolate, AttributeKind::Invariant};

class Checker : ModuleReporter {
 public:
  Checker(Module& module, Diagnostics& diagnostics)
      : ModuleReporter(module, diagnostics),
        values_(module.values),
        folder_(module, module.values, diagnostics),
        explain_(module, diagnostics) {}

  void checkModule();

 private:
  // checker.cpp
  void checkDirectives();
  void checkGlobal(GlobalId id);
  bool dependsOnBrokenPart(GlobalId id) const;
  void require(Extension extension, const Span& span) {
    if (extension != Extension::None && !module_.used.has(extension)) requireFirstUse(extension, span);
  }
  void requireFirstUse(Extension extension, const Span& span);
  void addStageBoundUse(const Span& span, StageSet allowed, ExprId call);

  // declarations.cpp
  void checkDeclaration(DeclId id);
  void checkValueDeclaration(DeclId id);
  void setValueType(DeclId id, TypeId type);
  void checkVariable(DeclId id);
  bool checkVariableTemplate(DeclId id, TypeId type);
  void countVariable(const DeclInfo& variable, const Type& type);
  void checkResourceBinding(DeclId id);
  void checkOverrideId(DeclId id);
  void checkAssertion(const Decl& decl);
  TypeId checkInitializer(const Decl& decl, Phase latest);

  // structs.cpp
  void checkStruct(GlobalId id);
  Member checkMember(DeclId id, bool isLast);

  // functions.cpp
  void checkFunction(GlobalId id);
  void checkParameter(DeclId id);

  // address_spaces.cpp
  bool checkAccessMode(AddressSpace space, ExprId mode, Access& access);
  // `variable` is None for the store type of a pointer.
  bool checkStoreType(TypeId store, AddressSpace space, Access access, Span span, DeclId variable);
  void checkUniformLayout(TypeId store, Span span);
  UMBER_INLINE bool checkArrayLength(TypeId type, const Span& span) {
    return !types_[type].is(Trait::HasLongArray) || refuseLongArray(span);
  }
  bool refuseLongArray(const Span& span);

  // attributes.cpp
  AttributeKinds checkAttributes(const Attributes& attributes, AttributeKinds allowed, const char* place);
  void checkFilters(Attributes attributes, bool areDirectives);
  // The value of an attribute that takes one constant integer of at least `minimum`.
  bool attributeValue(const Attribute* attribute, u32 minimum, u32& value);
  // Loads a checked expression that must be an integer, and known by `latest`.
  bool expectInteger(ExprId id, Phase latest, const char* what);

  // entry_points.cpp
  IoAttributes checkIoAttributes(Attributes attributes, DeclId decl);
  void checkBuiltinType(const Attribute& attribute, DeclId decl);
  void checkInterpolation(const Attribute& attribute, TypeId type, IoAttributes& io);
  void checkStructLocations(GlobalId id);
  void checkStageAttributes(GlobalId id, FunctionInfo& function);
  void checkWorkgroupSize(const Attribute& attribute, FunctionInfo& function);
  void checkEntryPoint(GlobalId id, FunctionInfo& function);
  void checkStageValues(GlobalId id, Slice<const StageValue> values, bool areInputs);
  bool returnsValue(GlobalId id) const;
  void checkStageValue(const StageValue& value, Stage stage, bool isInput);

  // statements.cpp
  // What a jump would leave.
  struct Enclosing {
    enum class Kind : u8 { Nothing, Loop, Switch, Continuing };
    Kind breakTarget = Kind::Nothing;
    Kind continueTarget = Kind::Nothing;
    bool isInContinuing = false;
  };
  struct Flow {
    Behaviors behaviors = Behavior::Next;
    bool isGuessed = false;  // It has a mistake, so its behaviors may not be those that were meant.
  };
  void checkBody(GlobalId id);
  Flow checkStatement(StmtId id, const Enclosing& enclosing);
  Flow checkBlock(const Stmt& block, const Enclosing& enclosing);
  Flow checkIf(StmtId id, const Enclosing& enclosing);
  Flow checkSwitch(const Stmt& stmt, Enclosing enclosing);
  // Says whether it has a default clause.
  bool checkSelectors(const Stmt& stmt);
  Flow checkLoop(const Stmt& stmt, Enclosing enclosing);
  void checkContinuingUses(const Stmt& loop);
  Flow checkJump(const Stmt& stmt, const Enclosing& enclosing);
  void checkReturn(const Stmt& stmt);
  void checkCondition(ExprId id);
  Flow checkCallStatement(const Stmt& stmt);
  bool isGuessed(Flow flow) const { return flow.isGuessed || tree_[global_].hasSyntaxErrors; }

  // assignments.cpp
  void checkAssignment(const Stmt& stmt);
  void checkIncrement(const Stmt& stmt);
  void checkPhony(ExprId value);
  TypeId checkTarget(const Stmt& stmt);
  void checkAtomicAssignment(const Stmt& stmt);

  // expressions.cpp
  void checkExpression(ExprId root);
  void checkName(ExprId id);
  void checkOtherName(ExprId id);
  void checkGuard(ExprId id);
  void checkShortCircuit(ExprId id);
  void setValue(ExprId id, TypeId type, Phase phase);
  // The type of an operand that is used as a value, after the load rule.
  TypeId load(ExprId id) {
    ExprInfo& operand = info(id);
    return operand.isValueOrView() && hasLanes(operand.type) ? markLoaded(operand) : loadSlowly(id);
  }
  static TypeId markLoaded(ExprInfo& operand) {
    operand.flags.add(operand.category == Category::Value ? ExprFlags() : ExprFlag::Loaded);
    return operand.type;
  }
  TypeId loadSlowly(ExprId id);
  // Applies an automatic conversion that is known to be feasible.
  UMBER_INLINE void convert(ExprId id, TypeId type) {
    if (info(id).type != type) convertAbstract(id, type);
  }
  void concretize(ExprId id) { convert(id, types_.concretize(info(id).type)); }
  void convertAbstract(ExprId id, TypeId type);
  // Loads and converts, or reports that `what` must have this type.
  Diagnostic* expect(ExprId id, TypeId type, const char* what, Symbol subject = Symbol::None);
  bool expectPhase(ExprId id, Phase latest, const char* what);

  // access.cpp
  void checkMemberAccess(ExprId id);
  void checkSwizzle(ExprId id, TypeId vector);
  void checkIndex(ExprId id);
  void checkAddressOf(ExprId id);
  void checkDeref(ExprId id);
  TypeId checkBase(ExprId id);
  void setComponent(ExprId id, TypeId type, Phase phase);

  // calls.cpp
  void checkCall(ExprId id);
  void checkWrongCall(ExprId id);
  void checkFunctionCall(ExprId id, GlobalId callee);
  Diagnostic* checkPointerArgument(ExprId argument, TypeId parameter, Symbol name);
  void checkBuiltinCall(ExprId id, Builtin builtin, TypeId templateArgument);
  bool applyBuiltin(ExprId id, Builtin builtin, TypeId templateArgument, Slice<const ExprId> arguments);
  void convertPlainOperand(ExprId argument, Scalar scalar);
  // False if the call is not a plain one, and nothing has been done.
  bool applyPlainBuiltin(ExprId id, Builtin builtin, Slice<const ExprId> arguments);
  bool finishBuiltin(ExprId id, Builtin builtin, OverloadId overload, TypeId result, Phase latest);
  bool checkKnownOperands(ExprId id);
  void checkOperator(ExprId id);
  void applyOperator(ExprId id);
  void checkBufferView(ExprId id, bool isSound);
  Diagnostic* checkArgumentCount(ExprId call, u32 expected, const char* unit);

  // constructors.cpp
  void checkConstructor(ExprId id, Phase phase);
  TypeId inferConstructedType(ExprId call, const TypeForm& generator);
  bool checkComposite(ExprId call, TypeId type);
  bool checkLaneConstructor(ExprId call, TypeId type);

  // types.cpp
  TypeId checkType(ExprId root);
  void checkPredeclared(ExprId id);
  TypeId checkLaneType(ExprId id, const TypeForm& form);
  TypeId checkTypeName(ExprId id, const TypeForm& form);
  TypeId checkAtomicType(ExprId id);
  TypeId checkBufferType(ExprId id);
  TypeId checkArrayType(ExprId id);
  TypeId checkPointerType(ExprId id);
  TypeId checkStorageTextureType(ExprId id, TextureShape shape);
  TypeId checkScalarArgument(ExprId id, ScalarSet allowed, const char* description);
  TypeId refuseScalarArgument(ExprId id, ScalarSet allowed, const char* description);
  bool checkSize(ExprId id, Sizing& sizing, u32& count);
  bool checkTemplateCount(ExprId id, u32 least, u32 most, const char* example);
  TypeId checkTypeLimits(TypeId type, Span span);
  TypeId expectType(ExprId id);
  // The symbol of a checked enumerant of the wanted kind, or None.
  Symbol expectEnumerant(ExprId id, Wanted wanted);

  Column<ExprId, const Constant*> values_;  // The module's.
  Folder folder_;
  Explainer explain_;
  GlobalId global_ = GlobalId::None;  // The one being checked.

  Vec<Operand> operands_;  // Room that each call of a built-in reuses.
  ExtensionSet reportedExtensions_;
  IntMap filterForRule_;
  u32 filterCount_ = 0;
  u64 stageValueCount_ = 0;
  u64 slots_ = 0;  // A bit for a hash of each variable's group and binding.

  // Each holds the first of something that must be unique, under a key of its own kind.
  enum class Unique : u8 { OverrideId, SizeName, Layout, Location, Input, Selector };
  // Returns the earlier holder of the key within `scope`, or zero after making `holder` the first.
  u32 claim(Unique kind, u32 scope, u32 key, u32 holder);
  IntMap claims_;
};

}  // namespace umber
