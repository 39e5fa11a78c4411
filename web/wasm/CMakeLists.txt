# tercet_module(game game.cpp SHARED exports.cpp) makes game.wasm, also from files of this folder.
function(tercet_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" SHARED)
  # A module that shares the sounds is a whole game, with a theme and music.
  if(play_sound.cpp IN_LIST arg_SHARED)
    list(APPEND arg_SHARED play_music.cpp play_theme.cpp)
  endif()
  list(TRANSFORM arg_SHARED PREPEND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/)
  add_executable(${name}_wasm ${arg_UNPARSED_ARGUMENTS} ${arg_SHARED})
  set_target_properties(${name}_wasm PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_include_directories(${name}_wasm PRIVATE ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  target_link_libraries(${name}_wasm PRIVATE tercet_capi tercet_play)
  target_link_options(${name}_wasm PRIVATE -mexec-model=reactor
    LINKER:--export=malloc,--export=free,--export=tercet_free
    LINKER:--strip-all,--compress-relocations)
  # Binaryen takes a twentieth off. Long functions compress worse once they are inlined into their
  # one caller.
  add_custom_command(TARGET ${name}_wasm POST_BUILD COMMAND ${TERCET_WASM_OPT} -Oz
    --one-caller-inline-max-function-size=40 --low-memory-unused --zero-filled-memory
    --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
    --enable-mutable-globals --enable-simd
    $<TARGET_FILE:${name}_wasm> -o $<TARGET_FILE:${name}_wasm> VERBATIM)
endfunction()

# tercet_faster_bots(studio -O2 rules/turn/*.cpp) compiles those sources of src/ once more, with that
# option, for boards up to 12x10. They define only templates, and the linker takes a module's own
# copy of a template before a library's.
function(tercet_faster_bots name optimization)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/ OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name}_bots OBJECT ${sources})
  target_include_directories(${name}_bots PRIVATE $<TARGET_PROPERTY:tercet_rules,INCLUDE_DIRECTORIES>)
  target_compile_definitions(${name}_bots PRIVATE TERCET_ONLY_WIDTH=2)
  target_compile_options(${name}_bots PRIVATE ${tercet_wasm_hot_options} ${optimization})
  target_sources(${name}_wasm PRIVATE $<TARGET_OBJECTS:${name}_bots>)
endfunction()

# tercet.wasm: most of the C API, and the internal exports that this folder defines.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/play_music.cpp$")
tercet_module(tercet ${sources})
# As much speed as the module's limit on size has room for.
tercet_faster_bots(tercet -Os rules/turn/kernel_*.cpp rules/turn/blows.cpp rules/turn/effects.cpp
  rules/turn/flyers.cpp rules/turn/lane_fall.cpp rules/turn/legal_moves.cpp rules/turn/spawning.cpp)

set(header ${PROJECT_SOURCE_DIR}/include/tercet/tercet.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} exports REGEX "^TERCET_API")
list(TRANSFORM exports REPLACE "^[^(]* (tercet_[a-z_]+)\\(.*" "\\1")
list(FILTER exports INCLUDE REGEX "^tercet_")
# exports_library.cpp has smaller ones in their place.
list(REMOVE_ITEM exports tercet_game_play tercet_game_position tercet_level_rulebook)
list(TRANSFORM exports PREPEND LINKER:--export=)
target_link_options(tercet_wasm PRIVATE ${exports})
