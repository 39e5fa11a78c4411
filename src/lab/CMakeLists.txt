find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tercet_library(lab ${sources})
target_link_libraries(tercet_lab PUBLIC tercet_format PRIVATE Threads::Threads)
if(NOT MSVC)
  # A fused multiply-add could settle a near tie in the tuner another way on another processor.
  target_compile_options(tercet_lab PRIVATE -ffp-contract=off)
endif()
tercet_hot_sources(bot_games.cpp)
