// The four bots. A bot's draws come from its own generator, never from the game's.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "lab/candidates.hpp"
#include "lab/judgment.hpp"
#include "lab/piece_lore.hpp"
#include "lab/piece_tactics.hpp"
#include "lab/tactics.hpp"
#include "lab/watch.hpp"
#include "tercet/playtest.hpp"

namespace tercet::lab {

template <class Cpu, int Words>
class Player {
 public:
  using Cells = engine::Bits<Words>;
  using Position = engine::Position<Words>;
  using Action = engine::Action;

  // `cast` is that of the positions that it will see.
  Player(const engine::Layout<Words>& level, const engine::Cast& cast, Bot bot, int simulations)
      : level_(level),
        lore_(level),
        kernel_(engine::kernel_on<Cpu, Words>(cast.features)),
        tactics_(level, lore_, kernel_),
        has_own_play_(has_own_play(level) || has_elaborate_pieces(level, cast.features)),
        bot_(bot),
        simulations_(simulations) {
    if (fits_rulebooks && bot != Bot::random && has_elaborate_pieces(level, cast.features))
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
    if (bot_ == Bot::expert) return expert_move(board, random, watch);
    return quick_move(board, random, bot_ == Bot::casual);
  }

  TERCET_INLINE static Action any_move(const Position& board, engine::Random& random) {
    return any_of<Cpu>(board.legal, random);
  }

 private:
  static constexpr bool fits_rulebooks = Words >= engine::rulebook_words;

  TERCET_INLINE bool plays_its_own_way() const { return fits_rulebooks && has_own_play_; }

  TERCET_INLINE Action quick_move(Position& board, engine::Random& random, bool is_casual) const {
    if (!plays_its_own_way())
      return is_casual ? casual_move(board, random) : greedy_move(board, random);
    if (!is_casual) return best_own_move(board, random, nullptr);
    return pieces_ ? pieces_->casual_move(board, random) : tactics_.casual_move(board, random);
  }

  Action best_own_move(Position& board, engine::Random& random, ShortList* short_list) const {
    return pieces_ ? pieces_->best_move(board, random, short_list)
                   : tactics_.best_move(board, random, short_list);
  }

  // Overlooks half of the moves, though never one with a special, and misjudges the rest.
  TERCET_NOINLINE TERCET_FLATTEN Action casual_move(Position& board, engine::Random& random) const {
    const Cells specials = board.special.nonzero();
    engine::MoveSet<Words> noticed = board.legal;
    noticed.right &= coin_flips<Words>(random) | specials | engine::at<1, 0>(specials);
    noticed.down &= coin_flips<Words>(random) | specials | engine::at<0, 1>(specials);
    if (!noticed.any()) return any_move(board, random);

    const Judgment<Cpu, Words> judgment(level_, lore_, board);
    engine::Preview<Words> preview;
    Whim whim(random);
    Candidate best;
    noticed.for_each([&](Action action) {
      kernel_.preview(level_, board, action, preview);
      best.keep_better({action, judgment.plain_worth(preview, action) + whim.below(misjudgment)});
    });
    return best.action;
  }

  template <class Use>
  TERCET_INLINE void judge_moves(Position& board, engine::Random& random, Use use) const {
    const Judgment<Cpu, Words> judgment(level_, lore_, board);
    engine::Preview<Words> preview;
    Whim whim(random);
    const auto judge = [&](Action action) {
      kernel_.preview(level_, board, action, preview);
      const Merit worth = judgment.full_worth(preview, action);
      use(Candidate{action, (worth * tie_breaks) + whim.below(tie_breaks)});
    };
    board.legal.for_each(judge);
    // Which piece is dragged decides where a combination lands.
    const engine::MoveSet<Words> pairs = swaps_among(board.legal, board.special.nonzero());
    if (pairs.any()) pairs.for_each([&](Action swap) { judge({swap.to, swap.from}); });
  }

  TERCET_NOINLINE TERCET_FLATTEN Action greedy_move(Position& board, engine::Random& random) const {
    Candidate best;
    judge_moves(board, random, [&](Candidate candidate) { best.keep_better(candidate); });
    return best.action;
  }

  // Simulates the most promising moves, and halves their number each round.
  TERCET_NOINLINE Action expert_move(Position& board, engine::Random& random, Watch& watch) const {
    ShortList list{.room = std::clamp(simulations_ / 3, 1, ShortList::most)};
    if (plays_its_own_way()) {
      best_own_move(board, random, &list);
    } else {
      judge_moves(board, random, [&](const Candidate& candidate) { list.offer(candidate); });
    }
    auto& short_list = list.entries;
    int size = list.size;

    // The first impression counts as one simulation would.
    for (int i = 0; i < size; ++i) short_list[i].worth /= tie_breaks;
    const int rounds = std::bit_width(static_cast<unsigned>(size - 1));
    for (; size > 1; size = (size + 1) / 2) {
      for (int left = simulations_ / rounds / size; left > 0 && !watch.stopped(); --left) {
        const std::uint64_t future = random.next();
        for (int i = 0; i < size; ++i)
          short_list[i].worth += simulate(board, short_list[i].action, future, watch);
      }
      for (int i = 1; i < size; ++i) list.sort_in(i);
    }
    return short_list[0].action;
  }

  // Plays the move, then greedily on, with refills and hidden colors that are made up.
  Merit simulate(Position board, Action action, std::uint64_t future, Watch& watch) const {
    constexpr int depth = 3;
    constexpr Merit spare_move = 150;
    constexpr Merit win = 200;
    board.seed(future);
    board.queue_place.fill(max_queue);
    board.moves_left = depth + 1;
    engine::Random random(future, engine::Stream::bot);
    if (fits_rulebooks && pieces_) pieces_->guess_hidden(board, random);
    int left = depth - 1;
    watch.count(play(board, action));
    for (; left > 0 && board.status == Status::playing; --left)
      watch.count(play(board, quick_move(board, random, false)));
    if (board.status == Status::won) return win + (spare_move * left);
    const Merit standing = fits_rulebooks && pieces_
                               ? pieces_->standing(board)
                               : Judgment<Cpu, Words>(level_, lore_, board).standing();
    return board.status == Status::playing ? standing : standing - merit::loss;
  }

  const engine::Layout<Words>& level_;
  Lore<Words> lore_;
  engine::Kernel<Words> kernel_;
  Tactics<Cpu, Words> tactics_;
  std::optional<PieceTactics<Cpu, Words>> pieces_;
  bool has_own_play_;
  Bot bot_;
  int simulations_;
};

}  // namespace tercet::lab
