// A checked shader module: the tree, and columns beside it that say what each node means.
// Nothing changes it after `analyze`.
#pragma once

#include "lang/overloads.h"
#include "lang/swizzle.h"
#include "syntax/holes.h"
#include "syntax/tree.h"

namespace umber {

enum class Category : u8 {
  Error,      // Reported already, or never checked.
  Value,      // Pointers included.
  Reference,  // To memory that holds a `type`. #ref-ptr-types
  // Several components of the vector that a reference or a pointer denotes, or a swizzle of those.
  // It can be loaded and assigned, but has no address.
  SwizzleView,
  Type,
  Generator,  // A type generator with no template list, as in `vec3(...)`.
  Function,
  BuiltinFunction,  // `type` is its template argument, or Void.
  Enumerant,
  Unresolved,
};

enum class ExprFlag : u8 {
  // The load rule applies to this reference or swizzle view, as soon as it has been evaluated.
  Loaded,
  // It is the target of an assignment, increment or decrement. A compound one is Loaded too.
  Stored,
  // A constant `&&` or `||` skips it. It has no value, and no code may be made for it.
  Skipped,
  // A reference to one component of a vector.
  VectorComponent,
  // A reference or a pointer to less than the whole of its root.
  Partial,
  // Some check on it waits for the value of an override.
  WaitsOnOverride,
  // An unknown name that the report on another mention of it covers.
  Reported,
};

using ExprFlags = EnumSet<ExprFlag, u8>;

enum class CallKind : u8 { Function, Builtin, Constructor };

struct ExprInfo {
  // For a constant, its type after automatic conversion. For a reference, the store type.
  TypeId type;
  Category category;
  Phase phase;
  ExprFlags flags;
  CallKind callKind;  // Call.
  // The root identifier of a reference, swizzle view or pointer: a variable or a parameter. For a
  // texture or a sampler, likewise the variable or parameter that it came from. #root-ident-sec
  DeclId root;

  bool has(ExprFlag flag) const { return flags.has(flag); }
  bool isMemoryView() const { return category == Category::Reference || category == Category::SwizzleView; }
  bool isValueOrView() const { return category == Category::Value || isMemoryView(); }

  // Which of these an expression has depends on its kind, so they are read through the Module, which checks
  // that.
  void setDecl(DeclId decl) { decl_ = decl; }
  void setFunction(GlobalId function) { function_ = function; }
  void setOverload(OverloadId overload) { overload_ = overload; }
  void setMember(u32 position) { member_ = position; }
  void setSwizzle(Swizzle swizzle) { swizzle_ = swizzle; }

 private:
  friend struct Module;
  friend class ModuleReporter;
  union {
    DeclId decl_;
    GlobalId function_;
    OverloadId overload_;
    u32 member_;
    Swizzle swizzle_;
  };
};

struct DeclInfo {
  // A variable's store type, a value's type, a function's return type, or the type declared.
  TypeId type;
  // Variables, and parameters and lets that are pointers.
  AddressSpace space;
  Access access;
  // A mistake has been reported that leaves open what the name was meant for, so its uses are not questioned.
  bool isSuspect;
  // Reference for a variable, and Value for a `let` or a parameter that has no root. Error for any other.
  Category plainUse;
  GlobalId global;  // None for a local, a parameter or a member.
  ExprId lastUse;
};

// #behaviors
enum class Behavior : u8 { Next, Return, Break, Continue };
using Behaviors = EnumSet<Behavior, u8>;

// A call of a built-in, or a `discard`, that only some stages allow.
struct StageBoundUse {
  Span span;
  StageSet allowed;
  ExprId call;  // None for `discard`.
};

struct FunctionInfo {
  Stage stage = Stage::None;  // Unless it is an entry point.
  bool mustUse = false;
  ExprId workgroupSize[3] = {};  // None stands for 1.
  ExprId subgroupSize = ExprId::None;
  Slice<IoAttributes> parameterIo;  // Entry points only.
  IoAttributes returnIo;
  Vec<ExprId> calls;  // Every Call of a user's function, in source order.
  Vec<StageBoundUse> stageBoundUses;
};

struct GlobalInfo {
  // The first mention of each other global that it names, in source order. These are the edges of
  // static access and of the call graph.
  Slice<const ExprId> uses;
  FunctionInfo* function;
  bool hasErrors;  // Something in it is broken, so its nodes may have Category::Error.
  bool hasBinding;
  bool hasOverrideId;
  u32 group;
  u32 binding;
  u32 overrideId;
};

// The first place that needs an extension.
struct Requirement {
  Extension extension;
  Span span;
};

// What the checker met anywhere in the module, so that a pass with nothing to look for can be skipped. Only
// that of a module without errors is complete.
struct Census {
  StageSet entryStages;
  StageSet refusedStages;  // By a variable or an operation.
  bool hasStageBoundUse;
  bool hasDiscard;
  bool hasWorkgroupVariable;
  bool hasPointerParameter;
  bool hasPerSampleValue;
  bool mayShareSlot;  // Two variables, as resources or as immediates.
};

struct ModuleOptions {
  // The enable-extensions that the device's features allow, and the language extensions on offer.
  ExtensionSet available = ExtensionSet::all();
  // A module that has any is only good for diagnostics, reflection and editors.
  Holes holes;
  // An initializer that was given by itself, so that no message should speak of its declaration.
  Span loneExpression;
};

// #address-space
inline StageSet stagesAllowing(const DeclInfo& variable, const Type& type) {
  if (variable.space == AddressSpace::Workgroup) return Stage::Compute;
  const bool isWritable = variable.space == AddressSpace::Storage
                              ? variable.access != Access::Read
                              : type.kind == TypeKind::Texture && type.access != Access::Read;
  return isWritable ? kAllStages - Stage::Vertex : kAllStages;
}

constexpr bool isName(ExprKind kind) { return kind == ExprKind::Name || kind == ExprKind::Callee; }
// The first of a kind, or null.
const Attribute* findAttribute(Attributes attributes, AttributeKind kind);

struct Module {
  Module(Str text, ModuleOptions settings) : source(text), options(settings), types(symbols) {}
  Module(const Module&) = delete;

