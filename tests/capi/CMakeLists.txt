tercet_test(capi SOURCES capi_test.cpp LIBRARIES tercet_capi tercet_test_support)
