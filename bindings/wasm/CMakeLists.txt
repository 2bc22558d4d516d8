set(loader "${CMAKE_CURRENT_SOURCE_DIR}/instantiate.pre.js")

add_library(crossing OBJECT embind_runtime.cpp heap.cpp memory.cpp crossing.cpp)
set_source_files_properties(memory.cpp PROPERTIES
  COMPILE_OPTIONS "-O2;-fno-lto;-fno-unroll-loops;-fno-vectorize;-mbulk-memory;-mbulk-memory-opt")
target_compile_options(crossing PUBLIC -fno-exceptions -fno-rtti)
target_compile_definitions(crossing PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_libraries(crossing PUBLIC umber_api)

# Each file there lists the operations of one binary.
file(GLOB sources CONFIGURE_DEPENDS binaries/*.cpp)
foreach(source IN LISTS sources)
  get_filename_component(binary "${source}" NAME_WE)
  add_executable(${binary} "${source}")
  target_link_libraries(${binary} PRIVATE crossing)
  target_link_options(${binary} PRIVATE "--pre-js=${loader}")
  set_target_properties(${binary} PROPERTIES
    SUFFIX .js RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" LINK_DEPENDS "${loader}")
  if(CMAKE_BUILD_TYPE STREQUAL "Release")
    umber_order_functions(${binary})
  endif()
endforeach()

target_link_options(umber PRIVATE ${UMBER_LEAN_LINK_OPTIONS})
target_link_options(umber-editor PRIVATE ${UMBER_USUAL_LINK_OPTIONS})
target_link_options(umber-translate PRIVATE ${UMBER_FAST_LINK_OPTIONS})
