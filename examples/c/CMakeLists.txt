cmake_minimum_required(VERSION 3.25)
project(quick_start LANGUAGES C)

find_package(tercet 1 REQUIRED)
add_executable(quick_start main.c)
target_link_libraries(quick_start PRIVATE tercet::tercet)
