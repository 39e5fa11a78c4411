# studio.wasm: the editor and the whole lab, which the npm package has no room for.
set(shared ${PROJECT_SOURCE_DIR}/web/wasm)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(studio_wasm ${sources} ${shared}/exports.cpp ${shared}/play_frame.cpp)
set_target_properties(studio_wasm PROPERTIES OUTPUT_NAME studio SUFFIX .wasm)
target_include_directories(studio_wasm PRIVATE ${shared})
target_link_libraries(studio_wasm PRIVATE tercet_capi tercet_play)

get_target_property(options tercet_wasm LINK_OPTIONS)
list(FILTER options EXCLUDE REGEX "--export=tercet_")
target_link_options(studio_wasm PRIVATE ${options} LINKER:--export=tercet_free)
