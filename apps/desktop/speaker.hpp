// Plays the game's sounds on the default device, or stays silent if there is none.
#pragma once

#include <SDL.h>

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "play/sound/mixer.hpp"
#include "play/sound/music_player.hpp"
#include "play/sound/sound.hpp"
#include "play/theme/theme.hpp"

namespace tercet::desktop {

/// Starts SDL's audio by itself. Destroy it before `SDL_Quit`.
class Speaker {
 public:
  /// It plays the theme's recordings in place of the game's own sounds.
  explicit Speaker(std::shared_ptr<const play::Theme> theme = std::make_shared<play::Theme>());
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// Returns at once. Sounds may overlap.
  void play(const play::Sound& sound);
  /// Fades the music in or out. It costs nothing to say the same again.
  void play_music(bool on);
  /// Opens the default device, unless one works already. For when a device comes or goes.
  void connect();
  bool has_device() const;
  bool playing() const;

 private:
  static void SDLCALL supply_samples(void* speaker, Uint8* stream, int bytes);
  /// Null if the theme has none of this name.
  const std::string* recording(std::string_view name) const;

  std::shared_ptr<const play::Theme> theme_;
  /// By kind and pitch. The device's thread reads them, so they are never changed or removed.
  std::map<std::pair<play::SoundKind, int>, std::vector<float>> samples_;
  play::Mixer mixer_;
  play::MusicPlayer music_;
  bool started_ = false;
  SDL_AudioDeviceID device_ = 0;
};

}  // namespace tercet::desktop
