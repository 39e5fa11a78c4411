// Where the pieces that take part in a beat are, at the scene's instant.
#pragma once

#include "play/motion/scene.hpp"

namespace tercet::play {

/// For beats in which pieces go, change or are made.
void pose_hits(Scene& scene, const Beat& beat);
void pose_falls(Scene& scene, const Beat& beat, const Level& level);

}  // namespace tercet::play
