# The libraries, their packages for CMake and pkg-config, and the data. Each program installs itself.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS tercet_static EXPORT tercet INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(TARGET tercet_shared)
  install(TARGETS tercet_shared EXPORT tercet INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()
install(DIRECTORY include/tercet TYPE INCLUDE)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tercet)
install(EXPORT tercet NAMESPACE tercet:: FILE tercet-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(packaging/tercet-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/tercet-config.cmake ${PROJECT_BINARY_DIR}/packaging/tercet-config-version.cmake
  DESTINATION ${package_dir})

# Paths start at the file itself, so that the prefix can move.
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM tercet_cxx_runtime PREPEND -l OUTPUT_VARIABLE runtime_flags)
list(JOIN runtime_flags " " runtime_flags)
configure_file(cmake/tercet.pc.in packaging/tercet.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/packaging/tercet.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# Not CMAKE_INSTALL_DATADIR: the game looks in ../share/tercet.
install(DIRECTORY levels rulebooks schema DESTINATION share/tercet FILES_MATCHING PATTERN *.json)
install(FILES csharp/Tercet.cs DESTINATION share/tercet/csharp)
install(FILES LICENSE DESTINATION share/doc/tercet RENAME copyright)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Tercet contributors")
  set(CPACK_PACKAGE_DESCRIPTION
    "The game, the tercet command with its level lab, and the libraries\nand headers for C, C++ and C#.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
  include(CPack)
endif()
