// Pictures of a board, each an <svg> element.
#pragma once

#include <string>

#include "picture/art.hpp"
#include "results/run.hpp"

namespace tercet::cli {

// One deal, drawn as the game draws it.
std::string board_svg(picture::Art& art, const Level& level, std::uint64_t seed);

std::string heat_map_svg(picture::Art& art, const LevelDesign& design, const Leftovers& left);

std::string goal_icon_svg(picture::Art& art, const LevelDesign& design, Subject subject);

}  // namespace tercet::cli
