// The keys of the game, by what they mean. A host maps its own to them.
#pragma once

#include <cstdint>

namespace tercet::play {

enum class Key : std::uint8_t {
  down,
  up,
  left,
  right,
  confirm,
  cancel,
  undo,
  restart,
  new_deal,
  modes,
  hammer,
  free_swap,
  shuffle,
  pause
};

}  // namespace tercet::play
