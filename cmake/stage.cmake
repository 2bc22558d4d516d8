# One translation unit for many files builds faster, and lets the compiler inline across them.
function(umber_unit target)
  target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${UMBER_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
endfunction()

# Defines the library umber_<name> from src/<name>. The other arguments name the stages that it builds on.
# Its hot sources are a unit of their own.
function(umber_stage name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
  set(hot_sources ${UMBER_HOT_SOURCES})
  list(FILTER hot_sources INCLUDE REGEX "^${name}/")
  if(hot_sources)
    list(TRANSFORM hot_sources REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0.cpp")
    add_library(umber_${name}_hot OBJECT ${hot_sources})
    umber_unit(umber_${name}_hot)
    target_compile_options(umber_${name}_hot PRIVATE ${UMBER_HOT_OPTIONS})
    list(REMOVE_ITEM sources ${hot_sources})
    list(APPEND sources $<TARGET_OBJECTS:umber_${name}_hot>)
  endif()

  add_library(umber_${name} STATIC ${sources})
  umber_unit(umber_${name})
  list(TRANSFORM ARGN PREPEND umber_ OUTPUT_VARIABLE dependencies)
  target_link_libraries(umber_${name} PUBLIC ${dependencies})
endfunction()
