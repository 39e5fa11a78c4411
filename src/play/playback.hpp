// The moves of a recorded game, and how far the watcher has got.
#pragma once

#include <cstddef>
#include <vector>

#include "tercet/move.hpp"

namespace tercet::play {

struct Playback {
  std::vector<Move> moves;
  std::size_t shown = 0;
  bool paused = false;

  bool at_end() const { return shown == moves.size(); }
  /// Another move will come by itself.
  bool runs() const { return !paused && !at_end(); }
};

}  // namespace tercet::play
