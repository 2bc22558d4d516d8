# Every flag of the WebAssembly build. `Release` is what ships; `Quick` behaves alike and builds much sooner.
set(CMAKE_CXX_FLAGS_RELEASE "")
set(CMAKE_EXE_LINKER_FLAGS_RELEASE "")

if(CMAKE_BUILD_TYPE STREQUAL "Release")
  # Linking without -flto still optimizes across all of Umber, and spares a rebuild of the system libraries.
  add_compile_options(-Oz -flto -DNDEBUG)
  # Engines unroll loops themselves.
  set(UMBER_HOT_OPTIONS -O2 -fno-unroll-loops -fno-vectorize -fno-slp-vectorize)
  set(passes
    # Gzip packs runs of zeros better than a data segment for each piece between them does.
    --skip-pass=memory-packing
    --flexible-inline-max-function-size=0
    # Folds small additions into the offsets of loads and stores. Only an overflowing stack gets that low.
    --low-memory-unused --optimize-added-constants-propagate
    # Further rounds find a little more.
    -O3 -O3 --code-folding --vacuum --coalesce-locals --reorder-locals
    # Alignment is only a hint, and gzip packs one value better than five.
    --dealign)
  list(JOIN passes "," passes)
  add_link_options(-O3
    # Both keep more values alive than engines have registers for.
    -Wl,-mllvm,-enable-pre=false -Wl,-mllvm,-enable-load-pre=false
    # The loops are short, and those that gain from vectors are written with them.
    -Wl,-mllvm,-force-vector-width=1 -Wl,-mllvm,-force-vector-interleave=1)
  # Engines compile a function at its first call, so cold code must not be merged into hot code.
  set(UMBER_USUAL_LINK_OPTIONS -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100,${passes})
  # For the binary that must start soonest. The linker inlines only functions with one caller, for which its
  # bonus is 15000, so it copies no code. UMBER_COLD keeps apart what a shader seldom needs.
  set(UMBER_LEAN_LINK_OPTIONS ${UMBER_USUAL_LINK_OPTIONS} -Wl,-mllvm,-inline-threshold=-5000)
  # For the text targets, where a start that comes later is the price of fewer calls. One threshold for every file
  # spends the bytes better than those of -O2 and -Oz do.
  set(UMBER_FAST_LINK_OPTIONS -sBINARYEN_EXTRA_PASSES=${passes} -Wl,-mllvm,-inline-threshold=75)
else()
  add_compile_options(-O1)
  add_compile_definitions(UMBER_CHECKED)
  add_link_options(-O1 --profiling-funcs)
endif()

# Sorts the functions of a linked binary so that it is about 1% smaller gzipped.
function(umber_order_functions binary)
  execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(script "${PROJECT_SOURCE_DIR}/scripts/order-functions.js")
  set_property(TARGET ${binary} APPEND PROPERTY
    LINK_DEPENDS "${script}" "${PROJECT_SOURCE_DIR}/scripts/lib/function-order.js")
  add_custom_command(TARGET ${binary} POST_BUILD VERBATIM
    COMMAND node "${script}" "${binaryen}/bin/wasm-opt" "${PROJECT_BINARY_DIR}/${binary}.wasm")
endfunction()

# For bulk memory, see bindings/wasm/memory.cpp.
add_compile_options(-msimd128 -mno-bulk-memory-opt -mno-bulk-memory -mnontrapping-fptoint)

add_link_options(
  -Wno-version-check # The pinned Binaryen is two releases older than this Emscripten expects.
  --no-entry
  -lembind -fno-rtti
  -sASSERTIONS=0
  -sAUTO_NATIVE_LIBRARIES=0
  -sDYNAMIC_EXECUTION=0 # For pages with a strict Content Security Policy.
  -sFILESYSTEM=0
  -sSUPPORT_LONGJMP=0
  -sTEXTDECODER=2

  # Memory. With the stack first, an overflow traps instead of overwriting data.
  -sMALLOC=none # See bindings/wasm/heap.cpp.
  -sSTACK_SIZE=768KB
  -Wl,--stack-first
  -sINITIAL_HEAP=2MB # Room for the arena, so that a first call need not grow the memory.
  -sALLOW_MEMORY_GROWTH=1
  -sMAXIMUM_MEMORY=1GB

  # The package loads the binary itself and instantiates it at once, so the glue needs no code for any host.
  -sMODULARIZE=1
  -sEXPORT_ES6=1
  -sENVIRONMENT=web
  -sWASM_ASYNC_COMPILATION=0
  -sINCOMING_MODULE_JS_API=[]
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32
)
