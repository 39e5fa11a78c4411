include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
# A board alone speaks only English, and need not carry the other languages.
tercet_embed(english.inc assets/words/en.json)
tercet_embed(words.inc assets/words/*.json)

# The names that a theme's pictures may have.
file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets
  ${PROJECT_SOURCE_DIR}/assets/*/*.svg)
list(TRANSFORM pictures REPLACE "(.*)\\.svg" "\"\\1\"")
list(JOIN pictures ",\n" pictures)
file(CONFIGURE OUTPUT pictures.inc CONTENT "@pictures@\n" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tercet_library(play ${sources})
target_include_directories(tercet_play PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tercet_play PUBLIC tercet_rules PRIVATE tercet_format)
