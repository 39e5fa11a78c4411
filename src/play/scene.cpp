#include "play/scene.hpp"

#include <algorithm>
#include <cmath>

#include "play/pacing.hpp"

namespace tercet::play {
namespace {

Point uniform(double scale) { return {scale, scale}; }

/// Swells a little, then shrinks to nothing.
double vanishing(double t) {
  return 1 + 0.12 * arch(t / 0.4) - ease_in_out(progress(t - 0.15, 0.85));
}

class Animator {
 public:
  Animator(const Beat& beat, const Level& level, Seconds time)
      : beat_(beat),
        level_(level),
        elapsed_(std::max(0.0, time - beat.start)),
        done_(progress(elapsed_, beat.length)) {}

  Scene scene() && {
    scene_.position = beat_.before;
    switch (beat_.kind) {
      case BeatKind::appear: appear(); break;
      case BeatKind::slide: slide(ease_in_out(done_)); break;
      case BeatKind::refuse: slide(0.85 * ease_in_out(1 - std::abs(2 * done_ - 1))); break;
      case BeatKind::hit: hit(); break;
      case BeatKind::fall: fall(); break;
      case BeatKind::shuffle: shuffle(); break;
      case BeatKind::notice:
        scene_.notice = {beat_.events.front(),
                         progress(std::min(elapsed_, beat_.length - elapsed_), 0.15)};
        [[fallthrough]];
      default: rest_all_but_events(); break;
    }
    outline();
    const auto gain = static_cast<double>(beat_.after.score - beat_.before.score);
    scene_.position.score += static_cast<std::int64_t>(gain * done_);
    return std::move(scene_);
  }

 private:
  void rest_all_but_events() {
    std::set<PieceId> moving;
    for (const Event& event : beat_.events) moving.insert(event.id);
    for (const auto& [id, placed] : beat_.before.pieces) {
      if (!moving.contains(id)) scene_.poses.push_back({id, placed.piece, center_of(placed.cell)});
    }
  }

  void outline() {
    const std::set<Cell> before = beat_.before.matched_cells();
    const std::set<Cell> after = beat_.after.matched_cells();
    for (const Cell cell : after) {
      scene_.outlines[cell] = before.contains(cell) ? 1 : progress(elapsed_, 0.07);
    }
    if (beat_.kind != BeatKind::hit) return;
    for (const Cell cell : before) scene_.outlines.try_emplace(cell, 1 - ease_out(done_));
  }

  void appear() {
    for (const auto& [id, placed] : beat_.after.pieces) {
      const auto old = beat_.before.pieces.find(id);
      const bool stays = old != beat_.before.pieces.end() && old->second == placed;
      const double delay =
          0.5 * (placed.cell.column + placed.cell.row) / (level_.width() + level_.height());
      const double scale = stays ? 1 : overshoot(progress(done_ - delay, 0.5));
      scene_.poses.push_back({id, placed.piece, center_of(placed.cell), uniform(scale)});
    }
  }

  void slide(double amount) {
    rest_all_but_events();
    // Backward, so that the dragged piece passes over its partner.
    for (auto event = beat_.events.rbegin(); event != beat_.events.rend(); ++event) {
      const bool dragged = &*event == &beat_.events.front();
      const double lift = event->kind == EventKind::swap ? arch(amount) : 0;
      scene_.poses.push_back({event->id, beat_.before.pieces.at(event->id).piece,
                              mix(center_of(event->cell), center_of(event->to), amount),
                              uniform(1 + (dragged ? 0.16 : -0.14) * lift)});
    }
  }

  void hit() {
    std::map<PieceId, double> struck;
    for (const Event& event : beat_.events) {
      struck[event.id] = progress(elapsed_ - event.wave * pacing::wave, pacing::shrink);
    }
    for (const auto& [id, placed] : beat_.before.pieces) {
      Pose pose{id, placed.piece, center_of(placed.cell)};
      const auto survivor = beat_.after.pieces.find(id);
      if (survivor == beat_.after.pieces.end()) {
        pose.scale = uniform(vanishing(struck[id]));
      } else if (struck.contains(id)) {
        pose.scale = uniform(1 - 0.2 * arch(struck[id]));
        if (struck[id] > 0.5) pose.piece = survivor->second.piece;
      }
      scene_.poses.push_back(pose);
    }
    const double grown =
        overshoot(progress(elapsed_ - beat_.length + pacing::shrink, pacing::shrink));
    for (const auto& [id, placed] : beat_.after.pieces) {
      if (beat_.before.pieces.contains(id)) continue;
      scene_.poses.push_back({id, placed.piece, center_of(placed.cell), uniform(grown)});
    }
    if (done_ > 0.5) scene_.position.goals = beat_.after.goals;
  }

