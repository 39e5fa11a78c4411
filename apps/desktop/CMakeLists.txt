find_package(CLI11 REQUIRED)
find_package(SDL2 2.24 REQUIRED)
find_package(SDL2_image REQUIRED)  # 2.6 or newer; Debian 12 leaves the version out of its config.
find_package(SDL2_ttf REQUIRED)
find_file(TERCET_FONT Quicksand-Bold.ttf
  PATH_SUFFIXES share/fonts/truetype/quicksand DOC "The game's font, from fonts-quicksand" REQUIRED)

add_library(tercet_painter STATIC
  bitmap.cpp keys.cpp painter.cpp rasterizer.cpp recording.cpp speaker.cpp)
target_include_directories(tercet_painter PUBLIC .)
target_link_libraries(tercet_painter
  PUBLIC tercet_play SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)

add_library(tercet_game_files STATIC level_watch.cpp save_store.cpp theme_check.cpp)
target_link_libraries(tercet_game_files PUBLIC tercet_painter tercet_common)

add_executable(tercet-game main.cpp options.cpp window.cpp)
target_compile_definitions(tercet-game PRIVATE TERCET_VERSION="${PROJECT_VERSION}")
target_link_libraries(tercet-game PRIVATE SDL2::SDL2main tercet_game_files CLI11::CLI11)
if(NOT MSVC)
  # Optimizing CLI11 is slow, and gains nothing.
  set_source_files_properties(options.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

# The game looks for its files in ../share/tercet, in the build tree as in an install prefix.
set(data_dir ${PROJECT_BINARY_DIR}/share/tercet)
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/assets/*.svg ${PROJECT_SOURCE_DIR}/levels/modes/*.json
  ${PROJECT_SOURCE_DIR}/levels/campaign/*.json ${PROJECT_SOURCE_DIR}/levels/manor/*.json
  ${PROJECT_SOURCE_DIR}/levels/groups/*.json)
foreach(file IN LISTS data_files
    ITEMS levels/welcome.json rulebooks/groups.json rulebooks/manor.json rulebooks/powerups.json)
  configure_file(${PROJECT_SOURCE_DIR}/${file} ${data_dir}/${file} COPYONLY)
endforeach()
configure_file(${TERCET_FONT} ${data_dir}/assets/Quicksand-Bold.ttf COPYONLY)

if(TERCET_INSTALL)
  # The font's license has to travel with it.
  cmake_path(GET TERCET_FONT PARENT_PATH font_dir)
  find_file(TERCET_FONT_LICENSE NAMES OFL.txt copyright NO_DEFAULT_PATH
    HINTS ${font_dir} ${font_dir}/.. ${font_dir}/../../../doc/fonts-quicksand
    DOC "The license of the game's font" REQUIRED)

  install(TARGETS tercet-game DESTINATION bin)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets DESTINATION share/tercet FILES_MATCHING PATTERN *.svg)
  install(FILES ${data_dir}/assets/Quicksand-Bold.ttf DESTINATION share/tercet/assets)
  install(FILES ${TERCET_FONT_LICENSE} DESTINATION share/doc/tercet RENAME copyright-quicksand)
  install(FILES tercet-game.desktop DESTINATION share/applications)
  install(FILES ${PROJECT_SOURCE_DIR}/assets/gems/red.svg
    DESTINATION share/icons/hicolor/scalable/apps RENAME tercet-game.svg)
endif()
