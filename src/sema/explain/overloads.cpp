// Everything said here is read from the built-in table, so it holds for every built-in and operator.
#include "sema/explain/failed_call.h"

namespace umber {
namespace {

class CallExplainer {
 public:
  CallExplainer(Module& module, Diagnostics& diagnostics, Explainer& explainer, const FailedCall& call)
      : module_(module),
        types_(module.types),
        diagnostics_(diagnostics),
        explainer_(explainer),
        call_(call),
        expr_(module.tree[call.id]),
        builtin_(call.builtin),
        name_(spelling(builtin_)),
        signatures_(signaturesOf(builtin_)),
        templateArgument_(call.templateArgument),
        operands_(call.operands) {}

  void report() {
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
    const u32 texture = refusedTexture(signature);
    // A texture of the wrong kind is one mistake, in its declaration.
    if (texture != kNoOperand &&
        !explainer_.isFirstComplaintAbout(module_.exprs[call_.exprs[texture]].root)) {
      return diagnostics_.excuse();
    }
    Diagnostic& diagnostic = signature.takes(operands_.size()) || texture != kNoOperand
                                 ? reportOperand(nearest)
                                 : reportCount(nearest);
    blameLiteral(diagnostic);
    suggestSibling(diagnostic);
    const u32 earlierFixes = diagnostic.fixes.size();
    if (earlierFixes == 0 || isOperator(builtin_))
      explainOrder(diagnostic,
                   offerArgumentRepairs(module_, call_, explainer_.destinationOf(call_.id), diagnostic));
    // With a literal to blame, there are two readings.
    if (earlierFixes != 0 && isOperator(builtin_)) diagnostic.safe(false);
    listCandidates(diagnostic, signature);
  }

 private:
  static constexpr u32 kNoOperand = ~0U;

  UMBER_NOINLINE const Type& typeOf(u32 operand) const { return types_[operands_[operand].type]; }
  Phrase typeName(u32 operand) const { return types_.name(operands_[operand].type); }

  UMBER_NOINLINE const Span& spanOf(u32 operand) const { return module_.tree[call_.exprs[operand]].span; }

  Phrase place(u32 operand) const {
    constexpr NameList kOrdinals =
        UMBER_NAMES("first", "second", "third", "fourth", "fifth", "sixth", "seventh");
    if (!isOperator(builtin_)) return format("{} argument", kOrdinals.at(operand));
    return format(operands_.size() == 1 ? "operand" : operand == 0 ? "left operand" : "right operand");
  }

  // How an operand fails to fit, by itself or beside an earlier one.
  Mismatches mismatches(const Signature& signature, u32 operand, u32 beside = kNoOperand) const {
    Matcher matcher(types_, signature);
    if (beside != kNoOperand) matcher.accept(beside, operands_[beside].type);
    return matcher.accept(operand, operands_[operand].type);
  }

