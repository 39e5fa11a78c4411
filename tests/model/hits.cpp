// How many hits a cell takes.
#include <algorithm>
#include <set>

#include "model/step.hpp"

namespace tercet::model {

bool Hits::clears_gem(const Board& board, Cell cell) const {
  if (!is_gem(board.pieces[cell]) || board.locks[cell] > 0) return false;
  return matched[cell] || spent[cell] || (blasts[cell] > 0 && !board.lets_blasts_pass(cell));
}

int Hits::on(const Board& board, Cell cell) const {
  int count = (matched[cell] ? 1 : 0) + from_side[cell] + blasts[cell];
  if (board.locks[cell] == 0) {
    const Blocker* blocker = board.traits(board.pieces[cell]);
    if (blocker && !blocker->damaged_by_blast) count = from_side[cell];
    if (is_gem(board.pieces[cell])) count = clears_gem(board, cell) ? std::max(count, 1) : 0;
  }
  return board.design->rules.each_hit ? count : std::min(count, 1);
}

void Hits::add_from_side(const Board& board, const Cells& gems) {
  std::set<Cell> damaged;
  for (const Cell gem : gems) {
    const int color = static_cast<int>(board.pieces[gem].color);
    for (const Cell beside : neighbors(gem)) {
      const Blocker* blocker = board.has(beside) ? board.traits(board.pieces[beside]) : nullptr;
      if (blocker && (blocker->damaged_by_match >> color & 1)) damaged.insert(beside);
    }
  }
  for (const Cell cell : damaged) ++from_side[cell];
}

}  // namespace tercet::model
