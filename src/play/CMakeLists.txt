tercet_library(play
  app.cpp board_input.cpp button.cpp dialogs.cpp draw_board.cpp draw_hud.cpp draw_piece.cpp
  layout.cpp live_game.cpp position.cpp scene.cpp theme.cpp timeline.cpp wording.cpp)
target_link_libraries(tercet_play PUBLIC tercet_rules)
