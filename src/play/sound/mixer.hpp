// Adds up the sounds that are playing, for a host that must supply a stream of samples.
#pragma once

#include <span>
#include <vector>

namespace tercet::play {

class Mixer {
 public:
  /// The samples must outlive the mixer.
  void start(std::span<const float> samples, double volume);
  /// The next samples. However much is playing, they stay between -1 and 1.
  void fill(std::span<float> out);
  /// The same, on top of what `out` holds.
  void add_to(std::span<float> out);
  bool silent() const { return tracks_.empty(); }

 private:
  struct Track {
    std::span<const float> rest;
    float volume = 1;
  };

  std::vector<Track> tracks_;
};

}  // namespace tercet::play
