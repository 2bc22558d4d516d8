# With no build type: quick to build, fast enough to test, assertions on, and line numbers in stack traces.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O1 -g1)
  add_compile_definitions(UMBER_CHECKED)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_compile_options(-ffunction-sections)
  add_link_options(-Wl,--gc-sections)
endif()

if(UMBER_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_compile_definitions(UMBER_SANITIZE)
  add_link_options(-fsanitize=address,undefined)
endif()

if(UMBER_FUZZ)
  # Tracing comparisons is slow, and finds only magic numbers, of which WGSL has none that the seeds lack.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,indirect-calls)
endif()
