// What bots work out once about a level.
#pragma once

#include "lab/routes.hpp"
#include "lab/special_lore.hpp"

namespace tercet::lab {

template <int Words>
struct Lore {
  explicit Lore(const engine::Layout<Words>& level)
      : routes(level), specials(level, count(level.cells), [&](int area) {
          int covered = 0;
          for (const engine::Slot origin : level.cells)
            covered += count(level.areas.around(area, origin) & level.cells);
          return covered;
        }) {}

  Merit holding(Special special) const { return specials.holding[static_cast<int>(special)]; }

  Routes<Words> routes;
  SpecialLore specials;

 private:
  static int count(engine::Bits<Words> cells) { return engine::count<engine::Portable>(cells); }
};

}  // namespace tercet::lab
