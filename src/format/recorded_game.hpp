// A game as every binding offers it: with its pieces' ids, and the moves that it takes to save it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "format/json_tree.hpp"
#include "tercet/game.hpp"

namespace tercet::format {

class RecordedGame {
 public:
  RecordedGame(const Level& level, std::uint64_t seed) : game_(level, seed), seed_(seed) {}
  // From the game that a playtest shows to a function. It counts as reseeded, with the seed 0.
  explicit RecordedGame(Game shown) : game_(std::move(shown)), seed_(0), reseeded_(true) {}
  // From a replay's text, which must be true.
  static Result<RecordedGame> restore(std::string_view replay);

  Turn play(const Move& move);
  void reseed(std::uint64_t seed);
  // As `replay_text` does. It also fails for a reseeded game.
  Result<std::string> save() const;

  const Game& game() const { return game_; }
  const Tracker& tracker() const { return tracker_; }
  std::uint64_t seed() const { return seed_; }
  const std::vector<Move>& moves() const { return moves_; }

 private:
  Game game_;
  Tracker tracker_{game_};
  std::uint64_t seed_;
  std::vector<Move> moves_;
  bool reseeded_ = false;
};

// The game's position, with `seed` as a string and `ids` as a list of rows.
Json position_json(const RecordedGame& recorded);

// Fails if the replay would be over a limit, and so could not be opened again.
Result<std::string> replay_text(const Level& level, std::uint64_t seed,
                                std::span<const Move> moves);

// Like `parse_move`, but a cell that is off the level's board is a problem.
Result<Move> parse_move_on(std::string_view text, const LevelDesign& design);

}  // namespace tercet::format
