#include "page/boards.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "play/draw_fixtures.hpp"
#include "play/draw_piece.hpp"
#include "play/theme.hpp"
#include "playtest_facts.hpp"
#include "tercet/game.hpp"
#include "tercet/notation.hpp"

namespace tercet::cli {
namespace {

constexpr int cell_side = 100;
constexpr int board_margin = 60;  // Holds the coordinates, and marks on the board's edge.

play::BoardLayout layout_of(const LevelDesign& design) {
  return {{board_margin, board_margin}, cell_side, design.width, design.height};
}

// The tiles, under column letters and beside row numbers.
play::DrawList empty_board(const LevelDesign& design) {
  const play::BoardLayout board = layout_of(design);
  play::DrawList list;
  for (const Cell cell : design.cells()) {
    const play::Box box = board.box(cell);
    const auto label = [&](std::string text, play::Point at) {
      list.emplace_back(play::Text{std::move(text), at, 30, play::theme::caption});
    };
    if (cell.row == 0) label(to_text(cell).substr(0, 1), box.at(0.5, -0.32));
    if (cell.column == 0) label(to_text(cell).substr(1), box.at(-0.3, 0.5));
    if (design.grid[design.index(cell)] != Piece::gap())
      list.emplace_back(
          play::RoundedRect{box.grown(-1), 10, play::theme::tiles[(cell.column + cell.row) % 2]});
  }
  return list;
}

std::string framed_board(const LevelDesign& design, std::string_view label,
                         const std::string& content) {
  return fmt::format(
      R"(<svg class="board" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>)",
      (design.width * cell_side) + (2 * board_margin),
      (design.height * cell_side) + (2 * board_margin), label, content);
}

// From the tiles' violet to yellow, and ever lighter, so that it reads without color too.
play::Rgb heat_color(double share) {
  constexpr std::array<play::Rgb, 5> stops{0x4a2f8f, 0x9c2f8f, 0xe8566a, 0xfca050, 0xfdf08a};
  const double place = share * (stops.size() - 1);
  const auto low = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  play::Rgb color = 0;
  for (const int shift : {16, 8, 0}) {
    const double part = std::lerp((stops[low] >> shift) & 0xffU, (stops[low + 1] >> shift) & 0xffU,
                                  place - static_cast<double>(low));
    color |= static_cast<play::Rgb>(std::lround(part)) << shift;
  }
  return color;
}

}  // namespace

std::string board_svg(Art& art, const Level& level, std::uint64_t seed) {
  const LevelDesign& design = level.design();
  const play::BoardLayout board = layout_of(design);
  const Game game(level, seed);
  play::DrawList list = empty_board(design);
  play::draw_belts(list, board, design, 0);
  for (const Cell cell : design.cells())
    if (game.jelly(cell) > 0) play::draw_jelly(list, game.jelly(cell), board.box(cell));
  play::draw_flow(list, board, level, 0);
  for (const Cell cell : design.cells()) {
    const Piece piece = game.piece(cell);
    if (piece.kind == PieceKind::gem || piece.kind == PieceKind::blocker)
      play::draw_piece(list, piece, design, board.box(cell).grown(-5));
    if (game.locks(cell) > 0) play::draw_lock(list, game.locks(cell), board.box(cell));
  }
  play::draw_gates(list, board, level);
  return framed_board(design, "The board", art.draw(list));
}

std::string heat_map_svg(Art& art, const LevelDesign& design, const Leftovers& left) {
  play::DrawList list = empty_board(design);
  for (const Cell cell : design.cells()) {
    const double share = left.shares[design.index(cell)];
    if (share == 0) continue;
    const play::Box box = layout_of(design).box(cell);
    list.emplace_back(play::RoundedRect{box.grown(-3), 12, heat_color(share)});
    list.emplace_back(play::Text{whole_percent(share), box.center(), 42,
                                 share < 0.42 ? play::theme::white : play::theme::shadow});
  }
  return framed_board(design, "Heat map", art.draw(list));
}

std::string goal_icon_svg(Art& art, const LevelDesign& design, Subject subject) {
  play::DrawList list;
  play::draw_subject(list, subject, design, {5, 5, 90, 90});
  return fmt::format(R"(<svg viewBox="0 0 100 100" aria-hidden="true">{}</svg>)", art.draw(list));
}

}  // namespace tercet::cli
