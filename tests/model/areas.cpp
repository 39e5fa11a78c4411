// The cells of an area.
#include <algorithm>
#include <cstdlib>

#include "model/step.hpp"
#include "model/tokens.hpp"

namespace tercet::model {
namespace {

using Kind = AreaPart::Kind;

constexpr std::array<std::string_view, 9> kind_names{"area self",    "area board",   "area beside",
                                                     "area rows",    "area columns", "area box",
                                                     "area picture", "area color",   "area piece"};

// `Color::none` if it means the commonest, and no color is left.
Color color_meant(State& state, const std::string& name, const Source& source,
                  const ColorCounts& counts) {
  if (name == "own" && has_color(source.own)) {
    state.cover("own color");
    return source.own.color;
  }
  if (name == "partner" && has_color(source.partner)) {
    state.cover("partner's color");
    return source.partner.color;
  }
  for (int place = 0; place < palette_size; ++place) {
    if (name == color_names[place]) return static_cast<Color>(place);
  }
  int commonest = 0;
  for (int place = 1; place < palette_size; ++place) {
    if (counts[place] > counts[commonest]) commonest = place;
  }
  state.cover(counts[commonest] > 0 ? "commonest color" : "no color left");
  return counts[commonest] > 0 ? static_cast<Color>(commonest) : Color::none;
}

bool holds(const Board& board, Cell cell, const std::string& name) {
  if (name == "jelly") return board.jelly[cell] > 0;
  if (name == "lock") return board.locks[cell] > 0;
  return std::ranges::any_of(
      tiers, [&](Tier tier) { return board.is_named(board.whole(tier, cell), name); });
}

bool stops_line(const Board& board, const Source& source, Cell cell) {
  return std::ranges::any_of(tiers, [&](Tier tier) {
    const std::optional<Thing> thing = board.thing_on(tier, cell);
    if (!thing || !board.row_of(*thing).stops_lines || board.lies_under_shield(*thing))
      return false;
    return &board.row_of(*thing) != source.striker || !contains(source.origin, cell);
  });
}

// Whether a row or a column of a strike from `origin` is stopped before it gets to `cell`.
bool is_stopped(State& state, const AreaPart& part, const Source& source, Cell origin, Cell cell) {
  if (part.kind != Kind::rows && part.kind != Kind::columns) return false;
  const Cell start =
      part.kind == Kind::rows ? Cell{origin.column, cell.row} : Cell{cell.column, origin.row};
  for (Cell before = cell; before != start;) {
    before.column += std::clamp(start.column - before.column, -1, 1);
    before.row += std::clamp(start.row - before.row, -1, 1);
    if (!stops_line(state.board, source, before)) continue;
    state.cover(before == start ? "line stopped where it starts" : "line stopped");
    return true;
  }
  return false;
}

bool is_reached(State& state, const AreaPart& part, const Source& source, bool is_strike,
                Cell cell) {
  if (part.kind == Kind::beside && contains(source.origin, cell)) return false;
  return std::ranges::any_of(source.origin, [&](Cell origin) {
    return reaches(state.board, part, origin, cell) &&
           !(is_strike && is_stopped(state, part, source, origin, cell));
  });
}

Cells cells_in(State& state, const Area& area, const Source& source, ColorCounts& counts,
               bool is_strike) {
  const Board& board = state.board;
  Grid<bool> inside;
  for (const AreaPart& part : area) {
    if (source.is_written) state.cover(kind_names[static_cast<int>(part.kind)]);
    const Color color =
        part.kind == Kind::color ? color_meant(state, part.name, source, counts) : Color::none;
    if (is_strike && color != Color::none) counts[static_cast<int>(color)] = 0;
    for (const Cell cell : board.cells) {
      switch (part.kind) {
        case Kind::board: inside[cell] = true; break;
        case Kind::color:
          inside[cell] |= color != Color::none && board.shown_color(cell) == color;
          break;
        case Kind::piece: inside[cell] |= holds(board, cell, part.name); break;
        default: inside[cell] |= is_reached(state, part, source, is_strike, cell);
      }
    }
  }
  Cells cells = board.cells;
  std::erase_if(cells, [&](Cell cell) { return !inside[cell]; });
  return cells;
}

}  // namespace

ColorCounts count_colors(const Board& board) {
  ColorCounts counts{};
  for (const Cell cell : board.cells) {
    if (board.shown_color(cell) != Color::none) ++counts[static_cast<int>(board.shown_color(cell))];
  }
  return counts;
}

bool depends_on_origin(const AreaPart& part) {
  return part.kind != Kind::board && part.kind != Kind::color && part.kind != Kind::piece;
}

bool reaches(const Board& board, const AreaPart& part, Cell origin, Cell cell) {
  const int right = cell.column - origin.column;
  const int down = cell.row - origin.row;
  switch (part.kind) {
    case Kind::beside:
      return std::abs(right) + std::abs(down) == 1 && !board.is_fenced(origin, cell);
    case Kind::rows: return std::abs(down) <= part.size / 2;
    case Kind::columns: return std::abs(right) <= part.size / 2;
    case Kind::box: return std::max(std::abs(right), std::abs(down)) <= part.size / 2;
    case Kind::picture: {
      const int half_height = static_cast<int>(part.picture.size()) / 2;
      const int half_width = static_cast<int>(part.picture[0].size()) / 2;
      return std::abs(down) <= half_height && std::abs(right) <= half_width &&
             part.picture[half_height + down][half_width + right] == 'x';
    }
    default: return cell == origin;
  }
}

Cells strike_area(State& state, const Area& area, const Source& source, ColorCounts& counts) {
  return cells_in(state, area, source, counts, true);
}

Cells change_area(State& state, const Area& area, const Source& source) {
  ColorCounts counts = count_colors(state.board);
  return cells_in(state, area, source, counts, false);
}

}  // namespace tercet::model
