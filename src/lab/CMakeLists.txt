find_package(Threads REQUIRED)

tercet_library(lab playtest.cpp)
target_link_libraries(tercet_lab PUBLIC tercet_rules PRIVATE Threads::Threads)
tercet_scalar_code(tercet_lab)
