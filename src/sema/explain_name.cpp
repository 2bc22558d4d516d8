#include "sema/explain_name.h"

#include "diag/suggest.h"
#include "syntax/foreign_names.h"

namespace umber {
namespace {

// Functions of GLSL, HLSL and early WGSL, each before the built-in that does the same.
constexpr NameList kRenamedFunctions =
    "lerp mix frac fract rsqrt inverseSqrt inversesqrt inverseSqrt smoothStep smoothstep mad fma "
    "dFdx dpdx dFdy dpdy dFdxFine dpdxFine dFdyFine dpdyFine dFdxCoarse dpdxCoarse dFdyCoarse dpdyCoarse "
    "ddx dpdx ddy dpdy ddx_fine dpdxFine ddy_fine dpdyFine ddx_coarse dpdxCoarse ddy_coarse dpdyCoarse "
    "roundEven round fabs abs fmin min fmax max ln log bitCount countOneBits countbits countOneBits "
    "bitfieldReverse reverseBits bitfieldExtract extractBits bitfieldInsert insertBits "
    "findLSB firstTrailingBit findMSB firstLeadingBit firstbitlow firstTrailingBit firstbithigh "
    "firstLeadingBit "
    "packUnorm4x8 pack4x8unorm packSnorm4x8 pack4x8snorm packUnorm2x16 pack2x16unorm "
    "packSnorm2x16 pack2x16snorm packHalf2x16 pack2x16float unpackUnorm4x8 unpack4x8unorm "
    "unpackSnorm4x8 unpack4x8snorm unpackUnorm2x16 unpack2x16unorm unpackSnorm2x16 unpack2x16snorm "
    "unpackHalf2x16 unpack2x16float barrier workgroupBarrier memoryBarrierShared workgroupBarrier "
    "GroupMemoryBarrierWithGroupSync workgroupBarrier memoryBarrierBuffer storageBarrier "
    "texelFetch textureLoad imageLoad textureLoad imageStore textureStore textureSize textureDimensions "
    "imageSize textureDimensions ";
// The same for those that are a bitcast, with the component type.
constexpr NameList kBitcasts =
    "floatBitsToInt i32 floatBitsToUint u32 intBitsToFloat f32 uintBitsToFloat f32 asint i32 asuint u32 "
    "asfloat f32 ";
// The same for those that are an operator.
constexpr NameList kOperatorFunctions =
    "fmod % mul * lessThan < lessThanEqual <= greaterThan > greaterThanEqual >= equal == notEqual != ";

// Names with no plain translation. Each entry is its names, a tab, and the advice.
constexpr const char* kAdvice[] = {
    "mod \t'%' differs for negative operands, so GLSL's mod(x, y) is 'x - y * floor(x / y)'",
    "texture texture2D texture3D textureCube tex2D texCUBE \tuse 'textureSample(t, s, coords)', which takes "
    "the "
    "texture and the sampler apart",
    "textureLod texture2DLod tex2Dlod \tuse 'textureSampleLevel(t, s, coords, level)'",
    "textureGrad tex2Dgrad \tuse 'textureSampleGrad(t, s, coords, ddx, ddy)'",
    "isNan isInf isFinite isNormal isnan isinf isfinite \ta GPU may assume that no value is NaN or infinite, "
    "so "
    "test the bits from 'bitcast<u32>(x)', or guard the operation's inputs",
    "inverse \tpass the inverse matrix in a uniform buffer, or write a function for it",
    "ignore \tdiscard a value with '_ = value'",
    "clip \twrite 'if x < 0 { discard; }'",
    "rcp \twrite '1 / x'",
    "log10 \twrite 'log(x) / log(10.0)'",
    "sincos \tcall 'sin' and 'cos'",
    "not \tuse the '!' operator",
    "atomicCompSwap InterlockedCompareExchange \tuse 'atomicCompareExchangeWeak'",
    "InterlockedAdd \tuse 'atomicAdd(&value, amount)'",
    "gl_FragColor gl_FragData \treturn the color from the entry point, as '-> @location(0) vec4f'",
    "void \ta function that returns nothing has no '->'",
    "PI M_PI \tdeclare it, as in 'const PI = 3.14159265;'",
    "StructuredBuffer RWStructuredBuffer \tdeclare 'var<storage, read_write> name: array<T>'",
    "RWTexture2D image2D \tuse 'texture_storage_2d<format, write>'",
};

// Suggestions cost a pass over every declaration, so only so many repeats get their own.
constexpr u32 kCheckedRepeats = 16;

class NameExplainer {
 public:
  NameExplainer(const Module& module, ExprId name, Wanted wanted, ExprId call)
      : module_(module),
        symbol_(module.tree[name].name),
        written_(module.symbols.text(symbol_)),
        span_{module.tree[name].span.start, module.tree[name].span.start + static_cast<u32>(written_.size())},
        hasTemplate_(module.tree[name].argumentCount != 0),
        wanted_(wanted),
        call_(call) {}

