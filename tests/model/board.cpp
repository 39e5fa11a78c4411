#include "model/board.hpp"

#include <algorithm>
#include <set>

#include "model/tokens.hpp"

namespace tercet::model {
namespace {

// How many cells in a line after `cell` have its color.
int reach(const Board& board, Cell cell, Direction direction) {
  int count = 0;
  for (Cell next = neighbor(cell, direction); board.color(next) == board.color(cell);
       next = neighbor(next, direction)) {
    ++count;
  }
  return count;
}

bool starts_square(const Board& board, Cell first) {
  const auto [column, row] = first;
  const Color color = board.color(first);
  return board.squares_match && color != Color::none && board.color({column + 1, row}) == color &&
         board.color({column, row + 1}) == color && board.color({column + 1, row + 1}) == color;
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

Cells square(Cell first) {
  const auto [column, row] = first;
  return {first, {column + 1, row}, {column, row + 1}, {column + 1, row + 1}};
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
  families.assign(names.begin(), names.end());
  names.clear();
  for_each_effect(level, [&](const Effect& effect) {
    if (effect.kind == Effect::Kind::count) names.insert(effect.name);
  });
  counters.assign(names.begin(), names.end());

  for (int row = 0; row < level.height; ++row) {
    for (int column = 0; column < level.width; ++column) {
      const Cell cell{column, row};
      pieces[cell] = level.grid[level.index(cell)];
      if (!level.jelly.empty()) jelly[cell] = level.jelly[level.index(cell)];
      if (!level.locks.empty()) locks[cell] = level.locks[level.index(cell)];
      if (has(cell)) cells.push_back(cell);
    }
  }
}

bool Board::has(Cell cell) const {
  return design->contains(cell) && pieces[cell].kind != PieceKind::gap;
}

bool Board::is_empty(Cell cell) const { return has(cell) && pieces[cell].kind == PieceKind::empty; }

bool Board::is_fixed(Cell cell) const {
  return has(cell) && (locks[cell] > 0 || is_fixed_blocker(pieces[cell]));
}

bool Board::is_loose(Cell cell) const { return has(cell) && !is_empty(cell) && !is_fixed(cell); }

bool Board::is_plain_and_unlocked(Cell cell) const {
  return is_gem(pieces[cell]) && !is_special(pieces[cell]) && locks[cell] == 0;
}

bool Board::is_on_conveyor(Cell cell) const {
  return std::ranges::any_of(design->conveyors,
                             [&](const Cells& conveyor) { return contains(conveyor, cell); });
}

bool Board::lets_blasts_pass(Cell cell) const {
  return is_special(pieces[cell]) && locks[cell] == 0 &&
         !traits_of(*design, pieces[cell].special).fired_by.hit;
}

bool Board::waits_to_fire(Cell cell) const {
  return is_special(pieces[cell]) && locks[cell] == 0 &&
         traits_of(*design, pieces[cell].special).fired_by.next_step;
}

Color Board::color(Cell cell) const {
  if (!has(cell) || !has_color(pieces[cell])) return Color::none;
  const Piece gem = pieces[cell];
  return !is_own(gem.special) || traits_of(*design, gem.special).matches ? gem.color : Color::none;
}

const Blocker* Board::traits(Piece piece) const {
  return piece.kind == PieceKind::blocker ? &design->pieces[piece.blocker] : nullptr;
}

bool Board::leaves_by_exit(Piece piece) const { return traits(piece) && traits(piece)->exits; }

bool Board::is_fixed_blocker(Piece piece) const { return traits(piece) && !traits(piece)->loose; }

bool Board::is_named(Piece piece, std::string_view name) const {
  return traits(piece) ? traits(piece)->name == name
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

bool Board::is_in_match(Cell cell) const {
  using enum Direction;
  if (design->rules.groups || color(cell) == Color::none) return false;
  const auto [column, row] = cell;
  return reach(*this, cell, left) + 1 + reach(*this, cell, right) >= design->rules.match ||
         reach(*this, cell, up) + 1 + reach(*this, cell, down) >= design->rules.match ||
         starts_square(*this, cell) || starts_square(*this, {column - 1, row}) ||
         starts_square(*this, {column, row - 1}) || starts_square(*this, {column - 1, row - 1});
}

std::vector<Match> Board::matches() const {
  using enum Direction;
  std::vector<Match> found;
  if (design->rules.groups) return found;
  for (const Cell cell : cells) {
    if (color(cell) == Color::none) continue;
    const int row_length = 1 + reach(*this, cell, right);
    if (row_length >= design->rules.match && reach(*this, cell, left) == 0)
      found.push_back({Shape::row, color(cell), stretch(cell, right, row_length)});
    const int column_length = 1 + reach(*this, cell, down);
    if (column_length >= design->rules.match && reach(*this, cell, up) == 0)
      found.push_back({Shape::column, color(cell), stretch(cell, down, column_length)});
    if (starts_square(*this, cell)) found.push_back({Shape::square, color(cell), square(cell)});
  }
  return found;
}

}  // namespace tercet::model
