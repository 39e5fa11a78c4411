#include "lab/bot_play.hpp"

#include <algorithm>
#include <limits>

#include "lab/contestant.hpp"
#include "lab/player.hpp"
#include "lab/position_of.hpp"
#include "rules/turn/moves.hpp"

namespace tercet::lab {
namespace {

using engine::Layout;
using engine::Position;
using engine::Random;

std::uint64_t game_seed(const PlaytestOptions& options, std::uint64_t game) {
  return engine::mix(engine::mix(options.seed) + game);
}

int move_limit(const LevelDesign& design, const PlaytestOptions& options) {
  return design.moves.value_or(std::clamp(options.move_cap, 1, max_moves));
}

int extra_moves(const LevelDesign& design, const PlaytestOptions& options) {
  if (!design.moves || design.goals.empty()) return 0;
  const int wanted = options.extra_moves.value_or(std::max(*design.moves / 2, 10));
  return std::clamp(wanted, 0, max_moves - *design.moves);
}

// Calls `use` with the player that suits this level and processor.
template <int Words, class Use>
auto with_player(const Layout<Words>& level, const engine::Cast& cast, Bot bot, int simulations,
                 Use use) {
#ifdef TERCET_X86_64
  if (level.bmi2) return use(Player<engine::Bmi2, Words>(level, cast, bot, simulations));
#endif
  return use(Player<engine::Portable, Words>(level, cast, bot, simulations));
}

bool is_built_in(const PlaytestOptions& options) { return !options.own_bot && !options.choose; }

template <int Words, class Use>
void with_player(const Level& level, const Layout<Words>& layout, const PlaytestOptions& options,
                 Use use) {
  with_player(layout, StartingSpecials(level, options).cast(),
              is_built_in(options) ? options.bot : Bot::random, options.simulations, use);
}

template <class Cpu, int Words>
Contestant::BuiltIn chooser_of(const Player<Cpu, Words>& player) {
  return [&player](Game& game, Random& random, Watch& watch) {
    return engine::MoveSet<Words>::move_of(player.choose(position_of<Words>(game), random, watch));
  };
}

template <class Cpu, int Words>
class Scorekeeper {
 public:
  Scorekeeper(const Level& level, const Layout<Words>& layout, const Player<Cpu, Words>& player,
              const PlaytestOptions& options)
      : level_(layout),
        player_(player),
        options_(options),
        limit_(move_limit(layout.design, options)),
        extra_(extra_moves(layout.design, options)),
        game_(level, 0),
        board_(position_of<Words>(game_)) {
    if (!is_built_in(options) || has_aids(options))
      contestant_.emplace(level, options, chooser_of(player));
  }

  void play_all(const GameSource& source) {
    watch_ = Watch([&] { return source.should_go_on(result_.games); });
    GameRange range;
    do {
      result_ = {.horizon = limit_ + extra_};
      result_.goals.resize(level_.design.goals.size());
      result_.cells.resize(level_.design.grid.size());
      if (has_aids(options_)) result_.unaided.emplace(PlaytestResult::Unaided{});
      for (std::uint64_t game = range.first; game != range.end && !watch_.stopped(); ++game)
        play(options_.first_game + game);
      range = source.next_range(std::move(result_));
    } while (range.first != range.end);
  }

 private:
  static constexpr int never = std::numeric_limits<int>::max();

  struct Played {
    MoveTotals totals;
    int more = 0;        // Moves past the limit.
    int won_on = never;  // Those included.
  };

  void play(std::uint64_t game) {
    const int unaided_win = result_.unaided ? play_through(game, false).won_on : never;
    const Played played = play_through(game, result_.unaided.has_value());
    if (watch_.stopped()) {
      if (contestant_ && contestant_->refused()) {
        result_.refused = contestant_->refused();
        result_.refused->game = game;
      }
      return;
    }
    note_moves(played.totals);
    note_ending(game);
    result_.extra_moves_played += played.more;
    if (played.won_on != never) note_win(played.won_on);
    if (result_.unaided) {
      result_.unaided->wins += unaided_win <= limit_;
      result_.unaided->near_misses += is_near_miss(unaided_win);
    }
  }

  // Leaves the board as it stood at the level's own limit.
  TERCET_NOINLINE Played play_through(std::uint64_t game, bool aided) {
    const std::uint64_t seed = game_seed(options_, game);
    Random random(seed, engine::Stream::bot);
    player_.deal(board_, options_.deal.value_or(seed));
    watch_.count({});
    if (contestant_) contestant_->begin(game_, seed, aided);
    Played played{.totals = play_moves(limit_, random)};
    const int moves = played.totals.moves + played.totals.ended_on_booster;
    if (board_.status == Status::won) played.won_on = moves;
    if (board_.reason == EndReason::moves && extra_ > 0) {
      // No bot looks at the moves left, so this is the very game that a higher limit would give.
      const Position<Words> at_limit = board_;
      engine::play_move(level_, board_, Move::add_moves(extra_));
      played.more = play_moves(extra_, random).moves;
      if (board_.status == Status::won) played.won_on = moves + played.more;
      board_ = at_limit;
    }
    return played;
  }

  MoveTotals play_moves(int most, Random& random) {
    if (contestant_) return contestant_->play(game_, most, random, watch_);
    Position<Words>& board = board_;
    if (options_.bot == Bot::random && (board.cast.features & engine::feature::taps) == 0) {
      // A loop of its own, since its moves are so quick that any test between them shows.
      return play_moves(board, most, [&] { return player_.any_move(board, random); });
    }
    std::uint64_t taps = 0;
    MoveTotals totals = play_moves(board, most, [&] {
      taps += engine::count<Cpu>(board.legal.taps);
      return player_.choose(board, random, watch_);
    });
    totals.taps = taps;
    return totals;
  }

