#include "play/draw/board.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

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

constexpr Rgb pair_light = 0x7fd8ff;

void draw_frame(DrawList& list, Box cell, Rgb color, double opacity, double fill) {
  const Box box = cell.grown(-std::round(cell.width * 0.02));
  const double radius = cell.width * 0.2;
  if (fill > 0) list.emplace_back(RoundedRect{box, radius, color, fill * opacity});
  list.emplace_back(RoundedRect{box, radius, color, opacity, std::max(2.0, cell.width * 0.05)});
}

/// One box around a swap, or one for each cell that a tap takes.
struct HintMark {
  std::optional<Move> move{};
  std::vector<Box> boxes{};
  double opacity = 0;
  double nudge = 0;  ///< Rises to 1 and falls back, twice.
};

HintMark hint_mark(const BoardLayout& board, const LiveGame& live) {
  const std::optional<Move> move = live.hint();
  if (!move) return {};
  HintMark mark{.move = move, .opacity = progress(live.hint_age(), 0.3)};
  if (!live.settings().reduced_motion)
    mark.nudge = squared(std::sin(2 * pi * progress(live.hint_age(), pacing::hint_nudge)));
  const Box first = board.box(move->cell);
  if (move->kind != MoveKind::tap) {
    const Box second = board.box(move->to);
    mark.boxes = {{first.x, first.y, second.right() - first.x, second.bottom() - first.y}};
  } else if (const auto group = group_at(move->cell, live.game())) {
    for (const Cell cell : group->cells) mark.boxes.push_back(board.box(cell));
  } else {
    mark.boxes = {first};
  }
  return mark;
}

/// The pieces of a swap lean toward each other, and those of a tap swell.
void nudge(Pose& pose, const HintMark& hint, const BoardLayout& board) {
  if (!hint.move) return;
  const auto holds_it = [&](Box box) { return box.contains(board.to_pixels(pose.at)); };
  if (!std::ranges::any_of(hint.boxes, holds_it)) return;
  if (hint.move->kind == MoveKind::tap) {
    pose.scale = pose.scale * (1 + 0.14 * hint.nudge);
  } else {
    const Point middle = board.to_cells(hint.boxes.front().center());
    pose.at = mix(pose.at, middle, 0.2 * hint.nudge);
  }
}

void draw_hint_light(DrawList& list, double size, const HintMark& hint) {
  for (const Box box : hint.boxes) {
    list.emplace_back(RoundedRect{box.grown(size * 0.04), size * 0.28, theme::gold,
                                  0.6 * hint.opacity, 0, size * 0.12});
  }
  for (const Box box : hint.boxes)
    list.emplace_back(RoundedRect{box, size * 0.24, theme::lit_tile, hint.opacity});
}

void draw_hint_frame(DrawList& list, double size, const HintMark& hint) {
  for (const Box box : hint.boxes) {
    list.emplace_back(
        RoundedRect{box, size * 0.24, theme::gold, hint.opacity, std::max(1.5, size * 0.035)});
  }
}

/// It slides along the hinted swap, or presses the hinted piece, and then rests on its start.
void draw_hand(DrawList& list, const BoardLayout& board, const LiveGame& live,
               const HintMark& hint) {
  if (!hint.move || !live.shows_first_move()) return;
  const bool moves = !live.settings().reduced_motion && live.hint_age() < pacing::first_move;
  const double t = moves ? std::fmod(live.hint_age() / pacing::hint_nudge, 1) : 0;
  const bool taps = hint.move->kind == MoveKind::tap;
  const double along =
      taps ? 0 : ease_in_out(progress(t - 0.2, 0.4)) - ease_in_out(progress(t - 0.8, 0.2));
  const Point tip = mix(center_of(hint.move->cell), center_of(hint.move->to), along);
  list.emplace_back(Sprite{
      "icons/hand", Box::square(board.to_pixels(tip + Point{0.3, 0.55}), 1.1 * board.cell_size),
      uniform(1 - 0.14 * arch(t / 0.8)), hint.opacity});
}

/// One light under each two specials that a tap would combine.
void draw_pair_lights(DrawList& list, const BoardLayout& board, const LiveGame& live) {
  const LevelDesign& design = live.level().design();
  if (!design.rules.groups || !live.at_rest()) return;
  const double size = board.cell_size;
  std::vector<Box> pairs;
  for (const Cell cell : design.cells()) {
    for (const Cell partner : partners_of(cell, live.game())) {
      const Box first = board.box(std::min(cell, partner));
      const Box second = board.box(std::max(cell, partner));
      const Box pair{first.x, first.y, second.right() - first.x, second.bottom() - first.y};
      if (std::ranges::count(pairs, pair) == 0) pairs.push_back(pair);
    }
  }
  for (const Box pair : pairs)
    list.emplace_back(RoundedRect{pair.grown(size * 0.02), size / 2, pair_light, 1, 0, size * 0.1});
  for (const Box pair : pairs)
    list.emplace_back(RoundedRect{pair.grown(-size * 0.06), size / 2, theme::lit_tile});
}

Box box_of(const Pose& pose, const BoardLayout& board) {
  return Box::square(board.to_pixels(pose.at), board.cell_size);
}

void draw_layer(DrawList& list, const BoardLayout& board, const LevelDesign& design,
                const std::vector<Pose>& poses) {
  for (const Pose& pose : poses)
    draw_placed(list, pose.piece, design, box_of(pose, board), pose.scale);
}

