// The keys of the game, by what they mean. A host maps its own to them.
#pragma once

#include <cstdint>
#include <optional>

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

/// The shortcut on the key with this lowercase letter or digit.
constexpr std::optional<Key> shortcut_of(char letter) {
  switch (letter) {
    case 'u':
    case 'z': return Key::undo;
    case 'r': return Key::restart;
    case 'n': return Key::new_deal;
    case 'p': return Key::pause;
    case 'm': return Key::modes;
    case '1':
    case 'h': return Key::hammer;
    case '2':
    case 's': return Key::free_swap;
    case '3':
    case 'x': return Key::shuffle;
    default: return std::nullopt;
  }
}

/// Only the arrows repeat when held: Space would select and let go by turns.
constexpr bool repeats(Key key) { return key <= Key::right; }

}  // namespace tercet::play
