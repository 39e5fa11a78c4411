# tercet.wasm: the C API, and the internal exports that this folder defines.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tercet_wasm ${sources})
set_target_properties(tercet_wasm PROPERTIES OUTPUT_NAME tercet SUFFIX .wasm)
target_link_libraries(tercet_wasm PRIVATE tercet_capi tercet_play)

set(header ${PROJECT_SOURCE_DIR}/include/tercet/tercet.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(STRINGS ${header} exports REGEX "^TERCET_API")
list(TRANSFORM exports REPLACE "^[^(]* (tercet_[a-z_]+)\\(.*" "\\1")
list(FILTER exports INCLUDE REGEX "^tercet_")
list(APPEND exports malloc free)
list(TRANSFORM exports PREPEND LINKER:--export=)

# With the stack first, an overflow traps instead of writing over the data.
target_link_options(tercet_wasm PRIVATE -mexec-model=reactor ${exports}
  LINKER:--stack-first,-z,stack-size=1048576,--strip-all,--compress-relocations)

# The package has a size limit, and Binaryen takes a twentieth off.
add_custom_command(TARGET tercet_wasm POST_BUILD COMMAND ${TERCET_WASM_OPT} -Oz
  --low-memory-unused --zero-filled-memory --enable-bulk-memory --enable-sign-ext
  --enable-nontrapping-float-to-int --enable-mutable-globals
  $<TARGET_FILE:tercet_wasm> -o $<TARGET_FILE:tercet_wasm> VERBATIM)
