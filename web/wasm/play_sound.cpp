// Samples for web/board/speaker.ts.
#include <span>
#include <string>
#include <vector>

#include "exports.hpp"
#include "play/sound/mixer.hpp"
#include "play/sound/synthesizer.hpp"
#include "play_view.hpp"

namespace tercet::wasm {
namespace {

static_assert(play::sample_rate == 44'100, "web/board/samples.ts has this rate too.");

std::string bytes_of_samples(std::span<const float> samples) {
  return {reinterpret_cast<const char*>(samples.data()), samples.size_bytes()};
}

}  // namespace

TERCET_TEXT_EXPORT(play_samples, text) {
  const Request request(text);
  return bytes_of_samples(play::synthesize(
      {static_cast<play::SoundKind>(request.integer("kind")), request.integer("pitch")}));
}

// What the mixer makes of each level from -`headroom` to `headroom`.
TERCET_TEXT_EXPORT(play_limiter, text) {
  constexpr int half = 1024;
  std::vector<float> ramp;
  for (int step = -half; step <= half; ++step) ramp.push_back(static_cast<float>(step) / half);
  std::vector<float> curve(ramp.size());
  play::Mixer mixer;
  mixer.start(ramp, Request(text)["headroom"].number);
  mixer.fill(curve);
  return bytes_of_samples(curve);
}

}  // namespace tercet::wasm
