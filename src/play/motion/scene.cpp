#include "play/motion/scene.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <utility>

#include "play/motion/belts.hpp"
#include "play/motion/pacing.hpp"
#include "play/motion/poses.hpp"
#include "play/things.hpp"

namespace tercet::play {
namespace {

bool sends_flyers(Piece piece, const LevelDesign& design) {
  const int own = own_index(piece.special);
  if (own < 0) return piece.special == Special::flyer;
  return std::ranges::count(design.specials[own].does, rulebook::Effect::Kind::fly,
                            &rulebook::Effect::kind) > 0;
}

/// Events name the piece on a combination's destination, but the other may be the one with wings.
void put_flyer_first(Blast& blast, const LevelDesign& design) {
  if (blast.shape != Shape::flight || sends_flyers(blast.piece, design)) return;
  for (const Piece source : blast.sources) {
    if (!sends_flyers(source, design)) continue;
    if (blast.cargo) blast.cargo = blast.piece;
    blast.piece = source;
  }
}

/// A piece is seen until a cover has grown over it, and again once that begins to shrink.
void hide_covered(Scene& scene, const LevelDesign& design) {
  std::set<Cell> hidden;
  const auto cell_of = [](const Pose& pose) {
    return Cell{static_cast<int>(pose.at.x), static_cast<int>(pose.at.y)};
  };
  for (const Pose& cover : scene.covers) {
    if (cover.scale.x < 1 || !hides(cover.piece, design)) continue;
    for (const Cell cell : cells_of(cover.piece, cell_of(cover), design)) hidden.insert(cell);
  }
  if (hidden.empty()) return;
  for (Pose& pose : scene.poses) {
    // One that slides past a cover stays in sight. One under it at most shudders.
    const bool passes = length_of(pose.at - center_of(cell_of(pose))) > 0.3;
    pose.hidden = !passes && std::ranges::all_of(cells_of(pose.piece, cell_of(pose), design),
                                                 [&](Cell cell) { return hidden.contains(cell); });
  }
}

class Animator {
 public:
  Animator(const Beat& beat, const Level& level, Seconds time, bool reduced_motion)
      : beat_(beat),
        level_(level),
        elapsed_(std::max(0.0, time - beat.start) * beat.rate),
        done_(progress(time - beat.start, beat.length)),
        scene_{.reduced_motion = reduced_motion} {}

