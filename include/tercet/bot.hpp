// The players of the lab: five that are built in, and those that a file describes.
// See docs/bots.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/game.hpp"
#include "tercet/move.hpp"
#include "tercet/result.hpp"

namespace tercet {

/// The first four go from weakest to strongest, and `skilled` plays between the last two of them.
/// None sees the coming refills, or knows how many moves are left. The moves that they pick, and so
/// their win rates, may change from one version to the next.
enum class Bot : std::uint8_t { random, casual, greedy, expert, skilled };

std::string_view name(Bot bot);
Result<Bot> parse_bot(std::string_view text);

/// A bot of your own. As it starts, it plays exactly as `Bot::casual` does.
struct OwnBot {
  /// How much each thing counts, from -100 to 100. The greedy bot has 1 for all of them.
  struct Weights {
    double goals = 1;
    double specials = 1;  ///< Making them.
    double gems = 1;      ///< Of any color.
    double fuses = 1;
    double protecting = 1;  ///< What a goal needs whole, or grown.
    double obstacles = 0;
    double nearness = 0;  ///< To the goals' cells.
    double cascades = 0;  ///< Matching where most will fall.
    double holding = 0;   ///< Specials, for a better time.
    double setup = 0;     ///< What the move leaves for the next one.

    friend bool operator==(const Weights&, const Weights&) = default;
  };

  std::string name = "own";
  double overlooks = 0.5;  ///< The share of ordinary swaps that it does not notice, from 0 to 1.
  int misjudges = 90;      ///< By up to this much, from 0 to 10,000. A useful move is worth 100.
  Weights weights{};

  friend bool operator==(const OwnBot&, const OwnBot&) = default;
};

/// Safe on any text. A file without a name of its own gets `name`.
Result<OwnBot> read_bot(std::string_view text, std::string_view name = "own");
std::string write_bot(const OwnBot& bot);

struct HintOptions {
  Bot bot = Bot::skilled;
  std::optional<OwnBot> own_bot{};  ///< If set, it takes the place of `bot`.
  std::uint64_t seed = 0;           ///< For the refills that a bot imagines, and for ties.
  int simulations = 100;            ///< The expert's budget.
};

/// Each legal move once, the best first, as the bot judges them when it overlooks and misjudges
/// nothing. A swap of two specials is given in its better direction. None once the game has ended.
std::vector<Move> hint(const Game& game, const HintOptions& options = {});

}  // namespace tercet
