// What tuning shares with generating, and with whoever reports on them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "lab/any_bot.hpp"
#include "tercet/generate.hpp"
#include "tercet/playtest.hpp"
#include "tercet/result.hpp"
#include "tercet/tune.hpp"

namespace tercet::lab {

// How far a tuning is. It is up to date whenever `progress` is called.
struct TuneStatus {
  std::uint64_t games_played = 0;  // It keeps counting over every tuning that it is given to.
  // The search may end at any trial, so what remains is known only within bounds.
  std::uint64_t fewest_games_left = 0;
  std::uint64_t most_games_left = 0;

  // The best that a finished trial has found. No fresh games have confirmed it.
  struct Nearest {
    LevelDesign design;
    double win_rate = 0;
  };
  std::optional<Nearest> nearest{};
};

// `tune` and `generate`, for a caller that shows how far they are. The games left of a generation
// are those of the design in hand.
Result<Tuning> tune_watched(const Level& level, const TuneOptions& options, TuneStatus& status);
Result<Tuning> generate_watched(const GenerateOptions& options, TuneStatus& status);

// Of each full trial, and of the confirmation.
inline std::uint64_t trial_games(const TuneOptions& options) {
  return options.games.value_or(AnyBot::of(options).is(Bot::expert) ? 2'000 : 10'000);
}

// "12.5%" for 0.125.
std::string percent_text(double share);

// Why no level could be tuned with these options, if none could.
std::optional<Problem> check_tuning(const TuneOptions& options);

// The bot's rate through `predict`, if there is one.
inline double predicted(const TuneOptions& options, double rate) {
  return options.predict ? options.predict(rate) : rate;
}

inline Interval predicted(const TuneOptions& options, Interval interval) {
  return {predicted(options, interval.low), predicted(options, interval.high)};
}

inline bool reached(const Result<Tuning>& tuning) { return tuning && tuning->reached; }

// Its note, or why there is no tuning.
inline const std::string& note_of(const Result<Tuning>& tuning) {
  return tuning ? tuning->note : tuning.problems().front().message;
}

// Adds the mechanic of that name to the options, or else that piece of their rulebook.
std::optional<Problem> choose_mechanic(std::string_view word, GenerateOptions& options);

}  // namespace tercet::lab
