#include "play/sound/recipes.hpp"

#include <cmath>
#include <initializer_list>

namespace tercet::play {
namespace {

/// Semitones above G4. Every tune keeps to G major, so whatever overlaps is in harmony.
double note(int semitones) { return 392 * std::exp2(semitones / 12.0); }

/// Notes one after another, the last of which rings longer, over any other voices.
std::vector<Voice> tune(Timbre timbre, std::initializer_list<int> notes, Seconds spacing,
                        Seconds ring, std::vector<Voice> voices = {}) {
  Seconds start = 0;
  for (const int semitones : notes) {
    voices.push_back({timbre, note(semitones), ring, 1, start});
    start += spacing;
  }
  voices.back().length *= 1.6;
  return voices;
}

/// The middle voice is for small speakers, which cannot play the low one.
std::vector<Voice> boom(double hertz, Seconds length) {
  return {{Timbre::sine, hertz, length, 1, 0, 0.35},
          {Timbre::wood, 2 * hertz, length / 2, 0.5, 0, 0.6},
          {Timbre::noise, 900, length, 1, 0, 0.15}};
}

Voice whoosh(double hertz, double glide, Seconds length, double gain = 1) {
  return {Timbre::noise, hertz, length, gain, 0, glide, 0.35 * length};
}

}  // namespace

Recipe recipe_of(SoundKind kind) {
  using enum Timbre;
  switch (kind) {
    case SoundKind::click: return {0.22, {{wood, note(12), 0.07}}};
    case SoundKind::star: return {0.4, tune(bell, {12, 19}, 0.04, 0.5)};
    case SoundKind::won:
      return {0.5, tune(bell, {0, 4, 7, 12, 7, 12, 16}, 0.1, 0.8,
                        {{pluck, note(-12), 0.7},
                         {pluck, note(-12), 1.3, 0.8, 0.6},
                         {pluck, note(-5), 1.3, 0.6, 0.6}})};
    case SoundKind::lost: return {0.35, tune(pluck, {4, 2, 0, -3}, 0.19, 0.7)};
    case SoundKind::swap:
      return {0.14, {whoosh(700, 2.4, 0.15), {sine, note(0), 0.12, 0.4, 0, 1.5, 0.03}}};
    case SoundKind::tap:
      return {0.16, {{sine, note(0), 0.08, 1, 0, 1.6}, {wood, note(7), 0.05, 0.5}}};
    case SoundKind::refusal: return {0.26, tune(wood, {-5, -8}, 0.09, 0.14)};
    case SoundKind::match:
      return {0.42, {{bell, note(0), 0.65}, {pluck, note(0), 0.2, 0.5}, {noise, 2600, 0.04, 0.3}}};
    case SoundKind::finale:
      return {0.48, tune(bell, {0, 4, 7, 12, 16, 19, 24}, 0.06, 0.7, {{pluck, note(-12), 1}})};
    case SoundKind::praise: return {0.26, tune(pluck, {7, 12, 19}, 0.07, 0.4)};
    case SoundKind::shuffle:
      return {0.24, tune(wood, {0, 7, 2, 9, 4, 12, 7, 14, 9, 16}, 0.07, 0.12,
                         {whoosh(600, 4, 0.8, 0.6)})};
    case SoundKind::detonation: return {0.6, boom(110, 1.1)};
    case SoundKind::combine:
      return {0.26, {{pluck, note(-5), 0.5, 1, 0, 3, 0.36}, {noise, 500, 0.5, 0.7, 0, 6, 0.38}}};
    case SoundKind::hammer:
      return {0.5, {{wood, 190, 0.2, 1, 0, 0.7}, {metal, 820, 0.22, 0.4}, {noise, 1500, 0.09}}};
    case SoundKind::prism_made: return {0.32, tune(bell, {12, 16, 19, 21, 24}, 0.045, 0.45)};
    case SoundKind::bomb_made: return {0.3, tune(pluck, {-12, -5, 0}, 0.05, 0.3)};
    case SoundKind::line_made: return {0.26, tune(pluck, {7, 14}, 0.06, 0.25)};
    case SoundKind::flyer_made:
      return {0.2, {{sine, note(16), 0.1, 1, 0, 1.3}, {sine, note(19), 0.16, 1, 0.08, 1.35}}};
    case SoundKind::own_made:
      return {0.28, tune(bell, {0, 7, 12}, 0.05, 0.3, {{pluck, note(-12), 0.25, 0.6}})};
    case SoundKind::prism_fired:
      return {0.36,
              tune(bell, {28, 24, 21, 19, 16, 14, 12}, 0.045, 0.35, {whoosh(4200, 0.4, 0.6, 0.6)})};
    case SoundKind::bomb_fired: return {0.52, boom(150, 0.55)};
    case SoundKind::line_fired:
      return {0.32, {{noise, 3600, 0.38, 1, 0, 0.2, 0.02}, {pluck, note(19), 0.3, 0.5, 0, 0.3}}};
    case SoundKind::flyer_fired:
      return {0.2, {whoosh(900, 3, 0.55), {sine, note(7), 0.55, 0.5, 0, 2.6, 0.15}}};
    case SoundKind::box_fired: {
      std::vector<Voice> voices = boom(120, 0.9);
      voices.push_back({noise, 420, 0.8, 0.7, 0.14, 0.4, 0.06});  // Its echo.
      return {0.58, voices};
    }
    case SoundKind::band_fired:
      return {0.42,
              {{noise, 2600, 0.55, 1, 0, 0.15, 0.03},
               {pluck, note(12), 0.45, 0.5, 0, 0.3},
               {pluck, note(7), 0.45, 0.5, 0.03, 0.3},
               {sine, 130, 0.4, 0.6, 0, 0.5}}};
    case SoundKind::pattern_fired:
      return {0.38, tune(wood, {7, 12, 9, 16, 14}, 0.04, 0.12,
                         {{sine, 190, 0.25, 1, 0, 0.45}, {noise, 2200, 0.3, 0.7, 0, 0.4}})};
    case SoundKind::cell_fired:
      return {0.3, {{sine, 520, 0.13, 1, 0, 0.35}, {noise, 1800, 0.08, 0.6}}};
    case SoundKind::exit: return {0.36, tune(bell, {7, 12, 16}, 0.07, 0.4, {{wood, 260, 0.1}})};
    case SoundKind::firework:
      return {0.28, {{bell, note(7), 0.4}, {sine, 220, 0.1, 0.7, 0, 0.5}, {noise, 2400, 0.3, 0.5}}};
    case SoundKind::crate:
      return {0.36, {{wood, 230, 0.15}, {noise, 1400, 0.1}, {wood, 340, 0.1, 0.5, 0.04}}};
    case SoundKind::lock:
      return {0.24, {{metal, 1250, 0.2}, {metal, 1660, 0.28, 0.7, 0.05}, {noise, 4000, 0.04, 0.5}}};
    case SoundKind::rock:
      return {
          0.36,
          {{noise, 700, 0.26, 1, 0, 0.5}, {wood, 140, 0.14, 0.7}, {noise, 1900, 0.1, 0.4, 0.06}}};
    case SoundKind::moss:
      return {0.18,
              {{noise, 2400, 0.14, 1, 0, 0.6, 0.025}, {noise, 1700, 0.16, 0.7, 0.07, 0.6, 0.03}}};
    case SoundKind::jelly:
      return {0.24, {{sine, 260, 0.12, 1, 0, 2.8, 0.008}, {sine, 420, 0.1, 0.5, 0.06, 2.4, 0.008}}};
    case SoundKind::cover:
      return {0.26,
              {{noise, 3200, 0.14, 1, 0, 0.5}, {bell, note(21), 0.16, 0.4}, {wood, 420, 0.08}}};
    case SoundKind::floor:
      return {0.2, {{noise, 1100, 0.18, 1, 0, 1.8, 0.03}, {sine, 200, 0.1, 0.5, 0, 1.4}}};
    case SoundKind::knock: return {0.26, {{wood, note(-5), 0.1}, {metal, note(7), 0.16, 0.4}}};
    case SoundKind::lay:
      return {0.2, {{sine, 480, 0.14, 1, 0, 0.45, 0.01}, {noise, 900, 0.1, 0.4, 0, 0.6, 0.02}}};
    case SoundKind::trail:
      return {0.14, {whoosh(1500, 2.5, 0.34, 0.6), {sine, note(12), 0.34, 0.6, 0, 1.5, 0.12}}};
    case SoundKind::strike:
      return {0.24, {{pluck, note(-12), 0.26, 1, 0, 2, 0.16}, whoosh(500, 3, 0.26, 0.6)}};
    case SoundKind::fuse:
      return {0.22, {{wood, 1100, 0.05}, {wood, 820, 0.06, 0.8, 0.11}, {noise, 5000, 0.22, 0.2}}};
    case SoundKind::conveyor:
      return {0.13, tune(wood, {-12, -10, -12, -10, -12}, 0.07, 0.07, {whoosh(350, 1, 0.4, 0.7)})};
    case SoundKind::count: return {0.18, tune(metal, {16, 21}, 0.06, 0.14)};
    case SoundKind::goal: return {0.13, {{bell, note(19), 0.2}}};
    case SoundKind::landing: return {0.1, {{wood, 300, 0.07, 1, 0, 0.8}}};
  }
  return {};
}

}  // namespace tercet::play
