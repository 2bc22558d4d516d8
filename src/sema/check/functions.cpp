// Function signatures. #function-declaration-sec
#include "sema/check/checker.h"

namespace umber {

void Checker::checkFunction(GlobalId id) {
  const Global& global = tree_[id];
  const Decl& decl = tree_[global.decl];
  FunctionInfo& function = *make<FunctionInfo>();
  if (!decl.attributes.empty()) checkStageAttributes(id, function);

  // An attribute that could not be read may have been the stage.
  const bool mayBeEntryPoint =
      function.stage != Stage::None || findAttribute(decl.attributes, AttributeKind::Error);
  bool blamedStage = false;
  const auto checkSignatureAttributes = [&](const Attributes& attributes,
                                            const char* place) UMBER_INLINE_LAMBDA {
    if (mayBeEntryPoint) {
      checkAttributes(attributes, kIoAttributes, place);
    } else if (!attributes.empty() && !blamedStage && attributes[0].kind != AttributeKind::Error) {
      blamedStage = true;
      error(Code::MisplacedAttribute, attributes[0].span,
            "{} takes no '@{}' unless the function is '@vertex', '@fragment' or '@compute'", place,
            kAttributeNames.phrase(attributes[0].kind));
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
  info(global.decl).type = result;
  if (function.mustUse && result == TypeId::Void) {
    const Span span = findAttribute(decl.attributes, AttributeKind::MustUse)->span;
    error(Code::MisplacedAttribute, span, "'@must_use' needs a function that returns a value")
        .fix("remove it", span, "");
    function.mustUse = false;
  }

  module_.globals[id].function = &function;
  if (function.stage != Stage::None) checkEntryPoint(id, function);
  checkBody(id);
}

// #function-restriction
void Checker::checkParameter(DeclId id) {
  const ExprId written = tree_[id].type;
  const TypeId declared = checkType(written);
  const Type& type = types_[declared];
  if (type.kind == TypeKind::Pointer) {
    module_.census.hasPointerParameter = true;
    if (!isPerInvocation(type.space)) {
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
