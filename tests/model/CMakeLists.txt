# Unlike the test programs, the model is optimized: it plays millions of moves.
add_library(tercet_model STATIC
  areas.cpp board.cpp carrying.cpp chain.cpp changes.cpp combinations.cpp damage.cpp deal.cpp
  fall.cpp flyers.cpp game.cpp groups.cpp hits.cpp lanes.cpp matches.cpp moves.cpp specials.cpp
  state.cpp step.cpp targets.cpp text.cpp tokens.cpp traits.cpp triggers.cpp
  compare.cpp random_effects.cpp random_level.cpp random_move.cpp random_pieces.cpp random_rows.cpp
  random_rulebook.cpp)
target_include_directories(tercet_model PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(tercet_model PUBLIC tercet_format)

add_executable(tercet-soak soak.cpp)
set_target_properties(tercet-soak PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(tercet-soak PRIVATE tercet_model)

tercet_test(model SOURCES agreement_test.cpp random_pieces_test.cpp
  LIBRARIES tercet_model tercet_test_support)
# Small enough to run under the sanitizers too.
add_test(NAME Soak.AgreesOnAFewLevelsOfEachKind COMMAND tercet-soak --moves 300 --seed 1000000)
set_tests_properties(Soak.AgreesOnAFewLevelsOfEachKind PROPERTIES LABELS soak)
