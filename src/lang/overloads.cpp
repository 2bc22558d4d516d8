#include "lang/overloads.h"

#include "lang/signature.h"

namespace umber {

u32 overloadCount(Builtin builtin) { return signaturesOf(builtin).size(); }

UMBER_HOT const Signature& signatureOf(OverloadId overload) {
  const Builtin builtin = builtinOf(overload);
  return signaturesOf(builtin)[index(overload) - index(overloadAt(builtin, 0))];
}

Role roleOf(OverloadId overload, u32 parameter) { return signatureOf(overload).roles[parameter]; }

UMBER_HOT bool Matcher::bind(Extent extent, u8 value) {
  u8& bound = extents_[index(extent)];
  if (bound == 0 && (value > 1 || extent == Extent::Width)) bound = value;
  return bound == value;
}

bool Matcher::narrow(Pattern pattern, ScalarSet offered) {
  if (!pattern.scalars.empty()) return pattern.scalars.hasAny(offered);
  if (!scalars_.hasAny(offered)) return false;
  scalars_ = scalars_ & offered;
  return true;
}

Mismatches Matcher::accept(u32 parameter, TypeId operand) {
  const Pattern pattern = signature_.parameters[parameter];
  if (pattern.form != Form::Lanes) return acceptOpaque(pattern, operand);
  const Type& type = types_[operand];
  if (!type.hasLanes()) return Mismatch::Form;
  Mismatches found;
  if (!bind(pattern.columns, type.columns) || !bind(pattern.rows, type.rows)) found.add(Mismatch::Shape);
  if (!narrow(pattern, automaticConversions(type.scalar))) found.add(Mismatch::Component);
  return found;
}

Mismatches Matcher::acceptOpaque(Pattern pattern, TypeId operand) {
  const Type& type = types_[operand];
  const Type& store = types_[type.kind == TypeKind::Pointer ? type.element : TypeId::Error];
  const bool isAtomic = store.kind == TypeKind::Atomic && type.access == Access::ReadWrite;
  const bool isWide = store.is(Trait::HasWideAtomic);
  const bool inWorkgroup = type.space == AddressSpace::Workgroup;
  const Type* components = nullptr;
  bool fits = false;
  switch (pattern.form) {
    case Form::Sampler: fits = operand == TypeId::Sampler; break;
    case Form::ComparisonSampler: fits = operand == TypeId::ComparisonSampler; break;
    case Form::WideAtomicPointer: fits = isAtomic && isWide && type.space == AddressSpace::Storage; break;
    case Form::WorkgroupPointer: fits = inWorkgroup && store.is(Trait::Constructible); break;
    case Form::ArrayPointer: fits = store.kind == TypeKind::Array && store.sizing == Sizing::Runtime; break;
    case Form::BufferPointer: fits = store.kind == TypeKind::Buffer; break;
    case Form::AtomicPointer:
    case Form::WorkgroupAtomicPointer:
      fits = isAtomic && !isWide && (inWorkgroup || pattern.form == Form::AtomicPointer);
      components = &store;
      break;
    default:
      fits = type.kind == TypeKind::Texture &&
             (signature_.textures & textureBit(type.textureKind, type.shape)) != 0 &&
             !(pattern.form == Form::ReadableTexture && type.access == Access::Write) &&
             !(pattern.form == Form::WritableTexture && type.access == Access::Read);
      if (EnumSet(TextureKind::Sampled, TextureKind::Multisampled, TextureKind::Storage)
              .has(type.textureKind)) {
        components = &type;
      }
  }
  if (!fits) return Mismatch::Form;
  return components == nullptr || narrow(pattern, components->scalar) ? Mismatches() : Mismatch::Component;
}

namespace {

// The component types in which `source` has as many bits as `target`. #bitcast-builtin
UMBER_COLD ScalarSet bitcastSources(const Type& source, const Type& target) {
  if (!target.isScalarOrVector() || target.scalar == Scalar::Bool) return {};
  if (target.size == source.rows * 2U) return Scalar::F16;
  if (target.size != source.rows * 4U) return {};
  // So that bitcast<u32>(0xffffffff) does not pass through i32.
  if (source.scalar == Scalar::AbstractInt && target.scalar == Scalar::U32) return Scalar::U32;
  return {Scalar::I32, Scalar::U32, Scalar::F32};
}

UMBER_COLD TypeId opaqueResult(TypeTable& types, Form form, TypeId templateArgument,
                               const TypeId* parameters) {
  switch (form) {
    case Form::FrexpResult: return types.resultStruct(StructOrigin::Frexp, parameters[0]);
    case Form::ModfResult: return types.resultStruct(StructOrigin::Modf, parameters[0]);
    case Form::ExchangeResult: return types.resultStruct(StructOrigin::CompareExchange, parameters[1]);
    case Form::Pointee: return types[parameters[0]].element;
    case Form::TemplateArgument: return templateArgument;
    case Form::View: {
      const Type& buffer = types[parameters[0]];
      return types.pointer(buffer.space, templateArgument, buffer.access);
    }
    default: return TypeId::Void;
  }
}

bool tryOverload(TypeTable& types, const Signature& signature, TypeId templateArgument,
                 Slice<const Operand> operands, Resolution& resolution) {
  if (!signature.takes(operands.size())) return false;
  Matcher matcher(types, signature);
  bool allConst = true;
  for (u32 i = 0; i < operands.size(); i++) {
    if (!matcher.accept(i, operands[i].type).empty()) return false;
    allConst &= operands[i].phase == Phase::Const;
  }

  const Pattern result = signature.result;
  const ScalarSet eliminated = eliminatedUnless(allConst);
  ScalarSet candidates = matcher.scalars() - eliminated;
  if (result.form == Form::TemplateArgument) {
    candidates = candidates & bitcastSources(types[operands[0].type], types[templateArgument]);
    if (candidates.empty()) return false;
  }

  for (u32 i = 0; i < operands.size(); i++) {
    const Pattern pattern = signature.parameters[i];
    const Type& type = types[operands[i].type];
    resolution.parameters[i] =
        pattern.form == Form::Lanes && isAbstract(type.scalar)
            ? withScalar(type,
                         lowestRank(pattern.scalars.empty() ? candidates : pattern.scalars - eliminated))
            : operands[i].type;
  }
  if (result.form == Form::Lanes) {
    const Scalar scalar = lowestRank(result.scalars.empty() ? candidates : result.scalars);
    const u32 rows = matcher.valueOf(result.rows);
    resolution.result = result.columns == Extent::One
                            ? vectorType(scalar, rows)
                            : matrixType(scalar, matcher.valueOf(result.columns), rows);
  } else {
    resolution.result = opaqueResult(types, result.form, templateArgument, resolution.parameters);
  }
  return true;
}

}  // namespace

bool resolveOverload(TypeTable& types, Builtin builtin, TypeId templateArgument,
                     Slice<const Operand> operands, Resolution& resolution) {
  const Slice<const Signature> signatures = signaturesOf(builtin);
  if (infoOf(builtin).takesTemplate != (templateArgument != TypeId::Void)) return false;
  for (u32 position = 0; position < signatures.size(); position++) {
    if (tryOverload(types, signatures[position], templateArgument, operands, resolution)) {
      resolution.overload = overloadAt(builtin, position);
      return true;
    }
  }
  return false;
}

}  // namespace umber
