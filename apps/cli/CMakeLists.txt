find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
tercet_embed(style_file.inc apps/cli/playtest/page/style.css)

# A command is one file, or the folder of its name. They share arguments/, output/ and printing/.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(tercet ${sources})
target_include_directories(tercet PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(tercet PRIVATE TERCET_VERSION="${PROJECT_VERSION}")
target_link_libraries(tercet PRIVATE tercet_common tercet_lab tercet_picture CLI11::CLI11 fmt::fmt)
target_include_directories(tercet SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(tercet PRIVATE ${LIBCSV_LIBRARY} ${UTF8PROC_LIBRARY} Threads::Threads)
if(NOT MSVC)
  # Parsing the arguments takes no time, and optimizing CLI11 takes much.
  set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

if(TERCET_INSTALL)
  install(TARGETS tercet DESTINATION bin)
endif()
