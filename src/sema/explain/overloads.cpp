// Everything said here is read from the built-in table, so it holds for every built-in and operator.
#include "sema/explain/overloads.h"

#include <initializer_list>

#include "lang/signature.h"

namespace umber {
namespace {

class CallExplainer {
 public:
  UMBER_COLD CallExplainer(Module& module, ExprId expr, Builtin builtin, TypeId templateArgument,
                           Slice<const Operand> operands, Diagnostics& diagnostics)
      : module_(module),
        types_(module.types),
        expr_(module.tree[expr]),
        builtin_(builtin),
        name_(spelling(builtin)),
        signatures_(entryOf(builtin).signatures),
        templateArgument_(templateArgument),
        operands_(operands),
        diagnostics_(diagnostics) {}

  UMBER_COLD void report() {
    if (infoOf(builtin_).takesTemplate != (templateArgument_ != TypeId::Void)) {
      diagnostics_.error(Code::InvalidTemplate, expr_.span,
                         templateArgument_ == TypeId::Void ? "'{}' needs a type, as in '{}<u32>(…)'"
                                                           : "'{}' takes no template arguments",
                         name_, name_);
      return;
    }
    u32 nearest = 0;
    for (u32 i = 1; i < signatures_.size(); i++) {
      if (distanceTo(signatures_[i]) < distanceTo(signatures_[nearest])) nearest = i;
    }
    const Signature& signature = signatures_[nearest];
    Diagnostic& diagnostic = signature.takes(operands_.size()) || refusedTexture(signature) != kNoOperand
                                 ? reportOperand(nearest)
                                 : reportCount(nearest);
    suggestSibling(diagnostic);
    suggestOrder(diagnostic);
    Fix best;
    for (const Signature& other : signatures_) {
      const Fix fix = repairFor(other);
      if (!fix.edits.empty() && (best.edits.empty() || fix.message.size() < best.message.size())) best = fix;
    }
    if (!best.edits.empty()) diagnostic.fixes.push(best);
    listCandidates(diagnostic, signature);
  }

 private:
  static constexpr u32 kNoOperand = ~0U;

  const Type& typeOf(u32 operand) const { return types_[operands_[operand].type]; }
  UMBER_COLD Str typeName(u32 operand) const { return types_.name(operands_[operand].type); }

  UMBER_COLD ExprId exprOf(u32 operand) const {
    if (expr_.kind == ExprKind::Call) return expr_.arguments()[operand];
    if (operand == 1) return expr_.right;
    return expr_.kind == ExprKind::ShortCircuit ? module_.tree[expr_.left].left : expr_.left;
  }
  Span spanOf(u32 operand) const { return module_.tree[exprOf(operand)].span; }

