// A board's rows while marks are put on them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/marks.hpp"

namespace tercet::importing {

class Canvas {
 public:
  Canvas(int width, int height);

  // Gives the token that is in the way, if one is. A random gem gives way to anything, so that
  // pieces can be drawn over the board's tiles.
  std::optional<std::string> put(const Mark& mark, Cell cell, Location location);

  struct Misfit {
    Plane plane;
    Cell cell;
    std::string message;
  };
  // Writes "+" in the other cells of each large piece, which was drawn in its first cell or in all.
  std::vector<Misfit> complete_large_pieces();

  std::vector<Cell> blank_cells() const;
  // Line 0 if nothing was put there.
  Location origin(Plane plane, Cell cell) const;
  // An object with "grid", and each other key that has something.
  Json rows() const;

 private:
  struct Spot {
    Mark mark;
    Location location;
  };

  Spot& at(Plane plane, Cell cell);
  const Spot& at(Plane plane, Cell cell) const;
  std::optional<std::string> complete(Mark mark, Cell first);

  int width_;
  int height_;
  std::vector<Cell> cells_;
  std::vector<Spot> spots_;
};

}  // namespace tercet::importing
