// A level's goals, each as an icon and what remains of it.
#pragma once

#include <cstdint>
#include <vector>

#include "play/draw/draw_list.hpp"
#include "play/draw/layout.hpp"
#include "play/live_game.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

void draw_goals(DrawList& list, const Words& words, const LevelDesign& design,
                const std::vector<std::int64_t>& remaining, Box room);

/// The part of the HUD's card of goals that lies below its caption.
Box goal_room(const Layout& layout);
/// In the HUD, where a goal pulses and counts down as each tribute lands.
void draw_goals(DrawList& list, const Layout& layout, const LiveGame& live,
                std::vector<std::int64_t> remaining);
/// The things that are on their way from the board to their goals.
void draw_tributes(DrawList& list, const Layout& layout, const LiveGame& live);

}  // namespace tercet::play
