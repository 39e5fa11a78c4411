tercet_library(capi bots.cpp games.cpp levels.cpp owned.cpp snapshots.cpp)
target_link_libraries(tercet_capi PUBLIC tercet_lab)
target_compile_definitions(tercet_capi PRIVATE TERCET_VERSION="${PROJECT_VERSION}")
