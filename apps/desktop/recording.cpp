#include "recording.hpp"

#include <cmath>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "play/sound/synthesizer.hpp"
#include "sdl.hpp"

namespace tercet::desktop {
namespace {

struct Wav {
  explicit Wav(std::string_view file) {
    Uint8* start = nullptr;
    if (SDL_LoadWAV_RW(stream_of(file).get(), 0, &format, &start, &size) == nullptr)
      throw std::runtime_error(SDL_GetError());
    bytes.reset(start);
  }

  SDL_AudioSpec format{};
  std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> bytes{nullptr, SDL_FreeWAV};
  Uint32 size = 0;
};

}  // namespace

void check_wav(std::string_view wav) { const Wav loaded(wav); }

std::vector<float> decode_wav(std::string_view wav, int pitch) {
  const auto [format, bytes, size] = Wav(wav);
  const auto rate = static_cast<int>(std::lround(format.freq * std::exp2(pitch / 12.0)));
  // An SDL_AudioStream would lose the last samples, and leave a click in a loop.
  SDL_AudioCVT conversion{};
  if (SDL_BuildAudioCVT(&conversion, format.format, format.channels, rate, AUDIO_F32SYS, 1,
                        play::sample_rate) < 0)
    throw std::runtime_error(SDL_GetError());
  std::vector<float> samples(std::size_t{size} * conversion.len_mult / sizeof(float) + 1);
  std::memcpy(samples.data(), bytes.get(), size);
  conversion.buf = reinterpret_cast<Uint8*>(samples.data());
  conversion.len = static_cast<int>(size);
  if (SDL_ConvertAudio(&conversion) != 0) throw std::runtime_error(SDL_GetError());
  samples.resize(conversion.len_cvt / sizeof(float));
  samples.shrink_to_fit();
  return samples;
}

}  // namespace tercet::desktop
