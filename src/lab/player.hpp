// The built-in bots. A bot's draws come from its own generator, never from the game's.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "lab/candidates.hpp"
#include "lab/imagination.hpp"
#include "lab/openings.hpp"
#include "lab/piece_lore.hpp"
#include "lab/piece_tactics.hpp"
#include "lab/plain_tactics.hpp"
#include "lab/tactics.hpp"
#include "lab/watch.hpp"
#include "tercet/bot.hpp"

namespace tercet::lab {

template <class Cpu, int Words>
class Player {
 public:
  using Position = engine::Position<Words>;
  using Action = engine::Action;

  // `cast` is that of the positions that it will see.
  Player(const engine::Layout<Words>& level, const engine::Cast& cast, Bot bot, int simulations)
      : level_(level),
        lore_(level),
        kernel_(engine::kernel_on<Cpu, Words>(cast.features)),
        plain_(level, lore_, kernel_),
        tactics_(level, lore_, kernel_),
        has_own_play_(has_own_play(level)),
        bot_(bot),
        simulations_(simulations) {
    if constexpr (fits_rulebooks)
      if (bot != Bot::random && has_elaborate_pieces(level, cast.features))
        pieces_.emplace(level, cast, kernel_);
  }
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  void deal(Position& board, std::uint64_t seed) const { kernel_.start_game(level_, board, seed); }
  TERCET_INLINE engine::TurnCounts play(Position& board, Action action) const {
    return kernel_.take_turn(level_, board, action, nullptr);
  }

  // The game must be going on. The position ends up as it was. If `watch` stops it, the move is
  // legal but ill-judged.
  TERCET_INLINE Action choose(Position& board, engine::Random& random, Watch& watch) const {
    if (bot_ == Bot::random) return any_move(board, random);
    if (bot_ == Bot::casual) return casual_move(board, random);
    if (bot_ == Bot::greedy) return greedy_move(board, random);
    return deliberate(board, random, watch).entries[0].action;
  }

  TERCET_INLINE static Action any_move(const Position& board, engine::Random& random) {
    return any_of<Cpu>(board.legal, random);
  }

  // The most promising moves, in order once they have been tried in imagined futures.
  TERCET_NOINLINE ShortList deliberate(Position& board, engine::Random& random,
                                       Watch& watch) const {
    return bot_ == Bot::skilled ? try_rivals(board, random, watch)
                                : try_in_rounds(board, random, watch);
  }

 private:
  static constexpr bool fits_rulebooks = Words >= engine::rulebook_words;

  TERCET_INLINE Action casual_move(Position& board, engine::Random& random) const {
    if constexpr (fits_rulebooks) {
      if (pieces_) return pieces_->casual_move(board, random);
      if (has_own_play_) return tactics_.casual_move(board, random);
    }
    return plain_.casual_move(board, random);
  }

  TERCET_INLINE Action greedy_move(Position& board, engine::Random& random) const {
    if constexpr (fits_rulebooks) {
      if (pieces_) return pieces_->best_move(board, random, nullptr);
      if (has_own_play_) return tactics_.best_move(board, random, nullptr);
    }
    return plain_.best_move(board, random);
  }

  ShortList short_list(Position& board, engine::Random& random, int room) const {
    ShortList list{.room = room};
    if constexpr (fits_rulebooks) {
      if (pieces_) {
        pieces_->best_move(board, random, &list);
      } else if (has_own_play_) {
        tactics_.best_move(board, random, &list);
      }
    }
    if (list.size == 0) plain_.fill(list, board, random);
    for (int i = 0; i < list.size; ++i) list.entries[i].worth /= tie_breaks;
    return list;
  }

  Merit standing(const Position& board) const {
    if constexpr (fits_rulebooks)
      if (pieces_) return pieces_->standing(board);
    return Judgment<Cpu, Words>(level_, lore_, board).standing();
  }

  // The skilled bot plays out each move that comes near the best, once and without a next move.
  ShortList try_rivals(Position& board, engine::Random& random, Watch& watch) const {
    constexpr int most_rivals = 5;
    constexpr Merit near = 120;
    constexpr Merit percent_of_impression = 70;
    ShortList list = short_list(board, random, most_rivals);
    while (list.entries[list.size - 1].worth + near <= list.entries[0].worth) --list.size;
    if (list.size == 1) return list;
    const std::uint64_t future = random.next();
    for (int i = 0; i < list.size; ++i) {
      Candidate& rival = list.entries[i];
      rival.worth = (rival.worth * percent_of_impression / 100) +
                    worth_after(board, rival.action, future, watch);
      list.sort_in(i);
    }
    return list;
  }

  Merit worth_after(Position board, Action action, std::uint64_t future, Watch& watch) const {
    constexpr Merit win = 1000;
    engine::Random random = imagine(level_, board, future, 2);
    watch.count(play(board, action));
    if (board.status == Status::won) return win;
    const Merit worth = standing(board);
    if (board.status != Status::playing) return worth - merit::loss;
    // Groups have no shapes to look for, so the best next tap stands for them.
    if (level_.rules.groups) return worth + short_list(board, random, 1).entries[0].worth;
    // An opening is worth only the work that is left for it.
    const Merit openings = worth_of_openings<Cpu>(level_, board);
    return worth +
           (level_.goals.empty() ? openings : std::min(openings, std::max<Merit>(-worth / 2, 0)));
  }

  // The expert halves their number each round. The first impression counts as one simulation would.
  ShortList try_in_rounds(Position& board, engine::Random& random, Watch& watch) const {
    constexpr int depth = 3;
    ShortList list = short_list(board, random, std::clamp(simulations_ / 3, 1, ShortList::most));
    const int rounds = std::bit_width(static_cast<unsigned>(list.size - 1));
    for (int size = list.size; size > 1; size = (size + 1) / 2) {
      for (int left = simulations_ / rounds / size; left > 0 && !watch.stopped(); --left) {
        const std::uint64_t future = random.next();
        for (int i = 0; i < size; ++i)
          list.entries[i].worth += simulate(board, list.entries[i].action, future, depth, watch);
      }
      for (int i = 1; i < size; ++i) list.sort_in(i);
    }
    return list;
  }

  // Plays the move, then greedily on until `depth` are played.
  Merit simulate(Position board, Action action, std::uint64_t future, int depth,
                 Watch& watch) const {
    constexpr Merit spare_move = 150;
    constexpr Merit win = 200;
    engine::Random random = imagine(level_, board, future, depth + 1);
    int left = depth - 1;
    watch.count(play(board, action));
    for (; left > 0 && board.status == Status::playing; --left)
      watch.count(play(board, greedy_move(board, random)));
    if (board.status == Status::won) return win + (spare_move * left);
    return standing(board) - (board.status == Status::playing ? 0 : merit::loss);
  }

  struct NoPieces {};

  const engine::Layout<Words>& level_;
  Lore<Words> lore_;
  engine::Kernel<Words> kernel_;
  PlainTactics<Cpu, Words> plain_;
  Tactics<Cpu, Words> tactics_;
  std::conditional_t<fits_rulebooks, std::optional<PieceTactics<Cpu, Words>>, NoPieces> pieces_;
  bool has_own_play_;
  Bot bot_;
  int simulations_;
};

}  // namespace tercet::lab
