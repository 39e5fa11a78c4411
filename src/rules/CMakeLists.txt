file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tercet_library(rules ${sources})
tercet_scalar_code(tercet_rules)

# Only the kernels gain from -O3; on the other templates it just doubles the size and the wait.
if(NOT MSVC)
  target_compile_options(tercet_rules PRIVATE $<$<CONFIG:Release>:-O2>)
  set_source_files_properties(turn/kernel_bmi2.cpp turn/kernel_portable.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
