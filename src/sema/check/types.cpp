// Predeclared names and their template lists. #predeclared-types
#include "sema/check/checker.h"

namespace umber {
namespace {

constexpr TypeId vectorAlias(u32 position) {
  return vectorType(static_cast<Scalar>(index(Scalar::I32) + position / 3), position % 3 + 2);
}

// `position` counts through mat2x2 to mat4x4, and again for f16.
constexpr TypeId matrixAlias(u32 position) {
  return matrixType(position < 9 ? Scalar::F32 : Scalar::F16, position % 9 / 3 + 2, position % 3 + 2);
}

constexpr bool isGenerator(TypeName name) {
  return name >= TypeName::Vec2 && name < TypeName::TextureDepth2d && name != TypeName::Buffer;
}

}  // namespace

TypeId Checker::checkType(ExprId root) {
  if (!exists(root)) return TypeId::Error;
  checkExpression(root);
  return expectType(root);
}

TypeId Checker::expectType(ExprId id) {
  if (info(id).category == Category::Type) return info(id).type;
  reportWrongKind(id, Wanted::Type);
  return TypeId::Error;
}

Symbol Checker::expectEnumerant(ExprId id, Wanted wanted) {
  if (info(id).category == Category::Enumerant) {
    const Symbol name = tree_[id].name;
    const bool fits = wanted == Wanted::AddressSpace ? kAddressSpaces.has(name)
                      : wanted == Wanted::AccessMode ? kAccessModes.has(name)
                                                     : kTexelFormats.has(name);
    if (fits) return name;
  }
  reportWrongKind(id, wanted);
  return Symbol::None;
}

void Checker::checkPredeclared(ExprId id) {
  const Expr& expr = tree_[id];
  const Symbol name = expr.name;
  ExprInfo& result = info(id);
  if (kBuiltinFunctions.has(name)) {
    const u32 wanted = infoOf(kBuiltinFunctions.valueOf(name)).takesTemplate ? 1 : 0;
    if (!checkTemplateCount(id, wanted, wanted, "u32")) return;
    result.type = wanted == 0 ? TypeId::Void : expectType(expr.arguments()[0]);
    if (result.type != TypeId::Error) result.category = Category::BuiltinFunction;
    return;
  }
  if (index(name) < kTypeNames.start || index(name) >= kFirstUserSymbol) {
    result.category = Category::Unresolved;
    return;
  }
  if (kTypeNames.has(name)) {
    if (isGenerator(kTypeNames.valueOf(name)) && expr.argumentCount == 0 && expr.kind == ExprKind::Callee) {
      result.category = Category::Generator;
      return;
    }
    result.type = checkTypeName(id, kTypeNames.valueOf(name));
  } else if (!checkTemplateCount(id, 0, 0, "")) {
    return;
  } else if (kVectorAliases.has(name)) {
    result.type = vectorAlias(kVectorAliases.valueOf(name));
  } else if (kMatrixAliases.has(name)) {
    result.type = matrixAlias(kMatrixAliases.valueOf(name));
  } else {
    result.category = Category::Enumerant;
    return;
  }
  if (result.type == TypeId::Error) return;
  result.category = Category::Type;
  if (types_[result.type].is(Trait::HasF16)) require(Extension::F16, expr.span);
}

bool Checker::checkTemplateCount(ExprId id, u32 least, u32 most, const char* example) {
  const Expr& expr = tree_[id];
  if (expr.argumentCount >= least && expr.argumentCount <= most) return true;
  if (most != 0 && tree_.hasHole(expr.arguments())) return false;
  if (expr.argumentCount == 0 && expr.span.end < module_.source.size() &&
      module_.source[expr.span.end] == '<') {
    // It was read as a comparison, so the rest of the statement means nothing.
    error(Code::ExpectedToken, {expr.span.end, expr.span.end + 1}, "this '<' is never closed with '>'");
    if (!diagnostics_.isFull() && !diagnostics_.isMuted(expr.span)) {
      diagnostics_.mute({expr.span.end, static_cast<u32>(module_.source.find(';', expr.span.end))});
    }
    return false;
  }
  const char* pattern = most == 0                 ? "'{}' takes no template list"
                        : expr.argumentCount == 0 ? "'{}' needs a template list, as in '{}<{}>'"
                        : expr.argumentCount < least
                            ? "'{}' needs more template arguments, as in '{}<{}>'"
                            : "'{}' has too many template arguments: it looks like '{}<{}>'";
  Diagnostic& diagnostic = error(Code::InvalidTemplate, expr.span, pattern, expr.name, expr.name, example);
  const Span list{module_.nameSpan(id).end, expr.span.end};
  if (most == 0 && !exists(info(id).decl)) diagnostic.fix("remove the template list", list, "");
  if (expr.argumentCount == 0 && Str(example) == "f32") diagnostic.fix("add '<f32>'", list, "<f32>");
  if (expr.argumentCount == 1 && Str(example).ends_with(", write")) {
    diagnostic.fix("add ', write'", Span::at(spanOf(expr.arguments()[0]).end), ", write");
  }
  return false;
}

// The one template argument of `id`, which must be an allowed scalar.
TypeId Checker::checkScalarArgument(ExprId id, ScalarSet allowed, const char* description) {
  if (!checkTemplateCount(id, 1, 1, allowed.has(Scalar::F32) ? "f32" : "u32")) return TypeId::Error;
  const ExprId argument = tree_[id].arguments()[0];
  const TypeId type = expectType(argument);
  if (type == TypeId::Error || (types_[type].kind == TypeKind::Scalar && allowed.has(types_[type].scalar))) {
    return type;
  }
  error(Code::InvalidTemplate, spanOf(argument), "'{}' holds {}, not '{}'", tree_[id].name, description,
        type);
  return TypeId::Error;
}

TypeId Checker::checkTypeName(ExprId id, TypeName name) {
  const Expr& expr = tree_[id];
  if (name <= TypeName::SamplerComparison) {
    constexpr TypeId kSimpleTypes[] = {
        kBool, kI32, kU32, kF32, kF16, TypeId::Sampler, TypeId::ComparisonSampler};
    return checkTemplateCount(id, 0, 0, "") ? kSimpleTypes[index(name)] : TypeId::Error;
  }
  if (name <= TypeName::Vec4) {
    const TypeId component = checkScalarArgument(id, ScalarSet::all(), "scalars");
    if (component == TypeId::Error) return component;
    return vectorType(types_[component].scalar, index(name) - index(TypeName::Vec2) + 2);
  }
  if (name <= TypeName::Mat4x4) {
    const TypeId component = checkScalarArgument(id, {Scalar::F32, Scalar::F16}, "'f32' or 'f16'");
    if (component == TypeId::Error) return component;
    return matrixAlias(index(name) - index(TypeName::Mat2x2) + (component == kF16 ? 9 : 0));
  }
  switch (name) {
    case TypeName::Array: return checkArrayType(id);
    case TypeName::Ptr: return checkPointerType(id);
    case TypeName::Atomic: {
      constexpr TypeId kWide = vectorType(Scalar::U32, 2);
      if (expr.argumentCount == 1 && info(expr.arguments()[0]).category == Category::Type &&
          info(expr.arguments()[0]).type == kWide) {
        require(Extension::AtomicVec2uMinMax, expr.span);
        return types_.atomic(kWide);
      }
      const TypeId element = checkScalarArgument(id, {Scalar::I32, Scalar::U32}, "'i32' or 'u32'");
      return element == TypeId::Error ? element : types_.atomic(element);
    }
    case TypeName::Buffer: {
      require(Extension::BufferView, expr.span);
      Sizing sizing = Sizing::Runtime;
      u32 bytes = 0;
      if (!checkTemplateCount(id, 0, 1, "256") ||
          (expr.argumentCount == 1 && !checkSize(id, sizing, bytes))) {
        return TypeId::Error;
      }
      return types_.buffer(sizing, bytes);
    }
    default: return checkTextureType(id, name);
  }
}

// The last template argument of `id`, as the length of an array or a buffer.
bool Checker::checkSize(ExprId id, Sizing& sizing, u32& count) {
  const ExprId size = tree_[id].arguments().back();
  if (!expectInteger(size, Phase::Override, "an array's or a buffer's size")) return false;
  convert(size, types_.concretize(info(size).type));
  if (info(size).phase == Phase::Const) {
    if (!module_.values[size] || !folder_.checkOperands(id)) return false;
    sizing = Sizing::Fixed;
    count = static_cast<u32>(module_.values[size]->asInteger());
    return true;
  }
  sizing = Sizing::Override;
  info(id).flags.add(ExprFlag::WaitsOnOverride);
  // Two such types are the same only if their sizes are just the name of one override.
  const bool isName = tree_[size].kind == ExprKind::Name;
  count = isName ? claim(Unique::SizeName, 0, index(info(size).decl), index(size)) : 0;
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
TypeId Checker::checkArrayType(ExprId id) {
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
TypeId Checker::checkPointerType(ExprId id) {
  if (!checkTemplateCount(id, 2, 3, "function, f32")) return TypeId::Error;
  const Slice<const ExprId> arguments = tree_[id].arguments();
  const Symbol spaceName = expectEnumerant(arguments[0], Wanted::AddressSpace);
  if (!exists(spaceName)) return TypeId::Error;
  const TypeId store = expectType(arguments[1]);
  const AddressSpace space = kAddressSpaces.valueOf(spaceName);
  if (space == AddressSpace::Immediate) require(Extension::ImmediateAddressSpace, spanOf(arguments[0]));
  Access access = defaultAccess(space);
  if (arguments.size() == 3 && !checkAccessMode(space, arguments[2], access)) return TypeId::Error;
  if (store == TypeId::Error || !checkStoreType(store, space, access, spanOf(arguments[1]), true)) {
    return TypeId::Error;
  }
  return types_.pointer(space, store, access);
}

// #texture-sampler-types
TypeId Checker::checkTextureType(ExprId id, TypeName name) {
  using enum TextureShape;
  // From texture_1d to texture_external.
  constexpr TextureShape kShapes[] = {D1,      D2, D2Array, D3,      Cube, CubeArray, D2, D1, D2,
                                      D2Array, D3, D2,      D2Array, Cube, CubeArray, D2, D2};
  const TextureShape shape = kShapes[index(name) - index(TypeName::Texture1d)];
  if (name <= TypeName::TextureMultisampled2d) {
    const TypeId sampled =
        checkScalarArgument(id, {Scalar::F32, Scalar::I32, Scalar::U32}, "'f32', 'i32' or 'u32'");
    if (sampled == TypeId::Error) return sampled;
    const TextureKind kind =
        name == TypeName::TextureMultisampled2d ? TextureKind::Multisampled : TextureKind::Sampled;
    return types_.texture(kind, shape, types_[sampled].scalar);
  }
  if (name >= TypeName::TextureDepth2d) {
    if (!checkTemplateCount(id, 0, 0, "")) return TypeId::Error;
    const TextureKind kind = name == TypeName::TextureExternal              ? TextureKind::External
                             : name == TypeName::TextureDepthMultisampled2d ? TextureKind::DepthMultisampled
                                                                            : TextureKind::Depth;
    return types_.texture(kind, shape, Scalar::F32);
  }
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
