// What goals and spawners count, in the terms of the other tables.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/tables/thing.hpp"
#include "tercet/level.hpp"

namespace tercet::engine {

struct GoalRule {
  Thing thing{};
  std::optional<std::int64_t> count{};  // None for "all".
};

// A spawner's weights and caps.
struct Lottery {
  // Bits for what can keep a piece out of the draw: each of its caps, and one more for a spawner
  // that has given its one traveler of the turn.
  using Bars = std::uint64_t;
  static constexpr Bars gave_traveler = 1;
  static constexpr std::size_t max_caps = 63;

  struct Ticket {
    Piece piece;
    int weight;
    Bars barred_by;

    int weight_under(Bars bars) const { return (barred_by & bars) != 0 ? 0 : weight; }
  };
  struct Cap {
    Thing thing;
    int count;
    Bars bar;
  };

  std::vector<Ticket> tickets;
  std::vector<Cap> caps;
};

std::vector<GoalRule> compile_goals(const LevelDesign& design);
// One for each entry of `design.spawners`.
std::vector<Lottery> compile_lotteries(const LevelDesign& design);

}  // namespace tercet::engine
