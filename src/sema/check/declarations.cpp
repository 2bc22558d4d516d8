// Variables, values, aliases, structs and function signatures. #var-and-value
#include "sema/check/checker.h"

namespace umber {
namespace {

constexpr AttributeKinds kIoAttributes{AttributeKind::Builtin, AttributeKind::Location,
                                       AttributeKind::Interpolate, AttributeKind::Invariant};

constexpr bool isResourceSpace(AddressSpace space) {
  return space == AddressSpace::Uniform || space == AddressSpace::Storage || space == AddressSpace::Handle;
}

// For a resource whose type suits only one kind of variable.
UMBER_COLD void offerOtherAddressSpace(Diagnostic& diagnostic, const Decl& decl, const Type& type) {
  const bool needsStorage = type.is(Trait::HasAtomic) || !type.is(Trait::FixedFootprint);
  if (decl.attributes.empty() || !(type.isHandle() || (needsStorage && type.is(Trait::HostShareable)))) {
    return;
  }
  const Str keyword = type.isHandle()             ? "var"
                      : type.is(Trait::HasAtomic) ? "var<storage, read_write>"
                                                  : "var<storage>";
  diagnostic.fix(format("make it '{}'", keyword), {decl.span.start, decl.nameSpan.start},
                 format("{} ", keyword));
}

}  // namespace

void Checker::checkDeclaration(DeclId id) {
  const Decl& decl = tree_[id];
  if (decl.kind == DeclKind::Var) {
    checkVariable(id);
    return;
  }
  if (decl.kind == DeclKind::Override) {
    checkOverrideId(id);
  } else if (!decl.attributes.empty()) {
    checkAttributes(decl.attributes, {}, "this declaration");
  }
  switch (decl.kind) {
    case DeclKind::Alias: module_.decls[id].type = checkType(decl.type); break;
    case DeclKind::ConstAssert: checkAssertion(decl); break;
    default: checkValueDeclaration(id); break;
  }
}

// The effective-value-type, from the declared type and the initializer.
TypeId Checker::checkInitializer(const Decl& decl, Phase latest) {
  TypeId type = checkType(decl.type);
  const ExprId initializer = decl.initializer;
  if (!exists(initializer)) {
    if (!exists(decl.type) && !decl.broken) {
      error(Code::InvalidInitializer, decl.nameSpan, "'{}' needs a type or an initializer", decl.name);
    }
    return type;
  }
  checkExpression(initializer);
  if (exists(decl.type)) {
    if (expect(initializer, type, "the initializer of '{}' must be", decl.name)) return type;
  } else {
    type = load(initializer);
    if (type == TypeId::Error) return type;
    if (decl.kind != DeclKind::Const) convert(initializer, type = types_.concretize(type));
    // Its type may be what is missing.
    if (decl.broken) type = TypeId::Error;
  }
  if (latest == Phase::Runtime || info(initializer).phase <= latest) return type;
  const u32 shown = diagnostics_.list().size();
  reportLatePhase(initializer, latest, format("the initializer of '{}'", spell(decl.name)));
  const Span keyword{decl.span.start, decl.span.start + 5};
  const bool canOverride =
      info(initializer).phase == Phase::Override && types_[type].kind == TypeKind::Scalar;
  const Str later = exists(decl.owner) ? "let" : canOverride ? "override" : "";
  if (!later.empty() && diagnostics_.list().size() != shown && keyword.in(module_.source) == "const") {
    diagnostics_.list().back().fix(format("declare it with '{}'", later), keyword, later);
  }
  return TypeId::Error;
}

void Checker::checkValueDeclaration(DeclId id) {
  const Decl& decl = tree_[id];
  const Phase latest = decl.kind == DeclKind::Const ? Phase::Const
                       : decl.kind == DeclKind::Let ? Phase::Runtime
                                                    : Phase::Override;
  const TypeId declared = checkInitializer(decl, latest);
  if (declared == TypeId::Error) return;
  const Type& type = types_[declared];
  const Span span = exists(decl.type) ? spanOf(decl.type) : decl.nameSpan;
  if (decl.kind == DeclKind::Let && type.isHandle()) {
    require(Extension::TextureAndSamplerLet, decl.span);
  } else if (decl.kind == DeclKind::Override && type.kind != TypeKind::Scalar) {
    error(Code::InvalidType, span,
          "an override must be a scalar, not '{}': give each component an override of its own", declared);
    return;
  } else if (!type.is(Trait::Constructible) &&
             !(decl.kind == DeclKind::Let && type.kind == TypeKind::Pointer)) {
    // An initializer of this type has been refused already, unless a built-in returned it.
    if (info(decl.initializer).type == declared && info(decl.initializer).category == Category::Value) {
      error(Code::InvalidType, span, "'{}' cannot hold a value of type '{}'", id, declared);
    }
    return;
  } else if (!checkArrayLength(declared, span)) {
    return;
  }
  setValueType(id, declared);
}

void Checker::setValueType(DeclId id, TypeId type) {
  DeclInfo& result = module_.decls[id];
  result.type = type;
  result.space = types_[type].space;
  result.access = types_[type].access;
}

void Checker::checkOverrideId(DeclId id) {
  constexpr u32 kLargestId = 65535;
  const Attributes attributes = tree_[id].attributes;
  checkAttributes(attributes, AttributeKind::Id, "an override");
  const Attribute* attribute = find(attributes, AttributeKind::Id);
  GlobalInfo& global = module_.globals[global_];
  global.hasOverrideId = attributeValue(attribute, 0, global.overrideId);
  if (!global.hasOverrideId) return;
  if (global.overrideId > kLargestId) {
    error(Code::InvalidAttribute, attribute->span, "'@id' is {}, but must be at most {}", global.overrideId,
          kLargestId);
  } else if (const auto first =
                 static_cast<DeclId>(claim(Unique::OverrideId, 0, global.overrideId, index(id)));
             exists(first)) {
    noteDeclaration(error(Code::InvalidAttribute, attribute->span, "'{}' already has '@id({})'", first,
                          global.overrideId),
                    first);
  }
}

// #const-assert-statement
UMBER_COLD void Checker::checkAssertion(const Decl& decl) {
  const ExprId condition = decl.initializer;
  if (!exists(condition)) return;
  checkExpression(condition);
  if (expect(condition, kBool, "an assertion must be") ||
      !expectPhase(condition, Phase::Const, "an assertion"))
    return;
  if (!module_.values[condition] || module_.values[condition]->asBool()) return;
  Diagnostic& failure =
      error(Code::AssertionFailed, spanOf(condition), "the assertion '{}' is false", condition);
  const Expr& expr = tree_[condition];
  if (expr.kind != ExprKind::Binary) return;
  for (const ExprId operand : {expr.left, expr.right}) {
    if (tree_[operand].kind == ExprKind::Literal) continue;
    failure.note(spanOf(operand), "'{}' is {}", spell(operand), describe(types_, module_.values[operand]));
  }
}

// #var-decls
void Checker::checkVariable(DeclId id) {
  const Decl& decl = tree_[id];
  DeclInfo& variable = module_.decls[id];
  const bool isGlobal = exists(variable.global);
  const TypeId type = checkInitializer(decl, isGlobal ? Phase::Override : Phase::Runtime);
  if (!checkVariableTemplate(id, type)) return;
  if (isGlobal) {
    checkResourceBinding(id);
    if (exists(decl.initializer) && variable.space != AddressSpace::Private) {
      error(Code::InvalidInitializer, spanOf(decl.initializer),
            variable.space == AddressSpace::Workgroup
                ? "'{}' cannot have an initializer: workgroup variables start as zero"
                : "'{}' cannot have an initializer: the application provides its value",
            id);
      return;
    }
  } else if (!decl.attributes.empty()) {
    checkAttributes(decl.attributes, {}, "a local variable");
  }
  const Span span = exists(decl.type) ? spanOf(decl.type) : decl.nameSpan;
  const bool isPlainLocal = !isGlobal && types_[type].hasLanes();
  const u32 shown = diagnostics_.list().size();
  if (isPlainLocal || variable.space == AddressSpace::Handle ||
      checkStoreType(type, variable.space, variable.access, span, false)) {
    variable.type = type;
  } else if (isGlobal && diagnostics_.list().size() != shown) {
    offerOtherAddressSpace(diagnostics_.list().back(), decl, types_[type]);
  }
}

// Finds the address space and the access mode. False where they are not known.
bool Checker::checkVariableTemplate(DeclId id, TypeId type) {
  const Decl& decl = tree_[id];
  DeclInfo& variable = module_.decls[id];
  const bool isGlobal = exists(variable.global);
  const Slice<const ExprId> arguments = decl.templateArguments;
  if (arguments.empty()) {
    variable.space = isGlobal ? AddressSpace::Handle : AddressSpace::Function;
    variable.access = defaultAccess(variable.space);
    if (!isGlobal || types_[type].isHandle()) return true;
    if (type == TypeId::Error || decl.broken) return false;
    const bool isBound = find(decl.attributes, AttributeKind::Binding) != nullptr;
    const bool suitsUniform = types_[type].is(Trait::Constructible);
    const Str space = isBound        ? (suitsUniform ? "<uniform>" : "<storage, read_write>")
                      : suitsUniform ? "<private>"
                                     : "<workgroup>";
    error(Code::InvalidAddressSpace, decl.nameSpan,
          "the module-scope variable '{}' needs an address space, such as 'var{}'", id, space)
        .fix(format("make it 'var{}'", space), Span::at(decl.span.start + 3), space);
    return false;
  }
  if (module_.textOf(arguments.back()) == "read-write") {
    error(Code::UnknownName, spanOf(arguments.back()),
          "unknown access mode 'read-write'; did you mean 'read_write'?")
        .replaceWith(spanOf(arguments.back()), "read_write");
    return false;
  }
  for (const ExprId argument : arguments) checkExpression(argument);
  const Symbol spaceName = expectEnumerant(arguments[0], Wanted::AddressSpace);
  if (!exists(spaceName)) return false;
  variable.space = kAddressSpaces.valueOf(spaceName);
  variable.access = defaultAccess(variable.space);
  if (variable.space == AddressSpace::Immediate) {
    require(Extension::ImmediateAddressSpace, spanOf(arguments[0]));
  }
  if (isGlobal == (variable.space == AddressSpace::Function)) {
    error(Code::InvalidAddressSpace, spanOf(arguments[0]), "a 'var<{}>' must be declared {}", spaceName,
          isGlobal ? "inside a function; at module scope, use 'private'"
                   : "at module scope, outside any function");
    return false;
  }
  if (arguments.size() > 2) {
    error(Code::InvalidTemplate, spanOf(arguments[2]),
          "'var' takes an address space and an access mode, and nothing more");
    return false;
  }
  return arguments.size() == 1 || checkAccessMode(variable.space, arguments[1], variable.access);
}

// #resource-interface
void Checker::checkResourceBinding(DeclId id) {
  const Decl& decl = tree_[id];
  if (!isResourceSpace(module_.decls[id].space)) {
    checkAttributes(decl.attributes, {}, "a variable that is not a buffer, a texture or a sampler");
    return;
  }
  const AttributeKinds present =
      checkAttributes(decl.attributes, {AttributeKind::Group, AttributeKind::Binding}, "a resource");
  GlobalInfo& global = module_.globals[global_];
  const bool hasGroup = attributeValue(find(decl.attributes, AttributeKind::Group), 0, global.group);
  global.hasBinding =
      attributeValue(find(decl.attributes, AttributeKind::Binding), 0, global.binding) && hasGroup;
  const bool lacksGroup = !present.has(AttributeKind::Group);
  const bool lacksBinding = !present.has(AttributeKind::Binding);
  if (lacksGroup || lacksBinding) {
    error(Code::MissingAttribute, decl.nameSpan, "'{}' needs {}, to say where the application binds it", id,
          !lacksGroup    ? "'@binding'"
          : lacksBinding ? "'@group' and '@binding'"
                         : "'@group'");
  }
}

// #struct-types
void Checker::checkStruct(GlobalId id) {
  const Global& global = tree_[id];
  const Decl& decl = tree_[global.decl];
  checkAttributes(decl.attributes, {}, "a struct");
  if (global.children.empty()) return;
  if (global.children.size() > limits::kStructMembers) {
    error(Code::LimitExceeded, decl.nameSpan, "a struct can have at most {} members", limits::kStructMembers);
    return;
  }
  const Slice<Member> members = makeSlice<Member>(global.children.size());
  for (u32 i = 0; i < members.size(); i++) {
    members[i] = checkMember(global.children[i], i + 1 == members.size());
  }
  const TypeId type =
      checkTypeLimits(types_.addStruct({StructOrigin::User, decl.name, index(id), members}), decl.nameSpan);
  module_.decls[global.decl].type = type;
  if (type == TypeId::Error) return;
  for (u32 i = 1; i < members.size(); i++) {
    const u32 first = types_.findMember(type, members[i].name);
    if (first == i || !exists(members[i].name)) continue;
    isFirstComplaintAbout(global.children[i]);
    noteDeclaration(error(Code::Redeclaration, tree_[global.children[i]].nameSpan,
                          "'{}' already has a member '{}'", decl.name, members[i].name),
                    global.children[first]);
  }
  checkStructLocations(id);
}

Member Checker::checkMember(DeclId id, bool isLast) {
  const Decl& decl = tree_[id];
  TypeId type = checkType(decl.type);
  const bool isRuntimeArray = types_[type].kind == TypeKind::Array && types_[type].sizing == Sizing::Runtime;
  if (isRuntimeArray
          ? !isLast
          : !types_[type].is(Trait::CreationFixedFootprint) || types_[type].kind == TypeKind::Buffer) {
    error(Code::InvalidType, spanOf(decl.type),
          isRuntimeArray ? "'{}' has no fixed size, so it must be the struct's last member"
                         : "a struct cannot hold '{}': its members must be plain data of a constant size",
          type);
    type = TypeId::Error;
  }
  module_.decls[id].type = type;
  Member member{decl.name, type, 0, types_[type].size, types_[type].alignment, {}};
  if (decl.attributes.empty()) return member;

  constexpr AttributeKinds kAllowed =
      kIoAttributes | AttributeKinds{AttributeKind::Align, AttributeKind::Size, AttributeKind::BlendSrc};
  checkAttributes(decl.attributes, kAllowed, "a struct member");
  member.io = checkIoAttributes(decl.attributes, type, id);
  if (type == TypeId::Error) return member;
  u32 value = 0;
  if (const Attribute* align = find(decl.attributes, AttributeKind::Align); attributeValue(align, 1, value)) {
    if (isPowerOfTwo(value) && value >= member.alignment) {
      member.alignment = value;
    } else {
      error(Code::InvalidLayout, align->span,
            "'@align' is {}, but must be a power of two, and at least {} for '{}'", value, member.alignment,
            type);
    }
  }
  if (const Attribute* size = find(decl.attributes, AttributeKind::Size); attributeValue(size, 1, value)) {
    if (isRuntimeArray) {
      error(Code::InvalidLayout, size->span, "'@size' does not apply to '{}', which has no fixed size", type);
    } else if (value < member.size) {
      error(Code::InvalidLayout, size->span, "'@size' is {}, but must be at least {} for '{}'", value,
            member.size, type);
    } else {
      member.size = value;
    }
  }
  return member;
}

// #function-declaration-sec
void Checker::checkFunction(GlobalId id) {
  const Global& global = tree_[id];
  const Decl& decl = tree_[global.decl];
  FunctionInfo& function = *make<FunctionInfo>();
  calls_.clear();
  if (!decl.attributes.empty()) checkStageAttributes(id, function);

  // An attribute that could not be read may have been the stage.
  const bool mayBeEntryPoint = function.stage != Stage::None || find(decl.attributes, AttributeKind::Error);
  bool blamedStage = false;
  const auto checkSignatureAttributes = [&](Attributes attributes, const char* place) {
    if (mayBeEntryPoint) {
      checkAttributes(attributes, kIoAttributes, place);
    } else if (!attributes.empty() && !blamedStage && attributes[0].kind != AttributeKind::Error) {
      blamedStage = true;
      error(Code::MisplacedAttribute, attributes[0].span,
            "{} takes no '@{}' unless the function is '@vertex', '@fragment' or '@compute'", place,
            kAttributeNames[attributes[0].kind]);
    }
  };
  if (global.children.size() > limits::kParameters) {
    error(Code::LimitExceeded, decl.nameSpan, "a function can have at most {} parameters",
          limits::kParameters);
  }
  for (const DeclId parameter : global.children) {
    checkSignatureAttributes(tree_[parameter].attributes, "a parameter");
    checkParameter(parameter);
  }
  checkSignatureAttributes(global.returnAttributes, "a return type");
  TypeId result = exists(decl.type) || decl.broken ? checkType(decl.type) : TypeId::Void;
  if (result != TypeId::Void && !types_[result].is(Trait::Constructible)) {
    error(Code::InvalidType, spanOf(decl.type),
          "a function cannot return '{}', only values that can be constructed", result);
    result = TypeId::Error;
  }
  if (!checkArrayLength(result, spanOf(decl.type))) result = TypeId::Error;
  module_.decls[global.decl].type = result;
  if (function.mustUse && result == TypeId::Void) {
    const Span span = find(decl.attributes, AttributeKind::MustUse)->span;
    error(Code::MisplacedAttribute, span, "'@must_use' needs a function that returns a value")
        .fix("remove it", span, "");
    function.mustUse = false;
  }

  module_.globals[id].function = &function;
  if (function.stage != Stage::None) checkEntryPoint(id, function);
  // Hidden while its body is checked, so that a call to itself, reported already, is left alone.
  module_.globals[id].function = nullptr;
  checkBody(id);
  function.calls = copySlice(calls_.slice());
  module_.globals[id].function = &function;
}

// #function-restriction
void Checker::checkParameter(DeclId id) {
  const ExprId written = tree_[id].type;
  const TypeId declared = checkType(written);
  const Type& type = types_[declared];
  if (declared == TypeId::Error) sawBrokenExpression_ = true;
  if (type.kind == TypeKind::Pointer) {
    if (type.space > AddressSpace::Private) {
      require(Extension::UnrestrictedPointerParameters, spanOf(written));
    }
  } else if (!type.is(Trait::Constructible) && !type.isHandle()) {
    error(Code::InvalidType, spanOf(written), "'{}' cannot be passed by value: take a pointer to it",
          declared);
    return;
  } else if (!checkArrayLength(declared, spanOf(written))) {
    return;
  }
  setValueType(id, declared);
}

}  // namespace umber
