# Each *_fuzzer.cpp is a libFuzzer target. `node scripts/fuzz.js` builds and runs them.
add_library(fuzz_support OBJECT mutator.cpp translation.cpp ../core/support/spirv_tools.cpp)
target_include_directories(fuzz_support PUBLIC ../core)
target_link_libraries(fuzz_support PUBLIC umber_api spirv_tools)

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source IN LISTS fuzzers)
  get_filename_component(name "${source}" NAME_WE)
  if(UMBER_FUZZ)
    add_executable(${name} "${source}")
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Compiled all the same, so that the targets keep up with the code.
    add_library(${name} OBJECT "${source}")
  endif()
  target_link_libraries(${name} PRIVATE fuzz_support)
endforeach()
