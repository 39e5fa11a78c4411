tercet_test(play
  SOURCES animation_test.cpp blast_test.cpp booster_test.cpp input_test.cpp paths_test.cpp
    playback_test.cpp screens_test.cpp showcase_test.cpp
  LIBRARIES tercet_play tercet_model tercet_test_support)
