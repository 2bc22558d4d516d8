// Reads the notation of the built-in table while the compiler is being compiled.
//
//   (name: type, name?: type) -> type    `?` marks a last parameter that can be left out.
//   S                                    One component type, the same throughout the signature.
//   T                                    S or vecN<S>, the same throughout.
//   vecN, vecC, matCxR, matKxR, ...      N, C, R and K are each 2, 3 or 4, the same throughout.
//   a|b                                  Either, whatever the other parameters are.
//   X                                    The template argument, or what the pointer points to.
#pragma once

#include "lang/signature.h"

namespace umber {

class SignatureParser {
 public:
  consteval SignatureParser(const char* notation, Signature& signature) : at_(notation), out_(signature) {}

  consteval void parse() {
    expect("(");
    while (!eat(")")) {
      if (out_.parameterCount != 0) expect(", ");
      const Role named = parseName();
      if (!eat("?")) out_.requiredCount++;
      expect(": ");
      const Pattern pattern = parseType();
      out_.roles[out_.parameterCount] = isPointer(pattern.form)   ? Role::Pointer
                                        : isTexture(pattern.form) ? Role::Texture
                                                                  : named;
      out_.parameters[out_.parameterCount++] = pattern;
    }
    if (eat(" -> ")) out_.result = parseType();
    if (*at_ != '\0') malformedSignature();
    out_.plainShapes = plainShapes();
  }

 private:
  template <class T>
  struct Spelled {
    const char* text;
    T value;
  };

  consteval u8 plainShapes() const {
    const auto isPlain = [](Pattern pattern) {
      return pattern.form == Form::Lanes && pattern.columns == Extent::One &&
             EnumSet(Extent::One, Extent::Width, Extent::N).has(pattern.rows);
    };
    if (!isPlain(out_.result) || out_.parameterCount == 0 || out_.parameterCount > kMostPlainParameters)
      return 0;
    u32 always = 0;
    u32 together = 0;
    for (u32 i = 0; i < out_.parameterCount; i++) {
      const Pattern pattern = out_.parameters[i];
      if (!isPlain(pattern) || !pattern.scalars.empty()) return 0;
      if (pattern.rows == Extent::N) always |= 1U << i;
      if (pattern.rows == Extent::Width) together |= 1U << i;
    }
    if (always != 0 && together != 0) malformedSignature();
    return static_cast<u8>(1U << always | 1U << (always | together));
  }

  // Never defined, so that reaching it stops the build.
  static void malformedSignature();

  consteval bool eat(const char* text) {
    u32 length = 0;
    for (; text[length] != '\0'; length++) {
      if (at_[length] != text[length]) return false;
    }
    at_ += length;
    return true;
  }

  consteval void expect(const char* text) {
    if (!eat(text)) malformedSignature();
  }

  template <class T, size_t N>
  consteval T choose(const Spelled<T> (&choices)[N], T otherwise) {
    for (const Spelled<T>& choice : choices) {
      if (eat(choice.text)) return choice.value;
    }
    return otherwise;
  }

  consteval Role parseName() {
    using enum Role;
    const Role role = choose<Role>({{"coords", Coords},
                                    {"array_index", ArrayIndex},
                                    {"level", Level},
                                    {"sample_index", SampleIndex},
                                    {"bias", Bias},
                                    {"depth_ref", DepthRef},
                                    {"ddx", Ddx},
                                    {"ddy", Ddy},
                                    {"component", Component},
                                    {"value", Texel},
                                    {"id", InvocationId},
                                    {"delta", UniformDelta},
                                    {"mask", UniformDelta},
                                    {"offset", out_.textures != 0 ? Offset : Value},
                                    {"s", out_.textures != 0 ? Sampler : Value}},
                                   Value);
    while (*at_ != ':' && *at_ != '?') at_++;
    return role;
  }

  consteval Pattern parseType() {
    using enum Form;
    const Form form = choose<Form>({{"sampler_comparison", ComparisonSampler},
                                    {"sampler", Sampler},
                                    {"ptr<storage|workgroup, atomic<S>, read_write>", AtomicPointer},
                                    {"ptr<storage, atomic<vec2<u32>>, read_write>", WideAtomicPointer},
                                    {"ptr<workgroup, atomic<S>>", WorkgroupAtomicPointer},
                                    {"ptr<workgroup, X>", WorkgroupPointer},
                                    {"ptr<AS, array<E>, AM>", ArrayPointer},
                                    {"ptr<AS, buffer, AM>", BufferPointer},
                                    {"ptr<AS, X, AM>", View},
                                    {"__frexp_result<T>", FrexpResult},
                                    {"__modf_result<T>", ModfResult},
                                    {"__atomic_compare_exchange_result<S>", ExchangeResult},
                                    {"X", isPointer(out_.parameters[0].form) ? Pointee : TemplateArgument},
                                    {"texture_", Texture}},
                                   Lanes);
    if (form == Texture) return parseTextures();
    return form == Lanes ? parseLanes() : Pattern{form};
  }

  consteval Pattern parseLanes() {
    Pattern pattern{Form::Lanes};
    if (eat("T")) {
      pattern.rows = Extent::Width;
      return pattern;
    }
    const bool isMatrix = eat("mat");
    if (isMatrix) {
      pattern.columns = parseExtent();
      expect("x");
    }
    const bool hasRows = isMatrix || eat("vec");
    if (hasRows) {
      pattern.rows = parseExtent();
      expect("<");
    }
    pattern.scalars = parseScalars();
    if (hasRows) expect(">");
    return pattern;
  }

  consteval Extent parseExtent() {
    using enum Extent;
    return choose<Extent>({{"2", Two}, {"3", Three}, {"4", Four}, {"N", N}, {"C", C}, {"R", R}, {"K", K}},
                          One);
  }

  consteval ScalarSet parseScalars() {
    using enum Scalar;
    ScalarSet scalars;
    if (eat("S")) return scalars;
    do {
      scalars.add(choose<ScalarSet>(
          {{"f32", F32}, {"i32", I32}, {"u32", U32}, {"bool", Bool}, {"abstract-int", AbstractInt}}, {}));
    } while (eat("|"));
    return scalars;
  }

  consteval Pattern parseTextures() {
    using enum TextureKind;
    using enum TextureShape;
    Pattern pattern{Form::Texture};
    do {
      const TextureKind kind = choose<TextureKind>({{"depth_multisampled_", DepthMultisampled},
                                                    {"depth_", Depth},
                                                    {"multisampled_", Multisampled},
                                                    {"storage_", Storage},
                                                    {"external", External}},
                                                   Sampled);
      const TextureShape shape = choose<TextureShape>({{"1d", D1},
                                                       {"2d_array", D2Array},
                                                       {"3d", D3},
                                                       {"cube_array", CubeArray},
                                                       {"cube", Cube},
                                                       {"2d", D2}},
                                                      D2);
      out_.textures |= textureBit(kind, shape);
      if (eat("<F, read|read_write>")) {
        pattern.form = Form::ReadableTexture;
      } else if (eat("<F, write|read_write>")) {
        pattern.form = Form::WritableTexture;
      } else if (!eat("<F, AM>") && eat("<")) {
        pattern.scalars = parseScalars();
        expect(">");
      }
    } while (eat("|texture_"));
    return pattern;
  }

  const char* at_;
  Signature& out_;
};

struct Notation {
  const char* text;
  ScalarSet allowed;  // What S can be.

  consteval Signature compile() const {
    Signature signature{.scalars = allowed};
    SignatureParser(text, signature).parse();
    return signature;
  }
};

}  // namespace umber
