file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(loader "${CMAKE_CURRENT_SOURCE_DIR}/instantiate.pre.js")

foreach(binary umber umber-editor)
  add_executable(${binary} ${sources})
  target_compile_options(${binary} PRIVATE -fno-exceptions -fno-rtti)
  target_compile_definitions(${binary} PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  target_link_libraries(${binary} PRIVATE umber_api)
  target_link_options(${binary} PRIVATE "--pre-js=${loader}")
  set_target_properties(${binary} PROPERTIES
    SUFFIX .js RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" LINK_DEPENDS "${loader}")
endforeach()
target_compile_definitions(umber-editor PRIVATE UMBER_EDITOR)
