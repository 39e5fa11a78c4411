include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
tercet_embed(levels.inc levels/*.json levels/*/*.json rulebooks/*.json rulebooks/elements/*.json
  rulebooks/elements/levels/*.json)

add_executable(tercet-signature signature.cpp)
set_target_properties(tercet-signature PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_include_directories(tercet-signature PRIVATE .. ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tercet-signature PRIVATE tercet_lab tercet_format)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS signature.txt)
file(STRINGS signature.txt recorded)
target_compile_definitions(tercet-signature PRIVATE TERCET_RECORDED_SIGNATURE="${recorded}")
add_test(NAME Signature.OfAllShippedLevelsIsTheRecordedOne COMMAND tercet-signature)
