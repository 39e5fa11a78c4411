tercet_test(play SOURCES play_test.cpp LIBRARIES tercet_play tercet_format)
