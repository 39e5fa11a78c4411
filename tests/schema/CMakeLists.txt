# Debian installs jsonschema for its own Python, which need not be the first on the PATH.
find_program(TERCET_SCHEMA_PYTHON python3 HINTS /usr/bin DOC "A Python that has jsonschema")
add_test(NAME Schema.AgreesWithTheReader
  COMMAND ${TERCET_SCHEMA_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py $<TARGET_FILE:tercet>)
set_tests_properties(Schema.AgreesWithTheReader PROPERTIES LABELS schema TIMEOUT 300)
