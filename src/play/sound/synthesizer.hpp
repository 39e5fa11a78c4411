// Makes the samples of each sound from a few voices, so that the game ships no recordings.
#pragma once

#include <vector>

#include "play/sound/sound.hpp"

namespace tercet::play {

inline constexpr int sample_rate = 44'100;

/// One channel, well within -1 to 1, from silence to silence.
std::vector<float> synthesize(const Sound& sound);

}  // namespace tercet::play
