#include "import/canvas.hpp"

#include <algorithm>
#include <array>

#include "format/level_rows.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::importing {
namespace {

constexpr std::array<Plane, plane_count> all_planes{Plane::grid,   Plane::jelly,  Plane::locks,
                                                    Plane::covers, Plane::floors, Plane::flow};

bool gives_way(const std::string& token) { return token.empty() || token == "."; }

}  // namespace

Canvas::Canvas(int width, int height)
    : width_(width), height_(height), spots_(plane_count * width * height) {
  for (int row = 0; row < height; ++row)
    for (int column = 0; column < width; ++column) cells_.push_back({column, row});
}

const Canvas::Spot& Canvas::at(Plane plane, Cell cell) const {
  return spots_[(((static_cast<int>(plane) * height_) + cell.row) * width_) + cell.column];
}

Canvas::Spot& Canvas::at(Plane plane, Cell cell) {
  return spots_[(((static_cast<int>(plane) * height_) + cell.row) * width_) + cell.column];
}

std::optional<std::string> Canvas::put(const Mark& mark, Cell cell, Location location) {
  Spot& spot = at(mark.plane, cell);
  if (mark.token.empty() || mark.token == spot.mark.token) return std::nullopt;
  if (gives_way(spot.mark.token)) {
    spot = {mark, location};
  } else if (!gives_way(mark.token)) {
    return spot.mark.token;
  }
  return std::nullopt;
}

std::optional<std::string> Canvas::complete(Mark mark, Cell first) {
  const std::string piece = wording::quote(mark.token) + " is " + std::to_string(mark.width) + "x" +
                            std::to_string(mark.height);
  if (first.column + mark.width > width_ || first.row + mark.height > height_)
    return piece + ", and does not fit on the board from here.";
  const Location location = at(mark.plane, first).location;
  int drawn = 1;
  for (int index = 1; index < mark.width * mark.height; ++index) {
    const Cell cell{first.column + (index % mark.width), first.row + (index / mark.width)};
    Spot& spot = at(mark.plane, cell);
    if (spot.mark.token == mark.token) {
      ++drawn;
    } else if (!gives_way(spot.mark.token) && spot.mark.token != "+") {
      return piece + ", and " + wording::quote(spot.mark.token) + " is in its way on " +
             to_text(cell) + ".";
    }
    spot = {{mark.plane, "+"}, location};
  }
  if (drawn == 1 || drawn == mark.width * mark.height) return std::nullopt;
  return piece + ". Draw it in its top left cell alone, or in all of its cells.";
}

std::vector<Canvas::Misfit> Canvas::complete_large_pieces() {
  std::vector<Misfit> misfits;
  for (const Plane plane : all_planes)
    for (const Cell cell : cells_)
      if (const Mark& mark = at(plane, cell).mark; mark.width * mark.height > 1)
        if (const auto message = complete(mark, cell)) misfits.push_back({plane, cell, *message});
  return misfits;
}

std::vector<Cell> Canvas::blank_cells() const {
  std::vector<Cell> blanks = cells_;
  std::erase_if(blanks, [&](Cell cell) { return !at(Plane::grid, cell).mark.token.empty(); });
  return blanks;
}

Location Canvas::origin(Plane plane, Cell cell) const { return at(plane, cell).location; }

Json Canvas::rows() const {
  Json json = Json::object();
  for (const Plane plane : all_planes) {
    const std::string usual = plane == Plane::flow ? "v" : ".";
    std::vector<std::string> tokens;
    for (const Cell cell : cells_) {
      const std::string& token = at(plane, cell).mark.token;
      tokens.push_back(token.empty() ? usual : token);
    }
    if (plane == Plane::grid || std::ranges::count(tokens, usual) < std::ssize(tokens))
      json.add(key_of(plane), format::write_rows(tokens, width_, format::Spacing::aligned));
  }
  return json;
}

}  // namespace tercet::importing