  void fall() {
    rest_all_but_events();
    const double tick = pacing::ticks_after(elapsed_);
    for (const Event& event : beat_.events) {
      if (event.kind != EventKind::exit) {
        follow_path(event, tick);
      } else if (tick >= event.count) {
        std::erase_if(scene_.poses, [&](const Pose& pose) { return pose.id == event.id; });
        leave(event, event.cell, progress(tick - event.count, 1));
      } else if (std::ranges::count(beat_.events, event.id, &Event::id) == 1) {
        scene_.poses.push_back({event.id, event.piece, center_of(event.cell)});
      }
    }
  }

  void follow_path(const Event& event, double tick) {
    Waypoint last{.cell = event.cell};
    for (const Waypoint& next : event.path) {
      if (tick >= next.tick) {
        last = next;
        continue;
      }
      if (next.hop == Hop::enter || next.hop == Hop::portal) {
        const double amount = progress(tick - next.tick + 1, 1);
        if (next.hop == Hop::portal) leave(event, last.cell, amount);
        if (amount > 0) leave(event, next.cell, amount - 1);
      } else if (event.kind == EventKind::fall || &next != &event.path.front()) {
        const double amount = progress(tick - last.tick, next.tick - last.tick);
        scene_.poses.push_back(
            {event.id, event.piece, mix(center_of(last.cell), center_of(next.cell), amount)});
      }
      return;
    }
    land(event, progress(elapsed_ - pacing::time_of_tick(last.tick), pacing::bounce));
  }

  /// Shows the part of a piece that is in `cell` when it is `amount` of a cell downstream of it.
  void leave(const Event& event, Cell cell, double amount) {
    scene_.poses.push_back(
        {event.id, event.piece, center_of(cell) + flow(cell) * amount, uniform(1), cell});
  }

  void land(const Event& event, double t) {
    const Point down = flow(event.to);
    const double squash = 0.1 * arch(progress(t, 0.4));
    const double hop = 0.07 * arch(progress(t - 0.3, 0.7));
    const double stretch = down.x == 0 ? squash : -squash;
    scene_.poses.push_back({event.id, event.piece, center_of(event.to) + down * (squash / 2 - hop),
                            Point{1 + stretch, 1 - stretch}});
  }

  /// Pieces swirl in toward the middle and out to their new cells.
  void shuffle() {
    rest_all_but_events();
    const Point middle{level_.width() / 2.0, level_.height() / 2.0};
    const double amount = ease_in_out(done_);
    const double swirl = arch(amount);
    for (const Event& event : beat_.events) {
      const Point out = mix(center_of(event.cell), center_of(event.to), amount) - middle;
      const Point at = middle + out * (1 - 0.2 * swirl) + Point{-out.y, out.x} * (0.35 * swirl);
      const Piece piece = amount < 0.5 ? beat_.before.pieces.at(event.id).piece : event.piece;
      scene_.poses.push_back({event.id, piece, at, uniform(1 - 0.25 * swirl)});
    }
  }

  Point flow(Cell cell) const {
    return center_of(neighbor(cell, level_.flow(cell))) - center_of(cell);
  }

  const Beat& beat_;
  const Level& level_;
  Seconds elapsed_;
  double done_;
  Scene scene_;
};

}  // namespace

Scene scene_at(const Timeline& timeline, const Level& level, Seconds time) {
  if (const Beat* beat = timeline.beat_at(time)) return Animator(*beat, level, time).scene();

  Scene scene{.position = timeline.final_position()};
  for (const auto& [id, placed] : scene.position.pieces) {
    scene.poses.push_back({id, placed.piece, center_of(placed.cell)});
  }
  for (const Cell cell : scene.position.matched_cells()) scene.outlines[cell] = 1;
  return scene;
}

}  // namespace tercet::play
