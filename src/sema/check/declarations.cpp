// Variables, values, aliases and assertions. #var-and-value
#include "sema/check/checker.h"

namespace umber {
namespace {

constexpr bool isResourceSpace(AddressSpace space) {
  return space == AddressSpace::Uniform || space == AddressSpace::Storage || space == AddressSpace::Handle;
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
    case DeclKind::Alias: info(id).type = checkType(decl.type); break;
    case DeclKind::ConstAssert: checkAssertion(decl); break;
    default: checkValueDeclaration(id); break;
  }
}

// The effective-value-type, from the declared type and the initializer.
UMBER_HOT TypeId Checker::checkInitializer(const Decl& decl, Phase latest) {
  TypeId type = exists(decl.type) ? checkType(decl.type) : TypeId::Error;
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
  explain_.lateInitializer(decl, latest, type);
  return TypeId::Error;
}

UMBER_HOT void Checker::checkValueDeclaration(DeclId id) {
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

UMBER_HOT void Checker::setValueType(DeclId id, TypeId type) {
  DeclInfo& result = info(id);
  result.type = type;
  result.space = types_[type].space;
  result.access = types_[type].access;
  const bool isRuntime = tree_[id].kind == DeclKind::Let || tree_[id].kind == DeclKind::Parameter;
  if (isRuntime && type != TypeId::Error && !types_[type].isPointerOrHandle())
    result.plainUse = Category::Value;
}

UMBER_COLD void Checker::checkOverrideId(DeclId id) {
  constexpr u32 kLargestId = 65535;
  const Attributes attributes = tree_[id].attributes;
  checkAttributes(attributes, AttributeKind::Id, "an override");
  const Attribute* attribute = findAttribute(attributes, AttributeKind::Id);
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
  if (values_[condition] && !values_[condition]->asBool()) explain_.failedAssertion(condition);
}

// #var-decls
void Checker::checkVariable(DeclId id) {
  const Decl& decl = tree_[id];
  DeclInfo& variable = info(id);
  const bool isGlobal = exists(variable.global);
  const TypeId type = checkInitializer(decl, isGlobal ? Phase::Override : Phase::Runtime);
  if (!checkVariableTemplate(id, type)) return;
  if (isGlobal) {
    checkResourceBinding(id);
    countVariable(variable, types_[type]);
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
  if (isPlainLocal || variable.space == AddressSpace::Handle ||
      checkStoreType(type, variable.space, variable.access, span, id)) {
    variable.type = type;
    if (type != TypeId::Error) variable.plainUse = Category::Reference;
  }
}

// Finds the address space and the access mode. False where they are not known.
bool Checker::checkVariableTemplate(DeclId id, TypeId type) {
  const Decl& decl = tree_[id];
  DeclInfo& variable = info(id);
  const bool isGlobal = exists(variable.global);
  const Slice<const ExprId> arguments = decl.templateArguments;
  if (arguments.empty()) {
    variable.space = isGlobal ? AddressSpace::Handle : AddressSpace::Function;
    variable.access = defaultAccess(variable.space);
    if (!isGlobal || types_[type].isHandle()) return true;
    if (type != TypeId::Error && !decl.broken) explain_.missingAddressSpace(id, type);
    return false;
  }
  if (tree_[arguments.back()].kind == ExprKind::Binary && module_.textOf(arguments.back()) == "read-write") {
    error(Code::UnknownName, spanOf(arguments.back()),
          "unknown access mode 'read-write'; did you mean 'read_write'?")
        .replaceWith(spanOf(arguments.back()), "read_write")
        .safe();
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

void Checker::countVariable(const DeclInfo& variable, const Type& type) {
  Census& census = module_.census;
  census.refusedStages.add(kAllStages - stagesAllowing(variable, type));
  census.hasWorkgroupVariable |= variable.space == AddressSpace::Workgroup;
  if (isPerInvocation(variable.space) || variable.space == AddressSpace::Workgroup) return;
  const GlobalInfo& global = module_.globals[global_];
  const u64 slot = u64{1} << (global.group * 16 + global.binding) % 64;
  census.mayShareSlot |= (slots_ & slot) != 0;
  slots_ |= slot;
}

// #resource-interface
void Checker::checkResourceBinding(DeclId id) {
  const Decl& decl = tree_[id];
  if (!isResourceSpace(info(id).space)) {
    checkAttributes(decl.attributes, {}, "a variable that is not a buffer, a texture or a sampler");
    return;
  }
  const AttributeKinds present =
      checkAttributes(decl.attributes, {AttributeKind::Group, AttributeKind::Binding}, "a resource");
  GlobalInfo& global = module_.globals[global_];
  const bool hasGroup = attributeValue(findAttribute(decl.attributes, AttributeKind::Group), 0, global.group);
  global.hasBinding =
      attributeValue(findAttribute(decl.attributes, AttributeKind::Binding), 0, global.binding) && hasGroup;
  const bool lacksGroup = !present.has(AttributeKind::Group);
  const bool lacksBinding = !present.has(AttributeKind::Binding);
  if (lacksGroup || lacksBinding) {
    error(Code::MissingAttribute, decl.nameSpan, "'{}' needs {}, to say where the application binds it", id,
          !lacksGroup    ? "'@binding'"
          : lacksBinding ? "'@group' and '@binding'"
                         : "'@group'");
  }
}

}  // namespace umber
