// Where the pieces that take part in a beat are, at the scene's instant.
#pragma once

#include <cmath>
#include <map>
#include <vector>

#include "play/motion/scene.hpp"

namespace tercet::play {

/// Swells a little, then shrinks to nothing.
inline double vanishing(double t) {
  return 1 + 0.12 * arch(t / 0.4) - ease_in_out(progress(t - 0.15, 0.85));
}

inline Point shudder(double t) { return {0.07 * std::sin(5 * pi * t) * (1 - t), 0}; }

/// For beats in which pieces go, change or are made.
void pose_hits(Scene& scene, const Beat& beat);
void pose_falls(Scene& scene, const Beat& beat, const Level& level);
/// Covers and floors, in any beat.
void pose_layers(Scene& scene, const Beat& beat);
std::vector<Pose> poses_at_rest(const std::map<Cell, Piece>& things);

}  // namespace tercet::play
