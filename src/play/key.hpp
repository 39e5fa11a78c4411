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
  confirm,  ///< Space.
  enter,    ///< The same, except that on the board it taps a special and does not select it.
  cancel,
  undo,
  restart,
  new_deal,
  modes,
  hammer,
  free_swap,
  shuffle,
  pause,
  next_booster,
  first_booster,  ///< The first of the level's own boosters. Keys for the next five follow it.
};

inline constexpr int booster_keys = 6;

constexpr Key booster_key(int booster) {
  return static_cast<Key>(static_cast<int>(Key::first_booster) + booster);
}
/// The reverse, which is negative for any other key.
constexpr int booster_of(Key key) {
  return static_cast<int>(key) - static_cast<int>(Key::first_booster);
}

/// The shortcut on the key with this lowercase letter or digit.
constexpr std::optional<Key> shortcut_of(char letter) {
  if (letter >= '4' && letter < '4' + booster_keys) return booster_key(letter - '4');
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
    case 'b': return Key::next_booster;
    default: return std::nullopt;
  }
}

constexpr bool confirms(Key key) { return key == Key::confirm || key == Key::enter; }

/// Only the arrows repeat when held: Space would select and let go by turns.
constexpr bool repeats(Key key) { return key <= Key::right; }

}  // namespace tercet::play
