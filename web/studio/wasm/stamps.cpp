#include "stamps.hpp"

#include <algorithm>
#include <ranges>

#include "design.hpp"
#include "reflection.hpp"
#include "rules/lanes.hpp"
#include "rules/pieces/traits.hpp"

namespace tercet::studio {
namespace {

class Stamper {
 public:
  Stamper(LevelDesign& design, const Stroke& stroke, Piece piece)
      : design_(design), stroke_(stroke), piece_(piece), row_(design.pieces[piece.blocker]) {}

  void stamp() {
    std::vector<Cell> corners = stroke_.cells;
    if (stroke_.box || stroke_.fill) {
      std::ranges::sort(corners, {}, [&](Cell cell) { return design_.index(cell); });
      const Cell first = corners.front();
      std::erase_if(corners, [&](Cell corner) { return !is_inside_stroke(corner); });
      // A box starts as one cell, which should already show something.
      if (corners.empty() && stroke_.box) corners.push_back(first);
    }
    const std::vector<Reflection> reflections = reflections_of(stroke_);
    for (const Cell wanted : corners) {
      const Cell corner{std::min(wanted.column, design_.width - row_.width),
                        std::min(wanted.row, design_.height - row_.height)};
      if (overlaps_laid(corner)) continue;
      for (const Reflection reflection : std::views::reverse(reflections))
        if (const Cell image = image_of(corner, reflection); fits(image)) lay(image);
    }
  }

 private:
  std::vector<Cell> cells_from(Cell corner) const { return engine::cells_of(row_, corner); }

  Cell image_of(Cell corner, Reflection reflection) const {
    const Cell one = reflection.of(corner, design_);
    const Cell other = reflection.of(cells_from(corner).back(), design_);
    return {std::min(one.column, other.column), std::min(one.row, other.row)};
  }

  bool is_inside_stroke(Cell corner) const {
    return std::ranges::all_of(
        cells_from(corner), [&](Cell cell) { return std::ranges::count(stroke_.cells, cell) > 0; });
  }

  bool overlaps_laid(Cell corner) const {
    return std::ranges::any_of(cells_from(corner),
                               [&](Cell cell) { return laid_.test(design_.index(cell)); });
  }

  bool fits(Cell corner) const {
    if (overlaps_laid(corner)) return false;
    if (row_.kind == Tier::piece) return true;
    const std::vector<Cell> cells = cells_from(corner);
    const auto is_on_board = [&](Cell cell) { return is_cell(design_, cell); };
    const auto is_empty = [&](Cell cell) { return design_.grid[design_.index(cell)] == Piece{}; };
    return std::ranges::all_of(cells, is_on_board) &&
           (row_.kind == Tier::floor || !std::ranges::all_of(cells, is_empty));
  }

  void lay(Cell corner) {
    const std::vector<Cell> cells = cells_from(corner);
    for (const Cell cell : cells) remove_whole(design_, row_.kind, cell);
    std::vector<Piece>& tokens = tokens_in(design_, row_.kind);
    tokens.resize(design_.grid.size());
    for (const Cell cell : cells) {
      tokens[design_.index(cell)] = cell == corner ? piece_ : Piece::part();
      laid_.set(design_.index(cell));
    }
    if (design_.locks.empty() || row_.kind == Tier::floor) return;
    for (const Cell cell : cells)
      if (!can_lock(design_, cell)) design_.locks[design_.index(cell)] = 0;
  }

  LevelDesign& design_;
  const Stroke& stroke_;
  Piece piece_;
  const Blocker& row_;
  engine::CellFlags laid_;
};

}  // namespace

void stamp(LevelDesign& design, const Stroke& stroke, Piece piece) {
  Stamper(design, stroke, piece).stamp();
}

}  // namespace tercet::studio
