# Optimized, unlike the test programs: it walks every tick of every fall.
add_library(tercet_event_view STATIC event_paths.cpp event_view.cpp)
target_link_libraries(tercet_event_view PUBLIC tercet_test_support)

tercet_test(rules
  SOURCES scenario_test.cpp board_scenarios.cpp classic_scenarios.cpp ending_scenarios.cpp
    special_scenarios.cpp rulebook_scenarios.cpp chance_test.cpp invariant_test.cpp preview_test.cpp
    piece_scenarios.cpp piece_faults_scenarios.cpp piece_errors_test.cpp rulebook_errors_test.cpp
    taps_test.cpp
    observation_test.cpp
  LIBRARIES tercet_event_view tercet_model tercet_lab rapidcheck)
tercet_test(allocation SOURCES allocation_test.cpp LIBRARIES tercet_model tercet_test_support)
