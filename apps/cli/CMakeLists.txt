find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY csv REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_package(PkgConfig REQUIRED)
# Its header must see the same definitions as its library did, and only pkg-config knows them.
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
# Debian's package for CMake fails unless libzip's own programs are installed too.
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)

# A command is one file, or the folder of its name. They share arguments/, output/ and printing/.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(tercet ${sources})
target_include_directories(tercet PRIVATE .)
target_compile_definitions(tercet PRIVATE TERCET_VERSION="${PROJECT_VERSION}")
target_link_libraries(tercet PRIVATE tercet_common tercet_results CLI11::CLI11 fmt::fmt)
target_include_directories(tercet SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR} ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(tercet PRIVATE ${LIBCSV_LIBRARY} ${UTF8PROC_LIBRARY} Threads::Threads)
target_include_directories(tercet SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(tercet PRIVATE tercet_import EXPAT::EXPAT ZLIB::ZLIB ${ZSTD_LIBRARY})
target_link_libraries(tercet PRIVATE PkgConfig::HTTPLIB tercet_publish PkgConfig::LIBZIP)
if(NOT MSVC)
  # These take no time to run, and optimizing CLI11 and cpp-httplib takes much.
  set_source_files_properties(main.cpp studio/http.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

if(TERCET_INSTALL)
  install(TARGETS tercet DESTINATION bin)
  # For `tercet studio` and `tercet publish`, if `./dev site` has built it.
  install(DIRECTORY ${PROJECT_BINARY_DIR}/site DESTINATION share/tercet OPTIONAL)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples/game DESTINATION share/tercet/examples)
endif()
