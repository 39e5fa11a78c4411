#include "play/motion/effects.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "play/motion/pacing.hpp"
#include "play/motion/timeline.hpp"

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
    case EventKind::lock:
    case EventKind::unlock: return links;
    case EventKind::jelly: return splash;
    // With no goal to fly to, a count would be a light on an empty cell.
    case EventKind::count: return event.goals.empty() ? std::nullopt : std::optional(halo);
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
    Effect label{Effect::Kind::points, beat.time_of(beat.cues[index]), center_of(event.cell),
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

/// Any change by more than one, but a counter's, is of a goal for the score, to which nothing
/// flies.
void add_tributes(std::vector<Effect>& effects, const Beat& beat) {
  std::vector<std::int64_t> goals = beat.before.goals;
  std::vector<int> sent(goals.size());
  for (std::size_t index = 0; index < beat.events.size(); ++index) {
    const Event& event = beat.events[index];
    for (const auto& [goal, remaining] : event.goals) {
      const std::int64_t amount = std::exchange(goals[goal], remaining) - remaining;
      if (amount != 1 && event.kind != EventKind::count) continue;
      effects.push_back({.kind = Effect::Kind::tribute,
                         .start = beat.time_of(beat.cues[index]),
                         .at = center_of(event.cell),
                         .piece = event.piece,
                         .points = amount,
                         .goal = goal,
                         .rank = sent[goal]++});
    }
  }
}

void add_praise(std::vector<Effect>& effects, const Beat& beat) {
  for (int rank = 0; rank < std::ssize(praises); ++rank) {
    if (beat.kind == BeatKind::hit && beat.step == praises[rank].step)
      effects.push_back({.kind = Effect::Kind::praise, .start = beat.start, .rank = rank});
  }
}

/// Each spare move, up to a skyful, goes off above or below the words in the board's middle.
void add_fireworks(std::vector<Effect>& effects, const Beat& beat, int spare_moves) {
  const int count = std::min(spare_moves, 11);
  const Seconds gap = std::min(0.2, (beat.length - pacing::rocket) / std::max(1, count));
  for (int rank = 0; rank < count; ++rank) {
    const double across = std::fmod(0.3 + 0.382 * rank, 1.0);
    Effect effect{.kind = Effect::Kind::rocket,
                  .start = beat.start + rank * gap,
                  .at = {0.12 + 0.76 * across, (rank % 2 == 0 ? 0.1 : 0.72) + 0.18 * scatter(rank)},
                  .piece = Piece::gem(static_cast<Color>(rank % 6)),
                  .rank = rank};
    effects.push_back(effect);
    effect.kind = Effect::Kind::firework;
    effect.start += pacing::rocket;
    effects.push_back(effect);
  }
}

/// A cell that many blasts cross is not lit again while it is still bright.
void add_flashes(std::vector<Effect>& effects, const Beat& beat) {
  std::map<Cell, Seconds> lit;
  for (const Blast& blast : beat.blasts) {
    for (const Cell cell : blast.cells) {
      const Seconds start = beat.time_of(blast.arrival(cell));
      const auto [last, is_first] = lit.try_emplace(cell, start);
      if (!is_first && std::abs(start - last->second) < pacing::flash / 2) continue;
      last->second = start;
      effects.push_back({Effect::Kind::flash, start, center_of(cell), blast.piece});
    }
  }
}

void add_hits(std::vector<Effect>& effects, const Beat& beat) {
  for (std::size_t index = 0; index < beat.events.size(); ++index) {
    const Event& event = beat.events[index];
    if (const auto kind = effect_of(event, beat))
      effects.push_back(
          {*kind, beat.time_of(beat.cues[index]), center_of(event.cell), event.piece});
  }
}

}  // namespace

Seconds Effect::arrival() const { return start + pacing::tribute + rank % 6 * pacing::tribute_lag; }

std::vector<Effect> effects_of(std::span<const Beat> beats) {
  std::vector<Effect> effects;
  bool in_finale = false;
  for (const Beat& beat : beats) {
    add_flashes(effects, beat);
    const std::size_t first = effects.size();
    add_hits(effects, beat);
    add_tributes(effects, beat);
    // The effects of a hurried step overlap with those of the next.
    const double crowd = static_cast<double>(effects.size() - first) * beat.rate;
    for (Effect& effect : std::span(effects).subspan(first))
      effect.density = std::clamp(120 / crowd, 0.25, 1.0);
    add_points(effects, beat);
    if (!in_finale) add_praise(effects, beat);
    if (beat.kind == BeatKind::finale) {
      in_finale = true;
      for (int rank = 0; rank < 3; ++rank) {
        effects.push_back(
            {.kind = Effect::Kind::confetti, .start = beat.start + 0.2 * rank, .rank = rank});
      }
    }
    if (beat.kind == BeatKind::announce && beat.events.front().kind == EventKind::bonus)
      add_fireworks(effects, beat, beat.events.front().count);
  }
  std::ranges::sort(effects, {}, [](const Effect& effect) {
    return std::tuple(effect.start, effect.kind, effect.rank, effect.at.y, effect.at.x);
  });
  return effects;
}

std::span<const Effect> begun(std::span<const Effect> effects, Seconds time) {
  return {effects.begin(), std::ranges::upper_bound(effects, time, {}, &Effect::start)};
}

}  // namespace tercet::play
