// When each event of a step is seen: a piece goes when its match or blast reaches it.
#pragma once

#include <span>
#include <vector>

#include "play/motion/blast.hpp"
#include "play/motion/trails.hpp"

namespace tercet::play {

struct Schedule {
  std::vector<Seconds> cues{};  ///< One for each event, from the start of the beat.
  std::vector<Blast> blasts{};
  Seconds length = 0;
  std::vector<Trail> trails{};
};

Schedule schedule_step(std::span<const Event> events, const LevelDesign& design);
/// For what effects place, move and count. Changes to one cell wait for each other.
Schedule schedule_changes(std::span<const Event> events, std::vector<Trail> trails);

/// The `create` event of the special that a cleared gem gathers into, or null.
const Event* gathered_into(const Event& event, std::span<const Event> step);

}  // namespace tercet::play
