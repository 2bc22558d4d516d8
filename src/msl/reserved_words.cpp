#include "msl/msl_writer.h"

namespace umber::msl {
namespace {

// clang-format off
#define UMBER_WIDTHS(base) base "2", base "3", base "4"
#define UMBER_VECTORS(scalar) scalar, UMBER_WIDTHS(scalar), scalar "8", scalar "16"
#define UMBER_MATRICES(scalar) UMBER_WIDTHS(scalar "2x"), UMBER_WIDTHS(scalar "3x"), UMBER_WIDTHS(scalar "4x")
#define UMBER_FLOAT_LIMITS(type) \
  type "_DIG", type "_MANT_DIG", type "_MAX_10_EXP", type "_MAX_EXP", type "_MIN_10_EXP", type "_MIN_EXP", \
  type "_RADIX", type "_MAX", type "_MIN", type "_EPSILON", type "_DECIMAL_DIG"
#define UMBER_NUMBERS(suffix) \
  "M_E" suffix, "M_LOG2E" suffix, "M_LOG10E" suffix, "M_LN2" suffix, "M_LN10" suffix, "M_PI" suffix, \
  "M_PI_2" suffix, "M_PI_4" suffix, "M_1_PI" suffix, "M_2_PI" suffix, "M_2_SQRTPI" suffix, "M_SQRT2" suffix, \
  "M_SQRT1_2" suffix

// With `using namespace metal`, a name at module scope must differ from all of the library's, used or not.
constexpr NameList kWords = UMBER_NAMES(
    UMBER_VECTORS("bool"), UMBER_VECTORS("char"), UMBER_VECTORS("uchar"), UMBER_VECTORS("short"),
    UMBER_VECTORS("ushort"), UMBER_VECTORS("int"), UMBER_VECTORS("uint"), UMBER_VECTORS("long"),
    UMBER_VECTORS("ulong"), UMBER_VECTORS("half"), UMBER_VECTORS("float"), UMBER_VECTORS("bfloat"),
    UMBER_VECTORS("double"), UMBER_MATRICES("half"), UMBER_MATRICES("float"),
    // C++'s keywords, but for most of those that WGSL reserves too.
    "alignas", "alignof", "and", "and_eq", "asm", "auto", "bitand", "bitor", "char16_t", "char32_t", "compl",
    "not", "not_eq", "or", "or_eq", "private", "signed", "unsigned", "void", "wchar_t", "xor", "xor_eq", "main",
    "typeof", "defined",
    // Metal's keywords, namespaces and other types.
    "constant", "device", "fragment", "kernel", "object_data", "ray_data", "thread", "threadgroup",
    "threadgroup_imageblock", "vertex", "metal", "fast", "precise", "raytracing", "access", "address", "array",
    "array_ref", "atomic", "bias", "border_color", "command_buffer", "compare_func", "component",
    "compute_command", "compute_pipeline_state", "coord", "depth2d", "depth2d_array", "depth2d_ms",
    "depth2d_ms_array", "depthcube", "depthcube_array", "filter", "gradient2d", "gradient3d", "gradientcube",
    "imageblock", "int8_t", "int16_t", "int32_t", "int64_t", "interpolant", "interpolation", "intptr_t", "level",
    "lod_clamp", "mag_filter", "matrix", "max_anisotropy", "mem_flags", "memory_scope", "mesh",
    "mesh_grid_properties", "min_filter", "min_lod_clamp", "mip_filter", "nullptr_t", "numeric_limits",
    "os_log", "patch_control_point", "primitive_type", "ptrdiff_t", "r8snorm", "r8unorm", "r16snorm", "r16unorm",
    "r_address", "reduction", "render_command", "render_pipeline_state", "rg8snorm", "rg8unorm", "rg11b10f",
    "rg16snorm", "rg16unorm", "rgb9e5", "rgb10a2", "rgba8snorm", "rgba8unorm", "rgba16snorm", "rgba16unorm",
    "s_address", "sampler", "size_t", "sparse_color", "srgba8unorm", "t_address", "tensor", "texture1d",
    "texture1d_array", "texture2d", "texture2d_array", "texture2d_ms", "texture2d_ms_array", "texture3d",
    "texture_buffer", "texturecube", "texturecube_array", "thread_scope", "topology", "uint8_t", "uint16_t",
    "uint32_t", "uint64_t", "uintptr_t", "uniform", "vec", "visible_function_table", "conditional", "enable_if",
    "extent", "rank", "decay",
    // Functions.
    "abs", "absdiff", "acos", "acosh", "addsat", "all", "any", "as_type", "asin", "asinh", "atan", "atan2",
    "atanh", "ceil", "clamp", "clz", "copysign", "cos", "cosh", "cospi", "cross", "ctz", "determinant", "dfdx",
    "dfdy", "discard_fragment", "distance", "distance_squared", "divide", "dot", "exp", "exp10", "exp2",
    "extract_bits", "fabs", "faceforward", "fdim", "floor", "fma", "fmax", "fmax3", "fmedian3", "fmin", "fmin3",
    "fmod", "fract", "frexp", "fwidth", "get_num_samples", "get_sample_position", "hadd", "ilogb", "insert_bits",
    "is_function_constant_defined", "is_null_texture", "isfinite", "isinf", "isnan", "isnormal", "isordered",
    "isunordered", "ldexp", "length", "length_squared", "log", "log10", "log2", "mad24", "madhi", "madsat",
    "make_uniform", "max", "max3", "median3", "min", "min3", "mix", "modf", "mul24", "mulhi", "nextafter",
    "normalize", "popcount", "pow", "powr", "quad_all", "quad_and", "quad_any", "quad_ballot", "quad_broadcast",
    "quad_max", "quad_min", "quad_or", "quad_product", "quad_shuffle", "quad_shuffle_xor", "quad_sum",
    "quad_vote", "quad_xor", "reflect", "refract", "reverse_bits", "rhadd", "rint", "rotate", "round", "rsqrt",
    "saturate", "select", "sign", "signbit", "sin", "sincos", "sinh", "sinpi", "smoothstep", "sqrt", "step",
    "subsat", "tan", "tanh", "tanpi", "threadgroup_barrier", "transpose", "trunc",
    // Macros.
    UMBER_FLOAT_LIMITS("FLT"), UMBER_FLOAT_LIMITS("HALF"), UMBER_FLOAT_LIMITS("DBL"),
    UMBER_FLOAT_LIMITS("BFLT"), UMBER_NUMBERS(""), UMBER_NUMBERS("_F"), UMBER_NUMBERS("_H"),
    UMBER_NUMBERS("_BF"), "assert", "CHAR_BIT", "CHAR_MAX", "CHAR_MIN", "FP_ILOGB0", "FP_ILOGBNAN", "HUGE_VAL",
    "HUGE_VALF", "HUGE_VALH", "INFINITY", "INT_MAX", "INT_MIN", "LONG_MAX", "LONG_MIN", "MAXFLOAT", "MAXHALF",
    "NAN", "NULL", "SCHAR_MAX", "SCHAR_MIN", "SHRT_MAX", "SHRT_MIN", "UCHAR_MAX", "UINT_MAX", "ULONG_MAX",
    "USHRT_MAX");
// clang-format on

// Families of the library's names, and the packed structs with their padding.
constexpr NameList kPrefixes =
    UMBER_NAMES("atomic_", "memory_order", "METAL_", "pack_float_", "pack_half_", "packed_", "padding_",
                "simd_", "simdgroup_", "unpack_snorm", "unpack_unorm");

}  // namespace

const text::ReservedWords& reservedWords() {
  static const text::ReservedWords words(kWords, kPrefixes);
  return words;
}

}  // namespace umber::msl
