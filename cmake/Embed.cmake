# Writes `{"path", "content"},` for each text file that the patterns match, for C++ to include.
# Patterns and paths start at the project's folder.
function(tercet_embed output)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  set(entries "")
  foreach(path IN LISTS paths)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
    file(READ ${PROJECT_SOURCE_DIR}/${path} content)
    # A literal for each line, since MSVC limits their length.
    string(REPLACE "\n" "\n)file\" R\"file(" content "${content}")
    string(APPEND entries "{\"${path}\", R\"file(${content})file\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "@entries@" @ONLY)
endfunction()
