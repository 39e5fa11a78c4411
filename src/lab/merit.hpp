// What bots value. The unit is *merit*, of which an ordinary useful move earns about 100. It is all
// integers, so bots play alike everywhere.
#pragma once

#include <array>
#include <cstdint>

namespace tercet::lab {

using Merit = std::int64_t;

namespace merit {
inline constexpr Merit weight_scale = 256;  // For what may be worth less than 1.

inline constexpr Merit goal_gem = 30;
inline constexpr Merit goal_layer = 60;
inline constexpr Merit goal_special = 200;
inline constexpr Merit goal_exit = 400;
inline constexpr Merit cell_of_route = 40;
inline constexpr Merit cell_of_spare_route = 25;
inline constexpr Merit points_per_merit = 2;

inline constexpr Merit cover_of_jelly = 50;
inline constexpr Merit obstacle = 20;
inline constexpr Merit spreader = 30;
inline constexpr Merit any_gem = 2;
inline constexpr Merit gem_near_goal = 5;
inline constexpr Merit gem_with_lane_behind = 3;  // The more falls, the more cascades.
inline constexpr Merit win = 1'000'000;

// Of having a special on the board, in a level with only the predefined ones.
inline constexpr Merit predefined_special = 90;
inline constexpr Merit predefined_of_color = 260;
// In other levels, by what its effects would cover.
inline constexpr Merit covered_cell = 10;
inline constexpr Merit covered_by_name = 100;  // All the cells that hold some piece.
inline constexpr Merit good_aim = 40;
inline constexpr Merit special_near_another = 30;
inline constexpr Merit special_beside_another = 60;  // Where a tap combines them.
inline constexpr Merit wanted_gem_in_group = 15;
// Where a color drains what is wanted.
inline constexpr Merit draining_gem_in_run = 50;
inline constexpr Merit draining_run_in_reach = 70;
inline constexpr Merit refilled_cell = 20;
inline constexpr Merit refills_of_special = 60;
// Of what the next move could do.
inline constexpr Merit open_swap = 4;
inline constexpr Merit open_four = 50;
inline constexpr Merit open_cross = 70;
inline constexpr Merit open_five = 150;
inline constexpr Merit open_combination = 150;

// These are costs.
inline constexpr Merit unfired_special = 30;  // A look one move ahead would otherwise hoard them.
inline constexpr Merit loss = 4000;
inline constexpr Merit spent_special = 45;
inline constexpr Merit wasted_special = 250;
inline constexpr Merit turn_of_growth = 100;
inline constexpr Merit spared_layer = 200;  // A hit on what a goal needs whole.
inline constexpr Merit gem_near_crop = 12;  // A cascade there could take the last of it.

// For clearing a fuse with any number of moves left, with at most 7, at most 3, and 1.
inline constexpr std::array<Merit, 4> fuse{40, 80, 250, 5000};
}  // namespace merit

}  // namespace tercet::lab
