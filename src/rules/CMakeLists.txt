file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(TERCET_WASM)
  # Bots run the general rules here, so all that instantiate those are compiled as one, for speed.
  file(GLOB hot game.cpp board/color_stream.cpp turn/*.cpp)
  add_library(tercet_turn OBJECT ${hot})
  target_include_directories(tercet_turn PRIVATE ../../include ..)
  target_compile_options(tercet_turn PRIVATE ${tercet_wasm_hot_options})
  list(REMOVE_ITEM sources ${hot})
  tercet_library(rules ${sources} $<TARGET_OBJECTS:tercet_turn>)
else()
  tercet_library(rules ${sources})
  tercet_hot_sources(turn/kernel_bmi2.cpp turn/kernel_portable.cpp turn/lane_fall.cpp
    turn/spawning.cpp turn/board_turn.cpp turn/blows.cpp)
endif()
