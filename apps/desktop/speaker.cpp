#include "speaker.hpp"

#include <string_view>

#include "play/sound/sound_names.hpp"
#include "play/sound/synthesizer.hpp"
#include "recording.hpp"

namespace tercet::desktop {
namespace {

/// Keeps the device's thread away from the mixer and the music.
class DeviceLock {
 public:
  explicit DeviceLock(SDL_AudioDeviceID device) : device_(device) { SDL_LockAudioDevice(device); }
  DeviceLock(const DeviceLock&) = delete;
  DeviceLock& operator=(const DeviceLock&) = delete;
  ~DeviceLock() { SDL_UnlockAudioDevice(device_); }

 private:
  SDL_AudioDeviceID device_;
};

}  // namespace

Speaker::Speaker(std::shared_ptr<const play::Theme> theme)
    : theme_(std::move(theme)), started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
  if (const std::string* wav = recording(play::music_name))
    music_ = play::MusicPlayer(decode_wav(*wav));
  connect();
}

void SDLCALL Speaker::supply_samples(void* speaker, Uint8* stream, int bytes) {
  const std::span<float> out(reinterpret_cast<float*>(stream), bytes / sizeof(float));
  static_cast<Speaker*>(speaker)->music_.fill(out);
  static_cast<Speaker*>(speaker)->mixer_.add_to(out);
}

const std::string* Speaker::recording(std::string_view name) const {
  const auto path = theme_->sounds.find(std::string(name));
  return path == theme_->sounds.end() ? nullptr : &theme_->files.at(path->second);
}

void Speaker::connect() {
  if (!started_ || has_device()) return;
  if (device_ != 0) SDL_CloseAudioDevice(std::exchange(device_, 0));
  mixer_ = {};
  // A driver that lists no device may still have a default. ALSA would print a page of errors.
  if (std::string_view(SDL_GetCurrentAudioDriver()) == "alsa" && SDL_GetNumAudioDevices(0) == 0)
    return;
  SDL_AudioSpec format{};
  format.freq = play::sample_rate;
  format.format = AUDIO_F32SYS;
  format.channels = 1;
  format.samples = 1024;
  format.callback = supply_samples;
  format.userdata = this;
  device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
  if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(const play::Sound& sound) {
  if (!has_device()) return;
  std::vector<float>& samples = samples_[{sound.kind, sound.pitch}];
  if (samples.empty()) {
    const std::string* wav = recording(play::sound_names()[static_cast<std::size_t>(sound.kind)]);
    samples = wav != nullptr ? decode_wav(*wav, sound.pitch)
                             : play::synthesize({sound.kind, sound.pitch});
  }
  const DeviceLock lock(device_);
  mixer_.start(samples, sound.volume);
}

void Speaker::play_music(bool on) {
  const DeviceLock lock(device_);
  music_.play(on);
}

// One that is unplugged stays open, but has stopped.
bool Speaker::has_device() const {
  return device_ != 0 && SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED;
}

bool Speaker::playing() const {
  if (!has_device()) return false;
  const DeviceLock lock(device_);
  return !mixer_.silent() || !music_.silent();
}

}  // namespace tercet::desktop
