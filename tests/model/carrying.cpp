// Where carried floors are laid.
#include <algorithm>

#include "model/step.hpp"

namespace tercet::model {
namespace {

std::set<Cell> covered_by_carriers(const Board& board, const std::vector<Actor>& actors, int row) {
  const auto has_floor = [&](Cell cell) {
    return board.traits(board.floors[cell]) == &board.design->pieces[row];
  };
  std::set<Cell> covered;
  for (std::size_t before = -1; before != covered.size();) {
    before = covered.size();
    for (const Actor& actor : actors) {
      const bool is_set_off = actor.fires_by_hits && covered.contains(actor.stands_on[0]);
      if (is_set_off || std::ranges::any_of(actor.stands_on, has_floor))
        covered.insert(actor.covers.begin(), actor.covers.end());
    }
  }
  return covered;
}

}  // namespace

std::vector<Laying> floors_to_lay(const Board& board, const Hits& hits,
                                  const std::vector<Actor>& actors) {
  std::vector<Laying> layings;
  for (const int row : rows_by_name(*board.design)) {
    const Blocker& floor = board.design->pieces[row];
    if (!floor.carried) continue;
    for (const Cell cell : covered_by_carriers(board, actors, row)) {
      if (hits.clears_gem(board, cell))
        layings.push_back({cell, Piece::of_blocker(row, floor.layers)});
    }
  }
  return layings;
}

}  // namespace tercet::model
