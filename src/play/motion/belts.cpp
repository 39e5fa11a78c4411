#include "play/motion/belts.hpp"

#include <optional>
#include <vector>

namespace tercet::play {
namespace {

std::optional<Direction> step_between(Cell from, Cell to) {
  for (const Direction way : {Direction::down, Direction::up, Direction::left, Direction::right}) {
    if (neighbor(from, way) == to) return way;
  }
  return std::nullopt;
}

}  // namespace

std::map<Cell, Belt> belts_of(const LevelDesign& design) {
  std::map<Cell, Belt> belts;
  for (const std::vector<Cell>& loop : design.conveyors) {
    for (std::size_t index = 0; index < loop.size(); ++index) {
      const auto in = step_between(loop[(index + loop.size() - 1) % loop.size()], loop[index]);
      const auto out = step_between(loop[index], loop[(index + 1) % loop.size()]);
      const Direction heading = out.value_or(in.value_or(Direction::right));
      belts[loop[index]] = {heading, in.value_or(heading), !in, !out};
    }
  }
  return belts;
}

}  // namespace tercet::play
