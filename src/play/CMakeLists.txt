tercet_library(play
  app.cpp belts.cpp blast.cpp board_input.cpp button.cpp dialogs.cpp draw_blasts.cpp
  draw_board.cpp draw_effects.cpp draw_fixtures.cpp draw_goals.cpp draw_hud.cpp draw_piece.cpp
  draw_tray.cpp effects.cpp hud_buttons.cpp layout.cpp live_game.cpp looks.cpp pose_falls.cpp
  pose_hits.cpp position.cpp scene.cpp schedule.cpp theme.cpp timeline.cpp wording.cpp)
target_link_libraries(tercet_play PUBLIC tercet_rules)
