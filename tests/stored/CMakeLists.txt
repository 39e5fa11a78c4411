tercet_test(stored SOURCES stored_test.cpp LIBRARIES tercet_play tercet_test_support)
