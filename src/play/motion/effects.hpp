// Decoration that may outlast its beat, and that input never waits for.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "play/geometry.hpp"
#include "tercet/level.hpp"

namespace tercet::play {

struct Beat;

struct Praise {
  int step = 0;  ///< The step of a cascade that earns it.
  const char* phrase = "";
};
inline constexpr std::array<Praise, 4> praises{
    {{4, "cheer.lovely"}, {6, "cheer.brilliant"}, {9, "cheer.dazzling"}, {13, "cheer.priceless"}}};

struct Effect {
  enum class Kind : std::uint8_t {
    burst,
    debris,
    links,
    splash,
    flash,
    halo,
    trail,  ///< A light flies from `at` to `to`.
    departure,
    detonation,
    points,
    tribute,  ///< One thing flies to the goal that counts it.
    praise,   ///< A word for a long cascade.
    rocket,   ///< A spare move flies to where its firework will be.
    firework,
    confetti,
  };
  static constexpr Seconds length = 0.9;

  Kind kind = Kind::burst;
  Seconds start = 0;
  Point at{};               ///< In cells; for a rocket or a firework, in fractions of the board.
  Piece piece{};            ///< Gives it its color.
  std::int64_t points = 0;  ///< For a tribute, how much it takes off its goal.
  int goal = 0;
  int rank = 0;  ///< Its place in a series: of tributes to a goal, of praise, or of fireworks.
  double density = 1;  ///< The share of its particles to show. A crowd needs fewer from each.
  Point to{};

  /// When a tribute lands.
  Seconds arrival() const;
};

/// In order of their start.
std::vector<Effect> effects_of(std::span<const Beat> beats, const LevelDesign& design);
/// Those of `effects`, which are in that order, that have started by `time`.
std::span<const Effect> begun(std::span<const Effect> effects, Seconds time);

}  // namespace tercet::play
