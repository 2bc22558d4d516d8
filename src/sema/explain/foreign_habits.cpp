#include "sema/explain/foreign_habits.h"

#include "sema/explain/adaptation.h"
#include "syntax/foreign_names.h"

namespace umber {
namespace {

// Functions of GLSL, HLSL and early WGSL, each before the built-in that does the same.
constexpr NameMap kRenamedFunctions = UMBER_NAME_MAP(
    {"lerp", "mix"}, {"frac", "fract"}, {"rsqrt", "inverseSqrt"}, {"inversesqrt", "inverseSqrt"},
    {"smoothStep", "smoothstep"}, {"mad", "fma"}, {"dFdx", "dpdx"}, {"dFdy", "dpdy"},
    {"dFdxFine", "dpdxFine"}, {"dFdyFine", "dpdyFine"}, {"dFdxCoarse", "dpdxCoarse"},
    {"dFdyCoarse", "dpdyCoarse"}, {"ddx", "dpdx"}, {"ddy", "dpdy"}, {"ddx_fine", "dpdxFine"},
    {"ddy_fine", "dpdyFine"}, {"ddx_coarse", "dpdxCoarse"}, {"ddy_coarse", "dpdyCoarse"},
    {"roundEven", "round"}, {"fabs", "abs"}, {"fmin", "min"}, {"fmax", "max"}, {"ln", "log"},
    {"bitCount", "countOneBits"}, {"countbits", "countOneBits"}, {"bitfieldReverse", "reverseBits"},
    {"bitfieldExtract", "extractBits"}, {"bitfieldInsert", "insertBits"}, {"findLSB", "firstTrailingBit"},
    {"findMSB", "firstLeadingBit"}, {"firstbitlow", "firstTrailingBit"}, {"firstbithigh", "firstLeadingBit"},
    {"packUnorm4x8", "pack4x8unorm"}, {"packSnorm4x8", "pack4x8snorm"}, {"packUnorm2x16", "pack2x16unorm"},
    {"packSnorm2x16", "pack2x16snorm"}, {"packHalf2x16", "pack2x16float"},
    {"unpackUnorm4x8", "unpack4x8unorm"}, {"unpackSnorm4x8", "unpack4x8snorm"},
    {"unpackUnorm2x16", "unpack2x16unorm"}, {"unpackSnorm2x16", "unpack2x16snorm"},
    {"unpackHalf2x16", "unpack2x16float"}, {"barrier", "workgroupBarrier"},
    {"memoryBarrierShared", "workgroupBarrier"}, {"GroupMemoryBarrierWithGroupSync", "workgroupBarrier"},
    {"memoryBarrierBuffer", "storageBarrier"}, {"textureSampleLod", "textureSampleLevel"},
    {"texelFetch", "textureLoad"}, {"imageLoad", "textureLoad"}, {"imageStore", "textureStore"},
    {"textureSize", "textureDimensions"}, {"imageSize", "textureDimensions"});
// The same for those that are a bitcast, with the component type.
constexpr NameMap kBitcasts =
    UMBER_NAME_MAP({"floatBitsToInt", "i32"}, {"floatBitsToUint", "u32"}, {"intBitsToFloat", "f32"},
                   {"uintBitsToFloat", "f32"}, {"asint", "i32"}, {"asuint", "u32"}, {"asfloat", "f32"});
// The same for those that are an operator.
constexpr NameMap kOperatorFunctions =
    UMBER_NAME_MAP({"fmod", "%"}, {"mul", "*"}, {"lessThan", "<"}, {"lessThanEqual", "<="},
                   {"greaterThan", ">"}, {"greaterThanEqual", ">="}, {"equal", "=="}, {"notEqual", "!="});

// Of all those, the ones whose translation does not do quite the same, and the ones that a shader may well
// have meant to declare itself.
constexpr NameList kDoubtfulNames =
    UMBER_NAMES("memoryBarrierShared", "memoryBarrierBuffer", "mul", "ln", "mad", "equal", "fmod", "buffer");

constexpr NameMap kRenamedAddressSpaces =
    UMBER_NAME_MAP({"storage_buffer", "storage"}, {"buffer", "storage"}, {"shared", "workgroup"},
                   {"push_constant", "immediate"});
constexpr NameMap kRenamedAccessModes =
    UMBER_NAME_MAP({"readonly", "read"}, {"read_only", "read"}, {"writeonly", "write"},
                   {"write_only", "write"}, {"rw", "read_write"});

// Number types of other sizes, each before the nearest that WGSL has.
constexpr NameMap kWideTypes =
    UMBER_NAME_MAP({"u64", "u32"}, {"i64", "i32"}, {"f64", "f32"}, {"double", "f32"}, {"usize", "u32"},
                   {"uint64_t", "u32"}, {"int64_t", "i32"});
constexpr NameMap kNarrowTypes = UMBER_NAME_MAP({"u8", "u32"}, {"u16", "u32"}, {"i8", "i32"}, {"i16", "i32"});

struct Advice {
  NameList names;
  const char* text;
};

// For names with no plain translation.
constexpr Advice kAdviceOnFunctionsAndTypes[] = {
    {UMBER_NAMES("mod"), "'%' differs for negative operands, so GLSL's mod(x, y) is 'x - y * floor(x / y)'"},
    {UMBER_NAMES("texture", "texture2D", "texture3D", "textureCube", "tex2D", "texCUBE"),
     "use 'textureSample(t, s, coords)', which takes a texture and a sampler"},
    {UMBER_NAMES("textureLod", "texture2DLod", "tex2Dlod"), "use 'textureSampleLevel(t, s, coords, level)'"},
    {UMBER_NAMES("textureGrad", "tex2Dgrad"), "use 'textureSampleGrad(t, s, coords, ddx, ddy)'"},
    {UMBER_NAMES("isNan", "isInf", "isFinite", "isNormal", "isnan", "isinf", "isfinite"),
     "a GPU may assume that no value is NaN or infinite, so guard the inputs, or test the bits from "
     "'bitcast<u32>(x)'"},
    {UMBER_NAMES("inverse"), "pass the inverse matrix in a uniform buffer, or write a function for it"},
    {UMBER_NAMES("ignore"), "discard a value with '_ = value'"},
    {UMBER_NAMES("clip"), "write 'if x < 0 { discard; }'"},
    {UMBER_NAMES("rcp"), "write '1 / x'"},
    {UMBER_NAMES("log10"), "write 'log(x) / log(10.0)'"},
    {UMBER_NAMES("sincos"), "call 'sin' and 'cos'"},
    {UMBER_NAMES("not"), "use the '!' operator"},
    {UMBER_NAMES("atomicCompSwap", "InterlockedCompareExchange"), "use 'atomicCompareExchangeWeak'"},
    {UMBER_NAMES("InterlockedAdd"), "use 'atomicAdd(&value, amount)'"},
    {UMBER_NAMES("StructuredBuffer", "RWStructuredBuffer"),
     "declare 'var<storage, read_write> name: array<T>'"},
    {UMBER_NAMES("RWTexture2D", "image2D"), "use 'texture_storage_2d<format, write>'"},
    {UMBER_NAMES("in", "out"), "inputs are an entry point's parameters, and outputs are what it returns"},
};
constexpr Advice kAdviceOnValues[] = {
    {UMBER_NAMES("gl_FragColor", "gl_FragData"),
     "return the color from the entry point, as '-> @location(0) vec4f'"},
    {UMBER_NAMES("iTime", "iResolution", "iMouse"), "pass it in a 'var<uniform>'"},
};

class HabitExplainer {
 public:
  HabitExplainer(const Module& module, const UnknownName& name, Diagnostic& diagnostic)
      : module_(module),
        diagnostic_(diagnostic),
        span_(name.span),
        written_(name.text),
        hasTemplate_(module.tree[name.id].argumentCount != 0),
        call_(name.call),
        arguments_(module.tree[name.call].arguments()) {}

