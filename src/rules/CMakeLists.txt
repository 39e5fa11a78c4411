file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tercet_library(rules ${sources})
tercet_scalar_code(tercet_rules)
