#include "play/sound/sound.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <tuple>
#include <utility>

#include "play/motion/pacing.hpp"
#include "play/motion/timeline.hpp"
#include "rules/sorting.hpp"
#include "tercet/level.hpp"

namespace tercet::play {
namespace {

/// Within this time no kind is heard twice, and only a few kinds start.
constexpr Seconds earshot = 0.085;
constexpr int most_in_earshot = 3;

Sound sound_of_making(Special special, double volume) {
  using enum SoundKind;
  if (own_index(special) >= 0) return {own_made, scale_pitch(own_index(special) % 6), volume};
  switch (special) {
    case Special::prism: return {prism_made, 0, volume};
    case Special::bomb: return {bomb_made, 0, volume};
    case Special::flyer: return {flyer_made, 0, volume};
    default: return {line_made, 0, volume};
  }
}

SoundKind sound_of_breaking(Piece blocker) {
  if (blocker.blocker == blockers::crate) return SoundKind::crate;
  return blocker.blocker == blockers::moss ? SoundKind::moss : SoundKind::rock;
}

/// The hit leaves it as it was.
bool is_endless(const Event& event, const Position& before) {
  const auto placed = before.pieces.find(event.id);
  return event.kind == EventKind::damage && placed != before.pieces.end() &&
         placed->second.piece == event.piece;
}

std::optional<Sound> sound_of(const Event& event, const Position& before) {
  using enum SoundKind;
  // A little variety, or a row of crates would sound like a machine.
  const int detune = (event.cell.column + 2 * event.cell.row) % 3 - 1;
  switch (event.kind) {
    case EventKind::match: return Sound{match, scale_pitch(std::max(0, event.step - 1))};
    case EventKind::combine: return Sound{combine};
    case EventKind::transform: return sound_of_making(event.piece.special, 0.5);
    case EventKind::create:
      if (event.piece.special == Special::none) return Sound{landing};
      return sound_of_making(event.piece.special, 1);
    case EventKind::clear:
    case EventKind::damage:
      if (event.piece.kind != PieceKind::blocker) return std::nullopt;
      if (is_endless(event, before)) return Sound{knock, detune};
      // Something large sounds deeper.
      if (!event.cells.empty()) return Sound{rock, event.count == 0 ? -9 : -5};
      return Sound{sound_of_breaking(event.piece), detune};
    case EventKind::wear:
      return Sound{event.tier == Tier::cover ? cover : floor, event.cells.empty() ? detune : -5};
    case EventKind::lay: return Sound{lay, detune};
    case EventKind::lift: return Sound{lay, 7, 0.6};
    case EventKind::strike: return Sound{strike};
    case EventKind::tap: return Sound{tap};
    case EventKind::count: return Sound{count};
    case EventKind::swap: return Sound{swap};
    case EventKind::lock: return Sound{lock, -5};
    case EventKind::unlock: return Sound{lock, detune};
    case EventKind::jelly: return Sound{jelly, detune};
    case EventKind::spread: return Sound{moss, -5};
    case EventKind::fall:
    case EventKind::spawn: return Sound{landing, 2 * detune};
    case EventKind::exit: return Sound{exit};
    case EventKind::burn:
      if (event.count == 0) return Sound{detonation};
      return event.count <= pacing::urgent_fuse ? Sound{fuse, 5} : Sound{fuse, 0, 0.4};
    case EventKind::convey: return Sound{conveyor};
    case EventKind::no_moves: return Sound{refusal, -5};
    case EventKind::shuffle: return Sound{shuffle};
    case EventKind::finale: return Sound{finale};
    default: return std::nullopt;
  }
}

Sound sound_of(const Blast& blast) {
  using enum SoundKind;
  switch (blast.shape) {
    case Shape::cell: return {blast.by_hammer ? hammer : cell_fired};
    case Shape::rows: return {band_fired};
    case Shape::columns: return {band_fired, 2};
    case Shape::box: return {box_fired};
    case Shape::pattern: return {pattern_fired};
    case Shape::flight: return {flyer_fired};
    case Shape::color: return {prism_fired};
    case Shape::area: return {bomb_fired};
    case Shape::wide_area: return {bomb_fired, -3};
    case Shape::board: return {detonation};
    case Shape::wide_cross: return {line_fired, -5};
    default: return {line_fired};
  }
}

void add_sounds(std::vector<SoundCue>& cues, const Beat& beat) {
  if (beat.kind == BeatKind::slide || beat.kind == BeatKind::refuse) {
    cues.push_back({beat.start, {SoundKind::swap}});
    if (beat.kind == BeatKind::refuse)
      cues.push_back({beat.start + beat.length / 2, {SoundKind::refusal}});
    return;
  }
  if (beat.kind == BeatKind::shake) {
    cues.push_back({beat.start, {SoundKind::refusal}});
    return;
  }
  // Where matches are never removed, their outline is all that happens.
  if (beat.kind == BeatKind::outline && beat.only_detects)
    cues.push_back({beat.start, {SoundKind::match}});
  for (std::size_t index = 0; index < beat.events.size(); ++index) {
    if (const auto sound = sound_of(beat.events[index], beat.before))
      cues.push_back({beat.time_of(beat.cues[index]), *sound});
  }
  for (const Blast& blast : beat.blasts) {
    const Seconds heard = blast.shape == Shape::cell ? blast.last_arrival() : blast.start;
    cues.push_back({beat.time_of(heard), sound_of(blast)});
  }
}

void add_sounds(std::vector<SoundCue>& cues, const Effect& effect) {
  if (effect.kind == Effect::Kind::tribute)
    cues.push_back({effect.arrival(), {SoundKind::goal, scale_pitch(std::min(effect.rank, 5))}});
  if (effect.kind == Effect::Kind::trail) cues.push_back({effect.start, {SoundKind::trail}});
  if (effect.kind == Effect::Kind::praise)
    cues.push_back({effect.start, {SoundKind::praise, scale_pitch(effect.rank)}});
  if (effect.kind == Effect::Kind::firework)
    cues.push_back({effect.start, {SoundKind::firework, scale_pitch(effect.rank)}});
}

std::vector<SoundCue> thinned(std::vector<SoundCue> cues) {
  sort_many(cues, [](const SoundCue& cue) {
    return std::tuple(cue.time, cue.sound.kind, -cue.sound.pitch, -cue.sound.volume);
  });
  std::vector<SoundCue> kept;
  for (SoundCue cue : cues) {
    const auto since = [&](Seconds span) {
      return std::ranges::subrange(
          std::ranges::upper_bound(kept, cue.time - span, {}, &SoundCue::time), kept.end());
    };
    const auto is_alike = [&](const SoundCue& other) { return other.sound.kind == cue.sound.kind; };
    const auto near = since(earshot);
    const bool crowded = cue.sound.kind > SoundKind::hammer && std::ssize(near) >= most_in_earshot;
    if (crowded || std::ranges::any_of(near, is_alike)) continue;
    // Those of its kind that still ring make a sound softer, but a match carries the tune.
    if (cue.sound.kind != SoundKind::match)
      cue.sound.volume /=
          1 + 0.3 * static_cast<double>(std::ranges::count_if(since(0.4), is_alike));
    kept.push_back(cue);
  }
  return kept;
}

}  // namespace

std::vector<SoundCue> sounds_of(const Timeline& timeline) {
  std::vector<SoundCue> cues;
  for (const Beat& beat : timeline.beats()) add_sounds(cues, beat);
  for (const Effect& effect : timeline.effects()) add_sounds(cues, effect);
  return thinned(std::move(cues));
}

}  // namespace tercet::play