  Scene scene() && {
    scene_.position = beat_.before;
    scene_.blasts = beat_.blasts;
    for (Blast& blast : scene_.blasts) put_flyer_first(blast, level_.design());
    scene_.elapsed = elapsed_;
    if (beat_.kind != BeatKind::appear) rest_all_but_events();
    switch (beat_.kind) {
      case BeatKind::appear: appear(); break;
      case BeatKind::slide: slide(ease_in_out(done_)); break;
      case BeatKind::refuse: slide(0.85 * ease_in_out(1 - std::abs(2 * done_ - 1))); break;
      case BeatKind::tap: touch({}, 1 - 0.18 * arch(done_)); break;
      case BeatKind::shake: touch({0.12 * std::sin(6 * pi * done_) * (1 - done_), 0}, 1); break;
      case BeatKind::convey: convey(); break;
      case BeatKind::hit:
      case BeatKind::replace:
      case BeatKind::change:
      case BeatKind::burn: pose_hits(scene_, beat_); break;
      case BeatKind::fall: pose_falls(scene_, beat_, level_); break;
      case BeatKind::shuffle: scene_.reduced_motion ? shuffle_in_place() : shuffle(); break;
      case BeatKind::finale:
      case BeatKind::announce:
        scene_.announcement = {beat_.events.front(),
                               progress(std::min(elapsed_, beat_.length - elapsed_), 0.15)};
        break;
      default: break;
    }
    pose_layers(scene_, beat_);
    hide_covered(scene_, level_.design());
    outline();
    count();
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

  /// Counters and covers change with each event's cue. Cues are not in the order of the events,
  /// so a goal takes the size of each change rather than its result.
  void count() {
    Position& shown = scene_.position;
    std::vector<std::int64_t> goals = shown.goals;
    const Seconds rise = beat_.kind == BeatKind::announce ? 0.7 * beat_.length : pacing::count_up;
    for (std::size_t index = 0; index < beat_.events.size(); ++index) {
      const Event& event = beat_.events[index];
      const Seconds since = elapsed_ - beat_.cues[index];
      for (const auto& [goal, remaining] : event.goals) {
        if (since >= 0) shown.goals[goal] += remaining - goals[goal];
        goals[goal] = remaining;
      }
      if (since < 0) continue;
      shown.score += std::llround(static_cast<double>(event.points) * progress(since, rise));
      shown.apply_to_covers(event);
    }
  }

  void outline() {
    const std::set<Cell> before = beat_.before.matched_cells();
    const std::set<Cell> after = beat_.after.matched_cells();
    for (const Cell cell : after) {
      scene_.outlines[cell] = before.contains(cell) ? 1 : progress(elapsed_, 0.07);
    }
    if (beat_.kind != BeatKind::hit) return;
    for (const Cell cell : before)
      scene_.outlines.try_emplace(cell, 1 - ease_out(progress(elapsed_, pacing::shrink)));
  }

  void appear() {
    for (const auto& [id, placed] : beat_.after.pieces) {
      const auto old = beat_.before.pieces.find(id);
      const bool stays = old != beat_.before.pieces.end() && old->second == placed;
      const double delay =
          0.5 * (placed.cell.column + placed.cell.row) / (level_.width() + level_.height());
      const double grown =
          scene_.reduced_motion ? ease_out(done_) : overshoot(progress(done_ - delay, 0.5));
      const double scale = stays ? 1 : grown;
      scene_.poses.push_back({id, placed.piece, center_of(placed.cell), uniform(scale)});
    }
  }

  void slide(double amount) {
    // Backward, so that the dragged piece passes over its partner.
    for (auto event = beat_.events.rbegin(); event != beat_.events.rend(); ++event) {
      const bool dragged = &*event == &beat_.events.front();
      const double lift = scene_.reduced_motion ? 0 : arch(amount);
      scene_.poses.push_back({event->id, beat_.before.pieces.at(event->id).piece,
                              mix(center_of(event->cell), center_of(event->to), amount),
                              uniform(1 + (dragged ? 0.16 : -0.14) * lift)});
    }
  }

  void touch(Point offset, double scale) {
    const Event& event = beat_.events.front();
    if (beat_.kind == BeatKind::shake) scene_.refused = {event.cell, 1 - squared(done_)};
    const auto placed = beat_.before.pieces.find(event.id);
    if (placed == beat_.before.pieces.end()) return;
    Pose pose{event.id, placed->second.piece, center_of(event.cell)};
    if (!scene_.reduced_motion) {
      pose.at = pose.at + offset;
      pose.scale = uniform(scale);
    }
    scene_.poses.push_back(pose);
  }

  /// Where a loop wraps, a piece runs off one end as it comes in at the other.
  void convey() {
    const double amount = scene_.belt_shift = ease_in_out(done_);
    const std::map<Cell, Belt> belts = belts_of(level_.design());
    for (const Event& event : beat_.events) {
      const auto pass = [&](Cell cell, double along, std::optional<Cell> clip) {
        const Point at = center_of(cell) + step_of(belts.at(cell).heading) * along;
        scene_.poses.push_back({event.id, event.piece, at, uniform(1), clip});
      };
      if (belts.at(event.cell).ends) {
        pass(event.cell, amount, event.cell);
        pass(event.to, amount - 1, event.to);
      } else {
        pass(event.cell, amount, std::nullopt);
      }
    }
  }

  /// Pieces swirl in toward the middle and out to their new cells.
  void shuffle() {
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

  /// Pieces shrink away where they were, and grow where they go.
  void shuffle_in_place() {
    const Position& shown = done_ < 0.5 ? beat_.before : beat_.after;
    for (const Event& event : beat_.events) {
      const PlacedPiece& placed = shown.pieces.at(event.id);
      scene_.poses.push_back({event.id, placed.piece, center_of(placed.cell),
                              uniform(ease_in_out(std::abs(2 * done_ - 1)))});
    }
  }

  const Beat& beat_;
  const Level& level_;
  Seconds elapsed_;
  double done_;
  Scene scene_;
};

}  // namespace

Scene scene_at(const Timeline& timeline, const Level& level, Seconds time, bool reduced_motion) {
  if (const Beat* beat = timeline.beat_at(time))
    return Animator(*beat, level, time, reduced_motion).scene();

  Scene scene{.position = timeline.final_position(), .reduced_motion = reduced_motion};
  for (const auto& [id, placed] : scene.position.pieces) {
    scene.poses.push_back({id, placed.piece, center_of(placed.cell)});
  }
  scene.floors = poses_at_rest(scene.position.floors);
  scene.covers = poses_at_rest(scene.position.covers);
  hide_covered(scene, level.design());
  for (const Cell cell : scene.position.matched_cells()) scene.outlines[cell] = 1;
  return scene;
}

}  // namespace tercet::play
