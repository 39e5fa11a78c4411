// Lights that fly from a cause to what it does elsewhere. Events do not name such causes, so they
// are found from the level's rules.
#pragma once

#include <span>
#include <vector>

#include "play/motion/position.hpp"

namespace tercet::play {

struct Trail {
  Point from{};
  Piece piece{};          ///< Gives it its color.
  std::size_t event = 0;  ///< It arrives on that event's cue.
};

/// The middle of the event's cell, or of all those of something large.
Point middle_of(const Event& event);

/// From what a step takes to the things that this drains.
std::vector<Trail> drain_trails(std::span<const Event> step, const LevelDesign& design);
/// To what is placed, spread or moved, from the nearest thing that can have done it. `earlier` are
/// the turn's events before `changes`, which leave `position`.
std::vector<Trail> change_trails(std::span<const Event> changes, std::span<const Event> earlier,
                                 const Position& position, const LevelDesign& design);

}  // namespace tercet::play
