// The type checker. It fills the Module's columns, one global at a time, each after all that it uses.
// A part that is broken gets TypeId::Error or a null value, and nothing more is said about it.
// Each group of methods below is defined in the file that its heading names.
#pragma once

#include "sema/explain/unknown_names.h"
#include "sema/flow/stages.h"
#include "sema/folder.h"
#include "sema/interface.h"

namespace umber {

using AttributeKinds = EnumSet<AttributeKind>;

class Checker {
 public:
  Checker(Module& module, Diagnostics& diagnostics)
      : module_(module),
        tree_(module.tree),
        types_(module.types),
        diagnostics_(diagnostics),
        folder_(module, module.values, diagnostics) {}

  void checkModule();
  Slice<const StageBoundUse> stageBoundUses() const { return stageBoundUses_; }

 private:
  // checker.cpp
  void checkDirectives();
  void checkGlobal(GlobalId id);
  void require(Extension extension, Span span) {
    if (extension != Extension::None && !module_.used.has(extension)) requireFirstUse(extension, span);
  }
  void requireFirstUse(Extension extension, Span span);
  // True only the first time: a mistake in a declaration is not reported at each of its uses.
  bool isFirstComplaintAbout(DeclId decl);

  // declarations.cpp
  void checkDeclaration(DeclId id);
  void checkValueDeclaration(DeclId id);
  void setValueType(DeclId id, TypeId type);
  void checkVariable(DeclId id);
  bool checkVariableTemplate(DeclId id, TypeId type);
  void checkResourceBinding(DeclId id);
  void checkOverrideId(DeclId id);
  void checkAssertion(const Decl& decl);
  TypeId checkInitializer(const Decl& decl, Phase latest);
  void checkStruct(GlobalId id);
  Member checkMember(DeclId id, bool isLast);
  void checkFunction(GlobalId id);
  void checkParameter(DeclId id);

  // address_spaces.cpp
  bool checkAccessMode(AddressSpace space, ExprId mode, Access& access);
  bool checkStoreType(TypeId store, AddressSpace space, Access access, Span span, bool isPointer);
  void checkUniformLayout(TypeId store, Span span);
  bool checkArrayLength(TypeId type, Span span);

  // attributes.cpp
  AttributeKinds checkAttributes(Attributes attributes, AttributeKinds allowed, const char* place);
  void checkFilters(Attributes attributes, bool areDirectives);
  static const Attribute* find(Attributes attributes, AttributeKind kind);
  // The value of an attribute that takes one constant integer of at least `minimum`.
  bool attributeValue(const Attribute* attribute, u32 minimum, u32& value);
  // Loads a checked expression that must be an integer, and known by `latest`.
  bool expectInteger(ExprId id, Phase latest, Str what);

  // entry_points.cpp
  IoAttributes checkIoAttributes(Attributes attributes, TypeId type, DeclId decl);
  void checkBuiltinType(const Attribute& attribute, TypeId type, ExprId written);
  void checkInterpolation(const Attribute& attribute, TypeId type, IoAttributes& io);
  void checkStructLocations(GlobalId id);
  void checkStageAttributes(GlobalId id, FunctionInfo& function);
  void checkWorkgroupSize(const Attribute& attribute, FunctionInfo& function);
  void checkEntryPoint(GlobalId id, FunctionInfo& function);
  void checkStageValues(GlobalId id, Slice<const StageValue> values, bool areInputs);
  void checkStageValue(const StageValue& value, Stage stage, bool isInput);

  // statements.cpp
  struct Enclosing {
    enum class Kind : u8 { Nothing, Loop, Switch, Continuing };
    Kind breakTarget = Kind::Nothing;
    Kind continueTarget = Kind::Nothing;
    bool isInContinuing = false;
    StmtId* firstContinue = nullptr;  // Of the innermost loop.
  };
  void checkBody(GlobalId id);
  Behaviors checkStatement(StmtId id);
  Behaviors checkBlock(const Stmt& block);
  Behaviors checkIf(StmtId id);
  Behaviors checkSwitch(const Stmt& stmt);
  void checkSelectors(const Stmt& stmt);
  Behaviors checkLoop(const Stmt& stmt);
  void checkContinuingUses(const Stmt& loop, StmtId firstContinue);
  Behaviors checkJump(StmtId id);
  void checkReturn(const Stmt& stmt);
  void checkCondition(ExprId id);
  void checkCallStatement(ExprId call, bool endsBlock);

  // assignments.cpp
  void checkAssignment(const Stmt& stmt);
  void checkIncrement(const Stmt& stmt);
  void checkPhony(ExprId value);
  TypeId checkTarget(const Stmt& stmt);
  void reportUnassignable(const Stmt& stmt);
  DeclId declarationBehind(ExprId id);
  void offerVariable(Diagnostic& diagnostic, DeclId id);
  void offerAtomicUpdate(Diagnostic& diagnostic, const Stmt& stmt);

