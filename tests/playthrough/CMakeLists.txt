add_library(tercet_playthrough STATIC highlights.cpp playthrough.cpp)
target_link_libraries(tercet_playthrough PUBLIC tercet_test_support)

tercet_test(playthrough
  SOURCES playthrough_test.cpp rules_page_test.cpp
  LIBRARIES tercet_playthrough)

add_executable(tercet-playthroughs regenerate.cpp)
set_target_properties(tercet-playthroughs PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_compile_definitions(tercet-playthroughs PRIVATE TERCET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(tercet-playthroughs PRIVATE tercet_playthrough)
add_custom_target(playthroughs COMMAND tercet-playthroughs VERBATIM)
