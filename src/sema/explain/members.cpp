// What follows a dot, where the value before it has no such member.
#include "sema/explain/explainer.h"

namespace umber {
namespace {

// The last four are GLSL's.
constexpr Str kSwizzleLetters = "xyzwrgbastpq";

// As HLSL's `s.xxx`.
bool repeatsFirstComponent(Str name) {
  for (const char letter : name) {
    if (letter != name[0]) return false;
  }
  return name.size() <= 4 && (name[0] == 'x' || name[0] == 'r');
}

}  // namespace

void Explainer::unknownMember(ExprId id, TypeId base) {
  const Symbol name = tree_[id].member();
  const Str written = module_.symbols.text(name);
  const Span span = module_.nameSpan(id);
  const Type& type = types_[base];
  const GlobalId declared = module_.declarationOf(base);
  if (module_.declOf(declared).broken) return;

  // Where one member is missed twice, it is its declaration that is wrong.
  const u64 key = pairKey(index(base), index(name));
  if (const u32 known = memberReports_.get(key); known != 0 && !diagnostics_.isMuted(span)) {
    Diagnostic& earlier = diagnostics_.list()[known - 1];
    if (!earlier.fixes.empty()) earlier.alsoEdit(span, earlier.fixes[0].edits[0].text);
    if (span.start < earlier.span.start) earlier.span = span;
    return diagnostics_.excuse();
  }

  const bool isLength = type.kind == TypeKind::Array && written == "length";
  const char* hint = isLength                        ? ": use 'arrayLength' for a runtime-sized array"
                     : type.kind == TypeKind::Array  ? ": index it first"
                     : type.kind == TypeKind::Matrix ? ": index its columns, as in 'm[0]'"
                     : type.kind == TypeKind::Scalar
                         ? ": a scalar has no swizzles, so build a vector with a constructor"
                         : "";
  const u32 position = diagnostics_.list().size();
  Diagnostic& diagnostic = error(Code::UnknownMember, span, "'{}' has no member '{}'{}", base, name, hint);
  if (diagnostics_.list().size() == position) return;
  if (exists(declared)) memberReports_[key] = position + 1;

  const ExprId owner = tree_[id].left();
  const Span access{tree_.tokens.before(span.start)->span.start, span.end};
  const auto callInstead = [&](Str opening) -> Diagnostic& {
    return diagnostic.fix(format("write '{}{})'", opening, spell(owner)), Span::at(spanOf(id).start), opening)
        .alsoEdit(access, ")");
  };
  if (isLength && type.sizing == Sizing::Runtime) {
    callInstead(info(owner).isMemoryView() ? "arrayLength(&" : "arrayLength(").safe();
  } else if (type.kind == TypeKind::Scalar && repeatsFirstComponent(written)) {
    written.size() == 1 ? diagnostic.fix(format("remove '.{}'", written), access, "")
                        : callInstead(format("vec{}(", written.size()));
  }
  if (type.kind != TypeKind::Struct) return;

  Suggester suggester = suggesterFor(written);
  for (const Member& member : types_.members(base)) {
    if (suggester.isSpent()) break;
    suggester.consider(module_.symbols.text(member.name));
  }
  if (suggester.offer(diagnostic, span)) return;
  constexpr u32 kMostListed = 80;
  Text all;
  for (const Member& member : types_.members(base).first(min(types_.members(base).size(), kMostListed))) {
    all.add(all.empty() ? "" : ", ").add(spell(member.name));
  }
  diagnostic.note(exists(declared) ? module_.declOf(declared).nameSpan : span, "its members are {}",
                  abbreviate(all.str()));
}

void Explainer::badSwizzle(ExprId id, TypeId vector) {
  const Str name = module_.symbols.text(tree_[id].member());
  const Span span = module_.nameSpan(id);
  const u32 width = types_[vector].rows;
  const size_t firstSet = kSwizzleLetters.find(name[0]) / 4;
  constexpr size_t kColorSet = 1;
  constexpr size_t kGlslSet = 2;
  Text respelled;
  u32 widest = 0;
  bool isOneSet = true;
  for (const char letter : name) {
    const size_t found = kSwizzleLetters.find(letter);
    if (found == Str::npos || name.size() > 4) {
      error(Code::InvalidSwizzle, span,
            "'{}' has no member '{}': a swizzle is up to four of the letters '{}' or '{}'", vector,
            tree_[id].member(), Str(kSwizzleLetters.data(), width), Str(kSwizzleLetters.data() + 4, width));
      return;
    }
    widest = max(widest, static_cast<u32>(found % 4));
    isOneSet &= found / 4 == firstSet;
    respelled.add(kSwizzleLetters[(firstSet == kColorSet ? 4 : 0) + found % 4]);
  }
  if (widest >= width) {
    error(Code::InvalidSwizzle, span, "'.{}' reads component {}, but '{}' has only {}", name, widest + 1,
          vector, width);
    return;
  }
  // A single letter, or one out of its set, may as well be a slip of the finger.
  error(Code::InvalidSwizzle, span,
        firstSet == kGlslSet ? "WGSL has no 'stpq' swizzles, such as '.{}'; use 'xyzw'"
                             : "'.{}' must take all its letters from 'xyzw' or all from 'rgba'",
        name)
      .replaceWith(span, respelled.str())
      .safe(isOneSet && name.size() > 1);
}

}  // namespace umber
