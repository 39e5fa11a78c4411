// A playtest's exact counts as text, to carry the result of a range of games from a worker to
// whoever adds the ranges up. Both ends must be the same version: it is not a format to store.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "tercet/playtest.hpp"

namespace tercet::lab {

inline constexpr std::array summed_counts{&PlaytestResult::games,
                                          &PlaytestResult::wins,
                                          &PlaytestResult::near_misses,
                                          &PlaytestResult::lost_to_fuse,
                                          &PlaytestResult::stuck,
                                          &PlaytestResult::unfinished,
                                          &PlaytestResult::shuffled_games,
                                          &PlaytestResult::moves_played,
                                          &PlaytestResult::legal_swaps,
                                          &PlaytestResult::cleared,
                                          &PlaytestResult::steps,
                                          &PlaytestResult::shuffles,
                                          &PlaytestResult::extra_moves_played};

std::string write_tally(const PlaytestResult& result);
// Fails unless the text is the tally of a level of this shape.
Result<PlaytestResult> read_tally(std::string_view text, const Level& level);

}  // namespace tercet::lab
