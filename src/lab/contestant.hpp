// Plays a `Game` in any way that a playtest's options ask: with a bot file, a function, boosters or
// specials to start with. Built-in bots without aids have a quicker loop in bot_play.cpp.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "lab/aids.hpp"
#include "lab/critic.hpp"
#include "lab/watch.hpp"
#include "tercet/playtest.hpp"

namespace tercet::lab {

// What a stretch of one game adds to a playtest's counts.
struct MoveTotals {
  int moves = 0;
  std::uint64_t legal = 0, cleared = 0, steps = 0, shuffles = 0, taps = 0;
  int boosters = 0;
  bool ended_on_booster = false;
};

class Contestant {
 public:
  using BuiltIn = std::function<Move(Game&, engine::Random&, Watch&)>;

  // The options must outlive it.
  Contestant(const Level& level, const PlaytestOptions& options, BuiltIn built_in);

  // For a game that was just dealt. `seed` is the bot's.
  void begin(Game& game, std::uint64_t seed, bool aided);
  // Plays up to `most` moves. A move that the function should not have chosen stops `watch`.
  MoveTotals play(Game& game, int most, engine::Random& random, Watch& watch);

  const std::optional<RefusedMove>& refused() const { return refused_; }
  // From now on each move that it plays is added to the list.
  void record_into(std::vector<Move>& moves) { record_ = &moves; }

 private:
  std::optional<Move> choose(Game& game, engine::Random& random, Watch& watch);

  const PlaytestOptions& options_;
  BuiltIn built_in_;
  StartingSpecials specials_;
  std::vector<BoosterStock> full_stocks_;
  std::optional<Habits> habits_;
  std::unique_ptr<const Critic> critic_;

  std::vector<BoosterStock> stocks_;
  // Aids draw apart from the bot, so that a game goes as it would without them until one is used.
  engine::Random aids_random_;
  std::optional<RefusedMove> refused_;
  std::vector<Move>* record_ = nullptr;
};

}  // namespace tercet::lab
