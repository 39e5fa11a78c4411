# game.wasm: the whole game. It has no bots, and the npm package has none of its screens.
tercet_module(game game.cpp SHARED exports.cpp play_frame.cpp play_sound.cpp play_view.cpp)
