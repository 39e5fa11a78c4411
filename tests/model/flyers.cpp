// Where a flyer goes.
#include <algorithm>

#include "model/state.hpp"

namespace tercet::model {
namespace {

constexpr std::array<std::string_view, 6> class_names{
    "flight to a goal", "flight over a goal",  "flight to a wanted gem",
    "flight to a fuse", "flight to a blocker", "flight to any gem"};

// Whether the cell belongs to each class of targets, best first.
std::array<bool, class_names.size()> classes_of(const State& state,
                                                const std::vector<Subject>& wanted, Cell cell) {
  const Board& board = state.board;
  const auto wants = [&](Subject::Kind kind) {
    return std::ranges::any_of(wanted, [&](Subject subject) { return subject.kind == kind; });
  };
  const auto is_wanted = [&](Piece piece) {
    return std::ranges::any_of(wanted, [&](Subject subject) { return is_of_kind(piece, subject); });
  };

  const Piece piece = board.pieces[cell];
  const bool locked = board.locks[cell] > 0;
  const bool soft_blocker = board.traits(piece) && board.traits(piece)->damaged_by_blast;
  const bool breakable = locked || is_gem(piece) || soft_blocker;
  const bool on_wanted_jelly = board.jelly[cell] > 0 && wants(Subject::Kind::jelly);
  const bool hit_reaches_jelly = !locked && (is_gem(piece) || board.is_empty(cell));
  const bool holds_up_wanted_piece = std::ranges::any_of(state.lanes.upstream[cell], [&](Cell up) {
    return state.lanes.next[up] == cell && board.leaves_by_exit(board.pieces[up]) &&
           is_wanted(board.pieces[up]);
  });

  return {(locked && wants(Subject::Kind::lock)) || (soft_blocker && is_wanted(piece)) ||
              (on_wanted_jelly && hit_reaches_jelly),
          breakable && (on_wanted_jelly || holds_up_wanted_piece),
          is_gem(piece) && is_wanted(piece),
          piece.fuse > 0,
          locked || soft_blocker,
          is_gem(piece)};
}

}  // namespace

std::optional<Cell> flyer_target(State& state, const std::vector<Subject>& wanted,
                                 const Hits& hits) {
  for (std::size_t rank = 0; rank < class_names.size(); ++rank) {
    for (const Cell cell : state.board.cells) {
      if (hits.matched[cell] || hits.blasted[cell] || hits.from_side[cell]) continue;
      if (!classes_of(state, wanted, cell)[rank]) continue;
      state.cover(class_names[rank]);
      return cell;
    }
  }
  return std::nullopt;
}

}  // namespace tercet::model
