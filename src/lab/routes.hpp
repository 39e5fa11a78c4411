// What bots work out once about a level's lanes.
#pragma once

#include <algorithm>
#include <array>

#include "rules/board/layout.hpp"
#include "rules/board/shifts.hpp"

namespace tercet::lab {

template <int Words>
struct Routes {
  using Cells = engine::Bits<Words>;

  explicit Routes(const engine::Layout<Words>& level) {
    const Cells open = level.cells & ~level.start.blockers_of(level.traits.permanent);
    measure(level, open);
    for (const engine::Slot slot : level.map.fall_order) {
      const engine::Slot next = level.map.next[slot];
      // Falling on helps only while it brings the exit nearer.
      if (next != engine::no_slot && distance[next] < distance[slot])
        ahead[slot] = ahead[next] | Cells::of(next);
    }
    for (std::size_t rank = 0; rank < level.map.fall_order.size() / 2; ++rank)
      downstream_half |= Cells::of(level.map.fall_order[rank]);
    for (const engine::Slot slot : level.map.spawners)
      if (distance[slot] < unreachable) from_outside = std::max(from_outside, distance[slot] + 3);
  }

  // `cells` must not be empty.
  engine::Slot farthest(Cells cells) const {
    engine::Slot found = cells.lowest();
    for (const engine::Slot slot : cells) found = distance[slot] > distance[found] ? slot : found;
    return found;
  }

  // How far a piece is from leaving: a fall counts 1, and a swap out of its lane more.
  std::array<int, Cells::slots> distance{};
  // The cells that it wants to fall through.
  std::array<Cells, Cells::slots> ahead{};
  Cells downstream_half;
  int from_outside = 10;  // The distance of a piece that has yet to enter.

 private:
  static constexpr int unreachable = 100;

  static Cells swap_partners(const engine::Layout<Words>& level, engine::Slot slot) {
    const Cells cell = Cells::of(slot);
    return engine::moved<1, 0>(cell & ~level.fence_right) |
           engine::moved<0, 1>(cell & ~level.fence_below) |
           (engine::at<1, 0>(cell) & ~level.fence_right) |
           (engine::at<0, 1>(cell) & ~level.fence_below);
  }

  void measure(const engine::Layout<Words>& level, Cells open) {
    constexpr int swap_cost = 4;
    distance.fill(unreachable);
    for (const engine::Slot slot : level.map.exits& open) distance[slot] = 0;
    for (bool shorter = true; shorter;) {
      shorter = false;
      for (const engine::Slot slot : level.map.fall_order) {
        if (!open.has(slot)) continue;
        int best = distance[slot];
        if (const engine::Slot next = level.map.next[slot]; next != engine::no_slot)
          best = std::min(best, distance[next] + 1);
        for (const engine::Slot other : swap_partners(level, slot) & open)
          best = std::min(best, distance[other] + swap_cost);
        shorter = shorter || best < distance[slot];
        distance[slot] = best;
      }
    }
  }
};

}  // namespace tercet::lab
