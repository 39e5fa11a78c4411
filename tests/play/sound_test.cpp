// What is heard and when, and what can be measured of the samples.
#include <complex>
#include <ranges>

#include "play/sound/mixer.hpp"
#include "play/sound/synthesizer.hpp"
#include "player.hpp"

namespace tercet::play {
namespace {

float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

/// The loudest of the semitones from G3 to G7, counted from G4.
int loudest_note(const std::vector<float>& samples) {
  const auto strength = [&](int note) {
    const auto turn = std::polar(1.0, 2 * pi * 392 * std::exp2(note / 12.0) / sample_rate);
    std::complex<double> sum;
    for (const float sample : std::span(samples).first(4000)) sum = sum * turn + double{sample};
    return std::abs(sum);
  };
  return std::ranges::max(std::views::iota(-12, 37), {}, strength);
}

std::vector<SoundCue> heard(const Level& level, const Move& move) {
  LiveGame live(level, 0);
  live.advance(1);
  live.request(move);
  return sounds_of(live.timeline());
}

std::vector<SoundKind> kinds_of(const std::vector<SoundCue>& cues) {
  std::vector<SoundKind> kinds(cues.size());
  std::ranges::transform(cues, kinds.begin(), [](const SoundCue& cue) { return cue.sound.kind; });
  return kinds;
}

std::vector<SoundCue> long_cascade() {
  std::string rows = R"("@ @ . . . . . . . .")";
  for (int row = 1; row < 10; ++row) rows += R"(, "..........")";
  return heard(level_of(R"({"colors": 3, "grid": [)" + rows + "]}"), Move::swap({{0, 0}, {1, 0}}));
}

TEST(Synthesizer, EachSoundIsAudibleAndRunsFromSilenceToSilenceBelowFullScale) {
  for (int kind = 0; kind < sound_kinds; ++kind) {
    for (const int pitch : {0, 24}) {
      SCOPED_TRACE(testing::Message() << "kind " << kind << ", pitch " << pitch);
      const std::vector<float> samples = synthesize({static_cast<SoundKind>(kind), pitch});
      EXPECT_THAT(peak_of(samples), testing::AllOf(testing::Gt(0.05), testing::Lt(0.65)));
      EXPECT_LT(peak_of(std::span(samples).first(4)), 0.01);
      EXPECT_LT(peak_of(std::span(samples).last(20)), 0.002);
    }
  }
}

TEST(Synthesizer, AMatchSoundsAtItsPitchAndVolume) {
  for (const int pitch : {0, 2, 9, 24})
    EXPECT_EQ(loudest_note(synthesize({SoundKind::match, pitch})), pitch);
  EXPECT_FLOAT_EQ(peak_of(synthesize({SoundKind::match, 0, 0.5})),
                  peak_of(synthesize({SoundKind::match})) / 2);
}

TEST(Mixing, PassesOneSoundUnchangedAndKeepsManyBelowFullScale) {
  const std::vector<float> samples = synthesize({SoundKind::bomb_fired});
  std::vector<float> out(samples.size());
  Mixer mixer;
  mixer.start(samples, 1);
  mixer.fill(std::span(out).first(100));
  mixer.fill(std::span(out).subspan(100));
  EXPECT_TRUE(out == samples);
  EXPECT_TRUE(mixer.silent());
  for (int copy = 0; copy < 100; ++copy) mixer.start(samples, 1);
  mixer.fill(out);
  EXPECT_THAT(peak_of(out), testing::AllOf(testing::Gt(0.9), testing::Lt(1)));
}

TEST(Sounds, ASwapIsMatchedOrRefused) {
  using enum SoundKind;
  using testing::ElementsAre;
  EXPECT_THAT(kinds_of(heard(cross(), Move::swap({{0, 0}, {0, 1}}))), ElementsAre(swap, refusal));
  const std::vector<SoundKind> matched = kinds_of(heard(cross(), Move::swap(cross_swap)));
  EXPECT_EQ(matched.front(), swap);
  EXPECT_THAT(matched, Contains(match).Times(1));
  EXPECT_THAT(matched, Contains(landing));
}

TEST(Sounds, EachThingHasItsOwn) {
  using enum SoundKind;
  const std::vector<std::pair<std::string, SoundKind>> sounds{
      {"crate2", crate},  {"rock", rock},      {"moss", moss},    {"r-", line_fired},
      {"r*", bomb_fired}, {"r^", flyer_fired}, {"@", prism_fired}};
  for (const auto& [token, kind] : sounds) {
    const Level level = level_of(R"({"grid": [")" + token + R"( . . .", "....", "....", "...."]})");
    EXPECT_THAT(kinds_of(heard(level, Move::hammer({0, 0}))), IsSupersetOf({hammer, kind}))
        << token;
  }
}

TEST(Sounds, PitchRisesWithEachStepOfACascade) {
  std::vector<int> pitches;
  for (const SoundCue& cue : long_cascade()) {
    if (cue.sound.kind == SoundKind::match) pitches.push_back(cue.sound.pitch);
  }
  ASSERT_GT(pitches.size(), 12U);
  EXPECT_LE(std::ranges::max(pitches), 24);
  pitches.resize(10);  // The prisms were the first step.
  EXPECT_THAT(pitches, testing::ElementsAre(2, 4, 7, 9, 12, 14, 16, 19, 21, 24));
}

TEST(Sounds, ABigCascadeIsThinned) {
  const std::vector<SoundCue> cues = long_cascade();
  ASSERT_GT(cues.size(), 100U);
  EXPECT_TRUE(std::ranges::is_sorted(cues, {}, &SoundCue::time));
  for (std::size_t index = 5; index < cues.size(); ++index)
    ASSERT_GT(cues[index].time - cues[index - 5].time, 0.08);
}

}  // namespace
}  // namespace tercet::play
