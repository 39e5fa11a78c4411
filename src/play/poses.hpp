// Where the pieces that take part in a beat are, `elapsed` into it.
#pragma once

#include <vector>

#include "play/scene.hpp"

namespace tercet::play {

/// For beats in which pieces go, change or are made.
void pose_hits(std::vector<Pose>& poses, const Beat& beat, Seconds elapsed);
void pose_falls(std::vector<Pose>& poses, const Beat& beat, const Level& level, Seconds elapsed);

}  // namespace tercet::play
