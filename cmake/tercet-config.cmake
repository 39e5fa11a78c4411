# find_package(tercet) gives tercet::tercet (static, C and C++) and tercet::shared (C only).
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/tercet-targets.cmake)
