# Each public header compiles by itself, twice over, with only the public folder on the path.
if(TERCET_SANITIZE OR MSVC)
  return()
endif()

function(tercet_header_test header language standard)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${header}.txt)
  file(CONFIGURE OUTPUT ${source} CONTENT "#include <tercet/${header}>\n#include <tercet/${header}>\n")
  set(name Headers.CompileAlone/${header}/${standard})
  add_test(NAME ${name} COMMAND ${CMAKE_CXX_COMPILER} -x ${language} -std=${standard} -fsyntax-only
    -Wall -Wextra -Wpedantic -Wshadow -Werror -I${PROJECT_SOURCE_DIR}/include ${source})
  set_tests_properties(${name} PROPERTIES LABELS headers TIMEOUT 300)
endfunction()

set(folder ${PROJECT_SOURCE_DIR}/include/tercet)
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.h ${folder}/*.hpp)
foreach(header IN LISTS headers)
  tercet_header_test(${header} c++ c++20)
endforeach()
tercet_header_test(tercet.h c c99)
