// Where a flyer goes.
#include <algorithm>
#include <iterator>

#include "model/step.hpp"

namespace tercet::model {
namespace {

constexpr std::array<std::string_view, 6> class_names{
    "flight to a goal", "flight over a goal",  "flight to a wanted gem",
    "flight to a fuse", "flight to a blocker", "flight to any gem"};

// Whether a cell belongs to each class of targets, best first.
using Classes = std::array<bool, class_names.size()>;

Classes classes_of(const State& state, const std::vector<Subject>& wanted, Cell cell) {
  const Board& board = state.board;
  const auto wants = [&](Subject::Kind kind) {
    return std::ranges::any_of(wanted, [&](Subject subject) { return subject.kind == kind; });
  };
  const auto is_wanted = [&](Piece piece) {
    return std::ranges::any_of(wanted,
                               [&](Subject subject) { return board.is_of_kind(piece, subject); });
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

// None for a cell that flyers leave out.
Classes open_classes(const State& state, const std::vector<Subject>& wanted, const Hits& hits,
                     Cell cell) {
  const Board& board = state.board;
  const int taken = hits.on(board, cell);
  if (!state.design.rules.each_hit) {
    if (hits.covers(cell) || hits.from_side[cell] > 0 || hits.flown_to[cell]) return {};
  } else if (board.locks[cell] > 0) {
    if (taken >= board.locks[cell]) return {};
  } else if (board.traits(board.pieces[cell])) {
    if (taken >= board.pieces[cell].layers) return {};
  } else if (board.is_empty(cell) || hits.clears_gem(board, cell)) {
    return {board.jelly[cell] > taken && std::ranges::count(wanted, Subject{Subject::Kind::jelly})};
  }
  return board.lets_blasts_pass(cell) ? Classes{} : classes_of(state, wanted, cell);
}

struct Target {
  Cell cell{};
  Classes classes{};
};

Cell first_of(State& state, const std::vector<Target>& targets) {
  for (std::size_t rank = 0;; ++rank) {
    for (const auto& [cell, classes] : targets) {
      if (!classes[rank]) continue;
      state.cover(class_names[rank]);
      return cell;
    }
  }
}

Area footprint_of(const Effects& cargo) {
  Area footprint;
  for (const Effect& effect : cargo) {
    if (effect.kind != Effect::Kind::blast && effect.kind != Effect::Kind::convert) continue;
    std::ranges::copy_if(effect.area, std::back_inserter(footprint), depends_on_origin);
  }
  if (footprint.empty()) footprint.push_back({.kind = AreaPart::Kind::self});
  return footprint;
}

// For goals, then against blockers, then against fuses.
using Worth = std::array<int, 3>;

Worth worth_of(Cell target, const Area& footprint, const std::vector<Target>& targets) {
  Worth worth{};
  for (const Target& other : targets) {
    const auto covers = [&](const AreaPart& part) { return reaches(part, target, other.cell); };
    if (std::ranges::none_of(footprint, covers)) continue;
    const Classes& is = other.classes;
    worth[0] += std::max({is[0] ? 4 : 0, is[1] ? 2 : 0, is[2] ? 1 : 0});
    worth[1] += is[4] ? 1 : 0;
    worth[2] += is[3] ? 1 : 0;
  }
  return worth;
}

Cell best_of(State& state, const std::vector<Target>& targets, const Area& footprint) {
  Worth most{};
  Cells best;
  for (const Target& other : targets) {
    const Worth worth = worth_of(other.cell, footprint, targets);
    if (worth > most) best.clear();
    most = std::max(most, worth);
    if (worth == most) best.push_back(other.cell);
  }
  state.cover(best.size() > 1 ? "best aim, tied" : "best aim");
  return state.chance.one_of(best);
}

}  // namespace

std::optional<Cell> flyer_target(State& state, const std::vector<Subject>& wanted, const Hits& hits,
                                 const Effects& cargo) {
  const LevelDesign& design = state.design;
  state.count_rulebook_scans(4 + design.goals.size());
  if (design.rules.best_aim) state.count_rulebook_scans(design.grid.size());

  std::vector<Target> targets;
  for (const Cell cell : state.board.cells) {
    const Classes classes = open_classes(state, wanted, hits, cell);
    if (classes != Classes{}) targets.push_back({cell, classes});
  }
  if (targets.empty()) return std::nullopt;
  const Cell target = design.rules.best_aim ? best_of(state, targets, footprint_of(cargo))
                                            : first_of(state, targets);
  if (hits.covers(target)) state.cover("flight to a cell that is hit");
  return target;
}

}  // namespace tercet::model
