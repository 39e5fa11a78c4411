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
endfunction()

# tercet.wasm: most of the C API, and the internal exports that this folder defines.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/play_music.cpp$")
tercet_module(tercet ${sources})

set(header ${PROJECT_SOURCE_DIR}/include/tercet/tercet.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} exports REGEX "^TERCET_API")
list(TRANSFORM exports REPLACE "^[^(]* (tercet_[a-z_]+)\\(.*" "\\1")
list(FILTER exports INCLUDE REGEX "^tercet_")
# exports_library.cpp has smaller ones in their place.
list(REMOVE_ITEM exports tercet_game_play tercet_game_position tercet_level_rulebook)
list(TRANSFORM exports PREPEND LINKER:--export=)
target_link_options(tercet_wasm PRIVATE ${exports})

# The package has a size limit, and Binaryen takes a twentieth off.
# Long functions compress worse once they are inlined into their one caller.
add_custom_command(TARGET tercet_wasm POST_BUILD COMMAND ${TERCET_WASM_OPT} -Oz
  --one-caller-inline-max-function-size=40
  --low-memory-unused --zero-filled-memory --enable-bulk-memory --enable-sign-ext
  --enable-nontrapping-float-to-int --enable-mutable-globals
  $<TARGET_FILE:tercet_wasm> -o $<TARGET_FILE:tercet_wasm> VERBATIM)
