add_executable(tercet-tables print_tables.cpp)
target_link_libraries(tercet-tables PRIVATE tercet_lab)
tercet_unoptimized(tercet-tables)
set_target_properties(tercet-tables PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

find_program(TERCET_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME Mirrors.HaveTheNamesOfTheTables
  COMMAND ${TERCET_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/mirrors_test.py $<TARGET_FILE:tercet-tables>)
set_tests_properties(Mirrors.HaveTheNamesOfTheTables PROPERTIES LABELS mirrors TIMEOUT 300)
