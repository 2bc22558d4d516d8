find_package(Vulkan REQUIRED)

add_executable(umber_gpu_runner runner/main.cpp runner/device.cpp runner/resource.cpp runner/pass.cpp
                                ../core/support/spirv_tools.cpp)
target_compile_options(umber_gpu_runner PRIVATE -O0)
target_include_directories(umber_gpu_runner PRIVATE ../core)
target_link_libraries(umber_gpu_runner PRIVATE spirv_tools Vulkan::Vulkan)

add_executable(umber_native_compiler runner/native_compiler.cpp)
target_compile_options(umber_native_compiler PRIVATE -O0)
target_link_libraries(umber_native_compiler PRIVATE umber_api)