  bool explain(Wanted wanted) {
    const Str meant = translate(wanted);
    if (!meant.empty()) {
      advise("use '{}'", meant);
      // One argument makes a diagonal matrix in GLSL, or resizes one, and does neither in WGSL.
      const bool isUnsure = meant.starts_with("mat") ? arguments_.size() == 1
                                                     : meant.starts_with("bitcast") && !hasSoundArguments(1);
      if (!isUnsure) diagnostic_.replaceWith(span_, meant).safe(isExact());
      return true;
    }
    const Str op = kOperatorFunctions[written_];
    if (!op.empty() && wanted == Wanted::Callee) {
      advise("use the '{}' operator", op);
      if (hasSoundArguments(2)) rewriteCall(format("({} {} {})", operand(0), op, operand(1))).safe(isExact());
      return true;
    }
    const Str builtin = translateAttributeWord(written_);
    if (!builtin.empty() && (written_.starts_with("gl_") || written_.starts_with("SV_"))) {
      const bool isOutput = written_ == "gl_Position" || builtin == "frag_depth";
      advise(isOutput ? "return it from the entry point, as '@builtin({})'"
                      : "give the entry point a parameter with '@builtin({})'",
             builtin);
      return true;
    }
    if (!adviseFrom(wanted == Wanted::Value ? Slice(kAdviceOnValues) : Slice(kAdviceOnFunctionsAndTypes))) {
      return false;
    }
    if (written_ == "ignore" && arguments_.size() == 1) diagnostic_.fix("use '_ ='", span_, "_ = ").safe();
    if (written_ == "mod" && hasSoundArguments(2) && !callsFunction()) {
      rewriteCall(format("({} - {} * floor({} / {}))", operand(0), operand(1), operand(0), operand(1)));
    }
    return true;
  }

