tercet_test(stored SOURCES effort_test.cpp revision_test.cpp version_1_test.cpp version_2_test.cpp
  LIBRARIES tercet_play tercet_lab tercet_test_support)
