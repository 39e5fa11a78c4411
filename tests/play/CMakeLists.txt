file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
tercet_test(play SOURCES ${sources} LIBRARIES tercet_play tercet_model tercet_test_support)
