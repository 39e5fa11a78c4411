// Rare meetings of traits, which are easy to get wrong.
#include "rules/scenario.hpp"

namespace tercet::test {

// clang-format off
std::vector<Scenario> rare_piece_scenarios() {
  return {
      {.name = "ABuriedFloorThatGoesKeepsItsKindFromSpreading",
       .level = {.grid = "x x x x/r r g r", .jelly = "1.../....", .keys = "'pieces': {'aa': {'kind': 'floor', 'buried': true, 'spreads': true}}, 'floors': ['aa . . aa', '. . . .']", .rules = keep},
       .moves = "d2-c2", .floors = "aa . . ./. . . ."},
      {.name = "ABuriedFloorThatGoesIsHitForUnless",
       .level = {.grid = "x x x", .keys = "'pieces': {'aa': {'kind': 'floor', 'buried': true, 'on': {'destroyed': [{'count': 'nn'}, {'count': 'nn', 'by': 5, 'unless': 'aa'}]}}}, 'floors': ['aa . .'], 'goals': {'nn': 9}", .rules = keep},
       .moves = "hammer:c1", .goals = std::vector<std::int64_t>{8}},
      {.name = "AFlyerWithoutATargetStrikesAsItsSenderDoes",
       .level = {.grid = "aa _ _ _/wall wall r r", .jelly = ".11./....", .keys = "'pieces': {'aa': {'stops_lines': true, 'damaged_by': [], 'on': {'turn': [{'fly': 1, 'does': [{'blast': {'rows': 1}}]}]}}}", .rules = "'play': 'groups'"},
       .moves = "tap:c2", .board = "aa _ _ _/wall wall _ _"},
  };
}
// clang-format on

}  // namespace tercet::test
