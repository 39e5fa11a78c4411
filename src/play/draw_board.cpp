#include "play/draw_board.hpp"

#include <algorithm>
#include <cmath>

#include "play/draw_piece.hpp"
#include "play/pacing.hpp"
#include "play/theme.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

bool is_cell(const Game& game, Cell cell) { return game.piece(cell).kind != PieceKind::gap; }

/// Each stretch of a row, grown up and down as far as it fits. Together they cover the board's
/// shape, and overlap enough that rounding them rounds only its outer corners.
std::vector<Box> slabs_of(const Game& game, const BoardLayout& board) {
  std::vector<Box> slabs;
  for (const Cell first : game.level().design().cells()) {
    if (!is_cell(game, first) || is_cell(game, neighbor(first, Direction::left))) continue;
    int width = 1;
    while (is_cell(game, {first.column + width, first.row})) ++width;
    const auto fits = [&](int row) {
      int found = 0;
      while (found < width && is_cell(game, {first.column + found, row})) ++found;
      return found == width;
    };
    int top = first.row;
    int bottom = first.row + 1;
    while (fits(top - 1)) --top;
    while (fits(bottom)) ++bottom;

    Box slab = board.box({first.column, top});
    slab.width *= width;
    slab.height *= bottom - top;
    if (std::ranges::count(slabs, slab) == 0) slabs.push_back(slab);
  }
  return slabs;
}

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

/// The two pieces lean toward each other, twice.
Point hint_nudge(const LiveGame& live, Point at) {
  const std::optional<Swap> hint = live.hint();
  if (!hint) return {};
  const double lean =
      0.1 * std::pow(std::sin(2 * pi * progress(live.hint_age(), pacing::hint_nudge)), 2);
  const Point along = center_of(hint->to) - center_of(hint->from);
  if (at == center_of(hint->from)) return along * lean;
  return at == center_of(hint->to) ? along * -lean : Point{};
}

void draw_hint(DrawList& list, const BoardLayout& board, Swap hint, double opacity) {
  const Box first = board.box(hint.from);
  const Box second = board.box(hint.to);
  const Box both{first.x, first.y, second.right() - first.x, second.bottom() - first.y};
  const double size = board.cell_size;
  list.emplace_back(RoundedRect{both.grown(size * 0.04), size * 0.28, theme::gold, 0.6 * opacity, 0,
                                size * 0.12});
  list.emplace_back(RoundedRect{both, size * 0.24, theme::lit_tile, opacity});
  list.emplace_back(
      RoundedRect{both, size * 0.24, theme::gold, opacity, std::max(1.5, size * 0.035)});
}

void draw_pieces(DrawList& list, const BoardLayout& board, const LiveGame& live, const Scene& scene,
                 std::optional<Cell> selection) {
  for (const Pose& pose : scene.poses) {
    const bool selected = selection && pose.at == center_of(*selection);
    const Point at = board.to_pixels(pose.at + hint_nudge(live, pose.at));
    draw_piece(list, pose.piece, live.level().design(), Box::square(at, piece_size(board)),
               pose.scale * (selected ? 1.06 : 1),
               pose.clip ? std::optional(board.box(*pose.clip)) : std::nullopt);
  }
}

void draw_burst(DrawList& list, const BoardLayout& board, const Effect& effect, double t) {
  const double size = board.cell_size;
  const Point center = board.to_pixels(effect.at);
  const double flash = progress(t, 0.24);
  list.emplace_back(Sprite{"effects/glow", Box::square(center, size * 1.6),
                           Point{1, 1} * (0.4 + 0.6 * ease_out(flash)), 0.7 * arch(flash)});

  constexpr int shards = 7;
  const double flight = progress(t - 0.13, 0.65);
  if (flight <= 0 || flight >= 1) return;
  for (int shard = 0; shard < shards; ++shard) {
    const int number = static_cast<int>(effect.at.x * 131 + effect.at.y * 977) + 3 * shard;
    const double angle = 2 * pi * (shard + scatter(number)) / shards;
    const double reach = (0.45 + 0.6 * scatter(number + 1)) * ease_out(flight);
    const Point offset{reach * std::cos(angle), reach * std::sin(angle) + 0.5 * flight * flight};
    const bool sparkles = shard % 2 == 0 || effect.color == Color::none;
    list.emplace_back(
        Sprite{sparkles ? "effects/sparkle" : gem_sprite(effect.color),
               Box::square(center + offset * size, size * (sparkles ? 0.42 : 0.26)),
               Point{1, 1} * ((1 - flight * flight) * (0.6 + 0.4 * scatter(number + 2)))});
  }
}

