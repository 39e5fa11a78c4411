# studio.wasm: the editor and the whole lab, which the npm package has no room for.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
tercet_module(studio ${sources} SHARED exports.cpp exports_library.cpp play_frame.cpp)
target_link_options(studio_wasm PRIVATE LINKER:--export=tercet_level_write)
target_link_libraries(studio_wasm PRIVATE tercet_import tercet_publish tercet_results)
