tercet_test(versions SOURCES made_up_version_test.cpp written_test.cpp
  LIBRARIES tercet_play tercet_test_support)
