#include "rules/turn/preview.hpp"
#include "rules/turn/turn.hpp"

namespace tercet::engine {

template <int Words>
Kernel<Words> general_kernel() {
  return {
      [](const Layout<Words>& level, Position<Words>& board, std::uint64_t seed) {
        Play<Words> play{level, board};
        start_game(play, seed);
      },
      [](const Layout<Words>& level, Position<Words>& board, Action action, Follower* follower) {
        Chain<Words> chain;
        Play<Words> play{level, board, {follower}, &chain};
        take_turn(play, action);
        return play.counts;
      },
      [](const Layout<Words>& level, Position<Words>& board, Action action, Preview<Words>& seen) {
        Chain<Words> chain;
        Play<Words> play{level, board, {}, &chain};
        preview_move(play, action, seen);
      }};
}

#define TERCET_INSTANTIATE(Words) template Kernel<Words> general_kernel();
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