  UMBER_COLD Str place(u32 operand) const {
    constexpr NameList kOrdinals =
        UMBER_NAMES("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "left", "right");
    if (!isOperator(builtin_)) return format("{} argument", kOrdinals.at(operand));
    return operands_.size() == 1 ? "operand"
                                 : format("{} operand", kOrdinals.at(kMaxBuiltinParameters + operand));
  }

  // How an operand fails to fit, by itself or beside an earlier one.
  UMBER_COLD Mismatches mismatches(const Signature& signature, u32 operand, u32 beside = kNoOperand) const {
    Matcher matcher(types_, signature);
    if (beside != kNoOperand) matcher.accept(beside, operands_[beside].type);
    return matcher.accept(operand, operands_[operand].type);
  }

  // The operand that is a texture, if the signature takes that type in no position.
  UMBER_COLD u32 refusedTexture(const Signature& signature) const {
    for (u32 parameter = 0; parameter < signature.parameterCount; parameter++) {
      if (signature.roles[parameter] != Role::Texture) continue;
      for (u32 i = 0; i < min(operands_.size(), 2U); i++) {
        if (typeOf(i).kind != TypeKind::Texture) continue;
        return Matcher(types_, signature).accept(parameter, operands_[i].type).empty() ? kNoOperand : i;
      }
    }
    return kNoOperand;
  }

  // The texture says most about which overload was meant, then the count, then each operand by itself.
  UMBER_COLD u32 distanceTo(const Signature& signature) const {
    u32 distance = refusedTexture(signature) != kNoOperand ? 1000 : 0;
    if (!signature.takes(operands_.size())) return distance + 100;
    Matcher matcher(types_, signature);
    for (u32 i = 0; i < operands_.size(); i++) {
      distance += __builtin_popcount(matcher.accept(i, operands_[i].type).bits) +
                  2 * __builtin_popcount(mismatches(signature, i).bits);
    }
    return distance;
  }

  UMBER_COLD Diagnostic& reportCount(u32 position) {
    const Signature& signature = signatures_[position];
    const u32 given = operands_.size();
    Text text;
    text.format(signature.requiredCount == signature.parameterCount ? "'{}' takes " : "'{}' takes {} or ",
                name_, signature.requiredCount);
    text.format("{} argument{s}", signature.parameterCount);
    for (u32 i = 0; i < min(given, 2U); i++) {
      if (signature.textures != 0 && typeOf(i).kind == TypeKind::Texture) {
        text.format(" with a '{}'", typeName(i));
      }
    }
    text.format(", not {}", given);
    if (given + 1 != signature.requiredCount) {
      return diagnostics_.report(Severity::Error, Code::ArgumentCount, expr_.span, text.str());
    }

    // The one left out is where the operands first stop fitting.
    u32 missing = 0;
    while (missing < given && mismatches(signature, missing).empty()) missing++;
    text.format(": '{}' is missing", describe(overloadAt(builtin_, position)).parameters[missing].name);
    Diagnostic& diagnostic =
        diagnostics_.report(Severity::Error, Code::ArgumentCount, expr_.span, text.str());
    if (missing == given && signature.roles[missing] == Role::Level) {
      const Str upToEnd = expr_.span.in(module_.source);
      const bool hasComma = upToEnd.find(',', spanOf(given - 1).end - expr_.span.start) != Str::npos;
      diagnostic.fix("use mip level 0", Span::at(expr_.span.end - 1), hasComma ? " 0" : ", 0");
    }
    return diagnostic;
  }

  UMBER_COLD Diagnostic& fail(Span span, Str message) {
    return diagnostics_.report(Severity::Error, Code::NoMatchingOverload, span, message);
  }

  UMBER_COLD Diagnostic& reportOperand(u32 position) {
    const Signature& signature = signatures_[position];
    if (const u32 texture = refusedTexture(signature); texture != kNoOperand) {
      const Type& type = typeOf(texture);
      const bool isFiltered = signature.roles[1] == Role::Sampler;
      const char* reason = builtin_ == Builtin::TextureStore
                               ? ": it needs a storage texture with 'write' or 'read_write' access"
                           : builtin_ == Builtin::TextureLoad && type.access == Access::Write
                               ? ": it needs 'read' or 'read_write' access"
                           : isFiltered && type.textureKind != TextureKind::Depth &&
                                   (type.textureKind != TextureKind::Sampled || isInteger(type.scalar))
                               ? ": read it with 'textureLoad'"
                               : "";
      return fail(spanOf(texture),
                  format("'{}' does not work on a '{}'{}", name_, typeName(texture), reason));
    }
    for (u32 i = 0; i < operands_.size(); i++) {
      if (const Mismatches alone = mismatches(signature, i); !alone.empty()) {
        return reportAlone(position, i, alone);
      }
      for (u32 earlier = 0; earlier < i; earlier++) {
        const Mismatches together = mismatches(signature, i, earlier);
        if (!together.empty()) return reportConflict(earlier, i, together.has(Mismatch::Shape));
      }
    }
    // Only bitcast has a rule beyond its signature.
    return fail(expr_.span, format("'{}' cannot reinterpret '{}' as '{}': both must be numeric scalars or "
                                   "vectors with the same number of bits",
                                   name_, typeName(0), types_.name(templateArgument_)));
  }

  UMBER_COLD bool hasMatrixForm() const {
    for (const Signature& signature : signatures_) {
      if (signature.parameters[0].columns != Extent::One) return true;
    }
    return false;
  }

  UMBER_COLD Diagnostic& reportAlone(u32 position, u32 operand, Mismatches found) {
    const Signature& signature = signatures_[position];
    const Pattern pattern = signature.parameters[operand];
    const Type& type = typeOf(operand);
    const SignatureText::Parameter parameter = describe(overloadAt(builtin_, position)).parameters[operand];
    const Str is = format("its {} is '{}'", place(operand), typeName(operand));

    if (pattern.form == Form::Lanes) {
      const bool isMatrix = type.kind == TypeKind::Matrix;
      if (type.kind == TypeKind::Array || type.kind == TypeKind::Struct || (isMatrix && !hasMatrixForm())) {
        const char* kind = isMatrix ? "matrix" : type.kind == TypeKind::Array ? "array" : "struct";
        return fail(spanOf(operand), format("'{}' has no {} form: {}", name_, kind, is));
      }
      // Where a scalar would do for all, or a vector would, the fault is in the mixture.
      for (u32 other = 0; other < operands_.size() && found.has(Mismatch::Shape); other++) {
        const Type& otherType = typeOf(other);
        const bool isComparable = otherType.isScalarOrVector() || (otherType.hasLanes() && hasMatrixForm());
        const bool differs = type.rows != otherType.rows || type.columns != otherType.columns;
        if (isComparable && differs && signature.textures == 0 &&
            (signatures_.size() > 1 || pattern.rows == Extent::N)) {
          return reportConflict(min(operand, other), max(operand, other), true);
        }
      }
    }

    Str wanted = format("'{}'", parameter.type);
    if (pattern.form == Form::Lanes && (pattern.scalars.empty() || pattern.columns > Extent::Four)) {
      if (found == Mismatch::Component) {
        wanted = listScalars(signature.scalars - ScalarSet(Scalar::AbstractInt, Scalar::AbstractFloat));
        if (type.rows > 1) wanted = format("components of {}", wanted);
      } else if (pattern.columns != Extent::One) {
        wanted = pattern.columns == pattern.rows ? "a square matrix" : "a matrix";
      } else if (pattern.rows == Extent::One || pattern.rows > Extent::Four) {
        wanted = pattern.rows == Extent::One     ? "a scalar"
                 : pattern.rows == Extent::Width ? "a scalar or a vector"
                                                 : "a vector";
      } else {
        wanted = format("a 'vec{}'", index(pattern.rows));
      }
    } else if (isTexture(pattern.form)) {
      wanted = "a texture";
    } else if (pattern.form == Form::ArrayPointer) {
      wanted = "a pointer to a runtime-sized array";
    } else if (pattern.form == Form::WorkgroupPointer) {
      wanted = "a pointer to a constructible or atomic type in 'workgroup'";
    } else if (isPointer(pattern.form)) {
      wanted = format("a pointer of type {}", wanted);
    } else if (pattern.form == Form::Lanes && pattern.rows == Extent::One) {
      wanted = listScalars(pattern.scalars - Scalar::AbstractInt);
    }
    // Names such as 'e1' and 't' say less than the position does.
    if (parameter.name.size() <= 2 || isPointer(pattern.form)) {
      return fail(spanOf(operand), format("'{}' needs {}, but {}", name_, wanted, is));
    }
    return fail(spanOf(operand), format("'{}' needs {} for '{}', but {}", name_, wanted, parameter.name, is));
  }

  UMBER_COLD Diagnostic& reportConflict(u32 first, u32 second, bool inShape) {
    const bool firstIsScalar = typeOf(first).kind == TypeKind::Scalar;
    const bool hasScalar = firstIsScalar || typeOf(second).kind == TypeKind::Scalar;
    const bool hasMatrix = typeOf(first).columns > 1 || typeOf(second).columns > 1;
    const char* rule = !inShape    ? "does not mix component types"
                       : hasMatrix ? "cannot combine these shapes"
                       : hasScalar ? "does not widen a scalar to a vector"
                                   : "needs vectors of one width";
    const Span span = isOperator(builtin_) ? expr_.span : spanOf(inShape && firstIsScalar ? first : second);
    Diagnostic& diagnostic =
        fail(span, format("'{}' {}: its {} is '{}' and its {} is '{}'", name_, rule, place(first),
                          typeName(first), place(second), typeName(second)));
    if (inShape && hasMatrix && !hasScalar && builtin_ == Builtin::Multiply) {
      diagnostic.addNote(span,
                         "in a product, the left has as many columns as the right has rows, and 'matCxR' "
                         "has C columns and R rows");
    }
    if (inShape && hasScalar && !isOperator(builtin_)) noteScalarPlace(diagnostic);
    return diagnostic;
  }

  // For the few functions, such as mix, that take a scalar beside vectors.
  UMBER_COLD void noteScalarPlace(Diagnostic& diagnostic) const {
    for (const Signature& signature : signatures_) {
      const u32 last = signature.parameterCount - 1;
      if (signature.parameters[0].rows > Extent::Four && signature.parameters[last].rows == Extent::One &&
          signature.parameters[last - 1].rows != Extent::One) {
        diagnostic.message =
            format("{}; beside vectors it takes a scalar only as its {}", diagnostic.message, place(last));
        return;
      }
    }
  }

  UMBER_COLD bool resolves(Builtin builtin, Slice<const Operand> operands) const {
    Resolution resolution;
    return resolveOverload(types_, builtin, templateArgument_, operands, resolution);
  }

  // Another built-in that does for these operands what the author meant.
  UMBER_COLD void suggestSibling(Diagnostic& diagnostic) const {
    using enum Builtin;
    static constexpr Builtin kSiblings[][2] = {
        {Atan, Atan2},
        {LogicalAnd, And},
        {LogicalOr, Or},
        {Xor, NotEqual},
        {Complement, Not},
        {TextureSample, TextureSampleCompare},
        {TextureSample, TextureSampleBaseClampToEdge},
        {TextureSampleLevel, TextureSampleCompareLevel},
        {TextureGather, TextureGatherCompare},
    };
    for (const auto& [written, meant] : kSiblings) {
      if (written != builtin_ || !resolves(meant, operands_)) continue;
      if (isOperator(builtin_) && typeOf(0).scalar != Scalar::Bool) continue;
      diagnostic.message = format("{}; '{}' takes these", diagnostic.message, spelling(meant));
      // Another operator would bind differently.
      if (!isOperator(builtin_)) diagnostic.replaceWith(module_.nameSpan(expr_.left), spelling(meant));
    }
  }

  // Arguments in the order that another language has them: a blend's weight or a condition first, or a
  // sampler before its texture.
  UMBER_COLD void suggestOrder(Diagnostic& diagnostic) const {
    const Str order = builtin_ == Builtin::Mix ? "120" : builtin_ == Builtin::Select ? "210" : "1023456";
    const bool isLikely =
        order.size() == 3
            ? operands_.size() == 3 &&
                  typeOf(0).scalar == (builtin_ == Builtin::Mix ? typeOf(1).scalar : Scalar::Bool)
            : operands_.size() >= 2 && operands_.size() <= order.size() &&
                  typeOf(0).kind == TypeKind::Sampler;
    if (!isLikely) return;
    const Slice<Operand> moved = makeSlice<Operand>(operands_.size());
    Fix fix{format("move the first argument to {} place", order.size() == 3 ? "third" : "second")};
    for (u32 i = 0; i < operands_.size(); i++) {
      const u32 from = order[i] - '0';
      moved[i] = operands_[from];
      if (from != i) fix.edits.push({spanOf(i), spanOf(from).in(module_.source)});
    }
    if (builtin_ == Builtin::Select) fix.message = "write it as 'select(if_false, if_true, condition)'";
    if (resolves(builtin_, moved)) diagnostic.fixes.push(fix);
  }

  // The component type to bring the operands to: that of a texture or an atomic, or else the one that
  // loses least.
  UMBER_COLD Scalar commonScalar(const Signature& signature) const {
    ScalarSet present;
    for (u32 i = 0; i < operands_.size(); i++) {
      const Pattern pattern = signature.parameters[i];
      const Type& type = typeOf(i).kind == TypeKind::Pointer ? types_[typeOf(i).element] : typeOf(i);
      if (!pattern.scalars.empty()) continue;
      if (pattern.form != Form::Lanes) return type.scalar;
      // Of i32 and u32, the first stays.
      if (!isInteger(type.scalar) || !present.hasAny({Scalar::I32, Scalar::U32})) present.add(type.scalar);
    }
    if (present.has(Scalar::AbstractFloat) && !present.has(Scalar::F16)) return Scalar::F32;
    for (const Scalar scalar : {Scalar::F32, Scalar::F16, Scalar::I32, Scalar::U32, Scalar::Bool}) {
      if ((present & signature.scalars).has(scalar)) return scalar;
    }
    return signature.scalars.has(Scalar::F32) ? Scalar::F32 : Scalar::I32;
  }

  // Whether this is the target of a compound assignment, which cannot be wrapped.
  UMBER_COLD bool isAssigned(u32 operand) const {
    if (operand != 0 || expr_.kind != ExprKind::Binary || builtin_ > Builtin::ShiftRight) return false;
    return Span{spanOf(0).end, spanOf(1).start}.in(module_.source).find('=') != Str::npos;
  }

  // Takes addresses, follows pointers, converts components and widens scalars, if that makes the
  // operands fit. It never drops a component or a fraction.
  UMBER_COLD Fix repairFor(const Signature& signature) const {
    // No conversion says what was meant by negating an unsigned number.
    if (!signature.takes(operands_.size()) || (builtin_ == Builtin::Negate && typeOf(0).hasLanes())) {
      return {};
    }
    const Scalar common = commonScalar(signature);
    u32 width = 1;
    for (u32 i = 0; i < operands_.size(); i++) {
      if (signature.parameters[i].rows > Extent::Two && typeOf(i).kind == TypeKind::Vector) {
        width = typeOf(i).rows;
      }
    }

    const Slice<Operand> repaired = makeSlice<Operand>(operands_.size());
    Vec<Edit> edits;
    Text description;
    for (u32 i = 0; i < operands_.size(); i++) {
      const Pattern pattern = signature.parameters[i];
      const Type type = typeOf(i);
      TypeId& result = (repaired[i] = operands_[i]).type;
      const Str written = spanOf(i).in(module_.source);
      Str text = written;
      if (isPointer(pattern.form) && module_.exprs[exprOf(i)].category == Category::Reference) {
        const DeclInfo& root = module_.decls[module_.exprs[exprOf(i)].root];
        result = types_.pointer(root.space, result, root.access);
        text = format("&{}", text);
      } else if (pattern.form == Form::Lanes && type.kind == TypeKind::Pointer) {
        result = type.element;
        text = format(isOperator(builtin_) ? "(*{})" : "*{}", text);
      } else if (pattern.form == Form::Lanes && type.hasLanes()) {
        const ScalarSet wanted = pattern.scalars.empty() ? common : pattern.scalars;
        const Scalar scalar = lowestRank(wanted);
        if (!automaticConversions(type.scalar).hasAny(wanted)) {
          if (isAbstract(scalar) || !(isFloat(scalar) || isInteger(type.scalar)) || scalar == Scalar::Bool ||
              type.scalar == Scalar::Bool) {
            return {};
          }
          result = withScalar(type, scalar);
          text = format("{}({})", types_.name(result), text);
        }
        if (type.rows == 1 && width > 1 && pattern.rows > Extent::Two && signature.textures == 0) {
          result = vectorType(types_[result].scalar, width);
          text = format("vec{}({})", width, text);
        }
      }
      if (text.size() == written.size()) continue;
      if (isAssigned(i)) return {};
      edits.push({spanOf(i), text});
      description.format(description.empty() ? "write '{}'" : " and '{}'", abbreviate(text));
    }
    return resolves(builtin_, repaired) ? Fix{description.str(), edits} : Fix();
  }

  UMBER_COLD void listCandidates(Diagnostic& diagnostic, const Signature& nearest) const {
    Text text;
    text.format("'{}' takes:", name_);
    for (u32 i = 0; i < signatures_.size(); i++) {
      if (refusedTexture(signatures_[i]) != refusedTexture(nearest)) continue;
      const SignatureText signature = describe(overloadAt(builtin_, i));
      text.format(signature.constraints.empty() ? "\n  {}" : "\n  {}, where {}", signature.label,
                  signature.constraints);
    }
    diagnostic.addNote(expr_.span, text.str());
  }

  Module& module_;
  TypeTable& types_;
  const Expr& expr_;
  Builtin builtin_;
  Str name_;
  Slice<const Signature> signatures_;
  TypeId templateArgument_;
  Slice<const Operand> operands_;
  Diagnostics& diagnostics_;
};

}  // namespace

UMBER_COLD void reportNoOverload(Module& module, ExprId expr, Builtin builtin, TypeId templateArgument,
                                 Slice<const Operand> operands, Diagnostics& diagnostics) {
  if (diagnostics.isFull()) {
    diagnostics.report(Severity::Error, Code::NoMatchingOverload, module.tree[expr].span, {});
    return;
  }
  CallExplainer(module, expr, builtin, templateArgument, operands, diagnostics).report();
}

}  // namespace umber
