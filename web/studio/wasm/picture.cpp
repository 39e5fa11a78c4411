// Designs and single pieces in the game's own art, as draw lists.
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "design.hpp"
#include "exports.hpp"
#include "play/draw/fixtures.hpp"
#include "play/draw/piece.hpp"
#include "play/draw/theme.hpp"
#include "play/draw/tray.hpp"
#include "play_frame.hpp"
#include "request.hpp"
#include "rules/lanes.hpp"
#include "tercet/game.hpp"
#include "tercet/notation.hpp"

namespace tercet::studio {
namespace {

// Gems that are left to chance stay faint, so that what the author placed stands out.
void draw_contents(play::DrawList& list, const play::BoardLayout& board, const LevelDesign& design,
                   const std::optional<Game>& deal) {
  const double inset = std::round(board.cell_size * 0.05);
  for (const Cell cell : design.cells()) {
    const Piece piece = design.grid[design.index(cell)];
    if (deal || piece != Piece::gem(Color::random)) {
      play::draw_placed(list, deal && piece.color == Color::random ? deal->piece(cell) : piece,
                        design, board.box(cell));
      continue;
    }
    const std::size_t first = list.size();
    play::draw_piece(list, piece, design, board.box(cell).grown(-4 * inset));
    play::fade(list, first, 0.4);
  }
  for (const Cell cell : design.cells())
    if (const int locks = layers_at(design, design.locks, cell); locks > 0)
      play::draw_lock(list, locks, board.box(cell));
}

// `tokens` are the design's covers or floors.
void draw_tier(play::DrawList& list, const play::BoardLayout& board, const LevelDesign& design,
               const std::vector<Piece>& tokens) {
  if (tokens.empty()) return;
  for (const Cell cell : design.cells())
    play::draw_placed(list, tokens[design.index(cell)], design, board.box(cell));
}

// {text, cell, left, top, deal}, in device pixels. With `deal`, a valid level shows real gems.
TERCET_TEXT_EXPORT(studio_draw_board, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const auto design = drawable_design(text_at(*request, "text"));
  if (!design) return wasm::pack_drawings({});
  std::optional<Game> deal;
  if (flag_at(*request, "deal"))
    if (const auto level = Level::create(*design)) deal.emplace(*level, 0);

  const play::BoardLayout board{{number_at(*request, "left"), number_at(*request, "top")},
                                number_at(*request, "cell"),
                                design->width,
                                design->height};
  play::DrawList list;
  play::draw_tray(list, {.unit = board.cell_size / 64, .board = board, .alone = true}, *design);
  play::draw_belts(list, board, *design, 0);
  draw_tier(list, board, *design, design->floors);
  for (const Cell cell : design->cells())
    if (const int jelly = layers_at(*design, design->jelly, cell); jelly > 0)
      play::draw_jelly(list, jelly, board.box(cell));
  play::draw_flow(list, board, *design, 0);
  draw_contents(list, board, *design, deal);
  draw_tier(list, board, *design, design->covers);
  const engine::Lanes lanes(*design);
  play::draw_gates(
      list, board, *design, [&](Cell cell) { return lanes.spawner(cell).has_value(); },
      [&](Cell cell) { return lanes.is_exit(cell); });
  return wasm::pack_drawings(list);
}

// {text, name, size}: a token, a goal, or a sprite such as "covers/jelly1". The level's text
// defines the author's pieces.
TERCET_TEXT_EXPORT(studio_draw_icon, input) {
  const auto request = read_request(input);
  if (!request) return request.problems();
  const LevelDesign design = drawable_design(text_at(*request, "text")).value_or(LevelDesign{});
  const std::string& name = text_at(*request, "name");
  const double size = number_at(*request, "size");
  const play::Box box = play::Box{0, 0, size, size}.grown(-std::round(size * 0.06));
  play::DrawList list;
  if (const auto piece = parse_piece(name, design)) {
    if (piece->kind == PieceKind::gem || piece->kind == PieceKind::blocker)
      play::draw_piece(list, *piece, design, box);
  } else if (const auto subject = parse_subject(name, design)) {
    play::draw_subject(list, *subject, design, box);
  } else if (name.starts_with("covers/") || name.starts_with("board/")) {
    list.emplace_back(play::Sprite{name, box});
  }
  return wasm::pack_drawings(list);
}

}  // namespace
}  // namespace tercet::studio
