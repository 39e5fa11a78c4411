# Runs Xvfb and xdotool.
tercet_test(desktop
  SOURCES art_test.cpp desktop_test.cpp speaker_test.cpp files_test.cpp theme_test.cpp
  LIBRARIES tercet_game_files tercet_test_support)
target_compile_definitions(desktop_test PRIVATE TERCET_GAME="$<TARGET_FILE:tercet-game>")
add_dependencies(desktop_test tercet-game)
