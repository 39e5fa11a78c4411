# game.wasm: the whole game. It has no bots, and the npm package has none of its screens.
set(shared ${PROJECT_SOURCE_DIR}/web/wasm)
add_executable(game_wasm game.cpp
  ${shared}/exports.cpp ${shared}/play_frame.cpp ${shared}/play_sound.cpp ${shared}/play_view.cpp)
set_target_properties(game_wasm PROPERTIES OUTPUT_NAME game SUFFIX .wasm)
target_include_directories(game_wasm PRIVATE ${shared})
target_link_libraries(game_wasm PRIVATE tercet_capi tercet_play)

get_target_property(options tercet_wasm LINK_OPTIONS)
list(FILTER options EXCLUDE REGEX "--export=tercet_")
target_link_options(game_wasm PRIVATE ${options} LINKER:--export=tercet_free)