  void report(Diagnostics& diagnostics) const {
    if (diagnostics.isFull() || diagnostics.isMuted(span_)) {
      diagnostics.report(Severity::Error, Code::UnknownName, span_, {});
      return;
    }
    Diagnostic explanation;
    bool isExplained = false;
    for (Diagnostic& earlier : diagnostics.list()) {
      if (earlier.code != Code::UnknownName || earlier.span.in(module_.source) != written_) continue;
      if (!isExplained && earlier.notes.size() < kCheckedRepeats) {
        explain(explanation);
        isExplained = true;
      }
      if (isExplained && explanation.message != earlier.message) continue;
      addRepeat(earlier, explanation, isExplained);
      return diagnostics.excuse();
    }
    if (mayBeDeclaredInUnreadText()) return diagnostics.excuse();
    if (!isExplained) explain(explanation);
    Diagnostic& diagnostic =
        diagnostics.report(Severity::Error, Code::UnknownName, span_, explanation.message);
    diagnostic.notes = explanation.notes;
    diagnostic.fixes = explanation.fixes;
  }

 private:
  // One name that is unknown in several places is one mistake, and one fix repairs them all.
  void addRepeat(Diagnostic& earlier, const Diagnostic& explanation, bool isExplained) const {
    Span repeat = span_;
    // Globals are checked in dependency order, but the report belongs at the first use in the text.
    if (repeat.start < earlier.span.start) {
      repeat = earlier.span;
      earlier.span = span_;
    }
    if (isExplained) earlier.addNote(repeat, "it is also used here");
    if (earlier.fixes.empty()) return;
    Vec<Edit>& edits = earlier.fixes[0].edits;
    if (!explanation.fixes.empty()) {
      const Edit edit = explanation.fixes[0].edits[0];
      const Edit last = edits.back();
      // A rewritten call may hold another, and edits cannot overlap.
      if (edit.span.start >= last.span.end || edit.span.end <= last.span.start) edits.push(edit);
    } else if (!isExplained && edits[0].span.size() == span_.size()) {
      edits.push({span_, edits[0].text});
    }
  }

  bool mayBeDeclaredInUnreadText() const {
    for (const Symbol unread : module_.tree.unreadNames) {
      if (unread == symbol_ || !exists(unread)) return true;
    }
    return false;
  }

  void explain(Diagnostic& diagnostic) const {
    constexpr NameList kPlaces = "name function type address_space access_mode texel_format ";
    Text place;
    for (const char c : kPlaces[wanted_]) place.add(c == '_' ? ' ' : c);
    diagnostic.message = format("unknown {} '{}'", place.str(), abbreviate(written_));
    if (explainForeignName(diagnostic) || explainLocalElsewhere(diagnostic)) return;

    Suggester suggester(written_);
    const auto considerRange = [&](u32 start, u32 stop) {
      for (u32 symbol = start; symbol < stop; symbol++) {
        suggester.consider(module_.symbols.text(static_cast<Symbol>(symbol)));
      }
    };
    if (wanted_ <= Wanted::Type) considerDeclarations(suggester);
    if (wanted_ == Wanted::Value) suggester.consider(NameList("true false "));
    if (wanted_ == Wanted::Callee) considerRange(kBuiltinFunctions.start, kBuiltinFunctions.stop);
    if (wanted_ == Wanted::Callee || wanted_ == Wanted::Type) {
      // `vec3g` is as near to `vec3` as to `vec3f`, and the template list tells them apart.
      if (!hasTemplate_) {
        considerRange(kTypeNames.start, index(kTypeNames.symbolOf(TypeName::Vec2)));
        suggester.consider(NameList("vec2f vec3f vec4f "));
        considerRange(kVectorAliases.start, kMatrixAliases.stop);
      }
      considerRange(kTypeNames.start, kTypeNames.stop);
    }
    const NameList choices = wanted_ == Wanted::AddressSpace  ? UMBER_ADDRESS_SPACE_NAMES
                             : wanted_ == Wanted::AccessMode  ? kAccessNames
                             : wanted_ == Wanted::TexelFormat ? kTexelFormatNames
                                                              : "";
    suggester.consider(choices);
    if (suggester.offer(diagnostic, span_) || wanted_ <= Wanted::Type) return;
    Text list;
    for (const Str choice : choices) list.format(list.empty() ? "the choices are '{}'" : ", '{}'", choice);
    diagnostic.addNote(span_, list.str());
  }

  // Later declarations first, which puts inner scopes before outer ones.
  void considerDeclarations(Suggester& suggester) const {
    const Tree& tree = module_.tree;
    for (u32 id = tree.decls.size(); wanted_ == Wanted::Value && id-- > 1;) {
      const Decl& decl = tree[static_cast<DeclId>(id)];
      if (decl.scope.contains(span_.start)) suggester.consider(module_.symbols.text(decl.name));
    }
    for (const GlobalId global : tree.globals.ids()) {
      const Decl& decl = module_.declOf(global);
      const bool isType = decl.kind == DeclKind::Struct || decl.kind == DeclKind::Alias;
      const bool fits =
          decl.kind == DeclKind::Function ? wanted_ == Wanted::Callee : isType != (wanted_ == Wanted::Value);
      // Nothing can refer to itself.
      if (fits && !decl.span.contains(span_.start)) suggester.consider(module_.nameOf(global));
    }
  }

