// How a level's own specials, boosters, families and counters look. Each prefers a theme's picture
// of its name, then a built-in one of its name and kind, and else is drawn from its traits.
#pragma once

#include <string>

#include "play/draw/part.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

/// Of what an effect names, or empty. It holds no more such icons, or it might not end.
Look icon_of(const std::string& name, const LevelDesign& design);
Look special_look(Piece piece, const LevelDesign& design);
/// These three take a place in the design's list.
Look booster_look(int booster, const LevelDesign& design);
Look family_look(int family, const LevelDesign& design);
Look counter_look(int counter, const LevelDesign& design);

}  // namespace tercet::play
