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
  std::optional<std::int64_t> count{};  // None for "all" and "fill".
  Rows counting = 0;                    // When they are hit or go, they add to its counter.
  Rows sources = 0;  // Those, and the rows that then bring what it names, or another source.
};

// A spawner's weights, caps and cooldowns.
struct Lottery {
  // Bits for what can keep a piece out of the draw: one for a spawner that has given its one
  // traveler of the turn, then its caps and its cooldowns, and at the top the level's budgets.
  using Bars = std::uint64_t;
  static constexpr Bars gave_traveler = 1;
  static constexpr std::size_t max_caps = 31;
  static constexpr int first_budget = 64 - rulebook::max_budgets;
  static_assert(1 + max_caps + rulebook::max_spawner_cooldowns <= first_budget);
  static constexpr Bars bars_of(Budgets budgets) { return Bars{budgets} << first_budget; }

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
  struct Cooldown {
    int place;  // In `Position::ready_at`.
    int moves;
    Bars bar;
  };

  std::vector<Ticket> tickets;
  std::vector<Cap> caps;
  std::vector<Cooldown> cooldowns;
};

std::vector<GoalRule> compile_goals(const LevelDesign& design);
// One for each entry of `design.spawners`.
std::vector<Lottery> compile_lotteries(const LevelDesign& design);

}  // namespace tercet::engine
