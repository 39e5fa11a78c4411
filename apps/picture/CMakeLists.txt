# Boards as SVG, with the art built in, for the playtest report and for Python.
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
tercet_embed(sprite_files.inc
  assets/blockers/*.svg assets/board/*.svg assets/covers/*.svg assets/gems/*.svg assets/icons/*.svg
  assets/effects/*.svg assets/own/*.svg assets/rulebooks/*.svg assets/specials/*.svg
  assets/traits/*.svg)

add_library(tercet_picture STATIC art.cpp board.cpp)
target_include_directories(tercet_picture PUBLIC .. PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_target_properties(tercet_picture PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
# A wheel must not depend on a shared fmt.
target_link_libraries(tercet_picture
  PUBLIC tercet_play PRIVATE $<IF:$<BOOL:${TERCET_BUILD_PYTHON}>,fmt::fmt-header-only,fmt::fmt>)