  // A local of the same function that has this name, but is not in scope.
  bool explainLocalElsewhere(Diagnostic& diagnostic) const {
    for (const GlobalId global : module_.tree.globals.ids()) {
      if (!module_.declOf(global).span.contains(span_.start)) continue;
      for (const DeclId local : module_.tree[global].locals) {
        const Decl& decl = module_.tree[local];
        if (decl.name != symbol_) continue;
        const bool isEarly = span_.start < decl.scope.start;
        diagnostic.message =
            format(isEarly ? "'{}' is used before its declaration ends" : "'{}' is out of scope here",
                   abbreviate(written_));
        diagnostic.addNote(decl.nameSpan, isEarly ? "it is declared here"
                                                  : "it is declared here, in a block that has ended");
        return true;
      }
    }
    return false;
  }

  void advise(Diagnostic& diagnostic, Str advice) const {
    diagnostic.message = format("WGSL has no '{}'; {}", written_, advice);
  }

  Slice<const ExprId> arguments() const {
    return exists(call_) ? module_.tree[call_].arguments() : Slice<const ExprId>();
  }

  // An argument's text, safe to put beside an operator.
  Str operand(u32 position) const {
    const ExprId id = arguments()[position];
    const ExprKind kind = module_.tree[id].kind;
    return format(kind == ExprKind::Error || kind >= ExprKind::Binary ? "({})" : "{}", module_.textOf(id));
  }

  bool explainForeignName(Diagnostic& diagnostic) const {
    Str meant;
    if (wanted_ == Wanted::AddressSpace) {
      meant = lookUpPair("storage_buffer storage buffer storage shared workgroup push_constant immediate ",
                         written_);
    } else if (wanted_ == Wanted::AccessMode) {
      meant = lookUpPair("readonly read read_only read writeonly write write_only write rw read_write ",
                         written_);
    } else if (wanted_ == Wanted::Callee || wanted_ == Wanted::Type) {
      meant = translateType(written_);
      if (hasTemplate_ && !meant.empty()) {
        meant = {meant.data(),
                 meant.ends_with('>') ? meant.find('<') : meant.size() - (meant.size() > 4 ? 1 : 0)};
      }
      if (meant.empty() && wanted_ == Wanted::Callee) meant = translateFunction();
    }
    if (!meant.empty()) {
      advise(diagnostic, format("use '{}'", meant));
      // These take their arguments differently.
      const bool differs = meant == "textureDimensions" || meant == "textureLoad" || meant.starts_with("mat");
      if (!differs || wanted_ == Wanted::Type || arguments().size() != 1 || meant == "textureDimensions") {
        diagnostic.replaceWith(span_, meant);
      }
      return true;
    }

    const Str op = lookUpPair(kOperatorFunctions, written_);
    if (!op.empty() && wanted_ == Wanted::Callee) {
      advise(diagnostic, format("use the '{}' operator", op));
      if (arguments().size() == 2) {
        diagnostic.replaceWith(module_.tree[call_].span, format("({} {} {})", operand(0), op, operand(1)));
      }
      return true;
    }
    const Str builtin = translateAttributeWord(written_);
    if (!builtin.empty() && (written_.starts_with("gl_") || written_.starts_with("SV_"))) {
      advise(diagnostic, format(written_ == "gl_Position" || builtin == "frag_depth"
                                    ? "return it from the entry point, as '@builtin({})'"
                                    : "give the entry point a parameter with '@builtin({})'",
                                builtin));
      return true;
    }
    for (const Str entry : kAdvice) {
      const size_t tab = entry.find('\t');
      if (NameList(format("{}{}", Str(entry.data(), tab), Str("", 1)).data()).find(written_) ==
          NameList::kAbsent)
        continue;
      // Only the name of a value could be anything else that the user declared.
      if ((wanted_ == Wanted::Value) != (entry[0] == 'g' || entry[0] == 'P')) continue;
      advise(diagnostic, entry.data() + tab + 1);
      if (written_ == "mod" && arguments().size() == 2) {
        diagnostic.replaceWith(module_.tree[call_].span, format("({} - {} * floor({} / {}))", operand(0),
                                                                operand(1), operand(0), operand(1)));
      }
      return true;
    }
    return false;
  }

  Str translateFunction() const {
    const Str scalar = lookUpPair(kBitcasts, written_);
    if (scalar.empty()) return lookUpPair(kRenamedFunctions, written_);
    const u32 width = arguments().size() == 1 ? module_.types[module_.exprs[arguments()[0]].type].rows : 1;
    return width > 1 ? format("bitcast<vec{}<{}>>", width, scalar) : format("bitcast<{}>", scalar);
  }

  const Module& module_;
  Symbol symbol_;
  Str written_;
  Span span_;
  bool hasTemplate_;
  Wanted wanted_;
  ExprId call_;
};

}  // namespace

UMBER_COLD void reportUnknownName(const Module& module, ExprId name, Wanted wanted, ExprId call,
                                  Diagnostics& diagnostics) {
  NameExplainer(module, name, wanted, call).report(diagnostics);
}

}  // namespace umber
