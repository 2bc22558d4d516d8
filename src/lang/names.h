// The words that WGSL itself defines. They are interned first, in a fixed order, so that a symbol's
// number says what it is.
#pragma once

#include "lang/attribute_names.h"
#include "lang/builtin_names.h"
#include "lang/io.h"
#include "lang/reserved_words.h"

namespace umber {

// An interned word.
enum class Symbol : u32 { None };

// clang-format off
#define UMBER_KEYWORDS(X) \
  X(Alias, "alias") X(Break, "break") X(Case, "case") X(Const, "const") X(ConstAssert, "const_assert") \
  X(Continue, "continue") X(Continuing, "continuing") X(Default, "default") X(Diagnostic, "diagnostic") \
  X(Discard, "discard") X(Else, "else") X(Enable, "enable") X(False, "false") X(Fn, "fn") X(For, "for") \
  X(If, "if") X(Let, "let") X(Loop, "loop") X(Override, "override") X(Requires, "requires") \
  X(Return, "return") X(Struct, "struct") X(Switch, "switch") X(True, "true") X(Var, "var") \
  X(While, "while")

// Every predeclared type and type generator, but for the aliases below. type_forms.h reads the last column.
#define UMBER_TYPE_NAMES(X) \
  X(Bool, "bool", simple(kBool)) X(I32, "i32", simple(kI32)) X(U32, "u32", simple(kU32)) \
  X(F32, "f32", simple(kF32)) X(F16, "f16", simple(kF16)) \
  X(Sampler, "sampler", simple(TypeId::Sampler)) \
  X(SamplerComparison, "sampler_comparison", simple(TypeId::ComparisonSampler)) \
  X(Vec2, "vec2", lanes(1, 2)) X(Vec3, "vec3", lanes(1, 3)) X(Vec4, "vec4", lanes(1, 4)) \
  X(Mat2x2, "mat2x2", lanes(2, 2)) X(Mat2x3, "mat2x3", lanes(2, 3)) X(Mat2x4, "mat2x4", lanes(2, 4)) \
  X(Mat3x2, "mat3x2", lanes(3, 2)) X(Mat3x3, "mat3x3", lanes(3, 3)) X(Mat3x4, "mat3x4", lanes(3, 4)) \
  X(Mat4x2, "mat4x2", lanes(4, 2)) X(Mat4x3, "mat4x3", lanes(4, 3)) X(Mat4x4, "mat4x4", lanes(4, 4)) \
  X(Array, "array", {Array}) X(Atomic, "atomic", {Atomic}) X(Ptr, "ptr", {Pointer}) \
  X(Buffer, "buffer", {Buffer}) \
  X(Texture1d, "texture_1d", texture(Kind::Sampled, D1)) \
  X(Texture2d, "texture_2d", texture(Kind::Sampled, D2)) \
  X(Texture2dArray, "texture_2d_array", texture(Kind::Sampled, D2Array)) \
  X(Texture3d, "texture_3d", texture(Kind::Sampled, D3)) \
  X(TextureCube, "texture_cube", texture(Kind::Sampled, Cube)) \
  X(TextureCubeArray, "texture_cube_array", texture(Kind::Sampled, CubeArray)) \
  X(TextureMultisampled2d, "texture_multisampled_2d", texture(Kind::Multisampled, D2)) \
  X(TextureStorage1d, "texture_storage_1d", texture(Kind::Storage, D1)) \
  X(TextureStorage2d, "texture_storage_2d", texture(Kind::Storage, D2)) \
  X(TextureStorage2dArray, "texture_storage_2d_array", texture(Kind::Storage, D2Array)) \
  X(TextureStorage3d, "texture_storage_3d", texture(Kind::Storage, D3)) \
  X(TextureDepth2d, "texture_depth_2d", texture(Kind::Depth, D2)) \
  X(TextureDepth2dArray, "texture_depth_2d_array", texture(Kind::Depth, D2Array)) \
  X(TextureDepthCube, "texture_depth_cube", texture(Kind::Depth, Cube)) \
  X(TextureDepthCubeArray, "texture_depth_cube_array", texture(Kind::Depth, CubeArray)) \
  X(TextureDepthMultisampled2d, "texture_depth_multisampled_2d", texture(Kind::DepthMultisampled, D2)) \
  X(TextureExternal, "texture_external", texture(Kind::External, D2))

#define UMBER_VECTOR_ALIASES \
  "vec2i", "vec3i", "vec4i", "vec2u", "vec3u", "vec4u", "vec2f", "vec3f", "vec4f", "vec2h", "vec3h", \
  "vec4h"
#define UMBER_MATRIX_ALIASES \
  "mat2x2f", "mat2x3f", "mat2x4f", "mat3x2f", "mat3x3f", "mat3x4f", "mat4x2f", "mat4x3f", "mat4x4f", \
  "mat2x2h", "mat2x3h", "mat2x4h", "mat3x2h", "mat3x3h", "mat3x4h", "mat4x2h", "mat4x3h", "mat4x4h"
// clang-format on

enum class Keyword : u8 { UMBER_KEYWORDS(UMBER_ENUMERATOR) };
enum class TypeName : u8 { UMBER_TYPE_NAMES(UMBER_ENUMERATOR) };

// A run of consecutive symbols whose positions are the values of `Enum`.
template <class Enum>
struct SymbolRange {
  u32 start;
  u32 stop;

