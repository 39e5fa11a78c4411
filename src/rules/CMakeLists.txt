file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tercet_library(rules ${sources})
tercet_scalar_code(tercet_rules)

# Only the kernels gain from -O3; on the other templates it just doubles the size and the wait.
if(NOT MSVC)
  list(FILTER sources EXCLUDE REGEX "kernel_")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
endif()
