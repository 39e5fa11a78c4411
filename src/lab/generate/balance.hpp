// Short playtests that weed out poor designs, and bring the rest near the wanted win rate.
#pragma once

#include <cstdint>

#include "lab/tuning.hpp"
#include "tercet/generate.hpp"

namespace tercet::drawing {

inline constexpr int fewest_moves = 15;
inline constexpr int most_moves = 40;

enum class Flaw : std::uint8_t { none, too_hard, lost_to_fuses, too_easy, cramped, off_target };

// Sets the colors, if the options leave them open, the move limit and the counts that are open.
// Unless `picky`, it accepts a design whose other goals are met long before the last.
Flaw balance(LevelDesign& design, const GenerateOptions& options, bool picky,
             lab::TuneStatus& status);

// A game got stuck, or there was more than a shuffle a game: if `picky`, one in four games.
bool is_cramped(const PlaytestResult& result, bool picky);

}  // namespace tercet::drawing
