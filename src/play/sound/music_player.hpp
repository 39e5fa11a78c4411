// Loops the music for a host that must supply a stream of samples, and fades it in and out.
#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace tercet::play {

class MusicPlayer {
 public:
  /// Without a recording it plays the game's own tune.
  explicit MusicPlayer(std::vector<float> recording = {}) : recording_(std::move(recording)) {}

  /// It goes on from where it stopped.
  void play(bool on) { on_ = on; }
  bool silent() const { return !on_ && volume_ == 0; }
  /// The next samples.
  void fill(std::span<float> out);

 private:
  std::vector<float> recording_;
  std::size_t place_ = 0;
  float volume_ = 0;
  bool on_ = false;
};

}  // namespace tercet::play
