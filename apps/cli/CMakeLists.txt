find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)

add_executable(tercet
  board_view.cpp
  calibrate.cpp
  calibration_csv.cpp
  calibration_file.cpp
  calibration_levels.cpp
  check.cpp
  generate.cpp
  main.cpp
  matches.cpp
  options.cpp
  playtest.cpp
  progress.cpp
  run.cpp
  tuning_view.cpp
  verify.cpp)
target_compile_definitions(tercet PRIVATE TERCET_VERSION="${PROJECT_VERSION}")
target_link_libraries(tercet PRIVATE tercet_common tercet_lab CLI11::CLI11 fmt::fmt)
target_include_directories(tercet SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR})
target_link_libraries(tercet PRIVATE ${LIBCSV_LIBRARY})
if(NOT MSVC)
  # Parsing the arguments takes no time, and optimizing CLI11 takes much.
  set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