  template <class Choose>
  TERCET_NOINLINE MoveTotals play_moves(Position<Words>& board, int most, Choose choose) {
    int moves = 0;
    std::uint64_t legal = 0, cleared = 0, steps = 0, shuffles = 0;
    while (board.status == Status::playing && moves < most) {
      legal += board.legal.template swap_count<Cpu>();
      const engine::TurnCounts counts = player_.play(board, choose());
      ++moves;
      cleared += counts.cleared;
      steps += counts.steps;
      shuffles += counts.shuffles;
      if (!watch_.count(counts)) break;
    }
    return {moves, legal, cleared, steps, shuffles};
  }

  void note_moves(const MoveTotals& totals) {
    result_.moves_played += totals.moves;
    result_.legal_swaps += totals.legal;
    result_.legal_taps += totals.taps;
    result_.cleared += totals.cleared;
    result_.steps += totals.steps;
    result_.shuffles += totals.shuffles;
    result_.shuffled_games += totals.shuffles > 0;
    result_.boosters_spent += totals.boosters;
  }

  bool is_near_miss(int won_on) const {
    return won_on > limit_ && won_on <= limit_ + near_miss_moves;
  }

  void note_win(int moves) {
    if (std::cmp_less_equal(result_.wins_by_move.size(), moves))
      result_.wins_by_move.resize(moves + 1);
    ++result_.wins_by_move[moves];
    result_.near_misses += is_near_miss(moves);
  }

  void note_ending(std::uint64_t game) {
    ++result_.games;
    result_.scores.add(board_.score);
    if (board_.status == Status::won) {
      ++result_.wins;
      result_.winning_scores.add(board_.score);
      if (!result_.first_win) result_.first_win = game;
      return;
    }
    if (!result_.first_loss) result_.first_loss = game;
    result_.lost_to_fuse += board_.reason == EndReason::fuse;
    result_.stuck += board_.status == Status::stuck;
    result_.unfinished += board_.status == Status::playing;
    for (std::size_t index = 0; index < result_.goals.size(); ++index) {
      const std::int64_t remaining = engine::goal_remaining<Cpu>(level_, board_, index);
      result_.goals[index].failed += remaining > 0;
      result_.goals[index].missing += remaining;
    }
    for (const engine::Slot slot : board_.jelly.nonzero() | floors_left())
      ++cell_result(slot).jelly;
    for (const engine::Slot slot : (board_.locked() | board_.blockers_of(~level_.traits.permanent)))
      ++cell_result(slot).blocker;
  }

  // The floors that could have gone, and the cells that a goal wanted filled.
  engine::Bits<Words> floors_left() const {
    const engine::Traits& traits = level_.traits;
    engine::Rows going =
        traits.of(Tier::floor) & (traits.damaged_by_blast | traits.drained | traits.buried);
    engine::Bits<Words> cells;
    for (const engine::GoalRule& goal : level_.goals) {
      if (goal.thing.kind != engine::Thing::Kind::fill) continue;
      cells |= engine::unfilled(level_, board_, goal.thing.which);
      going &= ~goal.thing.which;
    }
    for (const int row : engine::each_bit(going))
      if (!level_.rows[row].endless) cells |= board_.blocker[row];
    return cells;
  }

  PlaytestResult::CellResult& cell_result(engine::Slot slot) {
    return result_.cells[level_.design.index(engine::Bits<Words>::cell_of(slot))];
  }

  const Layout<Words>& level_;
  const Player<Cpu, Words>& player_;
  const PlaytestOptions& options_;
  int limit_;
  int extra_;
  Watch watch_;
  Game game_;
  Position<Words>& board_;  // That of `game_`.
  std::optional<Contestant> contestant_;
  PlaytestResult result_;
};

}  // namespace

template <int Words>
void BotPlay<Words>::play_games(const Level& level, const PlaytestOptions& options,
                                const GameSource& source) const {
  with_player(level, layout, options, [&](const auto& player) {
    Scorekeeper(level, layout, player, options).play_all(source);
  });
}

template <int Words>
BotGame BotPlay<Words>::record_game(const Level& level, const PlaytestOptions& options,
                                    std::uint64_t game) const {
  const std::uint64_t seed = game_seed(options, game);
  BotGame record{.seed = options.deal.value_or(seed)};
  const auto play_with = [&](Contestant::BuiltIn built_in) {
    Contestant contestant(level, options, std::move(built_in));
    contestant.record_into(record.moves);
    Game played(level, record.seed);
    Random random(seed, engine::Stream::bot);
    Watch unwatched;
    contestant.begin(played, seed, true);
    contestant.play(played, move_limit(level.design(), options), random, unwatched);
  };
  with_player(level, layout, options, [&](const auto& player) { play_with(chooser_of(player)); });
  return record;
}

template <int Words>
engine::Action BotPlay<Words>::choose(Position<Words>& board, Bot bot, Random random,
                                      int simulations) const {
  Watch unwatched;
  return with_player(layout, board.cast, bot, simulations,
                     [&](const auto& player) { return player.choose(board, random, unwatched); });
}

template <int Words>
ShortList BotPlay<Words>::deliberate(Position<Words>& board, Bot bot, Random random,
                                     int simulations) const {
  Watch unwatched;
  return with_player(layout, board.cast, bot, simulations, [&](const auto& player) {
    return player.deliberate(board, random, unwatched);
  });
}

#define TERCET_INSTANTIATE(Words) template struct BotPlay<Words>;
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::lab
