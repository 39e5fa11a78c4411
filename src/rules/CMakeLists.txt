file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tercet_library(rules ${sources})
tercet_hot_sources(turn/kernel_bmi2.cpp turn/kernel_portable.cpp)
