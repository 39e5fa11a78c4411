# The quick starts, under the project's own warnings and linter. `./dev test embedding` runs them.
enable_language(C)

foreach(language c cpp)
  add_executable(example_${language} ${PROJECT_SOURCE_DIR}/examples/${language}/main.${language})
  target_link_libraries(example_${language} PRIVATE tercet::tercet)
  set_target_properties(example_${language} PROPERTIES
    OUTPUT_NAME ${language} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples
    C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF)
endforeach()