  consteval SymbolRange(u32 first, std::initializer_list<const char*> names)
      : start(first), stop(first + static_cast<u32>(names.size())) {}
  constexpr bool has(Symbol symbol) const { return index(symbol) - start < stop - start; }
  constexpr Enum valueOf(Symbol symbol) const { return static_cast<Enum>(index(symbol) - start); }
  constexpr Symbol symbolOf(Enum value) const { return static_cast<Symbol>(start + index(value)); }
};

// In the order of the list in symbols.cpp.
inline constexpr SymbolRange<Keyword> kKeywords{1, {UMBER_KEYWORDS(UMBER_SPELLING)}};
inline constexpr Symbol kUnderscore{kKeywords.stop};
inline constexpr SymbolRange<u32> kReservedWords{index(kUnderscore) + 1, {UMBER_RESERVED_WORDS}};
inline constexpr SymbolRange<TypeName> kTypeNames{kReservedWords.stop, {UMBER_TYPE_NAMES(UMBER_SPELLING)}};
inline constexpr SymbolRange<u32> kVectorAliases{kTypeNames.stop, {UMBER_VECTOR_ALIASES}};
inline constexpr SymbolRange<u32> kMatrixAliases{kVectorAliases.stop, {UMBER_MATRIX_ALIASES}};
inline constexpr SymbolRange<AddressSpace> kAddressSpaces{kMatrixAliases.stop, {UMBER_ADDRESS_SPACE_NAMES}};
inline constexpr SymbolRange<Access> kAccessModes{kAddressSpaces.stop, {UMBER_ACCESS_NAMES}};
inline constexpr SymbolRange<TexelFormat> kTexelFormats{kAccessModes.stop,
                                                        {UMBER_TEXEL_FORMATS(UMBER_SPELLING)}};
inline constexpr SymbolRange<Builtin> kBuiltinFunctions{kTexelFormats.stop,
                                                        {UMBER_BUILTIN_FUNCTIONS(UMBER_SPELLING)}};
inline constexpr u32 kFirstUserSymbol = kBuiltinFunctions.stop;
// These mean something only in an attribute, and are anyone's elsewhere. #context-dependent-names
inline constexpr SymbolRange<u32> kAttributeSymbols{kFirstUserSymbol, {UMBER_ATTRIBUTES(UMBER_SPELLING)}};
inline constexpr SymbolRange<u32> kBuiltinValueSymbols{kAttributeSymbols.stop,
                                                       {UMBER_BUILTIN_VALUES(UMBER_SPELLING)}};

// A type, an enumerant or a built-in function, which a declaration may hide.
constexpr bool isPredeclared(Symbol name) {
  return index(name) >= kTypeNames.start && index(name) < kFirstUserSymbol;
}

}  // namespace umber
