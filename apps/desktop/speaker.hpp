// Plays the game's sounds on the default device, or stays silent if there is none.
#pragma once

#include <SDL.h>

#include <map>
#include <utility>
#include <vector>

#include "play/sound/mixer.hpp"
#include "play/sound/sound.hpp"

namespace tercet::desktop {

/// Starts SDL's audio by itself. Destroy it before `SDL_Quit`.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// Returns at once. Sounds may overlap.
  void play(const play::Sound& sound);
  /// Opens the default device, unless one works already. For when a device comes or goes.
  void connect();
  bool has_device() const;
  bool playing() const;

 private:
  /// By kind and pitch. The device's thread reads them, so they are never changed or removed.
  std::map<std::pair<play::SoundKind, int>, std::vector<float>> samples_;
  play::Mixer mixer_;
  bool started_ = false;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace tercet::desktop
