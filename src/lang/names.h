// The words that WGSL itself defines. They are interned first, in a fixed order, so that a symbol's
// number says what it is.
#pragma once

#include "lang/builtin_names.h"
#include "lang/enums.h"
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

// Every predeclared type and type generator, but for the aliases below. #predeclared-types
#define UMBER_TYPE_NAMES(X) \
  X(Bool, "bool") X(I32, "i32") X(U32, "u32") X(F32, "f32") X(F16, "f16") \
  X(Sampler, "sampler") X(SamplerComparison, "sampler_comparison") \
  X(Vec2, "vec2") X(Vec3, "vec3") X(Vec4, "vec4") \
  X(Mat2x2, "mat2x2") X(Mat2x3, "mat2x3") X(Mat2x4, "mat2x4") \
  X(Mat3x2, "mat3x2") X(Mat3x3, "mat3x3") X(Mat3x4, "mat3x4") \
  X(Mat4x2, "mat4x2") X(Mat4x3, "mat4x3") X(Mat4x4, "mat4x4") \
  X(Array, "array") X(Atomic, "atomic") X(Ptr, "ptr") X(Buffer, "buffer") \
  X(Texture1d, "texture_1d") X(Texture2d, "texture_2d") X(Texture2dArray, "texture_2d_array") \
  X(Texture3d, "texture_3d") X(TextureCube, "texture_cube") X(TextureCubeArray, "texture_cube_array") \
  X(TextureMultisampled2d, "texture_multisampled_2d") \
  X(TextureStorage1d, "texture_storage_1d") X(TextureStorage2d, "texture_storage_2d") \
  X(TextureStorage2dArray, "texture_storage_2d_array") X(TextureStorage3d, "texture_storage_3d") \
  X(TextureDepth2d, "texture_depth_2d") X(TextureDepth2dArray, "texture_depth_2d_array") \
  X(TextureDepthCube, "texture_depth_cube") X(TextureDepthCubeArray, "texture_depth_cube_array") \
  X(TextureDepthMultisampled2d, "texture_depth_multisampled_2d") X(TextureExternal, "texture_external")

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
inline constexpr SymbolRange<u32> kReservedWords{kKeywords.stop, {UMBER_RESERVED_WORDS}};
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

}  // namespace umber
