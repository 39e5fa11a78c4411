// A theme's WAV file, as samples for the mixer.
#pragma once

#include <string_view>
#include <vector>

namespace tercet::desktop {

/// One channel at the mixer's rate, sped up by `pitch` semitones. Throws if it cannot be decoded.
std::vector<float> decode_wav(std::string_view wav, int pitch = 0);

/// Throws as that would, and is much quicker.
void check_wav(std::string_view wav);

}  // namespace tercet::desktop
