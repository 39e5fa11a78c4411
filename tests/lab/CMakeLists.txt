tercet_test(lab SOURCES bots_test.cpp pieces_test.cpp playtest_test.cpp ranking_test.cpp
  rulebook_test.cpp tune_test.cpp
  LIBRARIES tercet_lab tercet_model tercet_test_support)
