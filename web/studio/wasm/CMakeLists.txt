# studio.wasm: the editor and the whole lab, which the npm package has no room for.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
tercet_module(studio ${sources} SHARED exports.cpp exports_library.cpp play_frame.cpp)
target_link_options(studio_wasm PRIVATE LINKER:--export=tercet_level_write)
target_link_libraries(studio_wasm PRIVATE tercet_import tercet_publish tercet_results)
# A designer waits for these bots after every stroke, so here speed comes before size.
tercet_faster_bots(studio -O2 rules/turn/*.cpp lab/bot_play.cpp lab/piece_tactics.cpp)
