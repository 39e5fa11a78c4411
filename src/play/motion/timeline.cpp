#include "play/motion/timeline.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "play/motion/pacing.hpp"
#include "play/things.hpp"

namespace tercet::play {
namespace {

BeatKind beat_of(const Event& event, const LevelDesign& design) {
  if (event.cause == Cause::effect) return BeatKind::change;
  switch (event.kind) {
    case EventKind::swap: return BeatKind::slide;
    case EventKind::tap: return BeatKind::tap;
    case EventKind::convey: return BeatKind::convey;
    case EventKind::match:
    case EventKind::combine:
    case EventKind::transform:
    case EventKind::fire:
    case EventKind::blast:
    case EventKind::strike:
    case EventKind::wear:
    case EventKind::unlock:
    case EventKind::damage:
    case EventKind::clear:
    case EventKind::jelly: return BeatKind::hit;
    case EventKind::create: return event.cause == Cause::match ? BeatKind::hit : BeatKind::replace;
    case EventKind::lay:  // It is carried, or it spreads.
      return design.pieces[event.piece.blocker].carried && event.step > 0 ? BeatKind::hit
                                                                          : BeatKind::change;
    case EventKind::lift:
    case EventKind::remove:
    case EventKind::spread: return BeatKind::replace;
    case EventKind::burn: return BeatKind::burn;
    case EventKind::finale: return BeatKind::finale;
    case EventKind::fall:
    case EventKind::spawn:
    case EventKind::exit: return BeatKind::fall;
    case EventKind::bonus:
    case EventKind::no_moves: return BeatKind::announce;
    case EventKind::shuffle: return BeatKind::shuffle;
    default: return BeatKind::instant;
  }
}

/// A blast names whatever is on the cell that it comes from, and takes its color from that.
std::vector<Event> without_hidden_gems(std::span<const Event> events, const Position& position,
                                       const LevelDesign& design) {
  const std::set<Cell> hidden = position.hidden_cells(design);
  std::vector<Event> shown(events.begin(), events.end());
  for (Event& event : shown) {
    if (event.kind == EventKind::blast && event.shape != Shape::color &&
        hidden.contains(event.cell))
      event.piece = {};
  }
  return shown;
}

Schedule schedule_fall(std::span<const Event> events) {
  Schedule schedule;
  for (const Event& event : events) {
    const int tick = event.path.empty() ? event.count + 1 : event.path.back().tick;
    schedule.cues.push_back(pacing::time_of_tick(tick));
    schedule.length = std::max(schedule.length, schedule.cues.back() + pacing::bounce);
  }
  return schedule;
}

Schedule schedule_of(BeatKind kind, std::span<const Event> events, bool specials_follow,
                     const LevelDesign& design) {
  switch (kind) {
    case BeatKind::slide: return {.length = pacing::slide};
    case BeatKind::tap: return {.length = pacing::tap};
    case BeatKind::convey: return {.length = pacing::convey};
    case BeatKind::announce: return {.length = pacing::announcement};
    case BeatKind::shuffle: return {.length = pacing::shuffle};
    case BeatKind::fall: return schedule_fall(events);
    case BeatKind::replace: return schedule_step(events, design);
    case BeatKind::burn:
      return {.length = std::ranges::count(events, 0, &Event::count) > 0 ? pacing::detonation
                                                                         : pacing::shrink};
    case BeatKind::finale: return {.length = specials_follow ? pacing::finale : 0};
    default: return {};
  }
}

void keep_remnants(Beat& hits, Beat& changes, const LevelDesign& design) {
  for (std::size_t index = 0; index < hits.events.size(); ++index) {
    const Event& gone = hits.events[index];
    if (gone.kind != EventKind::clear || gone.piece.kind != PieceKind::blocker) continue;
    const auto heir = std::ranges::find_if(changes.events, [&](const Event& event) {
      return event.kind == EventKind::create && event.cell == gone.cell;
    });
    if (heir == changes.events.end() || size_of(heir->piece, design) != size_of(gone.piece, design))
      continue;
    const PlacedPiece placed{gone.piece, gone.cell};
    hits.remnants.push_back({gone.id, placed, hits.cues[index], hits.length});
    changes.remnants.push_back(
        {gone.id, placed, -pacing::shrink, changes.cues[heir - changes.events.begin()]});
  }
}

bool is_part_of_step(const Beat& beat) {
  return beat.kind == BeatKind::outline || beat.kind == BeatKind::hit ||
         beat.kind == BeatKind::change || beat.kind == BeatKind::fall;
}

}  // namespace

Timeline::Timeline(Position before, Seconds start)
    : position_(std::move(before)), start_(start), end_(start) {}

Timeline::Timeline(Position before, std::span<const Event> turn, const LevelDesign& design,
                   Seconds start)
    : Timeline(std::move(before), start) {
  for (std::size_t next = 0; next < turn.size();) {
    const std::size_t from = next;
    const BeatKind kind = beat_of(turn[from], design);
    const int step = turn[from].step;
    while (next < turn.size() && beat_of(turn[next], design) == kind && turn[next].step == step)
      ++next;
    const std::span<const Event> events = turn.subspan(from, next - from);
    const std::size_t first = beats_.size();
    if (kind == BeatKind::hit) {
      add_step(without_hidden_gems(events, position_, design), design);
    } else if (kind == BeatKind::change) {
      add_applied(
          kind, events,
          schedule_changes(events, change_trails(events, turn.first(from), position_, design)));
      if (first > 0 && beats_[first - 1].kind == BeatKind::hit)
        keep_remnants(beats_[first - 1], beats_[first], design);
    } else {
      const bool specials_follow =
          std::ranges::find(turn.subspan(from), EventKind::fire, &Event::kind) != turn.end();
      add_applied(kind, events, schedule_of(kind, events, specials_follow, design));
    }
    for (Beat& beat : std::span(beats_).subspan(first)) beat.step = step;
  }
  hurry();
  effects_ = effects_of(beats_, design);
}

/// A cascade gathers speed, and a step with a long chain runs as fast as it must to fit.
void Timeline::hurry() {
  std::map<int, Seconds> step_lengths;
  for (const Beat& beat : beats_) {
    if (is_part_of_step(beat)) step_lengths[beat.step] += beat.length;
  }
  end_ = start_;
  for (Beat& beat : beats_) {
    if (is_part_of_step(beat)) {
      beat.rate =
          std::max(pacing::rate_of_step(beat.step), step_lengths[beat.step] / pacing::longest_step);
    }
    beat.start = end_;
    beat.length /= beat.rate;
    end_ += beat.length;
  }
}

Timeline Timeline::refusal(const Position& position, Swap swap, Seconds start) {
  std::vector<Event> attempt{{.id = position.id_at(swap.from), .cell = swap.from, .to = swap.to},
                             {.id = position.id_at(swap.to), .cell = swap.to, .to = swap.from}};
  std::erase_if(attempt, [](const Event& event) { return event.id == 0; });
  Timeline timeline(position, start);
  timeline.add(BeatKind::refuse, attempt, {.length = pacing::refuse}, position);
  return timeline;
}

Timeline Timeline::refusal(const Position& position, Cell cell, Seconds start) {
  const Event attempt{.kind = EventKind::tap, .id = position.id_at(cell), .cell = cell};
  Timeline timeline(position, start);
  timeline.add(BeatKind::shake, {&attempt, 1}, {.length = pacing::shake}, position);
  return timeline;
}

Timeline Timeline::appearance(const Position& before, const Position& after, Seconds start) {
  Position kept = after;
  kept.pieces = before.pieces;
  Timeline timeline(std::move(kept), start);
  timeline.add(BeatKind::appear, {}, {.length = pacing::appear}, after);
  return timeline;
}

const Beat* Timeline::beat_at(Seconds time) const {
  const auto beat = std::ranges::find_if(
      beats_, [&](const Beat& candidate) { return time < candidate.start + candidate.length; });
  return beat == beats_.end() ? nullptr : &*beat;
}

void Timeline::add(BeatKind kind, std::span<const Event> events, Schedule schedule,
                   Position after) {
  schedule.cues.resize(events.size());
  beats_.push_back({kind,
                    end_,
                    schedule.length,
                    {events.begin(), events.end()},
                    position_,
                    after,
                    std::move(schedule.cues),
                    std::move(schedule.blasts),
                    std::move(schedule.trails)});
  position_ = std::move(after);
  end_ += schedule.length;
}

void Timeline::add_applied(BeatKind kind, std::span<const Event> events, Schedule schedule) {
  Position after = position_;
  for (const Event& event : events) after.apply(event);
  add(kind, events, std::move(schedule), std::move(after));
}

void Timeline::add_step(std::span<const Event> events, const LevelDesign& design) {
  Position outlined = position_;
  outlined.matches.clear();
  for (const Event& event : events) {
    if (event.kind == EventKind::match) outlined.matches.push_back(event.cells);
  }
  const bool only_detected = outlined.matches.size() == events.size();
  if (!outlined.matches.empty()) {
    const bool tapped = events.front().shape == Shape::group;
    add(BeatKind::outline, {}, {.length = tapped ? pacing::group_outline : pacing::outline},
        std::move(outlined));
    beats_.back().only_detects = only_detected;
  }
  if (!only_detected) add_applied(BeatKind::hit, events, schedule_step(events, design));
}

}  // namespace tercet::play
