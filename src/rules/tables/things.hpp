// What goals and spawners count, in the terms of the other tables.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/tables/specials.hpp"
#include "tercet/level.hpp"

namespace tercet::engine {

struct Thing {
  // A `traveler` is a blocker that leaves by an exit.
  enum class Kind : std::uint8_t { color, jelly, blocker, traveler, locks, specials, fuse, points };

  Kind kind = Kind::points;
  std::uint32_t which = 0;  // The color, the blocker's row, or the `Kinds`.
};

struct GoalRule {
  Thing thing{};
  std::optional<std::int64_t> count{};  // None for "all".
};

// A spawner's weights and caps.
struct Lottery {
  // Bits for what can keep a piece out of the draw: each thing that a cap counts, and one more for
  // a spawner that has given its one traveler of the turn.
  using Bars = std::uint64_t;
  static constexpr Bars gave_traveler = 1;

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

std::vector<GoalRule> compile_goals(const LevelDesign& design, const SpecialTable& specials);
// One for each entry of `design.spawners`.
std::vector<Lottery> compile_lotteries(const LevelDesign& design, const SpecialTable& specials);

}  // namespace tercet::engine
