#include "play/effects.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "play/timeline.hpp"

namespace tercet::play {
namespace {

/// It has left its cell for the center of a combination.
bool has_merged(const Event& event, const Beat& beat) {
  return std::ranges::any_of(beat.events, [&](const Event& other) {
    return other.kind == EventKind::combine && other.id == event.id && other.cell != other.to;
  });
}

std::optional<Effect::Kind> effect_of(const Event& event, const Beat& beat) {
  using enum Effect::Kind;
  switch (event.kind) {
    case EventKind::clear:
      if (gathered_into(event, beat.events) != nullptr) return std::nullopt;
      if (has_merged(event, beat)) return std::nullopt;
      return event.piece.kind == PieceKind::blocker ? debris : burst;
    case EventKind::damage: return debris;
    case EventKind::unlock: return links;
    case EventKind::jelly: return splash;
    case EventKind::create:
    case EventKind::transform: return halo;
    case EventKind::exit: return departure;
    case EventKind::burn: return event.count == 0 ? std::optional(detonation) : std::nullopt;
    default: return std::nullopt;
  }
}

/// One label for each group and each piece that leaves, and one for all that blasts hit.
void add_points(std::vector<Effect>& effects, const Beat& beat) {
  std::map<int, Effect> groups;
  Effect blasted{.kind = Effect::Kind::points};
  int hits = 0;
  for (std::size_t index = 0; index < beat.events.size(); ++index) {
    const Event& event = beat.events[index];
    if (event.points == 0 || event.kind == EventKind::bonus) continue;
    Effect label{Effect::Kind::points, beat.start + beat.cues[index], center_of(event.cell),
                 event.piece};
    if (event.kind == EventKind::match) {
      label.at = mix(center_of(event.cells.front()), center_of(event.cells.back()), 0.5);
      groups.try_emplace(event.group, label).first->second.points += event.points;
    } else if (event.kind == EventKind::exit) {
      label.points = event.points;
      effects.push_back(label);
    } else if (event.cause != Cause::match) {
      blasted.start = std::max(blasted.start, label.start);
      blasted.at = mix(blasted.at, label.at, 1.0 / ++hits);
      blasted.points += event.points;
    }
  }
  for (const auto& [group, label] : groups) effects.push_back(label);
  if (hits > 0) effects.push_back(blasted);
}

}  // namespace

std::vector<Effect> effects_of(const Beat& beat) {
  std::vector<Effect> effects;
  for (const Blast& blast : beat.blasts) {
    for (const Cell cell : blast.cells) {
      effects.push_back(
          {Effect::Kind::flash, beat.start + blast.arrival(cell), center_of(cell), blast.piece});
    }
  }
  for (std::size_t index = 0; index < beat.events.size(); ++index) {
    const Event& event = beat.events[index];
    if (const auto kind = effect_of(event, beat))
      effects.push_back({*kind, beat.start + beat.cues[index], center_of(event.cell), event.piece});
  }
  add_points(effects, beat);
  return effects;
}

}  // namespace tercet::play
