# The native half of the Python package. pip builds it, with the settings in ../pyproject.toml.
find_package(Python 3.11 REQUIRED
  COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(tercet_python STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS
  native/arrays.cpp
  native/experiments.cpp
  native/games.cpp
  native/imports.cpp
  native/module.cpp
  native/packs.cpp
  native/playtests.cpp
  native/values.cpp)
foreach(library nanobind-static nanobind-static-abi3)
  if(TARGET ${library} AND NOT MSVC)
    # Its sources were not written for Tercet's warnings.
    target_compile_options(${library} PRIVATE -w)
  endif()
endforeach()
set_target_properties(tercet_python PROPERTIES OUTPUT_NAME _native)
target_compile_definitions(tercet_python PRIVATE TERCET_VERSION="${PROJECT_VERSION}")
target_link_libraries(tercet_python PRIVATE tercet_import tercet_lab tercet_picture)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Python may have loaded an older C++ runtime than the compiler's, so bring a private one.
  target_link_options(tercet_python PRIVATE -static-libstdc++ LINKER:--exclude-libs,ALL)
endif()

install(TARGETS tercet_python LIBRARY DESTINATION tercet COMPONENT python)
install(FILES ${PROJECT_SOURCE_DIR}/levels/classic.json DESTINATION tercet/envs COMPONENT python)
