tercet_test(generate SOURCES calibration_test.cpp draw_test.cpp generate_test.cpp
  rulebook_test.cpp
  LIBRARIES tercet_lab tercet_format tercet_test_support)
