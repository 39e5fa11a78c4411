tercet_test(theme SOURCES music_test.cpp theme_test.cpp LIBRARIES tercet_play tercet_test_support)
