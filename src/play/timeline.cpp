#include "play/timeline.hpp"

#include <algorithm>
#include <utility>

#include "play/pacing.hpp"

namespace tercet::play {
namespace {

BeatKind beat_of(const Event& event) {
  switch (event.kind) {
    case EventKind::swap:
    case EventKind::convey: return BeatKind::slide;
    case EventKind::match:
    case EventKind::combine:
    case EventKind::transform:
    case EventKind::fire:
    case EventKind::blast:
    case EventKind::unlock:
    case EventKind::damage:
    case EventKind::clear:
    case EventKind::jelly:
    case EventKind::create:
    case EventKind::remove:
    case EventKind::spread: return BeatKind::hit;
    case EventKind::fall:
    case EventKind::spawn:
    case EventKind::exit: return BeatKind::fall;
    case EventKind::bonus:
    case EventKind::no_moves: return BeatKind::notice;
    case EventKind::shuffle: return BeatKind::shuffle;
    default: return BeatKind::instant;
  }
}

Seconds fall_length(std::span<const Event> events) {
  Seconds length = 0;
  for (const Event& event : events) {
    const int tick = event.path.empty() ? event.count + 1 : event.path.back().tick;
    length = std::max(length, pacing::time_of_tick(tick));
  }
  return length + pacing::bounce;
}

Point middle_of(const std::vector<Cell>& cells) {
  return mix(center_of(cells.front()), center_of(cells.back()), 0.5);
}

}  // namespace

Timeline::Timeline(Position before, std::span<const Event> events, Seconds start)
    : position_(std::move(before)), end_(start) {
  while (!events.empty()) {
    const BeatKind kind = beat_of(events.front());
    const auto next = std::ranges::find_if(events, [&](const Event& event) {
      return beat_of(event) != kind || event.step != events.front().step;
    });
    const std::span<const Event> together(events.begin(), next);
    switch (kind) {
      case BeatKind::hit: add_step(together); break;
      case BeatKind::slide: add_applied(kind, pacing::slide, together); break;
      case BeatKind::fall: add_applied(kind, fall_length(together), together); break;
      case BeatKind::notice: add_applied(kind, pacing::notice, together); break;
      case BeatKind::shuffle: add_applied(kind, pacing::shuffle, together); break;
      default: add_applied(kind, 0, together); break;
    }
    events = events.subspan(together.size());
  }
}

Timeline Timeline::refusal(const Position& position, Swap swap, Seconds start) {
  const std::vector<Event> attempt{
      {.id = position.id_at(swap.from), .cell = swap.from, .to = swap.to},
      {.id = position.id_at(swap.to), .cell = swap.to, .to = swap.from}};
  Timeline timeline(position, {}, start);
  timeline.add(BeatKind::refuse, pacing::refuse, attempt, position);
  return timeline;
}

Timeline Timeline::appearance(const Position& before, const Position& after, Seconds start) {
  Position kept = after;
  kept.pieces = before.pieces;
  Timeline timeline(std::move(kept), {}, start);
  timeline.add(BeatKind::appear, pacing::appear, {}, after);
  return timeline;
}

const Beat* Timeline::beat_at(Seconds time) const {
  const auto beat = std::ranges::find_if(
      beats_, [&](const Beat& candidate) { return time < candidate.start + candidate.length; });
  return beat == beats_.end() ? nullptr : &*beat;
}

void Timeline::add(BeatKind kind, Seconds length, std::span<const Event> events, Position after) {
  beats_.push_back({kind, end_, length, {events.begin(), events.end()}, position_, after});
  position_ = std::move(after);
  end_ += length;
}

void Timeline::add_applied(BeatKind kind, Seconds length, std::span<const Event> events) {
  Position after = position_;
  for (const Event& event : events) after.apply(event);
  add(kind, length, events, std::move(after));
}

void Timeline::add_step(std::span<const Event> events) {
  Position outlined = position_;
  outlined.matches.clear();
  int last_wave = 0;
  for (const Event& event : events) {
    if (event.kind == EventKind::match) outlined.matches.push_back(event.cells);
    last_wave = std::max(last_wave, event.wave);
  }
  const bool only_detected = outlined.matches.size() == events.size();
  if (!outlined.matches.empty()) add(BeatKind::outline, pacing::outline, {}, std::move(outlined));
  if (only_detected) return;

  add_effects(events);
  add_applied(BeatKind::hit, pacing::shrink + last_wave * pacing::wave, events);
}

void Timeline::add_effects(std::span<const Event> step) {
  std::map<int, Effect> group_points;
  for (const Event& event : step) {
    const Seconds start = end_ + event.wave * pacing::wave;
    if (event.kind == EventKind::clear || event.kind == EventKind::damage) {
      effects_.push_back({Effect::Kind::burst, start, center_of(event.cell), event.piece.color});
    } else if (event.kind == EventKind::blast) {
      for (const Cell cell : event.cells) {
        effects_.push_back({Effect::Kind::flash, start, center_of(cell)});
      }
    } else if (event.kind == EventKind::match && event.points > 0) {
      const Effect label{Effect::Kind::points, start, middle_of(event.cells), event.piece.color};
      group_points.try_emplace(event.group, label).first->second.points += event.points;
    }
  }
  for (const auto& [group, label] : group_points) effects_.push_back(label);
}

}  // namespace tercet::play
