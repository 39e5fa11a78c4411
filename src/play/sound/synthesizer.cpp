#include "play/sound/synthesizer.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <span>

#include "play/sound/recipes.hpp"

namespace tercet::play {
namespace {

constexpr double highest_hertz = 0.4 * sample_rate;

struct Partial {
  double ratio = 1;  ///< To the voice's frequency.
  double gain = 1;
  double life = 1;  ///< Its share of the voice's length. High partials die first.
};

std::vector<Partial> partials_of(Timbre timbre) {
  switch (timbre) {
    case Timbre::bell: return {{}, {2, 0.35, 0.7}, {3.01, 0.16, 0.45}, {5.43, 0.08, 0.2}};
    case Timbre::pluck: return {{}, {2, 0.5, 0.6}, {3, 0.3, 0.4}, {4, 0.16, 0.3}, {5, 0.1, 0.2}};
    case Timbre::wood: return {{}, {2.57, 0.45, 0.5}, {4.2, 0.2, 0.3}};
    case Timbre::metal: return {{}, {1.48, 0.7, 0.8}, {2.76, 0.5, 0.6}, {4.07, 0.3, 0.4}};
    default: return {{}};
  }
}

std::size_t samples_in(Seconds time) { return static_cast<std::size_t>(time * sample_rate); }

/// Adds a wave that swells from zero and dies away to zero, since a sudden edge would click.
/// `wave` is given the frequency in radians a sample.
template <class Wave>
void add_wave(std::span<float> samples, const Voice& voice, Partial partial, Wave wave) {
  const Seconds decay = (voice.length - voice.attack) * partial.life;
  samples = samples.subspan(samples_in(voice.start));
  const std::size_t count = std::min(samples.size(), samples_in(voice.attack + decay));
  const double glide = std::exp(std::log1p(voice.glide - 1) / (voice.length * sample_rate));
  const double damping = std::exp(-4 / (decay * sample_rate));
  double hertz = voice.hertz * partial.ratio;
  double level = voice.gain * partial.gain;
  for (std::size_t index = 0; index < count && hertz < highest_hertz; ++index) {
    const Seconds time = static_cast<double>(index) / sample_rate;
    const Seconds left = static_cast<double>(count - 1 - index) / sample_rate;
    const double edges =
        ease_in_out(progress(time, voice.attack)) * ease_in_out(progress(left, 0.3 * decay));
    samples[index] += static_cast<float>(level * edges * wave(2 * pi * hertz / sample_rate));
    hertz *= glide;
    if (time > voice.attack) level *= damping;
  }
}

void add_tone(std::span<float> samples, const Voice& voice) {
  for (const Partial partial : partials_of(voice.timbre)) {
    add_wave(samples, voice, partial,
             [phase = 0.0](double step) mutable { return std::sin(phase += step); });
  }
}

/// White noise through a resonator, and then a low pass that takes the hiss off.
void add_noise(std::span<float> samples, const Voice& voice) {
  std::minstd_rand random(static_cast<unsigned>(voice.hertz));
  double low = 0, band = 0, smooth = 0;
  add_wave(samples, voice, {}, [&](double step) {
    step = std::min(step, 1.0);  // The filter is unstable far above this.
    const double white = 2 * static_cast<double>(random()) / std::minstd_rand::max() - 1;
    low += step * band;
    band += step * (white - low - 0.6 * band);
    smooth += std::min(1.0, 1.5 * step) * (band - smooth);
    return smooth / std::sqrt(step);  // A narrow band holds less power.
  });
}

}  // namespace

std::vector<float> synthesize(const Sound& sound) {
  const Recipe recipe = recipe_of(sound.kind);
  Seconds length = 0;
  for (const Voice& voice : recipe.voices) length = std::max(length, voice.start + voice.length);
  std::vector<float> samples(samples_in(length) + 1);
  for (Voice voice : recipe.voices) {
    voice.hertz *= std::exp2(sound.pitch / 12.0);
    (voice.timbre == Timbre::noise ? add_noise : add_tone)(samples, voice);
  }

  float peak = 1e-6F;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  // The ear finds high notes louder.
  const double softening = std::exp2(-std::max(0, sound.pitch) / 48.0);
  const double gain = recipe.peak * softening * std::clamp(sound.volume, 0.0, 1.0) / peak;
  for (float& sample : samples) sample *= static_cast<float>(gain);
  return samples;
}

}  // namespace tercet::play
