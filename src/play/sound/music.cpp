#include "play/sound/music.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>

#include "play/sound/synthesizer.hpp"

namespace tercet::play {
namespace {

/// In semitones above G4. The effects keep to G major too.
using Chord = std::array<int, 4>;
constexpr Chord g_major{-24, -17, -8, -5};
constexpr Chord e_minor{-27, -15, -12, -8};
constexpr Chord c_major{-19, -12, -7, -3};
constexpr Chord d_major{-17, -10, -5, -1};
constexpr Chord a_minor{-22, -15, -10, -7};

constexpr std::size_t eighths_in_bar = 8;
constexpr int hush = 99;  ///< No note starts on this eighth.

struct MusicBar {
  Chord chord;
  std::array<int, eighths_in_bar> melody;
};

// clang-format off
constexpr auto music_bars = std::to_array<MusicBar>({
    {g_major, {   4, hush, hush,    7,    4, hush,    2, hush}},
    {e_minor, {   0, hush, hush, hush,   -3, hush,    0, hush}},
    {c_major, {   0, hush,    2,    4,    9, hush, hush, hush}},
    {d_major, {   7, hush, hush, hush,    2, hush, hush, hush}},
    {g_major, {   4, hush, hush,    7,   12, hush,    9, hush}},
    {e_minor, {   7, hush, hush, hush,    4, hush,    2, hush}},
    {c_major, {   0, hush, hush,    4,    2, hush,    0, hush}},
    {d_major, {   2, hush, hush, hush, hush, hush, hush, hush}},
    {c_major, {   9, hush,    7,    9,   12, hush, hush, hush}},
    {g_major, {   7, hush, hush, hush,    4, hush, hush, hush}},
    {a_minor, {   2, hush,    4,    2,    0, hush,    2, hush}},
    {e_minor, {   4, hush, hush, hush, hush, hush,    7, hush}},
    {c_major, {   9, hush,    7,    4,    0, hush, hush, hush}},
    {g_major, {   4, hush, hush,    7,    4, hush, hush, hush}},
    {a_minor, {   2, hush, hush,    0,   -3, hush,    0, hush}},
    {d_major, {   2, hush, hush, hush, hush, hush, hush, hush}},
});
// clang-format on

/// Which note of the chord the harp plays on each eighth.
constexpr std::array<int, eighths_in_bar> harp_pattern{0, 1, 2, 3, hush, 2, 1, hush};

constexpr std::size_t samples_in_eighth = sample_rate * 2 / 5;  // 75 beats a minute.
constexpr std::size_t eighths_in_loop = music_bars.size() * eighths_in_bar;
constexpr std::size_t eighths_in_note = 8;

struct Overtone {
  double ratio = 1;
  double gain = 0;    ///< Of full scale.
  Seconds decay = 0;  ///< The time in which it falls to 1/e.
};

struct Instrument {
  Seconds attack = 0;
  std::array<Overtone, 3> overtones{};
};

constexpr Instrument celesta{0.012, {{{1, 0.036, 1.3}, {2, 0.006, 0.7}, {4, 0.002, 0.25}}}};
// Its overtones are for small speakers, which cannot play the low notes.
constexpr Instrument harp{0.03, {{{1, 0.017, 1.2}, {2, 0.007, 0.8}, {3, 0.003, 0.5}}}};

/// Adds a note that has sounded for `age` samples. It swells from zero and ends at zero.
void add_note(std::span<float> out, const Instrument& instrument, int pitch, std::size_t age) {
  if (pitch == hush) return;
  const double step = 2 * pi * 392 * std::exp2(pitch / 12.0) / sample_rate;
  const double swell = 1 / (instrument.attack * sample_rate);
  constexpr double fall = 1.0 / (eighths_in_note * samples_in_eighth);
  for (const Overtone& overtone : instrument.overtones) {
    // Turning a shrinking arrow is many times quicker than a sine for each sample.
    const auto after = [&](double samples) {
      return std::polar(std::exp(-samples / (overtone.decay * sample_rate)),
                        samples * step * overtone.ratio);
    };
    auto time = static_cast<double>(age);
    const std::complex<double> turn = after(1);
    std::complex<double> arrow = overtone.gain * after(time);
    for (float& sample : out) {
      sample += static_cast<float>(arrow.imag() * std::min(1.0, time * swell) * (1 - time * fall));
      arrow = {arrow.real() * turn.real() - arrow.imag() * turn.imag(),
               arrow.real() * turn.imag() + arrow.imag() * turn.real()};
      ++time;
    }
  }
}

}  // namespace

std::size_t music_length() { return eighths_in_loop * samples_in_eighth; }

void render_music(std::size_t start, std::span<float> out) {
  std::ranges::fill(out, 0.0F);
  // Notes start and end only between two eighths.
  while (!out.empty()) {
    const std::size_t into = start % samples_in_eighth;
    const std::span<float> part = out.first(std::min(out.size(), samples_in_eighth - into));
    for (std::size_t ago = 0; ago < eighths_in_note; ++ago) {
      const std::size_t eighth =
          (start / samples_in_eighth + eighths_in_loop - ago) % eighths_in_loop;
      const MusicBar& bar = music_bars[eighth / eighths_in_bar];
      const std::size_t age = ago * samples_in_eighth + into;
      add_note(part, celesta, bar.melody[eighth % eighths_in_bar], age);
      if (const int string = harp_pattern[eighth % eighths_in_bar]; string != hush)
        add_note(part, harp, bar.chord[string], age);
    }
    start += part.size();
    out = out.subspan(part.size());
  }
}

}  // namespace tercet::play
