# What other programs link: tercet::tercet and tercet::shared, both from the layers' objects.

set(public_layers tercet_rules tercet_format tercet_lab tercet_capi)
list(TRANSFORM public_layers REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
find_package(Threads REQUIRED)

# What the C++ compiler links by itself, and a C compiler does not.
set(tercet_cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER tercet_cxx_runtime INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+.*|m)$")

# tercet_public_library(static tercet STATIC ...) makes tercet_static, which users call tercet::tercet.
function(tercet_public_library kind name)
  add_library(tercet_${kind} ${ARGN})
  add_library(tercet::${name} ALIAS tercet_${kind})
  add_dependencies(tercet_${kind} ${public_layers})
  target_include_directories(tercet_${kind} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(tercet_${kind} PROPERTIES
    EXPORT_NAME ${name}
    OUTPUT_NAME tercet
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
    EXCLUDE_FROM_ALL $<NOT:$<BOOL:${TERCET_INSTALL}>>)
endfunction()

tercet_public_library(static tercet STATIC ${objects})
# A project without C++ knows no C++ features, and would fail on being asked for one.
target_compile_features(tercet_static INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>)
target_link_libraries(tercet_static PRIVATE Threads::Threads)
foreach(library IN LISTS tercet_cxx_runtime)
  target_link_libraries(tercet_static INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
endforeach()

if(WIN32)
  # tercet.lib is the DLL's import library.
  set_target_properties(tercet_static PROPERTIES OUTPUT_NAME tercet_static)
  target_compile_definitions(tercet_capi PRIVATE TERCET_EXPORTS)
endif()

if(tercet_can_share)
  tercet_public_library(shared shared SHARED $<TARGET_OBJECTS:tercet_capi>)
  target_link_libraries(tercet_shared PRIVATE tercet_lab tercet_format)
  set_target_properties(tercet_shared PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  if(MINGW)
    # Tercet.cs asks for tercet.dll, and a player's computer has none of MinGW's own DLLs.
    set_target_properties(tercet_shared PROPERTIES PREFIX "")
    target_link_options(tercet_shared PRIVATE -static)
  endif()
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    # Hidden visibility does not reach the standard library's templates.
    set(exports ${CMAKE_CURRENT_LIST_DIR}/exports.map)
    target_link_options(tercet_shared PRIVATE LINKER:--version-script=${exports})
    set_target_properties(tercet_shared PROPERTIES LINK_DEPENDS ${exports})
  endif()
endif()
