# Decides the files of a published game, for `tercet publish` and for the Studio. It opens no file.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tercet_publish STATIC ${sources})
target_link_libraries(tercet_publish PUBLIC tercet_format tercet_picture PRIVATE fmt::fmt)
