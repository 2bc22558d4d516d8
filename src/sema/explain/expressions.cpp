// The checker's longer explanations.
#include "diag/suggest.h"
#include "sema/check/checker.h"

namespace umber {

UMBER_COLD Str Checker::spell(TypeId type) const { return diagnostics_.isFull() ? Str() : types_.name(type); }
UMBER_COLD Str Checker::spell(Symbol symbol) const { return abbreviate(module_.symbols.text(symbol)); }
UMBER_COLD Str Checker::spell(DeclId decl) const { return spell(tree_[decl].name); }
UMBER_COLD Str Checker::spell(ExprId expr) const { return abbreviate(module_.textOf(expr)); }

UMBER_COLD Diagnostic& Checker::noteDeclaration(Diagnostic& diagnostic, DeclId decl) {
  return diagnostic.note(tree_[decl].nameSpan, "'{}' is declared here", spell(decl));
}

// Afterwards the expression is broken, so that it is not reported again.
UMBER_COLD void Checker::reportWrongKind(ExprId id, Wanted wanted, ExprId call) {
  ExprInfo& found = info(id);
  const Category category = found.category;
  found.category = Category::Error;
  found.type = TypeId::Error;
  sawBrokenExpression_ = true;
  if (category == Category::Error) return;
  if (category == Category::Unresolved) {
    reportUnknownName(module_, id, wanted, call, diagnostics_);
    return;
  }
  constexpr const char* kWanted[] = {"a value",
                                     "a function or a type",
                                     "a type",
                                     "an address space, such as 'private' or 'storage',",
                                     "an access mode ('read', 'write' or 'read_write')",
                                     "a texel format, such as 'rgba8unorm',"};
  const Expr& expr = tree_[id];
  const bool isName = expr.kind == ExprKind::Name || expr.kind == ExprKind::Callee;
  const bool isFunction = category == Category::Function || category == Category::BuiltinFunction;
  const char* kind = isFunction ? "a function" : category == Category::Type ? "a type" : "a value";
  if (category == Category::Reference && isName) kind = "a variable";
  if (category == Category::Enumerant) {
    kind = kAddressSpaces.has(expr.name) ? "an address space"
           : kAccessModes.has(expr.name) ? "an access mode"
                                         : "a texel format";
  }
  Diagnostic& diagnostic = error(
      Code::WrongKindOfName, expr.span, "{} belongs here, but '{}' is {}{}", kWanted[index(wanted)], id, kind,
      wanted == Wanted::Value && category != Category::Enumerant ? ": call it with parentheses" : "");
  if (!isName || !exists(found.decl)) return;
  const bool shadows = index(expr.name) < kFirstUserSymbol;
  diagnostic.note(tree_[found.decl].nameSpan,
                  shadows ? "this declaration hides WGSL's own '{}'" : "'{}' is declared here",
                  spell(expr.name));
}

UMBER_COLD void Checker::reportUnloadable(ExprId id) {
  ExprInfo& operand = info(id);
  if (operand.category == Category::Value) {
    error(Code::InvalidCall, spanOf(id), "'{}' returns no value", tree_[id].left);
  } else if (operand.isMemoryView()) {
    const bool isAtomic = types_[operand.type].kind == TypeKind::Atomic;
    Diagnostic& diagnostic = error(
        Code::InvalidType, spanOf(id),
        isAtomic
            ? "'{}' is an atomic: read it with 'atomicLoad', or update it with 'atomicAdd' and the like"
            : "'{}' cannot be read whole, because '{}' is not constructible: use its parts, or point to it "
              "with '&'",
        id, operand.type);
    if (isAtomic) {
      diagnostic.fix("call 'atomicLoad'", Span::at(spanOf(id).start), "atomicLoad(&")
          .alsoEdit(Span::at(spanOf(id).end), ")");
    }
  } else {
    reportWrongKind(id, Wanted::Value);
  }
  operand.category = Category::Error;
  operand.type = TypeId::Error;
}

// `what` reads as the start of a sentence that ends with the expected type, and may name `subject`.
UMBER_COLD Diagnostic& Checker::reportMismatch(ExprId id, TypeId expected, const char* what, Symbol subject) {
  const ExprInfo& operand = info(id);
  const Type& from = types_[operand.type];
  const Type& to = types_[expected];
  const Span span = spanOf(id);
  Diagnostic& diagnostic = error(Code::TypeMismatch, span, "{} '{}', but this is '{}'",
                                 format(what, spell(subject)), expected, operand.type);
  const DeclInfo& root = module_.decls[operand.root];
  const bool keepsShape = from.hasLanes() && from.rows == to.rows && from.columns == to.columns;
  const bool splats = from.kind == TypeKind::Scalar && to.kind == TypeKind::Vector &&
                      automaticConversions(from.scalar).has(to.scalar);
  if ((keepsShape || splats) && !to.is(Trait::Abstract)) {
    const Str name = spell(expected);
    diagnostic
        .fix(format(splats ? "repeat it in each component with '{}(…)'" : "convert it with '{}(…)'", name),
             Span::at(span.start), format("{}(", name))
        .alsoEdit(Span::at(span.end), ")");
  } else if (expected == kBool && from.kind == TypeKind::Vector && from.scalar == Scalar::Bool) {
    diagnostic.fix("test every component with 'all(…)'", Span::at(span.start), "all(")
        .alsoEdit(Span::at(span.end), ")");
    diagnostic.fix("test for any component with 'any(…)'", Span::at(span.start), "any(")
        .alsoEdit(Span::at(span.end), ")");
  } else if (from.kind == TypeKind::Pointer && from.element == expected) {
    const bool isAddress = tree_[id].kind == ExprKind::AddressOf;
    diagnostic.fix(isAddress ? "remove the '&'" : "add '*'", {span.start, span.start + (isAddress ? 1 : 0)},
                   isAddress ? "" : "*");
  } else if (to.kind == TypeKind::Pointer && to.element == operand.type &&
             operand.category == Category::Reference && !operand.has(ExprFlag::VectorComponent) &&
             root.space == to.space && root.access == to.access) {
    diagnostic.fix("pass a pointer with '&'", Span::at(span.start), "&");
  }
  return diagnostic;
}

UMBER_COLD void Checker::reportLatePhase(ExprId id, Phase latest, Str what) {
  // The first late node in postorder is late in its own right.
  ExprId culprit = id;
  for (const ExprId part : tree_.subtree(id)) {
    if (info(part).phase > latest) culprit = min(culprit, part);
  }
  const bool isName = tree_[culprit].kind != ExprKind::Call;
  const DeclId declId = isName ? info(culprit).decl : DeclId::None;
  const Decl& decl = tree_[declId];
  const bool isLet = isName && decl.kind == DeclKind::Let;
  if (isLet && !isFirstComplaintAbout(declId)) return;
  const Str reason =
      !isName                           ? "is called only when the shader runs"
      : decl.kind == DeclKind::Override ? "is an override, which has no value until a pipeline is created"
      : decl.kind == DeclKind::Parameter
          ? "is a parameter, which has no value until the shader runs"
          : format("is a '{}', which has no value until the shader runs", Str(isLet ? "let" : "var"));
  Diagnostic& diagnostic =
      error(Code::NotConstant, spanOf(culprit), "{} must be {}, but '{}' {}", what,
            latest == Phase::Const ? "a const-expression" : "a const- or override-expression",
            isName ? culprit : tree_[culprit].left, reason);
  if (!exists(declId)) return;
  noteDeclaration(diagnostic, declId);
  const Span keyword{decl.span.start, decl.span.start + 3};
  if (isLet && module_.values[decl.initializer] && keyword.in(module_.source) == "let") {
    diagnostic.fix("declare it with 'const'", keyword, "const");
  }
}

UMBER_COLD void Checker::reportUnknownMember(ExprId id, TypeId base) {
  const Symbol name = tree_[id].member;
  const Span span = module_.nameSpan(id);
  const TypeKind kind = types_[base].kind;
  const auto declared = static_cast<GlobalId>(kind == TypeKind::Struct ? types_.structOf(base).global : 0);
  if (module_.declOf(declared).broken) return;
  const char* hint = "";
  if (kind == TypeKind::Matrix) hint = ": index its columns, as in 'm[0]'";
  if (kind == TypeKind::Scalar) hint = ": a scalar has no swizzles, so build a vector with a constructor";
  if (kind == TypeKind::Array) {
    hint = spell(name) == "length" ? ": use 'arrayLength' for a runtime-sized array" : ": index it first";
  }
  const Str message = format("'{}' has no member '{}'{}", spell(base), spell(name), Str(hint));
  // Where one member is missed twice, it is its declaration that is wrong.
  for (Diagnostic& earlier : diagnostics_.list()) {
    if (!exists(declared) || !earlier.message.starts_with(message) || diagnostics_.isMuted(span)) continue;
    if (!earlier.fixes.empty()) earlier.alsoEdit(span, earlier.fixes[0].edits[0].text);
    if (span.start < earlier.span.start) earlier.span = span;
    return diagnostics_.excuse();
  }
  Diagnostic& diagnostic = diagnostics_.report(Severity::Error, Code::UnknownMember, span, message);
  if (kind == TypeKind::Array && types_[base].sizing == Sizing::Runtime && spell(name) == "length") {
    const ExprId array = tree_[id].left;
    diagnostic.replaceWith(
        spanOf(id),
        format(info(array).isMemoryView() ? "arrayLength(&{})" : "arrayLength({})", module_.textOf(array)));
  }
  if (kind != TypeKind::Struct || diagnostics_.isFull()) return;
  Suggester suggester(module_.symbols.text(name));
  Text all;
  for (const Member& member : types_.members(base)) {
    suggester.consider(module_.symbols.text(member.name));
    all.add(all.empty() ? "" : ", ").add(spell(member.name));
  }
  if (!suggester.offer(diagnostic, span)) {
    diagnostic.note(exists(declared) ? module_.declOf(declared).nameSpan : span, "its members are {}",
                    abbreviate(all.str()));
  }
}

UMBER_COLD void Checker::reportBadSwizzle(ExprId id, TypeId vector) {
  constexpr Str kLetters = "xyzwrgbastpq";  // The last four are GLSL's.
  const Str name = module_.symbols.text(tree_[id].member);
  const Span span = module_.nameSpan(id);
  const u32 width = types_[vector].rows;
  const size_t firstLetter = kLetters.find(name[0]);
  const size_t set = firstLetter / 4 == 1 ? 4 : 0;
  Text respelled;
  u32 widest = 0;
  for (const char letter : name) {
    const size_t found = kLetters.find(letter);
    if (found == Str::npos || name.size() > 4) {
      error(Code::InvalidSwizzle, span,
            "'{}' has no member '{}': a swizzle is up to four of the letters '{}' or '{}'", vector,
            tree_[id].member, Str(kLetters.data(), width), Str(kLetters.data() + 4, width));
      return;
    }
    widest = max(widest, static_cast<u32>(found % 4));
    respelled.add(kLetters[set + found % 4]);
  }
  if (widest >= width) {
    error(Code::InvalidSwizzle, span, "'.{}' reads component {}, but '{}' has only {}", name, widest + 1,
          vector, width);
    return;
  }
  error(Code::InvalidSwizzle, span,
        firstLetter >= 8 ? "WGSL has no 'stpq' swizzles, such as '.{}'; use 'xyzw'"
                         : "'.{}' must take all its letters from 'xyzw' or all from 'rgba'",
        name)
      .replaceWith(span, respelled.str());
}

}  // namespace umber
