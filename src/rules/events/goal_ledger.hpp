// Follows the goals from one event to the next, so that each event can say what it changed.
#pragma once

#include <cstdint>
#include <vector>

#include "tercet/game.hpp"

namespace tercet::engine {

class GoalLedger {
 public:
  explicit GoalLedger(const Game& game)
      : design_(game.level().design()), remaining_(game.goals()) {}

  // Progress toward a goal with a count.
  void collect(Event& event, Subject subject, std::int64_t amount = 1);
  // A change in how much of a thing the board holds, for a goal of "all".
  void restock(Event& event, Subject subject, int change);
  // The same for a whole piece that comes (1) or goes (-1).
  void restock(Event& event, Piece piece, int sign);
  // Once the goals are met, they stay met.
  void close() { remaining_.clear(); }

 private:
  void change(Event& event, Subject subject, bool counted, std::int64_t amount);

  const LevelDesign& design_;
  std::vector<std::int64_t> remaining_;
};

}  // namespace tercet::engine
