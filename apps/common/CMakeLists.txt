# What both programs do on their command lines: read files, and report bad ones.
find_package(EXPAT REQUIRED)
find_package(fmt REQUIRED)

add_library(tercet_common STATIC
  disk.cpp files.cpp level_file.cpp level_search.cpp name_order.cpp pack_file.cpp
  printable.cpp report.cpp shared_findings.cpp theme_folder.cpp)
target_include_directories(tercet_common PUBLIC .)
target_link_libraries(tercet_common PUBLIC tercet_format tercet_play fmt::fmt PRIVATE EXPAT::EXPAT)
