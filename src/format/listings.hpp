// What every binding lists of a level's rulebook, and of a game's groups and things.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "format/json_tree.hpp"
#include "tercet/game.hpp"

namespace tercet::format {

// Both give string literals, in a file's words.
std::string_view play_mode(const Rules& rules);
std::vector<std::string_view> fired_by_names(rulebook::FiredBy fired_by);

std::span<const Blocker> own_pieces(const LevelDesign& design);

// {play_mode, specials, boosters, pieces, fences}. A special is {name, family, colored, fired_by},
// and a piece is {name, family, tier, width, height, layers, needs, endless, hides}.
Json rulebook_listing(const LevelDesign& design);

// A list of {color, cells, makes}.
Json groups_listing(const Game& game);

// A blocker, a cover or a floor on the board, however many cells it has.
struct PlacedThing {
  Tier tier = Tier::piece;
  Piece piece{};
  std::vector<Cell> cells{};   // In reading order, so its top left cell comes first.
  std::vector<Color> needs{};  // Those that are left.
};

// In reading order of their top left cells, and from the top down within a cell.
std::vector<PlacedThing> things_on(const Game& game);
// A list of {tier, name, piece, cell, cells, layers, needs}.
Json things_listing(const Game& game);

}  // namespace tercet::format