  // expressions.cpp
  void checkExpression(ExprId root);
  void checkName(ExprId id);
  void checkOperator(ExprId id);
  void checkGuard(ExprId id);
  void checkShortCircuit(ExprId id);
  void setValue(ExprId id, TypeId type, Phase phase);
  // The type of an operand that is used as a value, after the load rule.
  TypeId load(ExprId id) {
    const ExprInfo& operand = info(id);
    return operand.category == Category::Value && operand.type != TypeId::Void ? operand.type
                                                                               : loadSlowly(id);
  }
  TypeId loadSlowly(ExprId id);
  // Applies an automatic conversion that is known to be feasible.
  void convert(ExprId id, TypeId type) {
    if (info(id).type != type) convertAbstract(id, type);
  }
  void convertAbstract(ExprId id, TypeId type);
  // Loads and converts, or reports that `what` must have this type.
  Diagnostic* expect(ExprId id, TypeId type, const char* what, Symbol subject = Symbol::None);
  bool expectPhase(ExprId id, Phase latest, Str what);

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
  void checkFunctionCall(ExprId id, GlobalId callee);
  Diagnostic* checkPointerArgument(ExprId argument, TypeId parameter, Symbol name);
  void checkBuiltinCall(ExprId id, Builtin builtin, TypeId templateArgument);
  bool applyBuiltin(ExprId id, Builtin builtin, TypeId templateArgument, Slice<const ExprId> arguments);
  void checkBufferView(ExprId id, bool isSound);
  Diagnostic* checkArgumentCount(ExprId call, u32 expected, const char* unit);

  // constructors.cpp
  void checkConstructor(ExprId id, Phase phase);
  TypeId inferConstructedType(ExprId call, TypeName generator);
  bool checkLaneConstructor(ExprId call, TypeId type);

  // types.cpp
  TypeId checkType(ExprId root);
  void checkPredeclared(ExprId id);
  TypeId checkTypeName(ExprId id, TypeName name);
  TypeId checkArrayType(ExprId id);
  TypeId checkPointerType(ExprId id);
  TypeId checkTextureType(ExprId id, TypeName name);
  TypeId checkScalarArgument(ExprId id, ScalarSet allowed, const char* description);
  bool checkSize(ExprId id, Sizing& sizing, u32& count);
  bool checkTemplateCount(ExprId id, u32 least, u32 most, const char* example);
  TypeId checkTypeLimits(TypeId type, Span span);
  TypeId expectType(ExprId id);
  // The symbol of a checked enumerant of the wanted kind, or None.
  Symbol expectEnumerant(ExprId id, Wanted wanted);

  // explain/expressions.cpp
  void reportWrongKind(ExprId id, Wanted wanted, ExprId call = ExprId::None);
  void reportUnloadable(ExprId id);
  Diagnostic& reportMismatch(ExprId id, TypeId expected, const char* what, Symbol subject);
  void reportLatePhase(ExprId id, Phase latest, Str what);
  void reportUnknownMember(ExprId id, TypeId base);
  void reportBadSwizzle(ExprId id, TypeId vector);
  Diagnostic& noteDeclaration(Diagnostic& diagnostic, DeclId decl);

  // Messages take types, declarations, symbols and expressions as they are, and spell them.
  template <class... Arguments>
  UMBER_COLD Diagnostic& error(Code code, Span span, const char* pattern, Arguments... arguments) {
    const FormatArgument list[] = {spell(arguments)..., 0};
    return diagnostics_.errorList(code, span, pattern, list);
  }
  Str spell(TypeId type) const;
  Str spell(Symbol symbol) const;
  Str spell(DeclId decl) const;
  Str spell(ExprId expr) const;
  static FormatArgument spell(FormatArgument argument) { return argument; }

  ExprInfo& info(ExprId id) { return module_.exprs[id]; }
  Span spanOf(ExprId id) const { return tree_[id].span; }

  Module& module_;
  const Tree& tree_;
  TypeTable& types_;
  Diagnostics& diagnostics_;
  Folder folder_;

  GlobalId global_ = GlobalId::None;  // The one being checked.
  bool sawBrokenExpression_ = false;
  bool controlFlowIsBroken_ = false;

  Enclosing enclosing_;
  Vec<ExprId> calls_;
  Vec<Operand> operands_;
  Vec<StageBoundUse> stageBoundUses_;
  ExtensionSet reportedExtensions_;
  IntMap filterForRule_;
  u32 filterCount_ = 0;
  u64 stageValueCount_ = 0;

  // Each holds the first of something that must be unique, under a key of its own kind.
  enum class Unique : u8 { Complaint, OverrideId, SizeName, Layout, Location, Input, Selector };
  // Returns the earlier holder of the key within `scope`, or zero after making `holder` the first.
  u32 claim(Unique kind, u32 scope, u32 key, u32 holder);
  IntMap claims_;
};

}  // namespace umber
