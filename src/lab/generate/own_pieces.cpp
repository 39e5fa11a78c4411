#include "lab/generate/own_pieces.hpp"

#include <algorithm>

#include "lab/generate/layers.hpp"
#include "lab/generate/placement.hpp"
#include "rules/pieces/meeting.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/notation.hpp"

namespace tercet::drawing {
namespace {

using engine::RowSet;
using rulebook::Effect;

RowSet offspring_of(int row, const LevelDesign& design) {
  return engine::with_offspring(RowSet{}.set(row), design);
}

// What the triggers of a hit on the row put down.
RowSet brought_by_hits(int row, const LevelDesign& design) {
  RowSet rows;
  const auto note = [&](const Effect& effect) {
    for (const rulebook::Choice& choice : effect.choices)
      if (const Piece piece = engine::parse_offer(choice, design)->piece;
          piece.kind == PieceKind::blocker)
        rows.set(piece.blocker);
  };
  engine::for_each_effect(design.pieces[row].on.hit, note);
  engine::for_each_effect(design.pieces[row].on.destroyed, note);
  return rows;
}

// Those of the rows that no other of them leads to, unless they lead back to it.
std::vector<int> first_stages(const std::vector<int>& rows, const LevelDesign& design) {
  std::vector<RowSet> offspring(design.pieces.size());
  for (const int row : rows) offspring[row] = offspring_of(row, design);
  std::vector<int> firsts = rows;
  std::erase_if(firsts, [&](int row) {
    return std::ranges::any_of(
        rows, [&](int other) { return offspring[other][row] && !offspring[row][other]; });
  });
  return firsts;
}

std::vector<int> rows_of_name(const std::string& name, const LevelDesign& design) {
  std::vector<int> rows;
  for (int row = 0; row < std::ssize(design.pieces) && !name.empty(); ++row)
    if (design.pieces[row].name == name || design.pieces[row].family == name) rows.push_back(row);
  return first_stages(rows, design);
}

std::vector<Piece>& tokens_for(Tier tier, LevelDesign& design) {
  if (tier == Tier::piece) return design.grid;
  std::vector<Piece>& tokens = tier == Tier::cover ? design.covers : design.floors;
  tokens.resize(design.grid.size());
  return tokens;
}

// Its cells, or none unless they are all allowed.
Mask footprint(const Sketch& sketch, const Blocker& row, Cell corner, const Mask& allowed) {
  Mask mask;
  for (const Cell cell : engine::cells_of(row, corner)) {
    if (!sketch.has(cell) || !allowed[sketch.design.index(cell)]) return {};
    mask.set(sketch.design.index(cell));
  }
  return mask;
}

// One in the middle or a mirrored pair, and more until they are enough to play for.
Mask add_large(Sketch& sketch, int index, const Mask& allowed) {
  constexpr std::size_t enough_cells = 8;
  const Blocker& row = sketch.design.pieces[index];
  std::vector<Cell> corners = sketch.cells_of(allowed);
  sketch.dice.shuffle(corners);
  // Nothing falls through a fixed thing, so it mostly stands where no cell lies below it.
  if (row.kind != Tier::floor && !sketch.dice.one_in(4)) {
    std::vector<Cell> grounded = corners;
    std::erase_if(grounded, [&](Cell corner) {
      return sketch.has({corner.column, corner.row + row.height});
    });
    corners.insert(corners.begin(), grounded.begin(), grounded.end());
  }
  std::vector<Piece>& tokens = tokens_for(row.kind, sketch.design);
  Mask placed;
  for (const Cell corner : corners) {
    const Cell twin = sketch.mirror({corner.column + row.width - 1, corner.row});
    const Mask own = footprint(sketch, row, corner, allowed & ~placed);
    const Mask mirrored = footprint(sketch, row, twin, allowed & ~placed);
    if (own.none() || mirrored.none() || (twin != corner && (own & mirrored).any())) continue;
    for (const Cell cell : sketch.cells_of(own | mirrored))
      tokens[sketch.design.index(cell)] =
          cell == corner || cell == twin ? Piece::of_blocker(index, row.layers) : Piece::part();
    placed |= own | mirrored;
    if (placed.count() >= enough_cells) break;
  }
  return placed;
}

// What takes many hits, or does much, comes in twos and fours.
bool is_accent(const Blocker& row) {
  return row.layers > 3 || row.endless || row.carried || row.permanent() || !row.needs.empty() ||
         !row.drained_by.empty() || row.on != rulebook::Triggers{} ||
         (row.kind != Tier::floor && row.damaged_by_match != Blocker::any_color);
}

Mask add_thing(Sketch& sketch, int index, const Mask& allowed, Coverage coverage) {
  const Blocker& row = sketch.design.pieces[index];
  if (row.is_large()) return add_large(sketch, index, allowed);
  const Mask mask =
      is_accent(row) ? choose_accent(sketch, allowed) : choose_motif(sketch, allowed, coverage);
  std::vector<Piece>& tokens = tokens_for(row.kind, sketch.design);
  for (const Cell cell : sketch.cells_of(mask))
    tokens[sketch.design.index(cell)] = Piece::of_blocker(index, row.layers);
  return mask;
}

// A buried floor would go at once from cells that are bare.
void bury(Sketch& sketch, const Mask& floor) {
  constexpr int depth = 2;
  std::vector<int>& jelly = sketch.design.jelly;
  jelly.resize(sketch.design.grid.size());
  for (const Cell cell : sketch.cells_of(floor))
    jelly[sketch.design.index(cell)] = std::max(jelly[sketch.design.index(cell)], depth);
}

Subject subject_of(int row, const LevelDesign& design) {
  const Blocker& traits = design.pieces[row];
  return *parse_subject(traits.family.empty() ? traits.name : traits.family, design);
}

std::optional<Subject> counter_of(const RowSet& rows, const LevelDesign& design) {
  std::optional<Subject> counter;
  const auto note = [&](const Effect& effect) {
    if (effect.kind == Effect::Kind::count && !counter)
      counter = *parse_subject(effect.name, design);
  };
  for (int row = 0; row < std::ssize(design.pieces); ++row) {
    if (!rows[row]) continue;
    engine::for_each_effect(design.pieces[row].on.hit, note);
    engine::for_each_effect(design.pieces[row].on.destroyed, note);
  }
  return counter;
}

bool is_spawned(int row, const LevelDesign& design) {
  if (!design.spawners) return false;
  return std::ranges::any_of(*design.spawners, [&](const Spawner& spawner) {
    return std::ranges::any_of(spawner.weights, [&](const Spawner::Weight& weight) {
      return weight.piece.kind == PieceKind::blocker && weight.piece.blocker == row;
    });
  });
}

}  // namespace

std::vector<std::string> piece_names(const LevelDesign& rulebook) {
  std::vector<std::string> names;
  for (const Blocker& row : std::span(rulebook.pieces).subspan(blockers::predefined))
    for (const std::string& name : {row.name, row.family})
      if (!name.empty() && std::ranges::count(names, name) == 0) names.push_back(name);
  return names;
}

std::vector<int> rows_to_draw(std::span<const std::string> names, const LevelDesign& rulebook) {
  std::vector<int> rows;
  for (const std::string& name : names) {
    for (const int row : rows_of_name(name, rulebook)) {
      rows.push_back(row);
      for (const int drain : rows_of_name(rulebook.pieces[row].drained_by, rulebook))
        rows.push_back(drain);
    }
  }
  std::ranges::sort(rows);
  rows.erase(std::ranges::unique(rows).begin(), rows.end());
  return rows;
}

std::optional<std::string> piece_in_turn(const LevelDesign& rulebook, std::uint64_t turn) {
  std::vector<int> rows;
  for (int row = 0; row < std::ssize(rulebook.pieces); ++row)
    if (engine::is_elaborate(rulebook.pieces[row])) rows.push_back(row);
  if (rows.empty() || turn % 4 == 3) return std::nullopt;
  rows = first_stages(rows, rulebook);
  return rulebook.pieces[rows[(turn - (turn / 4)) % rows.size()]].name;
}

bool add_own_pieces(Sketch& sketch, std::span<const int> rows, int crowd) {
  return std::ranges::all_of(rows, [&](int index) {
    const Blocker& row = sketch.design.pieces[index];
    if (row.kind == Tier::floor) return true;
    if (row.exits) return add_travelers(sketch, Piece::of_blocker(index, row.layers));
    const Mask mask =
        add_thing(sketch, index, free_cells(sketch), Coverage{12, 28}.shared_by(crowd));
    sketch.taken |= mask;
    return mask.any();
  });
}

bool add_own_floors(Sketch& sketch, std::span<const int> rows) {
  Mask allowed = clearable_cells(sketch);
  return std::ranges::all_of(rows, [&](int index) {
    const Blocker& row = sketch.design.pieces[index];
    if (row.kind != Tier::floor) return true;
    const Mask mask = add_thing(sketch, index, allowed, {row.spreads ? 10 : 18, 50});
    if (row.buried) bury(sketch, mask);
    allowed &= ~mask;
    return mask.any();
  });
}

std::optional<Goal> goal_for_piece(int row, const LevelDesign& design) {
  const Blocker& traits = design.pieces[row];
  const RowSet kin = offspring_of(row, design);
  if (const auto counter = counter_of(kin, design)) return Goal{*counter, 1};
  if (traits.carried) return Goal{{Subject::Kind::blocker, row}, {}, Goal::Measure::fill};
  if (traits.endless) {
    const RowSet brought = brought_by_hits(row, design);
    for (int other = 0; other < std::ssize(design.pieces); ++other)
      if (brought[other] && !design.pieces[other].endless)
        return Goal{subject_of(other, design), 1};
    return std::nullopt;
  }
  if (!traits.can_be_hit() && !traits.exits && !traits.buried && traits.family.empty())
    return std::nullopt;
  // What keeps coming can only be counted.
  bool keeps_coming = is_spawned(row, design);
  for (int other = 0; other < std::ssize(design.pieces); ++other)
    keeps_coming |= kin[other] && brought_by_hits(other, design)[row];
  if (!keeps_coming) return Goal{subject_of(row, design)};
  return Goal{subject_of(row, design), 1, Goal::Measure::pieces};
}

}  // namespace tercet::drawing
