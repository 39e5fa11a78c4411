// Where the board and the HUD go in a window of any shape.
#pragma once

#include <optional>

#include "play/geometry.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

struct BoardLayout {
  Point origin{};
  double cell_size = 1;
  int columns = 0;
  int rows = 0;

  Box box() const { return {origin.x, origin.y, columns * cell_size, rows * cell_size}; }
  Box box(Cell cell) const {
    return {origin.x + cell.column * cell_size, origin.y + cell.row * cell_size, cell_size,
            cell_size};
  }
  Point to_pixels(Point in_cells) const { return origin + in_cells * cell_size; }
  Point to_cells(Point pixel) const { return (pixel - origin) * (1 / cell_size); }
  /// Gaps count as cells here.
  std::optional<Cell> cell_at(Point pixel) const;
};

struct Layout {
  Size window{};
  double unit = 1;  ///< Pixels per unit of the design; everything but the board scales by it.
  BoardLayout board{};
  bool alone = false;  ///< It has no scenery, title or buttons.
  Box title{};
  Box counters{};  ///< Moves and the clock.
  Box score{};
  Box goals{};  ///< Empty for a level without goals.
  Box buttons{};
  Box boosters{};          ///< Empty where matches clear nothing.
  int booster_places = 3;  ///< How many buttons that card has room for.
};

Layout lay_out(Viewport window, const LevelDesign& design);
/// For a board that fills its window, with or without a row of cards above it.
Layout lay_out_alone(Size window, const LevelDesign& design, bool cards);
/// The width over the height of a window that such a board fills exactly.
double natural_ratio(const LevelDesign& design, bool cards);

}  // namespace tercet::play
