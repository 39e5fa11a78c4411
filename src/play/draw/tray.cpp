#include "play/draw/tray.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "play/cells.hpp"
#include "play/draw/theme.hpp"

namespace tercet::play {
namespace {

constexpr double tile_radius = 0.14;  ///< In cells.

/// Each stretch of a row, grown up and down as far as it fits. Together they cover the board's
/// shape, and overlap enough that rounding them rounds only its outer corners.
std::vector<Box> slabs_of(const LevelDesign& design, const BoardLayout& board) {
  std::vector<Box> slabs;
  for (const Cell first : design.cells()) {
    if (!is_cell(design, first) || is_cell(design, neighbor(first, Direction::left))) continue;
    int width = 1;
    while (is_cell(design, {first.column + width, first.row})) ++width;
    Box slab = board.box(first);
    slab.width *= width;
    const auto covers = [&](Box other) {
      return other.x == slab.x && other.width == slab.width && other.contains(slab.center());
    };
    if (std::ranges::any_of(slabs, covers)) continue;

    const auto fits = [&](int row) {
      int found = 0;
      while (found < width && is_cell(design, {first.column + found, row})) ++found;
      return found == width;
    };
    int top = first.row;
    int bottom = first.row + 1;
    while (fits(top - 1)) --top;
    while (fits(bottom)) ++bottom;

    slab.y = board.box({first.column, top}).y;
    slab.height *= bottom - top;
    slabs.push_back(slab);
  }
  return slabs;
}

}  // namespace

void draw_tray(DrawList& list, const Layout& layout, const LevelDesign& design) {
  const BoardLayout& board = layout.board;
  const std::vector<Box> slabs = slabs_of(design, board);
  const double margin = std::round(std::min(board.cell_size * 0.11, 8 * layout.unit));
  const double rim = std::max(1.0, std::round(margin * 0.36));
  const double radius = board.cell_size * tile_radius;
  const auto layer = [&](double out, double drop, Rgb color, double opacity = 1, double blur = 0) {
    for (const Box slab : slabs) {
      list.emplace_back(
          RoundedRect{slab.grown(out).moved({0, drop}), radius + out, color, opacity, 0, blur});
    }
  };
  // The edge of the window would cut off the shadow of a board that fills it.
  if (!layout.alone) layer(margin + rim, 3 * rim, theme::shadow, 0.5, 22 * layout.unit);
  layer(margin + rim, rim, theme::dark_gold);
  layer(margin + rim, 0, theme::rim);
  layer(margin, 0, theme::well);
  draw_tiles(list, board, design);
}

void draw_tiles(DrawList& list, const BoardLayout& board, const LevelDesign& design) {
  const double seam = std::max(1.0, std::round(board.cell_size * 0.02));
  for (const Cell cell : design.cells()) {
    if (!is_cell(design, cell)) continue;
    list.emplace_back(RoundedRect{board.box(cell).grown(-seam), board.cell_size * tile_radius,
                                  theme::tiles[(cell.column + cell.row) % 2]});
  }
}

}  // namespace tercet::play