 private:
  Str translate(Wanted wanted) const {
    if (wanted == Wanted::AddressSpace) return kRenamedAddressSpaces[written_];
    if (wanted == Wanted::AccessMode) return kRenamedAccessModes[written_];
    if (wanted != Wanted::Callee && wanted != Wanted::Type) return {};
    const Str type = translateType(written_);
    if (hasTemplate_ && !type.empty()) {
      // The generator alone: `mat4<f32>` is `mat4x4<f32>`.
      return {type.data(), type.ends_with('>') ? type.find('<') : type.size() - (type.size() > 4 ? 1 : 0)};
    }
    if (!type.empty() || wanted == Wanted::Type) return type;
    const Str scalar = kBitcasts[written_];
    if (scalar.empty()) return kRenamedFunctions[written_];
    const u32 width = arguments_.size() == 1 ? module_.types[module_.exprs[arguments_[0]].type].rows : 1;
    return width > 1 ? format("bitcast<vec{}<{}>>", width, scalar) : format("bitcast<{}>", scalar);
  }

  bool isExact() const {
    return !kDoubtfulNames.has(written_) && (translateType(written_).empty() || translatesExactly(written_));
  }

  UMBER_NOINLINE void advise(const char* pattern, Str detail = {}) {
    diagnostic_.message = format("WGSL has no '{}'; {}", written_, format(pattern, detail));
  }

  bool adviseFrom(Slice<const Advice> table) {
    for (const Advice& advice : table) {
      if (!advice.names.has(written_)) continue;
      advise(advice.text);
      return true;
    }
    return false;
  }

  // A broken argument has a fix of its own, which a rewritten call would overlap.
  bool hasSoundArguments(u32 count) const {
    for (const ExprId argument : arguments_) {
      if (module_.exprs[argument].type == TypeId::Error) return false;
    }
    return arguments_.size() == count;
  }

  // Such an argument cannot be written twice, because it may have effects.
  bool callsFunction() const {
    for (const ExprId part : module_.tree.subtree(call_)) {
      if (module_.exprs[part].category == Category::Function) return true;
    }
    return false;
  }

  // An argument's text, safe to put beside an operator.
  Phrase operand(u32 position) const {
    const ExprId id = arguments_[position];
    return format(isPrimary(module_, id) ? "{}" : "({})", module_.textOf(id));
  }

  Diagnostic& rewriteCall(Str text) { return diagnostic_.replaceWith(module_.tree[call_].span, text); }

  const Module& module_;
  Diagnostic& diagnostic_;
  Span span_;
  Str written_;
  bool hasTemplate_;
  ExprId call_;
  Slice<const ExprId> arguments_;
};

}  // namespace

bool explainForeignName(const Module& module, const UnknownName& name, Diagnostic& diagnostic) {
  return HabitExplainer(module, name, diagnostic).explain(name.wanted);
}

bool explainSizedType(const UnknownName& name, Diagnostic& diagnostic) {
  const Str written = name.text;
  const bool isWide = !kWideTypes[written].empty();
  const Str nearest = isWide ? kWideTypes[written] : kNarrowTypes[written];
  if (nearest.empty() || (name.wanted != Wanted::Type && name.wanted != Wanted::Callee)) return false;
  const char* const range = !isWide            ? "takes 4 bytes"
                            : nearest == "u32" ? "holds at most 4294967295"
                            : nearest == "i32" ? "holds -2147483648 to 2147483647"
                                               : "keeps about 7 digits";
  diagnostic.message =
      format(isWide ? "WGSL has no 64-bit types such as '{}', though native wgpu does; '{}' {}"
                    : "WGSL has no '{}'; '{}' {}, so pack smaller numbers into one to match a buffer",
             written, nearest, range);
  diagnostic.fix(format("use '{}', which {}", nearest, range), name.span, nearest);
  return true;
}

}  // namespace umber
