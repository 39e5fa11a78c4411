#include "lab/early_losses.hpp"

#include "lab/statistics.hpp"
#include "lab/tuning.hpp"

namespace tercet::lab {

bool mostly_lost_early(const PlaytestResult& result) {
  return 2 * (result.lost_to_fuse + result.stuck) > result.games - result.wins;
}

std::string describe_early_losses(const PlaytestResult& result) {
  if (result.lost_to_fuse + result.stuck == 0) return "";
  const std::string to_fuse = percent_text(ratio(result.lost_to_fuse, result.games));
  const std::string to_dead_board = percent_text(ratio(result.stuck, result.games));
  if (result.stuck == 0) return to_fuse + " of games are lost to a fuse.";
  if (result.lost_to_fuse == 0)
    return to_dead_board + " of games are lost to a dead board, where nothing can be played.";
  return to_fuse + " of games are lost to a fuse, and " + to_dead_board + " to a dead board.";
}

std::string advise_on_early_losses(const LevelDesign& design, const PlaytestResult& result) {
  if (result.lost_to_fuse >= result.stuck)
    return "Make the fuses longer, fewer or easier to reach.";
  if (!design.rules.refill) return R"(Turn "refill" on, or ask only for what the board holds.)";
  if (!design.rules.shuffle) return R"(Set "no_moves" to "shuffle", or use fewer colors.)";
  return "Give the gems more room, see that spawners refill it, or use fewer colors.";
}

}  // namespace tercet::lab
