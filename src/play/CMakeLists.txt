file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tercet_library(play ${sources})
target_link_libraries(tercet_play PUBLIC tercet_rules PRIVATE tercet_format)