  Str source;
  ModuleOptions options;
  SymbolTable symbols;
  TypeTable types;
  Tree tree;

  Column<ExprId, ExprInfo> exprs;
  // Set for each Phase::Const value that is not Skipped, and for a ShortCircuit that skips its right.
  Column<ExprId, const Constant*> values;
  Column<StmtId, Behaviors> behaviors;
  Column<DeclId, DeclInfo> decls;
  Column<GlobalId, GlobalInfo> globals;

  Vec<GlobalId> order;        // Every global, after all that it uses.
  Vec<GlobalId> entryPoints;  // In source order.
  Vec<GlobalId> overrides;    // In source order.
  ExtensionSet enabled;
  ExtensionSet used;
  Vec<Requirement> requirements;  // One for each member of `used`.
  Census census{};
  bool hasErrors = false;  // Shown or not: a hole breaks what depends on it.

  const Decl& declOf(GlobalId id) const { return tree[tree[id].decl]; }
  const DeclInfo& infoOf(GlobalId id) const { return decls[tree[id].decl]; }
  const FunctionInfo& function(GlobalId id) const { return *globals[id].function; }
  Str nameOf(DeclId id) const { return symbols.text(tree[id].name); }
  Str nameOf(GlobalId id) const { return nameOf(tree[id].decl); }
  Str textOf(ExprId id) const { return tree[id].span.in(source); }
  // The same, short enough to quote in a message.
  Phrase briefNameOf(DeclId id) const;
  Phrase briefNameOf(GlobalId id) const;
  Phrase briefTextOf(ExprId id) const;
  // The declaration of a struct type. None for any other type, and for the structs that built-ins return.
  GlobalId declarationOf(TypeId type) const {
    return static_cast<GlobalId>(types[type].kind == TypeKind::Struct ? types.structOf(type).global : 0);
  }

  // Whether the expression is a Call of this kind. A broken one may pass for a call of no function.
  bool isCall(ExprId id, CallKind kind) const {
    return tree[id].kind == ExprKind::Call && exprs[id].callKind == kind;
  }
  // What a Name or a Callee resolves to. None if it is predeclared or unknown.
  DeclId declNamedBy(ExprId name) const {
    UMBER_CHECK(isName(tree[name].kind));
    return exprs[name].decl_;
  }
  bool names(ExprId id, DeclId decl) const {
    return tree[id].kind == ExprKind::Name && declNamedBy(id) == decl;
  }
  GlobalId globalNamedBy(ExprId name) const { return decls[declNamedBy(name)].global; }
  GlobalId functionCalledBy(ExprId call) const {
    UMBER_CHECK(isCall(call, CallKind::Function));
    return exprs[call].function_;
  }
  // Of a Unary, a Binary, or a Call of a built-in.
  OverloadId overloadOf(ExprId id) const {
    UMBER_CHECK(isCall(id, CallKind::Builtin) || tree[id].kind == ExprKind::Unary ||
                tree[id].kind == ExprKind::Binary);
    return exprs[id].overload_;
  }
  Builtin builtinCalledBy(ExprId call) const { return builtinOf(overloadOf(call)); }
  // The position that a Member of a struct selects.
  u32 memberOf(ExprId id) const {
    UMBER_CHECK(tree[id].kind == ExprKind::Member &&
                types[accessedType(tree[id].left())].kind == TypeKind::Struct);
    return exprs[id].member_;
  }
  // What a Member of a vector selects. In a SwizzleView it is relative to the vector in memory.
  Swizzle swizzleOf(ExprId id) const {
    UMBER_CHECK(tree[id].kind == ExprKind::Member && types[accessedType(tree[id].left())].hasLanes());
    return exprs[id].swizzle_;
  }
  // The type whose members or elements an expression has: its own, or the one that it points to.
  TypeId accessedType(ExprId id) const {
    const Type& type = types[exprs[id].type];
    return type.kind == TypeKind::Pointer ? type.element : exprs[id].type;
  }
  // Whether the target of a statement is a swizzle of several components, or one element of such a swizzle.
  bool storesThroughSwizzle(ExprId target) const {
    return exprs[tree[target].kind == ExprKind::Index ? tree[target].left() : target].category ==
           Category::SwizzleView;
  }
  // Just the identifier of a Name, a Callee or a Member.
  Span nameSpan(ExprId id) const;

  // Records the first use of an extension that is known to be available.
  void noteUse(Extension extension, Span span);
};

}  // namespace umber
