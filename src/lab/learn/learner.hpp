// Learns a bot file from players' replays. See docs/bots.md.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/learn/choices.hpp"
#include "tercet/replay.hpp"

namespace tercet::lab {

// Every fifth game is held out of the fit, to test it on.
inline constexpr std::size_t games_per_held_out = 5;
// Games are passed over once the fit has this many legal moves to weigh, which take 90 MB.
inline constexpr std::size_t max_learned_options = 2'000'000;

struct LearnedBot {
  struct Agreement {
    std::string bot;
    double share = 0;  // Of the held-out moves, those that were its first choice.
  };

  OwnBot bot{};
  std::vector<std::string_view> unseen{};  // The weights that the games did not show.
  std::size_t games = 0;
  std::size_t moves = 0;
  std::size_t held_out_games = 0;
  std::size_t held_out_moves = 0;
  std::size_t games_over_limit = 0;
  double agreement = 0;
  std::vector<Agreement> built_in{};  // From the weakest to the strongest.
  bool stopped = false;               // The fit is unfinished, or was tested on fewer games.
};

class Learner {
 public:
  // Fails for a replay that is not true.
  std::optional<Problem> add(const Replay& replay);

  // `go_on` is told the share that is done. Fails if too few games had a choice in them.
  Result<LearnedBot> learn(const std::string& name,
                           const std::function<bool(double share)>& go_on) const;

 private:
  Choices choices_;
  std::size_t games_ = 0;
  std::size_t games_over_limit_ = 0;
  std::vector<Replay> held_out_;
  std::map<std::string, Level> levels_;  // So that held-out games share theirs.
};

}  // namespace tercet::lab
