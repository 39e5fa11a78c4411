// What a player can choose about the look and sound of every game.
#pragma once

namespace tercet::play {

struct Settings {
  bool sound = true;
  bool hints = true;
  int speed = 100;  ///< Of animations, in percent. A level's clock ignores it.
  bool reduced_motion = false;
  bool music = true;

  static constexpr int min_speed = 25;
  static constexpr int max_speed = 400;

  friend bool operator==(Settings, Settings) = default;
};

}  // namespace tercet::play
