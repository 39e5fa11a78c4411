// The game's tune, which is made as it is needed, so that nothing waits for it.
#pragma once

#include <cstddef>
#include <span>

namespace tercet::play {

/// Of the loop, in samples.
std::size_t music_length();

/// The samples from `start` on, in one channel. Past its end the tune goes round again, and its
/// last notes ring on into its first.
void render_music(std::size_t start, std::span<float> out);

}  // namespace tercet::play
