# A playtest's results in words, as a report and as a table, for the command and for the Studio.
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
tercet_embed(style_file.inc apps/results/page/style.css)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(tercet_results STATIC ${sources})
target_include_directories(tercet_results PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(tercet_results PRIVATE TERCET_VERSION="${PROJECT_VERSION}")
target_link_libraries(tercet_results PUBLIC tercet_lab tercet_picture PRIVATE fmt::fmt)
