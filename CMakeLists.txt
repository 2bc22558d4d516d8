cmake_minimum_required(VERSION 3.20)
project(umber LANGUAGES CXX)

option(UMBER_TESTS "Build the native tests and examples, which need GoogleTest and SPIRV-Tools" OFF)
option(UMBER_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(UMBER_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
option(UMBER_UNITY "Compile each folder of src as one translation unit" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Constant evaluation rounds after every operation, so no two may be fused.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
else()
  include(cmake/native.cmake)
endif()
include(cmake/stage.cmake)

# These files run for each token, node or instruction. A release optimizes them for speed, and all others for size.
set(UMBER_HOT_SOURCES
  base/hash base/vec
  lang/symbols
  syntax/lex/lexer syntax/lex/comments syntax/lex/number_literal syntax/lex/template_lists
  syntax/grammar/attributes syntax/grammar/declarations syntax/grammar/expressions syntax/grammar/statements
  syntax/grammar/tree_builder
  sema/names/resolve_names sema/names/scopes
  sema/check/access sema/check/calls sema/check/constructors sema/check/expressions sema/check/statements
  sema/check/types sema/folder
  ir/builder ir/constants
  lower/expressions lower/operators lower/places lower/statements
  spirv/instructions spirv/section spirv/types
  text/constants text/expressions text/inlining text/namer text/output text/plan text/statements text/types text/writer
  text/wrapping lower/for_text api/serve_translate
  glsl/buffers glsl/entry_point glsl/operations glsl/types glsl/write
  hlsl/entry_point hlsl/memory hlsl/operations hlsl/types hlsl/write
  msl/entry_point msl/memory msl/operations msl/types msl/write)

# Each folder of src, and the folders that it may include. A test holds the includes to this table.
umber_stage(base)
umber_stage(diag base)
umber_stage(lang diag)
umber_stage(syntax lang)
umber_stage(sema syntax)
umber_stage(specialize sema)
umber_stage(pipeline specialize)
umber_stage(ide sema)
umber_stage(lint sema)
umber_stage(format syntax)
umber_stage(minify sema)
umber_stage(ir lang)
umber_stage(lower specialize ir)
umber_stage(spirv ir)
umber_stage(text ir)
umber_stage(glsl text)
umber_stage(hlsl text)
umber_stage(msl text)
umber_stage(api format minify pipeline lower spirv glsl hlsl msl ide lint)

if(EMSCRIPTEN)
  add_subdirectory(bindings/wasm)
elseif(UMBER_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
