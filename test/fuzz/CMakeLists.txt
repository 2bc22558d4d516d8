# Each *_fuzzer.cpp is a libFuzzer target. `node scripts/fuzz.js` builds and runs them.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
  get_filename_component(name "${source}" NAME_WE)
  if(UMBER_FUZZ)
    add_executable(${name} "${source}" mutator.cpp ../core/support/spirv_tools.cpp)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Compiled all the same, so that the targets keep up with the code.
    add_library(${name} OBJECT "${source}" mutator.cpp)
  endif()
  target_include_directories(${name} PRIVATE ../core)
  target_link_libraries(${name} PRIVATE umber_api spirv_tools)
endforeach()
