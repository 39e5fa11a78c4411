find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
tercet_embed(style_file.inc apps/cli/page/style.css)

add_executable(tercet
  board_view.cpp
  bot_choice.cpp
  calibrate.cpp
  calibration_csv.cpp
  calibration_file.cpp
  calibration_levels.cpp
  check.cpp
  csv_reader.cpp
  folded.cpp
  generate.cpp
  main.cpp
  matches.cpp
  options.cpp
  output_guard.cpp
  page/boards.cpp
  page/charts.cpp
  page/page.cpp
  playtest.cpp
  playtest_csv.cpp
  playtest_facts.cpp
  playtest_files.cpp
  playtest_json.cpp
  playtest_run.cpp
  playtest_text.cpp
  progress.cpp
  run.cpp
  table.cpp
  tune.cpp
  tune_plan.cpp
  tune_views.cpp
  tuning_view.cpp
  verify.cpp)
target_include_directories(tercet PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(tercet PRIVATE TERCET_VERSION="${PROJECT_VERSION}")
target_link_libraries(tercet PRIVATE tercet_common tercet_lab tercet_picture CLI11::CLI11 fmt::fmt)
target_include_directories(tercet SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(tercet PRIVATE ${LIBCSV_LIBRARY} ${UTF8PROC_LIBRARY})
if(NOT MSVC)
  # Parsing the arguments takes no time, and optimizing CLI11 takes much.
  set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

if(TERCET_INSTALL)
  install(TARGETS tercet DESTINATION bin)
endif()
