// Decoration that may outlast its beat, and that input never waits for.
#pragma once

#include <cstdint>
#include <vector>

#include "play/geometry.hpp"
#include "tercet/piece.hpp"

namespace tercet::play {

struct Beat;

struct Effect {
  enum class Kind : std::uint8_t {
    burst,
    debris,
    links,
    splash,
    flash,
    halo,
    departure,
    detonation,
    points
  };
  static constexpr Seconds length = 0.9;

  Kind kind = Kind::burst;
  Seconds start = 0;
  Point at{};     ///< In cells.
  Piece piece{};  ///< Gives it its color.
  std::int64_t points = 0;
};

/// Back to front.
std::vector<Effect> effects_of(const Beat& beat);

}  // namespace tercet::play
