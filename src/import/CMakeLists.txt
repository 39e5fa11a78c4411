file(GLOB sources CONFIGURE_DEPENDS *.cpp)
tercet_library(import ${sources})
target_link_libraries(tercet_import PUBLIC tercet_format)
# Only the hosts that import need it built.
set_target_properties(tercet_import PROPERTIES EXCLUDE_FROM_ALL ON)
