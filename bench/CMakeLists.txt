find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

# The yardstick is a fixed measure: its text and its flags stay as they are.
add_executable(yardstick yardstick.cpp)
target_compile_options(yardstick PRIVATE -O3 -march=native -w)
set_target_properties(yardstick PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)

add_executable(tercet-bench bench.cpp frames.cpp measure.cpp project_samples.cpp reports.cpp
  samples.cpp sizes.cpp)
# It borrows the tests' processes, long texts and private X server.
target_include_directories(tercet-bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(tercet-bench PRIVATE
  tercet_lab tercet_play tercet_format fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(tercet-bench PRIVATE
  TERCET_LEVELS="${PROJECT_SOURCE_DIR}/levels"
  TERCET_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tercet"
  TERCET_YARDSTICK="$<TARGET_FILE:yardstick>")
add_dependencies(tercet-bench yardstick tercet)
if(TERCET_BUILD_GAME)
  target_sources(tercet-bench PRIVATE idle.cpp)
  target_compile_definitions(tercet-bench PRIVATE TERCET_GAME="$<TARGET_FILE:tercet-game>")
  add_dependencies(tercet-bench tercet-game)
endif()

set_target_properties(yardstick tercet-bench PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
