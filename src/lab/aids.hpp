// What the names in a playtest's `boosters` and `start_with` mean in one level.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "rules/board/random.hpp"
#include "rules/tables/features.hpp"
#include "tercet/playtest.hpp"

namespace tercet::lab {

inline constexpr int max_allowance = 99;

inline bool has_aids(const PlaytestOptions& options) {
  return !options.boosters.empty() || !options.start_with.empty();
}

struct BoosterStock {
  Move move;  // Still to be aimed.
  int count = 0;
};
// Without those that the level lacks.
std::vector<BoosterStock> boosters_in(const Level& level, const PlaytestOptions& options);

class StartingSpecials {
 public:
  StartingSpecials(const Level& level, const PlaytestOptions& options);

  // The level's own, with these.
  const engine::Cast& cast() const { return cast_; }
  // Each replaces a free plain gem and takes its color, as far as there are such gems.
  std::vector<Move> place(Game& game, engine::Random& random) const;

 private:
  std::vector<std::vector<Special>> choices_;  // One of each is placed.
  engine::Cast cast_;
};

// An aid that not all of the levels have. Those that lack it are played without it.
struct LackedAid {
  Problem problem;
  bool by_all = false;
};
std::vector<LackedAid> lacked_aids(std::span<const Level> levels, const PlaytestOptions& options);

}  // namespace tercet::lab
