#include "play/sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace tercet::play {
namespace {

/// Leaves ordinary levels as they are, and bends louder ones smoothly short of full scale.
float limited(float sample) {
  constexpr float knee = 0.65F;
  constexpr float room = 0.3F;
  const float excess = std::abs(sample) - knee;
  return excess <= 0 ? sample : std::copysign(knee + room * std::tanh(excess / room), sample);
}

}  // namespace

void Mixer::start(std::span<const float> samples, double volume) {
  // More can only pile up if the device has stalled.
  constexpr std::size_t most_tracks = 48;
  if (tracks_.size() < most_tracks) tracks_.push_back({samples, static_cast<float>(volume)});
}

void Mixer::fill(std::span<float> out) {
  std::ranges::fill(out, 0.0F);
  add_to(out);
}

void Mixer::add_to(std::span<float> out) {
  if (silent()) return;
  for (Track& track : tracks_) {
    const std::size_t count = std::min(out.size(), track.rest.size());
    for (std::size_t index = 0; index < count; ++index)
      out[index] += track.volume * track.rest[index];
    track.rest = track.rest.subspan(count);
  }
  std::erase_if(tracks_, [](const Track& track) { return track.rest.empty(); });
  std::ranges::transform(out, out.begin(), limited);
}

}  // namespace tercet::play
