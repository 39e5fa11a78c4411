#include "picture/board.hpp"

#include <utility>

#include <fmt/core.h>

#include "picture/art.hpp"
#include "play/draw/still.hpp"
#include "play/draw/theme.hpp"
#include "play/draw/tray.hpp"
#include "tercet/notation.hpp"

namespace tercet::picture {
namespace {

constexpr int cell_side = 100;
constexpr int board_margin = 60;  // Holds the coordinates, and marks on the board's edge.

}  // namespace

play::Size size_of(const LevelDesign& design) {
  return {(design.width * cell_side) + (2.0 * board_margin),
          (design.height * cell_side) + (2.0 * board_margin)};
}

play::BoardLayout layout_of(const LevelDesign& design) {
  return {{board_margin, board_margin}, cell_side, design.width, design.height};
}

play::DrawList empty_board(const LevelDesign& design) {
  const play::BoardLayout board = layout_of(design);
  play::DrawList list;
  play::draw_tiles(list, board, design);
  for (const Cell cell : design.cells()) {
    const play::Box box = board.box(cell);
    const auto label = [&](std::string text, play::Point at) {
      list.emplace_back(play::Text{std::move(text), at, 30, play::theme::caption});
    };
    if (cell.row == 0) label(to_text(cell).substr(0, 1), box.at(0.5, -0.32));
    if (cell.column == 0) label(to_text(cell).substr(1), box.at(-0.3, 0.5));
  }
  return list;
}

play::DrawList board_of(const Game& game) {
  const LevelDesign& design = game.level().design();
  play::DrawList list = empty_board(design);
  play::draw_still(list, layout_of(design), game);
  return list;
}

play::DrawList backed_board(const Game& game) {
  const play::Size size = size_of(game.level().design());
  play::DrawList list = with_built_in_pictures(board_of(game));
  list.insert(list.begin(),
              play::RoundedRect{{0, 0, size.width, size.height}, 0, play::theme::well});
  return list;
}

std::string svg_document(const Game& game) {
  const play::Size size = size_of(game.level().design());
  Art art;
  const std::string content = art.draw(backed_board(game));
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{:g}" height="{:g}" viewBox="0 0 {:g} {:g}" )"
      R"(role="img" aria-label="The board" font-family="sans-serif" font-weight="600" )"
      R"(text-anchor="middle" dominant-baseline="central">{}{}</svg>)",
      size.width * pixels_per_unit, size.height * pixels_per_unit, size.width, size.height,
      art.definitions(), content);
}

}  // namespace tercet::picture
