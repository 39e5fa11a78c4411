#include <algorithm>
#include <vector>

#include "play/motion/pacing.hpp"
#include "play/motion/poses.hpp"
#include "rules/pieces/traits.hpp"

namespace tercet::play {
namespace {

class Fall {
 public:
  Fall(Scene& scene, const Level& level)
      : poses_(scene.poses),
        level_(level),
        elapsed_(scene.elapsed),
        bounces_(!scene.reduced_motion) {}

  void pose(const Beat& beat) {
    const double tick = pacing::ticks_after(elapsed_);
    for (const Event& event : beat.events) {
      if (event.kind != EventKind::exit) {
        follow_path(event, tick);
      } else if (tick >= event.count) {
        std::erase_if(poses_, [&](const Pose& pose) { return pose.id == event.id; });
        leave(event, event.cell, progress(tick - event.count, 1));
      } else if (std::ranges::count(beat.events, event.id, &Event::id) == 1) {
        poses_.push_back({event.id, event.piece, center_of(event.cell)});
      }
    }
  }

 private:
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
        poses_.push_back({event.id, event.piece, on_the_way(last.cell, next, amount)});
      }
      return;
    }
    land(event,
         bounces_ ? progress(elapsed_ - pacing::time_of_tick(last.tick), pacing::bounce) : 1);
  }

  /// A slide that has a fence on one side bends round the other.
  Point on_the_way(Cell from, const Waypoint& next, double amount) const {
    const Point straight = mix(center_of(from), center_of(next.cell), amount);
    if (next.hop != Hop::slide) return straight;
    const auto is_open = [&](Cell by) {
      return !engine::is_fenced(from, by, level_.design()) &&
             !engine::is_fenced(by, next.cell, level_.design());
    };
    const Cell one{from.column, next.cell.row};
    const Cell other{next.cell.column, from.row};
    if (is_open(one) == is_open(other)) return straight;
    const Point bend = center_of(is_open(one) ? one : other);
    return mix(mix(center_of(from), bend, amount), mix(bend, center_of(next.cell), amount), amount);
  }

  /// Shows the part of a piece that is in `cell` when it is `amount` of a cell downstream of it.
  void leave(const Event& event, Cell cell, double amount) {
    poses_.push_back(
        {event.id, event.piece, center_of(cell) + flow(cell) * amount, uniform(1), cell});
  }

  void land(const Event& event, double t) {
    const Point down = flow(event.to);
    const double squash = 0.1 * arch(progress(t, 0.4));
    const double hop = 0.07 * arch(progress(t - 0.3, 0.7));
    const double stretch = down.x == 0 ? squash : -squash;
    poses_.push_back({event.id, event.piece, center_of(event.to) + down * (squash / 2 - hop),
                      Point{1 + stretch, 1 - stretch}});
  }

  Point flow(Cell cell) const { return step_of(level_.flow(cell)); }

  std::vector<Pose>& poses_;
  const Level& level_;
  Seconds elapsed_;
  bool bounces_;
};

}  // namespace

void pose_falls(Scene& scene, const Beat& beat, const Level& level) {
  Fall(scene, level).pose(beat);
}

}  // namespace tercet::play
