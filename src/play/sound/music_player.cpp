#include "play/sound/music_player.hpp"

#include <algorithm>

#include "play/sound/music.hpp"
#include "play/sound/synthesizer.hpp"

namespace tercet::play {

void MusicPlayer::fill(std::span<float> out) {
  if (silent()) {
    std::ranges::fill(out, 0.0F);
    return;
  }
  if (recording_.empty()) {
    render_music(place_, out);
  } else {
    for (std::size_t index = 0; index < out.size(); ++index)
      out[index] = recording_[(place_ + index) % recording_.size()];
  }
  place_ = (place_ + out.size()) % (recording_.empty() ? music_length() : recording_.size());

  constexpr float fade_seconds = 0.4F;
  const float step = (on_ ? 1.0F : -1.0F) / (fade_seconds * sample_rate);
  for (float& sample : out) {
    volume_ = std::clamp(volume_ + step, 0.0F, 1.0F);
    sample *= volume_;
  }
}

}  // namespace tercet::play
