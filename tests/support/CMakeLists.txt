add_library(tercet_test_support STATIC levels.cpp text.cpp)
target_include_directories(tercet_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(tercet_test_support PRIVATE TERCET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(tercet_test_support PUBLIC tercet_format)