void draw_pieces(DrawList& list, const BoardLayout& board, const LiveGame& live, const Scene& scene,
                 const HintMark& hint, std::optional<Cell> selection) {
  const LevelDesign& design = live.level().design();
  for (Pose pose : scene.poses) {
    if (pose.hidden) continue;
    if (selection && pose.at == center_of(*selection)) pose.scale = pose.scale * 1.06;
    nudge(pose, hint, board);
    const Box box = box_of(pose, board);
    draw_placed(list, pose.piece, design, box, pose.scale,
                pose.clip ? std::optional(board.box(*pose.clip)) : std::nullopt);
    const auto mark = live.marks().find(pose.id);
    if (mark != live.marks().end() && !pose.clip) {
      draw_group_mark(list, mark->second, pose.piece.color, design, box.grown(-0.05 * box.width),
                      pose.scale);
    }
  }
}

void draw_covers(DrawList& list, const BoardLayout& board, const LevelDesign& design,
                 const Scene& scene) {
  for (const auto& [cell, layers] : scene.position.locks) draw_lock(list, layers, board.box(cell));
  draw_layer(list, board, design, scene.covers);
  for (const Pose& pose : scene.poses) {
    if (pose.hidden) draw_hidden_fuse(list, pose.piece, box_of(pose, board));
  }
}

void draw_aim(DrawList& list, const BoardLayout& board, const LiveGame& live, Booster booster,
              Cell aim) {
  const Box icon = Box::square(board.box(aim).at(0.9, 0.75), board.cell_size * 0.7);
  if (booster == MoveKind::hammer) {
    draw_frame(list, board.box(aim), theme::gold, 1, 0.2);
    list.emplace_back(Sprite{"icons/hammer", icon});
    return;
  }
  for (const Cell cell : cells_covered_by(booster.aimed_at(aim), live.game()))
    draw_frame(list, board.box(cell), theme::gold, 0.55, 0.36);
  draw_frame(list, board.box(aim), theme::gold, 1, 0);
  draw_booster(list, booster.own, live.level().design(), icon);
}

/// A level's own booster is seen on the cell that it was used on, as its turn begins.
void draw_booster_in_use(DrawList& list, const BoardLayout& board, const LiveGame& live) {
  if (live.at_rest() || live.moves().empty() || live.moves().back().kind != MoveKind::use) return;
  const Timeline& timeline = live.timeline();
  // An undo or a refusal plays while the booster is still the last move.
  const BeatKind first_beat = timeline.beats().front().kind;
  if (first_beat == BeatKind::appear || first_beat == BeatKind::refuse ||
      first_beat == BeatKind::shake)
    return;
  const double t = progress(live.time() - timeline.start(),
                            std::min(pacing::booster, timeline.end() - timeline.start()));
  if (t >= 1) return;
  const Move& move = live.moves().back();
  const std::size_t first = list.size();
  draw_booster(
      list, move.booster, live.level().design(), board.box(move.cell).grown(0.2 * board.cell_size),
      uniform(live.settings().reduced_motion ? 1 : 0.6 + 0.4 * overshoot(progress(t, 0.3))));
  fade(list, first, progress(1 - t, 0.3));
}

}  // namespace

void draw_board(DrawList& list, const Layout& layout, const LiveGame& live, const Scene& scene,
                const BoardInput& input) {
  const BoardLayout& board = layout.board;
  const std::size_t first = list.size();
  // Growing a long list by steps would cost more than filling it.
  list.reserve(first + 4 * scene.poses.size() + 3 * begun(live.effects(), live.time()).size());
  draw_belts(list, board, live.level().design(), scene.belt_shift);
  const HintMark hint = hint_mark(board, live);
  draw_hint_light(list, board.cell_size, hint);
  draw_layer(list, board, live.level().design(), scene.floors);
  for (const auto& [cell, layers] : scene.position.jelly) draw_jelly(list, layers, board.box(cell));
  draw_pair_lights(list, board, live);
  draw_hint_frame(list, board.cell_size, hint);
  if (const auto cell = input.selection())
    draw_frame(list, board.box(*cell), theme::white, 1, 0.26);
  for (const auto& [cell, opacity] : scene.outlines) {
    draw_frame(list, board.box(cell), theme::outline, opacity, 0.16);
  }
  draw_flashes(list, board, live);
  draw_flow(list, board, live.level().design(), scene.belt_shift);
  draw_layer(list, board, live.level().design(), scene.remnants);
  draw_pieces(list, board, live, scene, hint, input.selection());
  draw_covers(list, board, live.level().design(), scene);
  draw_gates(list, board, live.level());
  if (const auto& refused = scene.refused)
    draw_frame(list, board.box(refused->cell), theme::caption, refused->opacity, 0.2);
  if (const auto cell = input.cursor(); cell && !input.selection()) {
    draw_frame(list, board.box(*cell), 0x8cf0ff, 1, 0);
  }
  if (const auto cell = input.aim()) draw_aim(list, board, live, input.tool(), *cell);
  draw_hand(list, board, live, hint);
  // The board steps back behind a celebration, as fireworks need a dark sky.
  if (scene.announcement && scene.announcement->event.kind != EventKind::no_moves)
    fade(list, first, 1 - 0.55 * scene.announcement->opacity);
  draw_blasts(list, board, live.level().design(), scene);
  if (!scene.reduced_motion) {
    draw_particles(list, layout, live);
    if (layout.goals.width > 0) draw_tributes(list, layout, live);
  }
  draw_booster_in_use(list, board, live);
  draw_points(list, layout, live);
  draw_cheers(list, layout, live, scene);
}

}  // namespace tercet::play
