tercet_test(stored SOURCES effort_test.cpp revision_test.cpp stored_test.cpp LIBRARIES tercet_play tercet_test_support)
