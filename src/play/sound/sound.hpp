// What is heard, and when, as plain data. `synthesize` turns a sound into samples.
#pragma once

#include <cstdint>
#include <vector>

#include "play/geometry.hpp"

namespace tercet::play {

class Timeline;

/// Of sounds that crowd one instant, the earlier kinds are kept.
enum class SoundKind : std::uint8_t {
  click,
  star,
  won,
  lost,
  swap,
  tap,
  refusal,
  match,
  finale,
  praise,
  shuffle,
  detonation,
  combine,
  hammer,
  prism_made,
  bomb_made,
  line_made,
  flyer_made,
  own_made,
  prism_fired,
  bomb_fired,
  line_fired,
  flyer_fired,
  box_fired,
  band_fired,  ///< Several rows or columns.
  strike,
  pattern_fired,
  cell_fired,
  exit,
  firework,
  crate,
  lock,
  rock,
  moss,
  jelly,
  cover,
  floor,
  knock,  ///< A hit on something endless.
  lay,
  trail,
  fuse,
  conveyor,
  count,
  goal,
  landing,
};
inline constexpr int sound_kinds = static_cast<int>(SoundKind::landing) + 1;

struct Sound {
  SoundKind kind = SoundKind::click;
  int pitch = 0;      ///< In semitones above the kind's own.
  double volume = 1;  ///< From 0 to 1.

  friend bool operator==(const Sound&, const Sound&) = default;
};

struct SoundCue {
  Seconds time = 0;
  Sound sound{};
};

/// The pitch of a note of the pentatonic scale, from 0. Past two octaves it circles the upper one.
constexpr int scale_pitch(int note) {
  if (note > 10) note = 6 + (note - 6) % 5;
  const int degree = note % 5;
  return note / 5 * 12 + 2 * degree + (degree > 2 ? 1 : 0);
}

/// In order of time, and thinned so that a big step is not a roar. Clicks, stars and the result
/// belong to the screens, and are not among them.
std::vector<SoundCue> sounds_of(const Timeline& timeline);

}  // namespace tercet::play
