// The silent builds of the rules, one for each width, processor and set of features.
#pragma once

#include <array>
#include <cstdint>

#include "rules/turn/goals.hpp"

namespace tercet::engine {

// What the first step of a move would do. Its cells are those after the swap.
template <int Words>
struct Preview {
  Harvest<Words> harvest;
  std::int64_t points;                  // 0 unless the level is played for points.
  Special made;                         // The best, if it makes several.
  std::array<int, max_goals> progress;  // For each of the level's goals but a score.

  // The rest is set only with `feature::objects`. Buried floors that it would free are left out.
  struct Worn {
    std::uint8_t row;
    std::uint8_t corner;
    std::uint8_t layers;
    bool is_gone;
  };
  static constexpr int most_worn = 32;
  int worn_count;
  std::array<Worn, most_worn> worn;  // The first `worn_count` of the objects that lose a layer.
};

// A move must be legal.
template <int Words>
struct Kernel {
  void (*start_game)(const Layout<Words>&, Position<Words>&, std::uint64_t seed);
  // The follower must be null unless the kernel was chosen for `feature::ids`.
  TurnCounts (*take_turn)(const Layout<Words>&, Position<Words>&, Action, Follower*);
  // It leaves the position as it was, and draws nothing.
  void (*preview)(const Layout<Words>&, Position<Words>&, Action, Preview<Words>&);
};

// The code that also records events. It has every feature, and is the slowest.
template <int Words>
Kernel<Words> general_kernel();

// The leanest build that has all of `features`.
template <class Cpu, int Words>
Kernel<Words> kernel_on(Features features);

template <int Words>
Kernel<Words> kernel_for([[maybe_unused]] const Layout<Words>& level, Features features) {
#ifdef TERCET_X86_64
  if (level.bmi2) return kernel_on<Bmi2, Words>(features);
#endif
  return kernel_on<Portable, Words>(features);
}

}  // namespace tercet::engine
