// Predeclared names and their template lists. #predeclared-types
#include "sema/check/checker.h"

namespace umber {

UMBER_HOT TypeId Checker::checkType(ExprId root) {
  if (!exists(root)) return TypeId::Error;
  checkExpression(root);
  return expectType(root);
}

TypeId Checker::expectType(ExprId id) {
  if (info(id).category == Category::Type) return info(id).type;
  explain_.wrongKind(id, Wanted::Type);
  return TypeId::Error;
}

Symbol Checker::expectEnumerant(ExprId id, Wanted wanted) {
  if (info(id).category == Category::Enumerant) {
    const Symbol name = tree_[id].name();
    const bool fits = wanted == Wanted::AddressSpace ? kAddressSpaces.has(name)
                      : wanted == Wanted::AccessMode ? kAccessModes.has(name)
                                                     : kTexelFormats.has(name);
    if (fits) return name;
  }
  explain_.wrongKind(id, wanted);
  return Symbol::None;
}

UMBER_HOT void Checker::checkPredeclared(ExprId id) {
  const Expr& expr = tree_[id];
  const Symbol name = expr.name();
  ExprInfo& result = info(id);
  if (const TypeId plain = plainTypeNamed(name); plain != TypeId::Error) {
    if (!checkTemplateCount(id, 0, 0, "")) return;
    result.type = plain;
  } else if (kTypeNames.has(name)) {
    const TypeForm& form = formOf(kTypeNames.valueOf(name));
    if (expr.argumentCount == 0 && expr.kind == ExprKind::Callee && form.isGenerator()) {
      result.category = Category::Generator;
      return;
    }
    result.type = form.hasLanes() ? checkLaneType(id, form) : checkTypeName(id, form);
    if (result.type == TypeId::Error) return;
  } else if (kBuiltinFunctions.has(name)) {
    const u32 wanted = infoOf(kBuiltinFunctions.valueOf(name)).takesTemplate ? 1 : 0;
    if (!checkTemplateCount(id, wanted, wanted, "u32")) return;
    result.type = wanted == 0 ? TypeId::Void : expectType(expr.arguments()[0]);
    if (result.type != TypeId::Error) result.category = Category::BuiltinFunction;
    return;
  } else {
    if (!isPredeclared(name)) {
      result.category = Category::Unresolved;
    } else if (checkTemplateCount(id, 0, 0, "")) {
      result.category = Category::Enumerant;
    }
    return;
  }
  result.category = Category::Type;
  if (types_[result.type].is(Trait::HasF16)) require(Extension::F16, expr.span);
}

bool Checker::checkTemplateCount(ExprId id, u32 least, u32 most, const char* example) {
  const Expr& expr = tree_[id];
  if (expr.argumentCount >= least && expr.argumentCount <= most) return true;
  explain_.wrongTemplateCount(id, least, most, example);
  return false;
}

// The one template argument of `id`, which must be an allowed scalar.
UMBER_INLINE TypeId Checker::checkScalarArgument(ExprId id, ScalarSet allowed, const char* description) {
  if (tree_[id].argumentCount == 1) {
    const ExprInfo& argument = info(tree_[id].arguments()[0]);
    if (argument.category == Category::Type && isScalar(argument.type) &&
        allowed.has(scalarOf(argument.type)))
      return argument.type;
  }
  return refuseScalarArgument(id, allowed, description);
}

UMBER_COLD TypeId Checker::refuseScalarArgument(ExprId id, ScalarSet allowed, const char* description) {
  if (!checkTemplateCount(id, 1, 1, allowed.has(Scalar::F32) ? "f32" : "u32")) return TypeId::Error;
  const ExprId argument = tree_[id].arguments()[0];
  const TypeId type = expectType(argument);
  if (type == TypeId::Error) return type;
  error(
      Code::InvalidTemplate, spanOf(argument), "'{}' holds {}, not '{}'{}", tree_[id].name(), description,
      type,
      isFloat(types_[type].scalar) && !allowed.has(Scalar::F32)
          ? ", which only native wgpu allows: scale it to an integer, or loop on 'atomicCompareExchangeWeak'"
          : "");
  return TypeId::Error;
}

UMBER_HOT TypeId Checker::checkLaneType(ExprId id, const TypeForm& form) {
  const bool isVector = form.family == TypeFamily::Vector;
  const TypeId component =
      checkScalarArgument(id, isVector ? ScalarSet::all() : ScalarSet(Scalar::F32, Scalar::F16),
                          isVector ? "scalars" : "'f32' or 'f16'");
  return component == TypeId::Error ? component : form.of(scalarOf(component));
}

// The types that `checkPredeclared` leaves.
UMBER_COLD TypeId Checker::checkTypeName(ExprId id, const TypeForm& form) {
  switch (form.family) {
    case TypeFamily::Array: return checkArrayType(id);
    case TypeFamily::Atomic: return checkAtomicType(id);
    case TypeFamily::Pointer: return checkPointerType(id);
    case TypeFamily::Buffer: return checkBufferType(id);
    case TypeFamily::SampledTexture: {
      const TypeId sampled =
          checkScalarArgument(id, {Scalar::F32, Scalar::I32, Scalar::U32}, "'f32', 'i32' or 'u32'");
      return sampled == TypeId::Error ? sampled
                                      : types_.texture(form.textureKind, form.shape, types_[sampled].scalar);
    }
    case TypeFamily::StorageTexture: return checkStorageTextureType(id, form.shape);
    case TypeFamily::FixedTexture:
      if (checkTemplateCount(id, 0, 0, "")) return types_.texture(form.textureKind, form.shape, Scalar::F32);
      break;
    case TypeFamily::Simple:
    case TypeFamily::Vector:
    case TypeFamily::Matrix: break;
  }
  return TypeId::Error;
}

// #atomic-types
UMBER_COLD TypeId Checker::checkAtomicType(ExprId id) {
  constexpr TypeId kWide = vectorType(Scalar::U32, 2);
  const Slice<const ExprId> arguments = tree_[id].arguments();
  if (arguments.size() == 1 && info(arguments[0]).category == Category::Type &&
      info(arguments[0]).type == kWide) {
    require(Extension::AtomicVec2uMinMax, spanOf(id));
    return types_.atomic(kWide);
  }
  const TypeId element = checkScalarArgument(id, {Scalar::I32, Scalar::U32}, "'i32' or 'u32'");
  return element == TypeId::Error ? element : types_.atomic(element);
}

// #buffer-types
UMBER_COLD TypeId Checker::checkBufferType(ExprId id) {
  require(Extension::BufferView, spanOf(id));
  Sizing sizing = Sizing::Runtime;
  u32 bytes = 0;
  if (!checkTemplateCount(id, 0, 1, "256") || (tree_[id].argumentCount == 1 && !checkSize(id, sizing, bytes)))
    return TypeId::Error;
  return types_.buffer(sizing, bytes);
}

// The last template argument of `id`, as the length of an array or a buffer.
UMBER_COLD bool Checker::checkSize(ExprId id, Sizing& sizing, u32& count) {
  const ExprId size = tree_[id].arguments().back();
  if (!expectInteger(size, Phase::Override, "an array's or a buffer's size")) return false;
  concretize(size);
  if (info(size).phase == Phase::Const) {
    if (!values_[size] || !folder_.checkOperands(id)) return false;
    sizing = Sizing::Fixed;
    count = static_cast<u32>(values_[size]->asInteger());
    return true;
  }
  sizing = Sizing::Override;
  info(id).flags.add(ExprFlag::WaitsOnOverride);
  // Two such types are the same only if their sizes are just the name of one override.
  count = isName(tree_[size].kind) ? claim(Unique::SizeName, 0, index(module_.declNamedBy(size)), index(size))
                                   : 0;
  if (count == 0) types_.nameOverrideCount(count = index(size), module_.textOf(size));
  return true;
}

TypeId Checker::checkTypeLimits(TypeId type, Span span) {
  if (type == TypeId::Error) {
    error(Code::InvalidLayout, span, "this type is larger than {} bytes", limits::kTypeBytes);
  } else if (types_[type].depth > limits::kTypeDepth) {
    error(Code::LimitExceeded, span, "this type is nested more than {} deep", limits::kTypeDepth);
    return TypeId::Error;
  }
  return type;
}

// #array-types
UMBER_COLD TypeId Checker::checkArrayType(ExprId id) {
  if (!checkTemplateCount(id, 1, 2, "f32, 4")) return TypeId::Error;
  const Slice<const ExprId> arguments = tree_[id].arguments();
  const TypeId element = expectType(arguments[0]);
  Sizing sizing = Sizing::Runtime;
  u32 count = 0;
  if ((arguments.size() == 2 && !checkSize(id, sizing, count)) || element == TypeId::Error) {
    return TypeId::Error;
  }
  if (!types_[element].is(Trait::CreationFixedFootprint) || types_[element].kind == TypeKind::Buffer) {
    error(Code::InvalidType, spanOf(arguments[0]),
          "an array cannot hold '{}': its elements must be plain data of a constant size", element);
    return TypeId::Error;
  }
  return checkTypeLimits(types_.array(element, sizing, count), spanOf(id));
}

// #ref-ptr-types
UMBER_COLD TypeId Checker::checkPointerType(ExprId id) {
  if (!checkTemplateCount(id, 2, 3, "function, f32")) return TypeId::Error;
  const Slice<const ExprId> arguments = tree_[id].arguments();
  const Symbol spaceName = expectEnumerant(arguments[0], Wanted::AddressSpace);
  if (!exists(spaceName)) return TypeId::Error;
  const TypeId store = expectType(arguments[1]);
  const AddressSpace space = kAddressSpaces.valueOf(spaceName);
  if (space == AddressSpace::Immediate) require(Extension::ImmediateAddressSpace, spanOf(arguments[0]));
  Access access = defaultAccess(space);
  if (arguments.size() == 3 && !checkAccessMode(space, arguments[2], access)) return TypeId::Error;
  if (store == TypeId::Error || !checkStoreType(store, space, access, spanOf(arguments[1]), DeclId::None)) {
    return TypeId::Error;
  }
  return types_.pointer(space, store, access);
}

// #texture-storage
UMBER_COLD TypeId Checker::checkStorageTextureType(ExprId id, TextureShape shape) {
  if (!checkTemplateCount(id, 2, 2, "rgba8unorm, write")) return TypeId::Error;
  const Slice<const ExprId> arguments = tree_[id].arguments();
  const Symbol formatName = expectEnumerant(arguments[0], Wanted::TexelFormat);
  const Symbol accessName = expectEnumerant(arguments[1], Wanted::AccessMode);
  if (!exists(formatName) || !exists(accessName)) return TypeId::Error;
  const TexelFormat format = kTexelFormats.valueOf(formatName);
  const Access access = kAccessModes.valueOf(accessName);
  if (isTier1(format)) require(Extension::TextureFormatsTier1, spanOf(arguments[0]));
  if (access != Access::Write) require(Extension::ReadWriteStorageTextures, spanOf(arguments[1]));
  return types_.storageTexture(shape, format, access);
}

}  // namespace umber
