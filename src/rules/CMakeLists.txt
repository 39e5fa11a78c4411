file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tercet_library(rules ${sources})
if(TERCET_WASM)
  tercet_hot_sources(board/color_stream.cpp)
else()
  tercet_hot_sources(turn/kernel_bmi2.cpp turn/kernel_portable.cpp turn/lane_fall.cpp
    turn/spawning.cpp turn/board_turn.cpp turn/blows.cpp)
endif()
