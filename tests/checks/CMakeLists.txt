tercet_test(checks SOURCES blank_cells_test.cpp pieces_test.cpp truth_test.cpp unwinnable_test.cpp
  LIBRARIES tercet_lab tercet_model tercet_test_support)
