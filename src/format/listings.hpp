// What every binding lists of a level's rulebook and of a game's groups.
#pragma once

#include <string_view>
#include <vector>

#include "format/json_tree.hpp"
#include "tercet/game.hpp"

namespace tercet::format {

// Both give string literals, in a file's words.
std::string_view played_by(const Rules& rules);
std::vector<std::string_view> fired_by_names(rulebook::FiredBy fired_by);

// {played_by, specials, boosters}, with each special as {name, family, colored, fired_by}.
Json rulebook_listing(const LevelDesign& design);

// A list of {color, cells, makes}.
Json groups_listing(const Game& game);

}  // namespace tercet::format
