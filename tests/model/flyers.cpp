// Where a flyer goes.
#include <algorithm>
#include <iterator>

#include "model/step.hpp"
#include "model/targets.hpp"

namespace tercet::model {
namespace {

constexpr std::array<std::string_view, 6> class_names{
    "flight to a goal", "flight over a goal",  "flight to a wanted gem",
    "flight to a fuse", "flight to a blocker", "flight to any gem"};

Cell first_of(State& state, const std::vector<Target>& targets) {
  for (std::size_t rank = 0;; ++rank) {
    for (const auto& [cell, classes] : targets) {
      if (!classes[rank]) continue;
      state.cover(class_names[rank]);
      return cell;
    }
  }
}

Area footprint_of(std::span<const Effect> cargo) {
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

Worth worth_of(const Board& board, Cell target, const Area& footprint,
               const std::vector<Target>& targets) {
  Worth worth{};
  for (const Target& other : targets) {
    const auto covers = [&](const AreaPart& part) {
      return reaches(board, part, target, other.cell);
    };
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
    const Worth worth = worth_of(state.board, other.cell, footprint, targets);
    if (worth > most) best.clear();
    most = std::max(most, worth);
    if (worth == most) best.push_back(other.cell);
  }
  state.cover(best.size() > 1 ? "best aim, tied" : "best aim");
  return state.chance.one_of(best);
}

}  // namespace

std::optional<Cell> flyer_target(State& state, const std::vector<Goal>& unmet, const Hits& hits,
                                 std::span<const Effect> cargo) {
  const LevelDesign& design = state.design;
  state.count_rulebook_scans(4 + design.goals.size());
  if (design.rules.best_aim) state.count_rulebook_scans(design.grid.size());
  if (std::ranges::any_of(design.pieces, is_elaborate)) state.count_scans(16);

  const std::vector<Target> targets = targets_of(state, unmet, hits);
  if (targets.empty()) return std::nullopt;
  const Cell target = design.rules.best_aim ? best_of(state, targets, footprint_of(cargo))
                                            : first_of(state, targets);
  if (hits.covers(target)) state.cover("flight to a cell that is hit");
  return target;
}

}  // namespace tercet::model
