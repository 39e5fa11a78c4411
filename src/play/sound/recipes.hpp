// The voices that make up each sound.
#pragma once

#include <cstdint>
#include <vector>

#include "play/sound/sound.hpp"

namespace tercet::play {

enum class Timbre : std::uint8_t { sine, bell, pluck, wood, metal, noise };

struct Voice {
  Timbre timbre = Timbre::sine;
  double hertz = 0;  ///< For noise, the middle of its band.
  Seconds length = 0;
  double gain = 1;
  Seconds start = 0;
  double glide = 1;        ///< Its last frequency over its first.
  Seconds attack = 0.003;  ///< It swells for this long, and dies away for the rest.
};

struct Recipe {
  double peak = 0;  ///< Of full scale. This sets the balance between the sounds.
  std::vector<Voice> voices{};
};

Recipe recipe_of(SoundKind kind);

}  // namespace tercet::play
