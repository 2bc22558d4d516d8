find_package(GTest CONFIG REQUIRED)
find_path(SPIRV_TOOLS_INCLUDE spirv-tools/libspirv.h REQUIRED)
find_library(SPIRV_TOOLS_LIBRARY SPIRV-Tools-shared REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Prebuilt libraries may need a newer C++ runtime than the compiler's, and then bring it in their own folder.
get_filename_component(tool_libraries "${SPIRV_TOOLS_LIBRARY}" DIRECTORY)
link_directories("${tool_libraries}")

add_library(spirv_tools INTERFACE)
target_include_directories(spirv_tools SYSTEM INTERFACE "${SPIRV_TOOLS_INCLUDE}")
target_link_libraries(spirv_tools INTERFACE "${SPIRV_TOOLS_LIBRARY}")

file(GLOB support_sources CONFIGURE_DEPENDS core/support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_compile_options(test_support PUBLIC -O0)
target_include_directories(test_support PUBLIC core)
target_link_libraries(test_support PUBLIC umber_api spirv_tools GTest::gtest)

file(GLOB tests CONFIGURE_DEPENDS core/*_test.cpp)
foreach(source IN LISTS tests)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE test_support GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()

# Other native programs keep a build file in their own folder.
file(GLOB programs CONFIGURE_DEPENDS */CMakeLists.txt ../examples/*/CMakeLists.txt)
foreach(program IN LISTS programs)
  get_filename_component(folder "${program}" DIRECTORY)
  get_filename_component(name "${folder}" NAME)
  add_subdirectory("${folder}" "${name}")
endforeach()
