tercet_test(lab SOURCES aids_test.cpp bots_test.cpp experiments_test.cpp learn_test.cpp
  own_bots_test.cpp pieces_test.cpp playtest_test.cpp ranking_test.cpp rulebook_test.cpp tune_test.cpp
  LIBRARIES tercet_lab tercet_model tercet_test_support)
