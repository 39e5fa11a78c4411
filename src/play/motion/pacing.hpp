// How long everything takes.
#pragma once

#include <algorithm>
#include <cmath>

#include "play/geometry.hpp"

namespace tercet::play::pacing {

inline constexpr Seconds appear = 0.5;
inline constexpr Seconds slide = 0.17;
inline constexpr Seconds refuse = 0.38;
inline constexpr Seconds tap = 0.09;
inline constexpr Seconds shake = 0.3;
inline constexpr Seconds outline = 0.26;
inline constexpr Seconds group_outline = 0.1;  ///< Short, since the player chose the group.
inline constexpr Seconds next_layer = 0.14;    ///< The least between two hits on one thing.
inline constexpr Seconds all_layers = 0.7;     ///< But many hits hurry, to take about this long.
inline constexpr Seconds trail = 0.36;         ///< From a cause to what it drains or places.
inline constexpr Seconds windup = 0.2;         ///< A held strike glows before it goes off.
inline constexpr Seconds trade = 0.3;          ///< An effect makes two pieces change places.
inline constexpr Seconds shrink = 0.24;
inline constexpr Seconds gather = 0.18;  ///< A group closes in on its new special.
inline constexpr Seconds merge = 0.45;   ///< Two pieces become a combination.
inline constexpr Seconds convey = 0.4;
inline constexpr Seconds count_up = 0.15;   ///< An event's points reach the score.
inline constexpr Seconds detonation = 0.7;  ///< A fuse at 0 is seen before the result.
inline constexpr Seconds finale = 1;
inline constexpr Seconds bounce = 0.15;
inline constexpr Seconds announcement = 1.3;
inline constexpr Seconds shuffle = 0.85;
inline constexpr Seconds dialog = 0.25;
inline constexpr Seconds star = 0.22;  ///< For each star of a result.
inline constexpr Seconds result = dialog + 3 * star;
inline constexpr Seconds hint_delay = 5;
inline constexpr Seconds replay_pause = 0.7;  ///< A replay marks each swap for this long first.
inline constexpr Seconds hint_nudge = 1.5;    ///< Then the hint holds still, and drawing can stop.
inline constexpr Seconds first_move = 4 * hint_nudge;  ///< A hand shows it four times.
inline constexpr Seconds double_tap = 0.35;  ///< A screen that a tap opens ignores taps so long.

/// A fuse with so few moves left looks and sounds urgent.
inline constexpr int urgent_fuse = 3;

// The step of a cascade: its outline, its hits, its changes and its fall.
inline constexpr Seconds longest_step = 2;
/// The first three steps take their time, and later ones run up to three times as fast.
constexpr double rate_of_step(int step) { return std::clamp(1 + 0.1 * (step - 3), 1.0, 3.0); }

/// A turn can be skipped once it has run for this long, while at least as much is still to come.
inline constexpr Seconds patience = 3;
/// After a stall, sounds that are later than this would all be heard at once.
inline constexpr Seconds latest_sound = 0.5;

// What flies to the HUD, or out of it.
inline constexpr Seconds tribute = 0.55;      ///< From a cell to its goal.
inline constexpr Seconds tribute_lag = 0.03;  ///< From one to the next, so that they stream.
inline constexpr Seconds pulse = 0.2;
inline constexpr Seconds rocket = 0.35;  ///< From the counter of moves to the board.

// Blasts. Speeds are in cells a second.
inline constexpr Seconds wave = 0.1;      ///< From hitting a special to its blast.
inline constexpr Seconds stagger = 0.07;  ///< The least from one blast to the next.
inline constexpr Seconds admire = 0.35;   ///< Transformed gems are seen before they fire.
inline constexpr Seconds afterglow = 0.26;
inline constexpr Seconds flash = 0.4;
inline constexpr Seconds swing = 0.36;
inline constexpr Seconds booster = 0.55;  ///< A level's own booster is seen where it was used.
inline constexpr Seconds takeoff = 0.45;
inline constexpr Seconds ray = 0.16;
inline constexpr double beam_speed = 22;
inline constexpr double ring_speed = 9;
inline constexpr double flight_speed = 18;

// Ticks speed up under gravity. All pieces share the one curve, so they still never meet.
inline constexpr double first_speed = 2.5;  ///< Ticks a second.
inline constexpr double gravity = 52;

constexpr double ticks_after(Seconds time) { return (first_speed + gravity * time / 2) * time; }
inline Seconds time_of_tick(double tick) {
  return (std::sqrt(first_speed * first_speed + 2 * gravity * tick) - first_speed) / gravity;
}

}  // namespace tercet::play::pacing
