// What can be measured of the music.
#include "play/sound/music.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "play/sound/music_player.hpp"
#include "play/sound/synthesizer.hpp"

namespace tercet::play {
namespace {

std::vector<float> music_from(std::size_t start, std::size_t count) {
  std::vector<float> samples(count);
  render_music(start, samples);
  return samples;
}

/// The root mean square of each tenth of a second, in decibels of full scale.
std::vector<double> levels_of(const std::vector<float>& samples) {
  constexpr std::size_t window = sample_rate / 10;
  std::vector<double> levels;
  for (std::size_t start = 0; start + window <= samples.size(); start += window) {
    double sum = 0;
    for (std::size_t index = start; index < start + window; ++index)
      sum += samples[index] * samples[index];
    levels.push_back(10 * std::log10(sum / window));
  }
  return levels;
}

TEST(Music, NeverStopsAndStaysWellBelowTheSoundOfAMatch) {
  const auto [softest, loudest] = std::ranges::minmax(levels_of(music_from(0, music_length())));
  EXPECT_GT(softest, -50);
  EXPECT_LT(loudest, std::ranges::max(levels_of(synthesize({SoundKind::match}))) - 9);
}

TEST(Music, HasNoClickAtAnyNoteNorWhereItLoops) {
  std::vector<float> samples = music_from(0, music_length());
  samples.insert(samples.end(), {samples[0], samples[1]});
  // A click is a sudden bend. The highest note bends by 0.0012, and one that is cut off by far
  // more.
  float sharpest = 0;
  for (std::size_t index = 2; index < samples.size(); ++index)
    sharpest =
        std::max(sharpest, std::abs(samples[index] - 2 * samples[index - 1] + samples[index - 2]));
  EXPECT_LT(sharpest, 0.002);
}

TEST(Music, IsTheSameInPiecesOfAnySizeAndEachTimeRound) {
  const std::vector<float> whole = music_from(0, 40'000);
  std::vector<float> pieces;
  for (std::size_t start = 0; start < whole.size(); start += 1000)
    std::ranges::copy(music_from(music_length() + start, 1000), std::back_inserter(pieces));
  EXPECT_THAT(pieces, testing::Pointwise(testing::FloatNear(1e-6F), whole));
}

TEST(MusicPlayers, FadeInLoopARecordingAndFadeOut) {
  MusicPlayer player({0.5F, 0.5F, 0.25F});
  std::vector<float> second(sample_rate, 1);
  player.fill(second);
  EXPECT_THAT(second, testing::Each(0));
  player.play(true);
  player.fill(second);
  EXPECT_LT(second.front(), 0.001);
  EXPECT_THAT(std::vector(second.end() - 4, second.end()), testing::ElementsAre(.25, .5, .5, .25));
  player.play(false);
  EXPECT_FALSE(player.silent());
  player.fill(second);
  EXPECT_GT(second.front(), 0.499);
  EXPECT_EQ(second.back(), 0);
  EXPECT_TRUE(player.silent());
}

}  // namespace
}  // namespace tercet::play
