// Bots play a level many times, to tell how hard it is. See docs/lab.md.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/bot.hpp"
#include "tercet/game.hpp"
#include "tercet/level.hpp"
#include "tercet/move.hpp"
#include "tercet/result.hpp"

namespace tercet {

/// A lost game is a near miss if this many more moves win it.
inline constexpr int near_miss_moves = 5;

/// So many of a booster or a special, for each game.
struct Allowance {
  std::string name{};
  int count = 1;

  friend bool operator==(const Allowance&, const Allowance&) = default;
};

/// A number out of range counts as the nearest one in range. See docs/limits.md.
struct PlaytestOptions {
  Bot bot = Bot::casual;
  std::uint64_t games = 1000;
  std::uint64_t seed = 0;
  /// Game n depends only on the seed and n, so runs over different ranges add up exactly.
  std::uint64_t first_game = 0;
  /// If set, stops short of `games` once the interval reaches no further than this from its middle.
  std::optional<double> precision{};
  int threads = 1;     ///< Changes how long it takes, and nothing else.
  int move_cap = 500;  ///< Where a game without a move limit stops, as unfinished.
  /// How far a lost game is played past the move limit, to see when it would have been won.
  /// By default half the limit, and at least 10.
  std::optional<int> extra_moves{};
  int simulations = 100;  ///< The expert's budget for each move.
  /// Called often on the calling thread, also in the middle of a long game, with the number of
  /// games played. Return false to stop: the games in hand are dropped, and the result holds an
  /// unbroken range of games from `first_game`.
  std::function<bool(std::uint64_t games)> progress{};

  std::optional<OwnBot> own_bot{};  ///< If set, it takes the place of `bot`.
  /// If set, it takes the place of both, and must give a legal swap or tap. The game that it sees
  /// has other refills to come than the real one. With several threads, they call it at once.
  std::function<Move(const Game& game)> choose{};
  /// If set, every game has this seed, and only the player varies.
  std::optional<std::uint64_t> deal{};
  /// "hammer", "switch", "shuffle" or the level's own, spent when a game is about to be lost.
  /// Here and below, a name that the level lacks is left out.
  std::vector<Allowance> boosters{};
  /// Specials or families of them, which replace random gems of the first board.
  std::vector<Allowance> start_with{};
};

struct Interval {
  double low = 0;
  double high = 1;
};

namespace lab {
struct ScoreBuckets;
}

/// Scores, each cut to three significant digits, so that memory does not grow with their number.
class Scores {
 public:
  void add(std::int64_t score);
  /// The lowest score that at least this share, from 0 to 1, does not exceed. None if empty.
  std::optional<std::int64_t> percentile(double share) const;

  Scores& operator+=(const Scores& other);
  friend bool operator==(const Scores&, const Scores&) = default;

 private:
  friend struct lab::ScoreBuckets;

  std::vector<std::uint64_t> counts_;
};

/// A move of `PlaytestOptions::choose` that could not be played.
struct RefusedMove {
  std::uint64_t game = 0;
  Move move{};
  Refusal refusal = Refusal::none;  ///< None for a move that is neither a swap nor a tap.

  friend bool operator==(const RefusedMove&, const RefusedMove&) = default;
};

/// Counts only, so results add up exactly. Unless a field says otherwise, it is about the games as
/// they stood at the level's own move limit.
struct PlaytestResult {
  struct GoalResult {
    std::uint64_t failed = 0;   ///< Games that ended with this goal unmet.
    std::uint64_t missing = 0;  ///< What remained of it, summed over those games.
    friend bool operator==(GoalResult, GoalResult) = default;
  };
  struct CellResult {
    std::uint64_t jelly = 0;    ///< Games not won that left jelly, a floor or an unfilled cell.
    std::uint64_t blocker = 0;  ///< The same for a lock, a cover, or an impermanent blocker.
    friend bool operator==(CellResult, CellResult) = default;
  };

  std::uint64_t games = 0;
  std::uint64_t wins = 0;
  std::uint64_t near_misses = 0;
  std::uint64_t lost_to_fuse = 0;
  std::uint64_t stuck = 0;
  std::uint64_t unfinished = 0;
  std::uint64_t shuffled_games = 0;

  std::uint64_t moves_played = 0;
  std::uint64_t legal_swaps = 0;  ///< Summed over the moves played, like the next three.
  std::uint64_t cleared = 0;
  std::uint64_t steps = 0;
  std::uint64_t shuffles = 0;

  std::uint64_t extra_moves_played = 0;
  int horizon = 0;  ///< The last move to which games were followed: the limit and the extra moves.
  /// At index n, the games won on move n, extra moves included. It ends at the last such move.
  std::vector<std::uint64_t> wins_by_move{};

  std::vector<GoalResult> goals{};  ///< In the level's order.
  std::vector<CellResult> cells{};  ///< By `LevelDesign::index`.
  Scores scores{};
  Scores winning_scores{};
  std::optional<std::uint64_t> first_win{};   ///< A game's number, for `bot_game`.
  std::optional<std::uint64_t> first_loss{};  ///< Of any game that was not won.
  /// The cells that could be tapped, summed over the moves played as `legal_swaps` is.
  std::uint64_t legal_taps = 0;

  /// The same games once more, without `boosters` and `start_with`.
  struct Unaided {
    std::uint64_t wins = 0;
    std::uint64_t near_misses = 0;
    friend bool operator==(Unaided, Unaided) = default;
  };
  std::optional<Unaided> unaided{};  ///< Only if the options have either.
  std::uint64_t boosters_spent = 0;
  std::optional<RefusedMove> refused{};  ///< It stopped the playtest, as `progress` can.

  double win_rate() const;
  /// Wilson's 95% interval of the win rate.
  Interval interval() const;
  /// None without a win.
  std::optional<double> attempts_per_win() const;
  /// At index n, up to `horizon`: the win rate that a limit of n moves would give.
  std::vector<double> win_rate_by_moves() const;
  /// The fewest moves with which this share of games is won; none if the horizon is too near.
  std::optional<int> moves_needed(double share) const;

  /// Both must be of the same level, with the same extra moves and move cap.
  PlaytestResult& operator+=(const PlaytestResult& other);
  friend bool operator==(const PlaytestResult&, const PlaytestResult&) = default;
};

PlaytestResult playtest(const Level& level, const PlaytestOptions& options);

/// What it takes to replay one game of a playtest.
struct BotGame {
  std::uint64_t seed = 0;
  std::vector<Move> moves{};
};

/// Game number `game` of the playtest with these options, without its extra moves. Boosters, and
/// the placing of specials to start with, are among its moves.
BotGame bot_game(const Level& level, const PlaytestOptions& options, std::uint64_t game);

}  // namespace tercet
