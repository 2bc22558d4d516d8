// What each browser refuses of valid WGSL. `npm run browsers` measures these again, and says which have
// changed.
#pragma once

#include "lint/lint.h"

namespace umber::lint {

// A construct that needs no extension, or is only a part of one, and that some browser refuses.
enum class Gap : u8 {
  Normalized16BitStorage,  // A storage texture of 16-bit normalized channels.
  ExternalTexture,
  SharedPointerParameter,  // A parameter that points outside `function` and `private`.
  ResizingBitcast,         // Between f16 and a 32-bit type.
  HalfFrexp,
  HexadecimalHalf,
  ConstantCall,  // Of one of the built-ins that constructs.cpp lists, where a constant is needed.
  ConstantLet,   // A `let` of a constant is held to a constant's rules, as a divisor, a shift or an index.
  EndWithoutReturn,  // A function with a result ends in a statement other than `return`.
  StatementFilter,   // `@diagnostic` on a statement.
  AssertionStartsWithParenthesis,
  DoubleMinus,  // As in `a--b`.
};

// The most that is accepted.
enum class Limit : u8 {
  StatementDepth,  // A block, a statement, a `case` and an `else if` each add one.
  BraceDepth,
  BracketDepth,     // Of brackets of every kind together.
  PrefixDepth,      // The same, with the prefix operators in a row.
  ExpressionDepth,  // Operations on the way from an expression to an operand.
  ValueBytes,       // Of a value that is loaded, built, or held in a `function` or `private` variable.
};
inline constexpr u32 kLimitCount = index(Limit::ValueBytes) + 1;
inline constexpr u32 kNoLimit = ~0U;

struct BrowserFacts {
  const char* name;
  ExtensionSet lacks;
  // A `requires` of one of these is refused, though much or all of what it brings is accepted.
  ExtensionSet cannotRequire;
  EnumSet<Gap> gaps;
  u32 limits[kLimitCount];
};

// In the order of Browser.
inline constexpr BrowserFacts kBrowserFacts[] = {
    // Measured on 2026-12-26, with Debian's Chromium on Linux. Its device features depend on the GPU alone.
    {.name = "Chrome 156",
     .lacks = Extension::FragmentDepth,
     .limits = {127, kNoLimit, 127, 127, 512, 65'536}},
    // Measured on 2026-12-26, on Linux and lavapipe.
    {.name = "Firefox 157",
     .lacks = {Extension::ClipDistances, Extension::Subgroups, Extension::SubgroupSizeControl,
               Extension::PrimitiveIndex, Extension::AtomicVec2uMinMax,
               Extension::UniformBufferStandardLayout, Extension::SubgroupId, Extension::LinearIndexing,
               Extension::ImmediateAddressSpace, Extension::FragmentDepth, Extension::BufferView,
               Extension::SwizzleAssignment},
     .cannotRequire = {Extension::UnrestrictedPointerParameters, Extension::SubgroupUniformity,
                       Extension::TextureAndSamplerLet, Extension::TextureFormatsTier1},
     .gaps = {Gap::Normalized16BitStorage, Gap::ExternalTexture, Gap::SharedPointerParameter,
              Gap::ResizingBitcast, Gap::HalfFrexp, Gap::HexadecimalHalf, Gap::ConstantCall, Gap::ConstantLet,
              Gap::EndWithoutReturn, Gap::StatementFilter, Gap::AssertionStartsWithParenthesis,
              Gap::DoubleMinus},
     .limits = {kNoLimit, 127, 198, kNoLimit, kNoLimit, kNoLimit}},
    // Not measured. These are the device features that MDN's browser-compat-data 8.1.9, of 2026-11-12, marks
    // as
    // unsupported in this release.
    {.name = "Safari 27.2",
     .lacks = {Extension::ClipDistances, Extension::DualSourceBlending, Extension::Subgroups,
               Extension::SubgroupSizeControl, Extension::PrimitiveIndex},
     .limits = {kNoLimit, kNoLimit, kNoLimit, kNoLimit, kNoLimit, kNoLimit}},
};

}  // namespace umber::lint
