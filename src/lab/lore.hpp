// What bots work out once about a level.
#pragma once

#include <vector>

#include "lab/merit.hpp"
#include "lab/routes.hpp"

namespace tercet::lab {

template <int Words>
struct Lore {
  explicit Lore(const engine::Layout<Words>& level) : routes(level) {
    for (const engine::SpecialKind& kind : level.specials.kinds)
      holding.push_back(merit::holding(level.specials, kind));
    const engine::Kinds every = (engine::Kinds{1} << holding.size()) - 1;
    never_made = every & ~level.kinds.made & ~engine::kind_bit(Special::none);
  }

  Routes<Words> routes;
  std::vector<Merit> holding;  // By `Special`.
  engine::Kinds never_made = 0;
};

}  // namespace tercet::lab