void draw_points(DrawList& list, const Layout& layout, const Effect& effect, double t) {
  const double size = std::max(layout.board.cell_size * 0.46, 20 * layout.unit);
  const Point at = layout.board.to_pixels(effect.at) - Point{0, size * 1.2 * ease_out(t)};
  const std::string text = '+' + grouped(effect.points);
  const double opacity = std::min(progress(t, 0.12), progress(1 - t, 0.2));
  const Box backing = Box::around(at, size * 0.62 * static_cast<double>(text.size()), size * 1.2);
  list.emplace_back(
      RoundedRect{backing, size * 0.6, theme::shadow, 0.75 * std::pow(opacity, 3), 0, size * 0.35});
  draw_raised_text(list, {text, at, size, tint_of(effect.color), 0, opacity});
}

void draw_effects(DrawList& list, const Layout& layout, const LiveGame& live) {
  for (const Effect& effect : live.effects()) {
    if (live.time() < effect.start) continue;
    const double t = progress(live.time() - effect.start, Effect::length);
    const BoardLayout& board = layout.board;
    switch (effect.kind) {
      case Effect::Kind::burst: draw_burst(list, board, effect, t); break;
      case Effect::Kind::points: draw_points(list, layout, effect, t); break;
      case Effect::Kind::flash:
        list.emplace_back(RoundedRect{Box::square(board.to_pixels(effect.at), board.cell_size),
                                      board.cell_size * 0.14, theme::white,
                                      0.5 * (1 - progress(t, 0.35))});
        break;
    }
  }
}

void draw_notice(DrawList& list, const Layout& layout, const Notice& notice, Status outcome) {
  const double unit = layout.unit;
  const Box box = Box::around(layout.board.box().center(), 340 * unit, 112 * unit);
  const std::size_t first = list.size();
  draw_card(list, box, unit);
  list.emplace_back(
      Text{headline_of(notice.event), box.at(0.5, 0.38), 36 * unit, theme::gold, 310 * unit});
  list.emplace_back(
      Text{explanation_of(notice.event, outcome), box.at(0.5, 0.72), 19 * unit, theme::caption});
  fade(list, first, notice.opacity);
}

}  // namespace

void draw_tray(DrawList& list, const Layout& layout, const Game& game) {
  const BoardLayout& board = layout.board;
  const std::vector<Box> slabs = slabs_of(game, board);
  const double margin = std::round(std::min(board.cell_size * 0.11, 8 * layout.unit));
  const double rim = std::max(1.0, std::round(margin * 0.36));
  const double radius = board.cell_size * 0.14;
  const auto layer = [&](double out, double drop, Rgb color, double opacity = 1, double blur = 0) {
    for (const Box slab : slabs) {
      list.emplace_back(
          RoundedRect{slab.grown(out).moved({0, drop}), radius + out, color, opacity, 0, blur});
    }
  };
  layer(margin + rim, 3 * rim, theme::shadow, 0.5, 22 * layout.unit);
  layer(margin + rim, rim, theme::dark_gold);
  layer(margin + rim, 0, 0xf5cf8a);
  layer(margin, 0, theme::well);

  const double seam = std::max(1.0, std::round(board.cell_size * 0.02));
  for (const Cell cell : game.level().design().cells()) {
    if (!is_cell(game, cell)) continue;
    list.emplace_back(RoundedRect{board.box(cell).grown(-seam), radius,
                                  theme::tiles[(cell.column + cell.row) % 2]});
  }
}

void draw_board(DrawList& list, const Layout& layout, const LiveGame& live, const Scene& scene,
                const BoardInput& input) {
  const BoardLayout& board = layout.board;
  for (const auto& [cell, layers] : scene.position.jelly) draw_jelly(list, layers, board.box(cell));
  if (const auto hint = live.hint()) draw_hint(list, board, *hint, progress(live.hint_age(), 0.3));
  if (const auto cell = input.selection())
    draw_frame(list, board.box(*cell), theme::white, 1, 0.26);
  for (const auto& [cell, opacity] : scene.outlines) {
    draw_frame(list, board.box(cell), theme::outline, opacity, 0.16);
  }
  draw_pieces(list, board, live, scene, input.selection());
  for (const auto& [cell, layers] : scene.position.locks) draw_lock(list, layers, board.box(cell));
  if (const auto cell = input.cursor(); cell && !input.selection()) {
    draw_frame(list, board.box(*cell), 0x8cf0ff, 1, 0);
  }
  draw_effects(list, layout, live);
  if (scene.notice) draw_notice(list, layout, *scene.notice, live.game().status());
}

}  // namespace tercet::play
