#include "play/draw/board.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "play/draw/blasts.hpp"
#include "play/draw/cheers.hpp"
#include "play/draw/effects.hpp"
#include "play/draw/fixtures.hpp"
#include "play/draw/goals.hpp"
#include "play/draw/piece.hpp"
#include "play/draw/theme.hpp"
#include "play/motion/pacing.hpp"

namespace tercet::play {
namespace {

/// An even margin of whole pixels keeps the sprite on the pixel grid.
double piece_size(const BoardLayout& board) {
  return board.cell_size - 2 * std::round(board.cell_size * 0.05);
}

void draw_frame(DrawList& list, Box cell, Rgb color, double opacity, double fill) {
  const Box box = cell.grown(-std::round(cell.width * 0.02));
  const double radius = cell.width * 0.2;
  if (fill > 0) list.emplace_back(RoundedRect{box, radius, color, fill * opacity});
  list.emplace_back(RoundedRect{box, radius, color, opacity, std::max(2.0, cell.width * 0.05)});
}

/// A tap has the same cell twice.
std::optional<Swap> hinted_cells(const LiveGame& live) {
  const std::optional<Move> hint = live.hint();
  if (!hint) return std::nullopt;
  return Swap{hint->cell, hint->kind == MoveKind::tap ? hint->cell : hint->to};
}

/// The two pieces lean toward each other, twice.
Point hint_nudge(const LiveGame& live, Point at) {
  const std::optional<Swap> hint = hinted_cells(live);
  if (!hint) return {};
  const double lean =
      0.1 * squared(std::sin(2 * pi * progress(live.hint_age(), pacing::hint_nudge)));
  const Point along = center_of(hint->to) - center_of(hint->from);
  if (at == center_of(hint->from)) return along * lean;
  return at == center_of(hint->to) ? along * -lean : Point{};
}

Box hint_box(const BoardLayout& board, Swap hint) {
  const Box first = board.box(hint.from);
  const Box second = board.box(hint.to);
  return {first.x, first.y, second.right() - first.x, second.bottom() - first.y};
}

void draw_hint_light(DrawList& list, const BoardLayout& board, Swap hint, double opacity) {
  const Box both = hint_box(board, hint);
  const double size = board.cell_size;
  list.emplace_back(RoundedRect{both.grown(size * 0.04), size * 0.28, theme::gold, 0.6 * opacity, 0,
                                size * 0.12});
  list.emplace_back(RoundedRect{both, size * 0.24, theme::lit_tile, opacity});
}

void draw_hint_frame(DrawList& list, const BoardLayout& board, Swap hint, double opacity) {
  const double size = board.cell_size;
  list.emplace_back(RoundedRect{hint_box(board, hint), size * 0.24, theme::gold, opacity,
                                std::max(1.5, size * 0.035)});
}

void draw_pieces(DrawList& list, const BoardLayout& board, const LiveGame& live, const Scene& scene,
                 std::optional<Cell> selection) {
  for (const Pose& pose : scene.poses) {
    const bool selected = selection && pose.at == center_of(*selection);
    const Point at =
        board.to_pixels(pose.at + (scene.reduced_motion ? Point{} : hint_nudge(live, pose.at)));
    draw_piece(list, pose.piece, live.level().design(), Box::square(at, piece_size(board)),
               pose.scale * (selected ? 1.06 : 1),
               pose.clip ? std::optional(board.box(*pose.clip)) : std::nullopt);
  }
}

}  // namespace

void draw_board(DrawList& list, const Layout& layout, const LiveGame& live, const Scene& scene,
                const BoardInput& input) {
  const BoardLayout& board = layout.board;
  const std::size_t first = list.size();
  // Growing a long list by steps would cost more than filling it.
  list.reserve(first + 4 * scene.poses.size() + 3 * begun(live.effects(), live.time()).size());
  draw_belts(list, board, live.level().design(), scene.belt_shift);
  const std::optional<Swap> hint = hinted_cells(live);
  const double hint_opacity = progress(live.hint_age(), 0.3);
  if (hint) draw_hint_light(list, board, *hint, hint_opacity);
  for (const auto& [cell, layers] : scene.position.jelly) draw_jelly(list, layers, board.box(cell));
  if (hint) draw_hint_frame(list, board, *hint, hint_opacity);
  if (const auto cell = input.selection())
    draw_frame(list, board.box(*cell), theme::white, 1, 0.26);
  for (const auto& [cell, opacity] : scene.outlines) {
    draw_frame(list, board.box(cell), theme::outline, opacity, 0.16);
  }
  draw_flashes(list, board, live);
  draw_flow(list, board, live.level().design(), scene.belt_shift);
  draw_pieces(list, board, live, scene, input.selection());
  for (const auto& [cell, layers] : scene.position.locks) draw_lock(list, layers, board.box(cell));
  draw_gates(list, board, live.level());
  if (const auto cell = input.cursor(); cell && !input.selection()) {
    draw_frame(list, board.box(*cell), 0x8cf0ff, 1, 0);
  }
  if (const auto cell = input.aim()) {
    draw_frame(list, board.box(*cell), theme::gold, 1, 0.2);
    list.emplace_back(
        Sprite{"icons/hammer", Box::square(board.box(*cell).at(0.9, 0.75), board.cell_size * 0.7)});
  }
  // The board steps back behind a celebration, as fireworks need a dark sky.
  if (scene.announcement && scene.announcement->event.kind != EventKind::no_moves)
    fade(list, first, 1 - 0.55 * scene.announcement->opacity);
  draw_blasts(list, board, live.level().design(), scene);
  if (!scene.reduced_motion) {
    draw_particles(list, layout, live);
    if (layout.goals.width > 0) draw_tributes(list, layout, live);
  }
  draw_points(list, layout, live);
  draw_cheers(list, layout, live, scene);
}

}  // namespace tercet::play
