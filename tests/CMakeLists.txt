find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# One test program: tercet_test(rules SOURCES a.cpp LIBRARIES tercet_rules).
function(tercet_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_test ${arg_SOURCES})
  set_target_properties(${name}_test PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${name}_test PRIVATE TERCET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_test PRIVATE ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  if(NOT MSVC)
    # Optimizing assertions takes far longer than running them.
    target_compile_options(${name}_test PRIVATE -O0)
  endif()
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST
    PROPERTIES LABELS ${name} TIMEOUT 300 ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

add_subdirectory(model)
add_subdirectory(rules)
add_subdirectory(format)
add_subdirectory(playthrough)
add_subdirectory(lab)
add_subdirectory(play)
if(TERCET_BUILD_CLI)
  add_subdirectory(cli)
  add_subdirectory(schema)
endif()
if(TERCET_BUILD_GAME)
  add_subdirectory(desktop)
endif()
