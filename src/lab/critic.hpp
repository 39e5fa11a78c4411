// The bots' judgment, term by term and for a `Game` of any width. Bot files, hints, boosters and
// learning use it. The built-in bots run the same judgment through `Player`, which is quicker.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "lab/habits.hpp"
#include "rules/board/random.hpp"
#include "rules/tables/features.hpp"
#include "tercet/game.hpp"

namespace tercet::lab {

// What it takes for a bot to think of a move.
enum class Notice : std::uint8_t { always, attention, keenness, gem_of_group };

struct Appraisal {
  Move move;
  Terms terms;
  Notice notice = Notice::always;
  std::vector<Cell> rest_of_group{};  // Tapping one of these takes the same gems.
};

// Each method leaves the game as it was, which must be going on.
class Critic {
 public:
  Critic() = default;
  Critic(const Critic&) = delete;
  Critic& operator=(const Critic&) = delete;
  virtual ~Critic() = default;

  // Every legal move, and each group once. A swap of two specials may come again the other way.
  virtual std::vector<Appraisal> appraise(Game& game, bool both_ways) const = 0;
  virtual Move choose(Game& game, const Habits& habits, engine::Random& random) const = 0;
  // Only differences mean anything. The game may have ended.
  virtual Merit standing(const Game& game) const = 0;
};

// For games of that level in which nothing outside `cast` turns up.
std::unique_ptr<const Critic> make_critic(const Level& level, const engine::Cast& cast);

engine::Cast cast_in(const Game& game);

}  // namespace tercet::lab
