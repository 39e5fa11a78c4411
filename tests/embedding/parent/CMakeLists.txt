# Someone else's project, in one LANGUAGE, which builds Tercet from a git URL or from a folder.
cmake_minimum_required(VERSION 3.25)
project(parent LANGUAGES ${LANGUAGE})
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(URL)
  include(FetchContent)
  FetchContent_Declare(tercet GIT_REPOSITORY ${URL} GIT_TAG main)
  FetchContent_MakeAvailable(tercet)
else()
  # Where FetchContent puts it, so that an earlier build's objects are still up to date.
  add_subdirectory(${CMAKE_BINARY_DIR}/_deps/tercet-src _deps/tercet-build)
endif()

add_executable(with_static ${MAIN})
target_link_libraries(with_static PRIVATE tercet::tercet)
if(LANGUAGE STREQUAL C)
  add_executable(with_shared ${MAIN})
  target_link_libraries(with_shared PRIVATE tercet::shared)
endif()
