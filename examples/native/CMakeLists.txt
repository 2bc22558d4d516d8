cmake_minimum_required(VERSION 3.20)
project(umber_native_example LANGUAGES CXX)

# In your own project, point this at a copy of Umber, or use FetchContent.
if(NOT TARGET umber_api)
  add_subdirectory(../.. umber EXCLUDE_FROM_ALL)
endif()
find_package(SPIRV-Tools-opt CONFIG REQUIRED)
find_package(Vulkan REQUIRED)

add_executable(run_shader main.cpp dispatch.cpp)
target_link_libraries(run_shader PRIVATE umber_api SPIRV-Tools-opt Vulkan::Vulkan)
# A prebuilt SPIRV-Tools may need a newer C++ runtime than the compiler's, and then has it alongside.
target_link_directories(run_shader PRIVATE "$<TARGET_FILE_DIR:SPIRV-Tools-opt>")
