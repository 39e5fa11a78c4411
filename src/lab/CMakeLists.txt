find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tercet_library(lab ${sources})
target_link_libraries(tercet_lab PUBLIC tercet_rules PRIVATE Threads::Threads)
tercet_hot_sources(bot_games.cpp)
