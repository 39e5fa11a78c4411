tercet_test(campaign SOURCES campaign_test.cpp packs_test.cpp
  LIBRARIES tercet_lab tercet_play tercet_test_support)
