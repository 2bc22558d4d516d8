# With no build type: quick to build, fast enough to test, assertions on, and line numbers in stack traces.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O1 -g1)
endif()

if(UMBER_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
