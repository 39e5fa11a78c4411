#include "play/motion/effects.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "play/motion/pacing.hpp"
#include "play/motion/timeline.hpp"
#include "play/things.hpp"
#include "rules/sorting.hpp"

namespace tercet::play {
namespace {

/// It has left its cell for the center of a combination.
bool has_merged(const Event& event, const Beat& beat) {
  return std::ranges::any_of(beat.events, [&](const Event& other) {
    return other.kind == EventKind::combine && other.id == event.id && other.cell != other.to;
  });
}

std::optional<Effect::Kind> effect_of(const Event& event, const Beat& beat,
                                      const LevelDesign& design) {
  using enum Effect::Kind;
  switch (event.kind) {
    case EventKind::clear:
      if (gathered_into(event, beat.events) != nullptr) return std::nullopt;
      if (has_merged(event, beat)) return std::nullopt;
      return event.piece.kind == PieceKind::blocker ? debris : burst;
    case EventKind::damage:
    case EventKind::wear: return design.pieces[event.piece.blocker].endless ? halo : debris;
    case EventKind::strike: return halo;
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
    Effect label{Effect::Kind::points, beat.time_of(beat.cues[index]), middle_of(event),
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

/// A count names only the top left cell of what made it, which may be large and may have gone.
Point place_of(const Event& event, std::span<const Beat> beats, const LevelDesign& design) {
  if (event.kind != EventKind::count) return middle_of(event);
  const auto counts = [&](Piece piece) {
    return piece.kind == PieceKind::blocker &&
           design.pieces[piece.blocker].on != rulebook::Triggers{};
  };
  for (const Beat& beat : beats.last(std::min<std::size_t>(2, beats.size()))) {
    const PieceId id = beat.before.id_at(event.cell);
    if (id != 0 && counts(beat.before.pieces.at(id).piece))
      return center_of(event.cell) + middle_offset(beat.before.pieces.at(id).piece, design);
  }
  return center_of(event.cell);
}

/// For the last of `beats`. Nothing flies to a goal for the score, or for being replaced.
void add_tributes(std::vector<Effect>& effects, std::span<const Beat> beats,
                  const LevelDesign& design) {
  const Beat& beat = beats.back();
  std::vector<std::int64_t> goals = beat.before.goals;
  std::vector<int> sent(goals.size());
  for (std::size_t index = 0; index < beat.events.size(); ++index) {
    const Event& event = beat.events[index];
    for (const auto& [goal, remaining] : event.goals) {
      const std::int64_t amount = std::exchange(goals[goal], remaining) - remaining;
      const bool is_replaced = event.cause == Cause::effect &&
                               (event.kind == EventKind::remove || event.kind == EventKind::lift);
      if (amount <= 0 || is_replaced || design.goals[goal].subject.kind == Subject::Kind::score)
        continue;
      effects.push_back({.kind = Effect::Kind::tribute,
                         .start = beat.time_of(beat.cues[index]),
                         .at = place_of(event, beats, design),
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

/// For the last of `beats`. Something large that goes breaks up in each of its cells.
void add_hits(std::vector<Effect>& effects, std::span<const Beat> beats,
              const LevelDesign& design) {
  const Beat& beat = beats.back();
  const std::set<Cell> hidden = beat.after.hidden_cells(design);
  for (std::size_t index = 0; index < beat.events.size(); ++index) {
    const Event& event = beat.events[index];
    const auto kind = effect_of(event, beat, design);
    // A halo has the color of its gem.
    if (!kind || (event.kind == EventKind::create && hidden.contains(event.cell))) continue;
    const Seconds start = beat.time_of(beat.cues[index]);
    if (kind == Effect::Kind::debris && event.count == 0 && !event.cells.empty()) {
      for (const Cell cell : event.cells)
        effects.push_back({*kind, start, center_of(cell), event.piece});
    } else {
      effects.push_back({*kind, start, place_of(event, beats, design), event.piece});
    }
  }
}

void add_trails(std::vector<Effect>& effects, const Beat& beat) {
  for (const Trail& trail : beat.trails) {
    const Seconds arrival = beat.time_of(beat.cues[trail.event]);
    effects.push_back({.kind = Effect::Kind::trail,
                       .start = std::max(beat.start, arrival - pacing::trail),
                       .at = trail.from,
                       .piece = trail.piece,
                       .to = middle_of(beat.events[trail.event])});
  }
}

}  // namespace

Seconds Effect::arrival() const { return start + pacing::tribute + rank % 6 * pacing::tribute_lag; }

std::vector<Effect> effects_of(std::span<const Beat> beats, const LevelDesign& design) {
  std::vector<Effect> effects;
  bool in_finale = false;
  for (std::size_t count = 1; count <= beats.size(); ++count) {
    const Beat& beat = beats[count - 1];
    add_flashes(effects, beat);
    const std::size_t first = effects.size();
    add_hits(effects, beats.first(count), design);
    add_trails(effects, beat);
    add_tributes(effects, beats.first(count), design);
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
  sort_many(effects, [](const Effect& effect) {
    return std::tuple(effect.start, effect.kind, effect.rank, effect.at.y, effect.at.x);
  });
  return effects;
}

std::span<const Effect> begun(std::span<const Effect> effects, Seconds time) {
  return {effects.begin(), std::ranges::upper_bound(effects, time, {}, &Effect::start)};
}

}  // namespace tercet::play
