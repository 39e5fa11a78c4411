#include "rules/lanes.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "rules/pieces/meeting.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/sorting.hpp"

namespace tercet::engine {

Lanes::Lanes(const LevelDesign& design)
    : width_(design.width),
      height_(design.height),
      refill_(design.rules.refill),
      nodes_(design.grid.size()) {
  for (const Cell cell : design.cells()) {
    if (design.grid[index(cell)].kind == PieceKind::gap) continue;
    cells_.push_back(cell);
    at(cell).exists = true;
    if (!design.flow.empty()) at(cell).flow = design.flow[index(cell)];
  }
  for (const auto [one, other] : design.fences) {
    Node& first = at(std::min(one, other));
    (one.row == other.row ? first.fence_right : first.fence_below) = true;
  }
  link(design);
  order();
  for (const Cell cell : std::views::reverse(fall_order_))
    if (const auto ahead = next(cell); ahead && is_behind_fence(cell))
      at(*ahead).behind_fence = true;
  find_fixed(design);
  place_spawners(design);
  place_exits(design);
}

void Lanes::link(const LevelDesign& design) {
  for (const Cell cell : cells_) {
    Cell ahead = neighbor(cell, flow(cell));
    while (inside(ahead) && !at(ahead).exists) ahead = neighbor(ahead, flow(cell));
    if (inside(ahead)) at(cell).next = ahead;
  }
  for (const Portal portal : design.portals) {
    at(portal.from).next = portal.to;
    at(portal.from).portal = true;
  }
  for (const Cell cell : cells_)
    if (const auto ahead = next(cell); ahead && !is_portal(cell) && are_parted(cell, *ahead)) {
      at(cell).next.reset();
      at(*ahead).behind_fence = true;
    } else if (ahead) {
      at(*ahead).feeders.push_back(cell);
    }
}

bool Lanes::are_parted(Cell one, Cell other) const {
  if (other < one) std::swap(one, other);
  return (at(one).fence_right && other == neighbor(one, Direction::right)) ||
         (at(one).fence_below && other == neighbor(one, Direction::down));
}

void Lanes::order() {
  std::vector<Cell> rank;
  for (const Cell cell : cells_)
    if (!next(cell)) rank.push_back(cell);
  while (!rank.empty()) {
    sort_few(rank);
    fall_order_.insert(fall_order_.end(), rank.begin(), rank.end());
    std::vector<Cell> behind;
    for (const Cell cell : rank)
      behind.insert(behind.end(), feeders(cell).begin(), feeders(cell).end());
    rank = std::move(behind);
  }
}

void Lanes::find_fixed(const LevelDesign& design) {
  for (const Cell cell : cells_) {
    const Piece piece = whole_piece_on(cell, Tier::piece, design);
    const Blocker* row = piece.kind == PieceKind::blocker ? &design.pieces[piece.blocker] : nullptr;
    ever_fixed_[index(cell)] = (row && !row->loose) ||
                               (!design.locks.empty() && design.locks[index(cell)] > 0) ||
                               whole_piece_on(cell, Tier::cover, design) != Piece{};
    permanent_[index(cell)] = row && row->permanent();
  }
  const RowSet met = met_rows(design);
  bool spreads = effects_can_fix_cells(met, design);
  for (std::size_t row = 0; row < design.pieces.size(); ++row)
    spreads |= met[row] && design.pieces[row].spreads && fixes_its_cells(design.pieces[row]);
  if (!spreads) return;
  ever_fixed_.set();
  for (const auto& conveyor : design.conveyors)
    for (const Cell cell : conveyor) ever_fixed_.reset(index(cell));
}

void Lanes::place_spawners(const LevelDesign& design) {
  const std::vector<Spawner> entries = design.spawners.value_or(std::vector<Spawner>(1));
  for (int entry = 0; std::cmp_less(entry, entries.size()); ++entry) {
    for (const Cell cell : entries[entry].cells) at(cell).spawner = entry;
    if (!entries[entry].cells.empty()) continue;
    for (const Cell start : fall_order_) {
      if (!feeders(start).empty()) continue;
      std::optional<Cell> first = start;
      while (first && permanent_[index(*first)]) first = next(*first);
      if (first && !spawner(*first) && !is_behind_fence(*first)) at(*first).spawner = entry;
    }
  }
}

void Lanes::place_exits(const LevelDesign& design) {
  if (design.exits) {
    for (const Cell cell : *design.exits) at(cell).exit = true;
    return;
  }
  CellFlags only_walls_from_here;
  for (const Cell cell : fall_order_) {
    if (next(cell) && !only_walls_from_here[index(*next(cell))]) continue;
    only_walls_from_here[index(cell)] = permanent_[index(cell)];
    at(cell).exit = !permanent_[index(cell)];
  }
}

Lanes::Diagonals Lanes::diagonals(Cell cell) const {
  const bool vertical = flow(cell) == Direction::down || flow(cell) == Direction::up;
  const Cell ahead = neighbor(cell, flow(cell));
  Diagonals found;
  for (const Direction side : {vertical ? Direction::left : Direction::up,
                               vertical ? Direction::right : Direction::down}) {
    const Cell diagonal = neighbor(ahead, side);
    if (!inside(diagonal) || !at(diagonal).exists) continue;
    const auto is_open = [&](Cell by) {
      return !are_parted(cell, by) && !are_parted(by, diagonal);
    };
    if (is_open(ahead) || is_open(neighbor(cell, side))) found.cells[found.size++] = diagonal;
  }
  return found;
}

CellFlags Lanes::cut_off(const CellFlags& fixed) const {
  CellFlags shaded;
  CellFlags supplied;
  CellFlags found;
  for (const Cell cell : std::views::reverse(fall_order_)) {
    const std::size_t here = index(cell);
    if (spawner(cell)) supplied.set(here);
    found[here] = shaded[here] || is_behind_fence(cell) || (refill_ && !supplied[here]);
    if (const auto ahead = next(cell)) {
      if (shaded[here] || fixed[here]) shaded.set(index(*ahead));
      if (supplied[here]) supplied.set(index(*ahead));
    }
  }
  return found;
}

std::optional<Cell> Lanes::find_circle(const CellFlags& fixed, const CellFlags& permanent) const {
  // A circle of flow alone is an error even if a wall stands in it: such a lane has no end.
  const bool flow_circles = fall_order_.size() != cells_.size();
  const CellFlags open_to_slides = flow_circles ? CellFlags{} : cut_off(fixed);
  CellFlags seen;
  CellFlags on_path;
  const auto search = [&](const auto& self, Cell cell) -> std::optional<Cell> {
    if (on_path[index(cell)]) return cell;
    if (seen[index(cell)] || (permanent[index(cell)] && !flow_circles)) return std::nullopt;
    seen.set(index(cell));
    on_path.set(index(cell));
    std::optional<Cell> found;
    for (const Cell diagonal : diagonals(cell))
      if (!found && open_to_slides[index(diagonal)]) found = self(self, diagonal);
    if (!found && next(cell)) found = self(self, *next(cell));
    on_path.reset(index(cell));
    return found;
  };
  for (const Cell cell : cells_)
    if (const auto found = search(search, cell)) return found;
  return std::nullopt;
}

}  // namespace tercet::engine
