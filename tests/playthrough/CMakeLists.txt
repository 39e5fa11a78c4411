add_library(tercet_playthrough STATIC highlights.cpp playthrough.cpp)
target_link_libraries(tercet_playthrough PUBLIC tercet_test_support)

tercet_test(playthrough
  SOURCES playthrough_test.cpp rules_page_test.cpp
  LIBRARIES tercet_playthrough)

find_package(nlohmann_json 3.11 REQUIRED)
tercet_test(gallery
  SOURCES gallery_test.cpp
  LIBRARIES tercet_lab tercet_test_support nlohmann_json::nlohmann_json)

add_executable(tercet-playthroughs regenerate.cpp)
set_target_properties(tercet-playthroughs PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_compile_definitions(tercet-playthroughs PRIVATE TERCET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(tercet-playthroughs PRIVATE tercet_playthrough)
tercet_unoptimized(tercet_playthrough tercet-playthroughs)
add_custom_target(playthroughs COMMAND tercet-playthroughs VERBATIM)

if(TARGET tercet_picture)
  add_executable(tercet-gallery-picture gallery_picture.cpp)
  set_target_properties(tercet-gallery-picture PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(tercet-gallery-picture PRIVATE tercet_picture tercet_test_support)
  tercet_unoptimized(tercet-gallery-picture)
endif()
