# Runs Xvfb and xdotool.
tercet_test(desktop SOURCES desktop_test.cpp LIBRARIES tercet_painter tercet_format)
target_compile_definitions(desktop_test PRIVATE TERCET_GAME="$<TARGET_FILE:tercet-game>")
add_dependencies(desktop_test tercet-game)
