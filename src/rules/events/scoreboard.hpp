// Gives events their points and goals. It knows no rule: it reads the game's own score and goals
// after each thing that the rules do, and notes what changed.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "tercet/game.hpp"

namespace tercet::engine {

class Scoreboard {
 public:
  explicit Scoreboard(const Game& game) : game_(game), first_(read()), last_(first_) {}

  // Credits the event with all that has changed since the last one was credited. Until `settle`,
  // its goals hold changes, since events are not always credited in their own order.
  void credit(Event& event);
  // Turns those changes into what remains of each goal.
  void settle(std::span<Event> events) const;

 private:
  struct Reading {
    std::int64_t score = 0;
    std::array<std::int64_t, max_goals> balances{};
  };

  Reading read() const;

  const Game& game_;
  Reading first_;
  Reading last_;
};

}  // namespace tercet::engine
