// What bots work out once about a level.
#pragma once

#include <array>

#include "lab/routes.hpp"
#include "lab/special_lore.hpp"

namespace tercet::lab {

template <int Words>
SpecialLore::Coverage coverage_of(const engine::Layout<Words>& level) {
  return [&level](int area) {
    int covered = 0;
    for (const engine::Slot origin : level.cells)
      covered += engine::count<engine::Portable>(level.areas.around(area, origin) & level.cells);
    return covered;
  };
}

template <int Words>
struct Lore {
  explicit Lore(const engine::Layout<Words>& level)
      : routes(level),
        specials(level, engine::count<engine::Portable>(level.cells), coverage_of(level)) {
    for (std::size_t index = 0; index < level.goals.size(); ++index)
      units[index] = unit_of(level.goals[index].thing.kind, index);
  }

  Merit holding(Special special) const { return specials.holding[static_cast<int>(special)]; }

  Routes<Words> routes;
  SpecialLore specials;
  std::array<Merit, max_goals> units{};  // Of one more toward each goal, times `weight_scale`.

 private:
  using Kind = engine::Thing::Kind;

  Merit unit_of(Kind kind, std::size_t index) const {
    if (kind == Kind::color) return merit::goal_gem * merit::weight_scale;
    if (kind == Kind::traveler) return merit::goal_exit * merit::weight_scale;
    if (kind == Kind::specials) return merit::goal_special * merit::weight_scale;
    if (kind == Kind::counter)
      return 1 + (merit::goal_special * merit::weight_scale / specials.goals[index].per_firing);
    return kind == Kind::points ? merit::weight_scale / merit::points_per_merit
                                : merit::goal_layer * merit::weight_scale;
  }
};

}  // namespace tercet::lab
