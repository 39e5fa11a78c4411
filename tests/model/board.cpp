#include "model/board.hpp"

#include <algorithm>
#include <set>

#include "model/tokens.hpp"

namespace tercet::model {
namespace {

// The place of `other` among the cell's neighbors, or 4.
std::size_t side_of(Cell cell, Cell other) {
  const std::array<Cell, 4> around = neighbors(cell);
  return std::ranges::find(around, other) - around.begin();
}

}  // namespace

bool contains(const Cells& cells, Cell cell) {
  return std::ranges::find(cells, cell) != cells.end();
}

std::array<Cell, 4> neighbors(Cell cell) {
  return {neighbor(cell, Direction::up), neighbor(cell, Direction::left),
          neighbor(cell, Direction::right), neighbor(cell, Direction::down)};
}

Cells stretch(Cell first, Direction direction, int length) {
  Cells cells{first};
  while (std::ssize(cells) < length) cells.push_back(neighbor(cells.back(), direction));
  return cells;
}

Cells square(Cell first) { return rectangle(first, 2, 2); }

Cells rectangle(Cell first, int width, int height) {
  Cells cells;
  for (int down = 0; down < height; ++down) {
    for (int right = 0; right < width; ++right)
      cells.push_back({first.column + right, first.row + down});
  }
  return cells;
}

bool is_gem(Piece piece) { return piece.kind == PieceKind::gem; }

bool is_special(Piece piece) { return is_gem(piece) && piece.special != Special::none; }

bool has_color(Piece piece) {
  return is_gem(piece) && piece.color != Color::none && piece.color != Color::random;
}

Board::Board(const LevelDesign& level)
    : design(&level), squares_match(!made_by_shape(level, &rulebook::MadeBy::square).empty()) {
  std::set<std::string> names;
  for (const auto& special : level.specials) {
    if (!special.family.empty() && special.family != "line") names.insert(special.family);
  }
  for (const Blocker& row : level.pieces) {
    if (!row.family.empty()) names.insert(row.family);
  }
  families.assign(names.begin(), names.end());
  names.clear();
  for_each_effect(level, [&](const Effect& effect) {
    if (effect.kind == Effect::Kind::count) names.insert(effect.name);
  });
  counters.assign(names.begin(), names.end());

  for (const Cell cell : rectangle({0, 0}, level.width, level.height)) {
    const std::size_t at = level.index(cell);
    pieces[cell] = level.grid[at];
    if (!level.jelly.empty()) jelly[cell] = level.jelly[at];
    if (!level.locks.empty()) locks[cell] = level.locks[at];
    if (!level.covers.empty()) covers[cell] = level.covers[at];
    if (!level.floors.empty()) floors[cell] = level.floors[at];
    if (has(cell)) cells.push_back(cell);
  }
  for (const auto [one, other] : level.fences) {
    fences[one].set(side_of(one, other));
    fences[other].set(side_of(other, one));
  }
}

bool Board::has(Cell cell) const {
  return design->contains(cell) && pieces[cell].kind != PieceKind::gap;
}

bool Board::is_shielded(Cell cell) const {
  return locks[cell] > 0 || covers[cell].kind != PieceKind::empty;
}

bool Board::is_empty(Cell cell) const {
  return has(cell) && pieces[cell].kind == PieceKind::empty && !is_shielded(cell);
}

bool Board::is_fixed(Cell cell) const {
  return has(cell) && (is_shielded(cell) || has_fixed_blocker(cell));
}

bool Board::is_loose(Cell cell) const { return has(cell) && !is_empty(cell) && !is_fixed(cell); }

bool Board::has_free_gem(Cell cell) const {
  return is_gem(pieces[cell]) && !is_special(pieces[cell]) && !is_shielded(cell);
}

bool Board::has_fixed_blocker(Cell cell) const {
  return pieces[cell].kind == PieceKind::part || is_fixed_blocker(pieces[cell]);
}

bool Board::has_permanent_blocker(Cell cell) const {
  const Blocker* row = traits(whole(Tier::piece, cell));
  return row && is_permanent(*row);
}

bool Board::is_on_conveyor(Cell cell) const {
  return std::ranges::any_of(design->conveyors,
                             [&](const Cells& conveyor) { return contains(conveyor, cell); });
}

bool Board::is_fenced(Cell one, Cell other) const {
  return has(one) && side_of(one, other) < fences[one].size() && fences[one][side_of(one, other)];
}

bool Board::crosses_fence(const Cells& shape) const {
  return std::ranges::any_of(shape, [&](Cell one) {
    return std::ranges::any_of(shape, [&](Cell other) { return is_fenced(one, other); });
  });
}

Cells Board::beside(Cell cell) const {
  Cells found;
  for (const Cell other : neighbors(cell)) {
    if (has(other) && !is_fenced(cell, other)) found.push_back(other);
  }
  return found;
}

bool Board::lets_blasts_pass(Cell cell) const {
  return is_special(pieces[cell]) && !is_shielded(cell) &&
         !traits_of(*design, pieces[cell].special).fired_by.hit;
}

bool Board::waits_to_fire(Cell cell) const {
  return is_special(pieces[cell]) && !is_shielded(cell) &&
         traits_of(*design, pieces[cell].special).fired_by.next_step;
}

Color Board::shown_color(Cell cell) const {
  if (!has(cell) || !has_color(pieces[cell])) return Color::none;
  const Blocker* cover = traits(whole(Tier::cover, cell));
  return cover && cover->hides ? Color::none : pieces[cell].color;
}

Color Board::color(Cell cell) const {
  if (shown_color(cell) == Color::none) return Color::none;
  const Piece gem = pieces[cell];
  return !is_own(gem.special) || traits_of(*design, gem.special).matches ? gem.color : Color::none;
}

const Blocker* Board::traits(Piece piece) const {
  return piece.kind == PieceKind::blocker ? &design->pieces[piece.blocker] : nullptr;
}

bool Board::leaves_by_exit(Piece piece) const { return traits(piece) && traits(piece)->exits; }

bool Board::is_fixed_blocker(Piece piece) const { return traits(piece) && !traits(piece)->loose; }

bool Board::is_named(Piece piece, std::string_view name) const {
  return traits(piece) ? model::is_named(*traits(piece), name)
                       : model::is_named(*design, piece.special, name);
}

bool Board::is_of_kind(Piece piece, Subject subject) const {
  if (subject.kind == Subject::Kind::color)
    return has_color(piece) && static_cast<int>(piece.color) == subject.index;
  if (subject.kind == Subject::Kind::fuse) return piece.fuse > 0;
  return is_named(piece, name_of(subject));
}

std::string_view Board::name_of(Subject subject) const {
  static constexpr std::array<std::string_view, 10> predefined{
      "", "score", "line", "bomb", "prism", "flyer", "jelly", "lock", "", "fuse"};
  switch (subject.kind) {
    case Subject::Kind::color: return color_names[subject.index];
    case Subject::Kind::blocker: return design->pieces[subject.index].name;
    case Subject::Kind::special: return design->specials[subject.index].name;
    case Subject::Kind::family: return families[subject.index];
    case Subject::Kind::counter: return counters[subject.index];
    default: return predefined[static_cast<int>(subject.kind)];
  }
}

Grid<Piece>& Board::tokens(Tier tier) {
  if (tier == Tier::piece) return pieces;
  return tier == Tier::cover ? covers : floors;
}

const Grid<Piece>& Board::tokens(Tier tier) const {
  if (tier == Tier::piece) return pieces;
  return tier == Tier::cover ? covers : floors;
}

std::optional<Thing> Board::thing_on(Tier tier, Cell cell) const {
  const Grid<Piece>& grid = tokens(tier);
  if (traits(grid[cell])) return Thing{cell, tier};
  if (grid[cell].kind != PieceKind::part) return std::nullopt;
  for (int row = cell.row; row >= 0; --row) {
    for (int column = cell.column; column >= 0; --column) {
      const Blocker* large = traits(grid[{column, row}]);
      if (large && column + large->width > cell.column && row + large->height > cell.row)
        return Thing{{column, row}, tier};
    }
  }
  return std::nullopt;
}

Piece Board::whole(Tier tier, Cell cell) const {
  const Piece token = tokens(tier)[cell];
  return token.kind == PieceKind::part ? token_of(*thing_on(tier, cell)) : token;
}

std::vector<Thing> Board::things() const {
  std::vector<Thing> found;
  for (const Cell cell : cells) {
    for (const Tier tier : tiers) {
      if (traits(tokens(tier)[cell])) found.push_back({cell, tier});
    }
  }
  return found;
}

Cells Board::cells_of(Thing thing) const {
  return rectangle(thing.corner, row_of(thing).width, row_of(thing).height);
}

bool Board::lies_under_shield(Thing thing) const {
  return thing.tier != Tier::cover &&
         std::ranges::any_of(cells_of(thing), [&](Cell cell) { return is_shielded(cell); });
}

void Board::put(Piece piece, Cell corner) {
  const Blocker* row = traits(piece);
  Grid<Piece>& grid = tokens(row ? row->kind : Tier::piece);
  if (row) {
    for (const Cell cell : rectangle(corner, row->width, row->height)) grid[cell] = Piece::part();
  }
  grid[corner] = piece;
}

void Board::remove(Thing thing) {
  for (const Cell cell : cells_of(thing)) tokens(thing.tier)[cell] = {};
}

}  // namespace tercet::model
