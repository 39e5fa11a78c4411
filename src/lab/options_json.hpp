// The lab's options from a JSON object, which is how every binding passes and checks them.
// A key that is absent or null keeps its default. A seed is a whole number, bare or in quotes.
// A bot is a name, or the object of a bot file.
#pragma once

#include <string_view>

#include "tercet/generate.hpp"
#include "tercet/playtest.hpp"
#include "tercet/tune.hpp"

namespace tercet::lab {

inline constexpr std::uint64_t max_games = 1'000'000'000'000;
inline constexpr std::uint64_t max_first_game = 1'000'000'000'000'000;
// The default where a precision is to decide.
inline constexpr std::uint64_t most_games_for_precision = 100'000'000;
inline constexpr int max_threads = 1024;
inline constexpr int max_simulations = 100'000;

// bot, games, seed, first_game, precision, threads, move_cap, extra_moves, simulations, deal,
// boosters, start_with. Whether a level has those aids is for `lacked_aids` to say.
Result<PlaytestOptions> read_playtest_options(std::string_view text);
// bot, seed, simulations.
Result<HintOptions> read_hint_options(std::string_view text);
// win_rate, tolerance, bot, seed, games, threads, simulations, keep_all.
Result<TuneOptions> read_tune_options(std::string_view text);
// Those, and mechanics, width, height, colors.
Result<GenerateOptions> read_generate_options(std::string_view text);

}  // namespace tercet::lab
