// The buttons that stand beside the board.
#pragma once

#include <vector>

#include "play/draw/layout.hpp"
#include "play/live_game.hpp"
#include "play/screens/button.hpp"

namespace tercet::play {

struct HudState {
  Booster tool = MoveKind::swap;  ///< The booster that the player holds, or `swap`.
  int booster_page = 0;           ///< It goes round, so any number will do.
  bool pauses = false;            ///< That button takes the place of the one for the modes.
};

std::vector<Button> hud_buttons(const Layout& layout, const LiveGame& live, HudState state);

Action action_of(Booster booster);
/// The page that has its button. The level must offer it.
int page_of(Booster booster, const Layout& layout, const LevelDesign& design);

}  // namespace tercet::play
