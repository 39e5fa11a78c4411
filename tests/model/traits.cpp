#include "model/traits.hpp"

#include <algorithm>
#include <numeric>

namespace tercet::model {
namespace {

constexpr int most_own_pieces_of_version_1 = 16;

bool replaces_or_moves(const rulebook::Effects& effects) {
  using enum rulebook::Effect::Kind;
  return std::ranges::any_of(effects, [](const rulebook::Effect& effect) {
    return effect.kind == become || effect.kind == move;
  });
}

}  // namespace

bool is_named(const Blocker& row, std::string_view name) {
  return !name.empty() && (row.name == name || row.family == name);
}

bool is_permanent(const Blocker& row) {
  if (row.kind != Tier::piece || row.loose || replaces_or_moves(row.on.turn)) return false;
  const bool can_be_hit = row.damaged_by_match != 0 || row.damaged_by_blast || !row.needs.empty() ||
                          !row.drained_by.empty();
  return !can_be_hit || (row.endless && !replaces_or_moves(row.on.hit));
}

bool has_triggers(const Blocker& row) { return row.on != rulebook::Triggers{}; }

bool is_worn_by_hits(const Blocker& row) {
  return !row.buried && !row.carried && (row.damaged_by_match != 0 || row.damaged_by_blast);
}

bool is_elaborate(const Blocker& row) {
  return row.kind != Tier::piece || row.is_large() || row.endless ||
         row.max_layers > max_blocker_layers || row.hit_per_cell || !row.needs.empty() ||
         !row.drained_by.empty() || has_triggers(row);
}

bool has_piece_keys(const LevelDesign& design) {
  const auto is_new_row = [](const Blocker& row) {
    return model::is_elaborate(row) || !row.family.empty() || row.stops_lines;
  };
  const auto is_new_goal = [](const Goal& goal) { return goal.measure != Goal::Measure::usual; };
  const auto has_cooldown = [](const Spawner& spawner) { return !spawner.cooldowns.empty(); };
  return std::ssize(design.pieces) > blockers::predefined + most_own_pieces_of_version_1 ||
         std::ranges::any_of(design.pieces, is_new_row) ||
         std::ranges::any_of(design.goals, is_new_goal) ||
         (design.spawners && std::ranges::any_of(*design.spawners, has_cooldown)) ||
         !design.covers.empty() || !design.floors.empty() || !design.fences.empty() ||
         !design.budget.empty();
}

std::vector<int> rows_by_name(const LevelDesign& design) {
  std::vector<int> rows(design.pieces.size());
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::sort(rows, {},
                    [&](int row) -> const std::string& { return design.pieces[row].name; });
  return rows;
}

bool still_needs(Piece piece, int place) { return (piece.met >> place & 1) == 0; }

bool is_hit_by(const Blocker& row, Piece piece, Color color) {
  for (int place = 0; place < std::ssize(row.needs); ++place) {
    if (row.needs[place] == color && still_needs(piece, place)) return true;
  }
  return row.needs.empty() && (row.damaged_by_match >> static_cast<int>(color) & 1) != 0;
}

}  // namespace tercet::model
