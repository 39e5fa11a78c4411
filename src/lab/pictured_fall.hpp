// A fall as a player pictures it: straight down, and with nothing new coming in.
#pragma once

#include "rules/board/layout.hpp"
#include "rules/board/shifts.hpp"

namespace tercet::lab {

template <int Words>
class PicturedFall {
 public:
  using Cells = engine::Bits<Words>;

  PicturedFall(const engine::Layout<Words>& level, const engine::Position<Words>& board)
      : open_(level.map.columns & ~board.fixed()), bottomless_(open_ & ~level.fence_below) {}

  // Each of `marks` is a set of pieces, and moves with them.
  template <class... Marks>
  TERCET_INLINE void operator()(Cells filled, Marks&... marks) const {
    while (true) {
      const Cells falling = engine::flood_up(open_ & ~filled, bottomless_) & filled;
      if (falling.none()) return;
      const Cells changed = falling | engine::moved<0, 1>(falling);
      const auto drop = [&](Cells& plane) {
        plane = (plane & ~changed) | engine::unmasked_at<0, -1>(plane & falling);
      };
      drop(filled);
      (drop(marks), ...);
    }
  }

 private:
  Cells open_;
  Cells bottomless_;  // Pieces can fall out of these.
};

}  // namespace tercet::lab