  // The operand that is a texture, if the signature takes that type in no position.
  u32 refusedTexture(const Signature& signature) const {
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
  u32 distanceTo(const Signature& signature) const {
    u32 distance = refusedTexture(signature) != kNoOperand ? 1000 : 0;
    if (!signature.takes(operands_.size())) return distance + 100;
    Matcher matcher(types_, signature);
    for (u32 i = 0; i < operands_.size(); i++) {
      distance += __builtin_popcount(matcher.accept(i, operands_[i].type).bits) +
                  2 * __builtin_popcount(mismatches(signature, i).bits);
    }
    return distance;
  }

  Diagnostic& reportCount(u32 position) {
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
    if (given + 1 == signature.requiredCount) {
      // The one left out is where the operands first stop fitting, other than in the width of the
      // coordinates.
      u32 missing = 0;
      while (missing < given && (mismatches(signature, missing).empty() ||
                                 (signature.roles[missing] == Role::Coords && typeOf(missing).rows > 1))) {
        missing++;
      }
      text.format(": '{}' is missing", describe(overloadAt(builtin_, position)).parameters[missing].name);
    }
    return diagnostics_.report(Severity::Error, Code::ArgumentCount, expr_.span, text.str());
  }

  UMBER_NOINLINE Diagnostic& fail(const Span& span, Phrase message) {
    return diagnostics_.report(Severity::Error, Code::NoMatchingOverload, span, message);
  }

  Diagnostic& reportOperand(u32 position) {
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

  bool hasMatrixForm() const {
    for (const Signature& signature : signatures_) {
      if (signature.parameters[0].columns != Extent::One) return true;
    }
    return false;
  }

  // `written` is the parameter's type as the signature has it.
  Phrase describeWanted(const Signature& signature, u32 operand, Str written, Mismatches found) const {
    const Pattern pattern = signature.parameters[operand];
    const char* wanted = "'{}'";
    if (pattern.form == Form::Lanes && (pattern.scalars.empty() || isVariable(pattern.columns))) {
      if (found == Mismatch::Component) {
        return format(typeOf(operand).rows > 1 ? "components of {}" : "{}",
                      listScalars(signature.scalars - ScalarSet(Scalar::AbstractInt, Scalar::AbstractFloat)));
      }
      if (pattern.columns != Extent::One)
        return format(pattern.columns == pattern.rows ? "a square matrix" : "a matrix");
      return format(pattern.rows == Extent::One     ? "a scalar"
                    : pattern.rows == Extent::Width ? "a scalar or a vector"
                    : isVariable(pattern.rows)      ? "a vector"
                                                    : "a 'vec{}'",
                    index(pattern.rows));
    }
    if (isTexture(pattern.form)) {
      wanted = "a texture";
    } else if (pattern.form == Form::ArrayPointer) {
      wanted = "a pointer to a runtime-sized array";
    } else if (pattern.form == Form::WorkgroupPointer) {
      wanted = "a pointer to a constructible or atomic type in 'workgroup'";
    } else if (isPointer(pattern.form)) {
      wanted = "a pointer of type '{}'";
    } else if (pattern.form == Form::Lanes && pattern.rows == Extent::One) {
      return listScalars(pattern.scalars - Scalar::AbstractInt);
    }
    return format(wanted, written);
  }

  Diagnostic& reportAlone(u32 position, u32 operand, Mismatches found) {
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

    const Str wanted = describeWanted(signature, operand, parameter.type, found);
    // Names such as 'e1' and 't' say less than the position does.
    const bool isNamed = parameter.name.size() > 2 && !isPointer(pattern.form);
    return fail(spanOf(operand), format("'{}' needs {}, but {}", name_,
                                        format(isNamed ? "{} for '{}'" : "{}", wanted, parameter.name), is));
  }

  Diagnostic& reportConflict(u32 first, u32 second, bool inShape) {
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
      diagnostic.note(span,
                      "in a product, the left has as many columns as the right has rows, and 'matCxR' "
                      "has C columns and R rows");
    }
    if (inShape && hasScalar && !isOperator(builtin_)) noteScalarPlace(diagnostic);
    return diagnostic;
  }

  // For the few functions, such as mix, that take a scalar beside vectors.
  void noteScalarPlace(Diagnostic& diagnostic) const {
    for (const Signature& signature : signatures_) {
      const u32 last = signature.parameterCount - 1;
      if (isVariable(signature.parameters[0].rows) && signature.parameters[last].rows == Extent::One &&
          signature.parameters[last - 1].rows != Extent::One) {
        diagnostic.message =
            format("{}; beside vectors it takes a scalar only as its {}", diagnostic.message, place(last));
        return;
      }
    }
  }

  bool resolves(Builtin builtin, Slice<const Operand> operands) const {
    Resolution resolution;
    return resolveOverload(types_, builtin, templateArgument_, operands, resolution);
  }

  // Another built-in that does for these operands what the author meant.
  void suggestSibling(Diagnostic& diagnostic) const {
    using enum Builtin;
    static constexpr Builtin kSiblings[][2] = {
        {Atan, Atan2},
        {LogicalAnd, And},
        {LogicalOr, Or},
        {Xor, NotEqual},
        {Complement, Not},
        {TextureSample, TextureSampleCompare},
        {TextureSample, TextureSampleLevel},
        {TextureSample, TextureSampleBaseClampToEdge},
        {TextureSampleLevel, TextureSampleCompareLevel},
        {TextureGather, TextureGatherCompare},
    };
    for (const auto& [written, meant] : kSiblings) {
      if (written != builtin_ || !resolves(meant, operands_)) continue;
      if (isOperator(builtin_) && typeOf(0).scalar != Scalar::Bool) continue;
      diagnostic.message = format("{}; '{}' takes these", diagnostic.message, spelling(meant));
      // Another operator would bind differently.
      if (isOperator(builtin_)) continue;
      // GLSL's `atan` is both. Which texture function was meant is a guess.
      diagnostic.replaceWith(module_.nameSpan(expr_.left()), spelling(meant)).safe(meant == Atan2);
    }
  }

  // As in `var sum = 0; sum += 0.5;`, and in `for (var i = 0; i < count; i++)` with an unsigned count.
  void blameLiteral(Diagnostic& diagnostic) const {
    if (expr_.kind != ExprKind::Binary) return;
    const ExprId target = explainer_.destinationOf(call_.id).target;
    for (u32 i = 0; i < 2; i++) {
      const Type& other = typeOf(1 - i);
      const bool isUpdated = exists(target) && module_.textOf(target) == module_.textOf(call_.exprs[i]);
      const bool isCounter = isComparison(builtin_) && other.scalar == Scalar::U32;
      if (other.kind == TypeKind::Scalar && (isUpdated || isCounter))
        explainer_.blameLiteral(diagnostic, call_.exprs[i], other.scalar);
    }
  }

  // Where the order is the only reading, whatever else was said of the arguments would mislead.
  void explainOrder(Diagnostic& diagnostic, OverloadId meant) const {
    if (!exists(meant)) return;
    Text wanted;
    Text given;
    for (u32 i = 0; i < operands_.size(); i++) {
      wanted.format(i == 0 ? "{}" : ", {}", describe(meant).parameters[i].label);
      given.format(i == 0 ? "{}" : ", {}", typeName(i));
    }
    diagnostic.message =
        builtin_ == Builtin::Select
            ? "'select' takes the value for false, then the value for true, and the condition last"
            : format("'{}' takes its arguments in the order ({}), but is given ({})", name_, wanted.str(),
                     given.str());
    diagnostic.span = expr_.span;
  }

  void listCandidates(Diagnostic& diagnostic, const Signature& nearest) const {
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
  Diagnostics& diagnostics_;
  Explainer& explainer_;
  const FailedCall& call_;
  const Expr& expr_;
  Builtin builtin_;
  Str name_;
  Slice<const Signature> signatures_;
  TypeId templateArgument_;
  Slice<const Operand> operands_;
};

}  // namespace

void Explainer::noOverload(ExprId id, Builtin builtin, TypeId templateArgument,
                           Slice<const Operand> operands) {
  const Expr& expr = tree_[id];
  if (!isShown(expr.span)) {
    error(Code::NoMatchingOverload, expr.span, "");
    return;
  }
  Vec<ExprId> exprs;
  if (expr.kind == ExprKind::Call) {
    exprs.append(expr.arguments());
  } else {
    exprs.push(expr.kind == ExprKind::ShortCircuit ? tree_[expr.left()].left() : expr.left());
    if (expr.kind != ExprKind::Unary) exprs.push(expr.right());
  }
  const FailedCall call{id, builtin, templateArgument, operands, exprs};
  CallExplainer(module_, diagnostics_, *this, call).report();
}

}  // namespace umber
