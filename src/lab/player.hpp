// The four bots. A bot's draws come from its own generator, never from the game's.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "lab/judgment.hpp"
#include "lab/watch.hpp"
#include "tercet/playtest.hpp"

namespace tercet::lab {

template <class Cpu, int Words>
class Player {
 public:
  using Cells = engine::Bits<Words>;
  using Position = engine::Position<Words>;
  using SwapCells = engine::SwapCells<Words>;

  // `features` are those of the positions that it will see.
  Player(const engine::Layout<Words>& level, engine::Features features, Bot bot, int simulations)
      : level_(level),
        routes_(level),
        kernel_(engine::kernel_on<Cpu, Words>(features)),
        bot_(bot),
        simulations_(simulations) {}

  const engine::Kernel<Words>& kernel() const { return kernel_; }

  // The game must be going on. The position ends up as it was. If `watch` stops it, the swap is
  // legal but ill-judged.
  TERCET_INLINE SwapCells choose(Position& board, engine::Random& random, Watch& watch) const {
    if (bot_ == Bot::random) return any_swap(board.legal, random);
    if (bot_ == Bot::casual) return casual_swap(board, random);
    return bot_ == Bot::greedy ? greedy_swap(board, random) : expert_swap(board, random, watch);
  }

 private:
  // So many that equal swaps have equal chances. Otherwise the first would come up again and again.
  static constexpr int tie_breaks = 1024;

  struct Candidate {
    SwapCells swap;
    Merit worth = std::numeric_limits<Merit>::min();
  };

  TERCET_INLINE static SwapCells any_swap(const engine::Swaps<Words>& legal,
                                          engine::Random& random) {
    const int across = engine::count<Cpu>(legal.right);
    const int n = random.below(across + engine::count<Cpu>(legal.down));
    const bool is_across = n < across;
    const Cells from =
        engine::nth<Cpu>(legal.right.only_if(is_across) | legal.down.only_if(!is_across),
                         n - (across & (int{is_across} - 1)));
    return {from, engine::moved<1, 0>(from).only_if(is_across) |
                      engine::moved<0, 1>(from).only_if(!is_across)};
  }

  template <class Use>
  TERCET_INLINE static void for_each_swap(engine::Swaps<Words> swaps, Use use) {
    const int across = engine::count<Cpu>(swaps.right);
    for (int n = 0; swaps.any(); ++n) {
      const bool is_across = n < across;
      Cells& rest = is_across ? swaps.right : swaps.down;
      const Cells from = Cells::of(rest.lowest());
      rest ^= from;
      use(SwapCells{from, is_across ? engine::moved<1, 0>(from) : engine::moved<0, 1>(from)});
    }
  }

  // Overlooks half of the swaps, though never one with a special, and misjudges the rest.
  TERCET_NOINLINE SwapCells casual_swap(Position& board, engine::Random& random) const {
    constexpr int misjudgment = 90;
    const Cells specials = board.special.nonzero();
    engine::Swaps<Words> noticed = board.legal;
    noticed.right &= coin_flips(random) | specials | engine::at<1, 0>(specials);
    noticed.down &= coin_flips(random) | specials | engine::at<0, 1>(specials);
    if (!noticed.any()) return any_swap(board.legal, random);

    const Judgment<Cpu, Words> judgment(level_, routes_, board);
    Candidate best;
    for_each_swap(noticed, [&](SwapCells swap) {
      const Merit worth = judgment.plain_worth(kernel_.preview(level_, board, swap), swap) +
                          random.below(misjudgment);
      if (worth > best.worth) best = {swap, worth};
    });
    return best.swap;
  }

  static Cells coin_flips(engine::Random& random) {
    Cells flips;
    for (engine::Word& word : flips.word) word = random.next();
    return flips;
  }

  template <class Use>
  TERCET_INLINE void judge_swaps(Position& board, engine::Random& random, Use use) const {
    const Judgment<Cpu, Words> judgment(level_, routes_, board);
    for_each_swap(board.legal, [&](SwapCells swap) {
      // Which piece is dragged decides where a combination lands.
      const Cells both = swap.from | swap.to;
      const int ways = (both & ~board.special.nonzero()).none() ? 2 : 1;
      for (int way = 0; way < ways; ++way, swap = {swap.to, swap.from}) {
        const Merit worth = judgment.full_worth(kernel_.preview(level_, board, swap), swap);
        use(Candidate{swap, (worth * tie_breaks) + random.below(tie_breaks)});
      }
    });
  }

  TERCET_NOINLINE SwapCells greedy_swap(Position& board, engine::Random& random) const {
    Candidate best;
    judge_swaps(board, random, [&](const Candidate& candidate) {
      if (candidate.worth > best.worth) best = candidate;
    });
    return best.swap;
  }

  // Simulates the most promising swaps, and halves their number each round.
  TERCET_NOINLINE SwapCells expert_swap(Position& board, engine::Random& random,
                                        Watch& watch) const {
    constexpr int most = 8;
    std::array<Candidate, most + 1> short_list{};
    int size = 0;
    const auto sort_in = [&](int place) {
      for (; place > 0 && short_list[place].worth > short_list[place - 1].worth; --place)
        std::swap(short_list[place], short_list[place - 1]);
    };
    const int room = std::clamp(simulations_ / 3, 1, most);
    judge_swaps(board, random, [&](const Candidate& candidate) {
      short_list[size] = candidate;
      sort_in(size);
      size = std::min(size + 1, room);
    });

    // The first impression counts as one simulation would.
    for (int i = 0; i < size; ++i) short_list[i].worth /= tie_breaks;
    const int rounds = std::bit_width(static_cast<unsigned>(size - 1));
    for (; size > 1; size = (size + 1) / 2) {
      for (int left = simulations_ / rounds / size; left > 0 && !watch.stopped(); --left) {
        const std::uint64_t future = random.next();
        for (int i = 0; i < size; ++i)
          short_list[i].worth += simulate(board, short_list[i].swap, future, watch);
      }
      for (int i = 1; i < size; ++i) sort_in(i);
    }
    return short_list[0].swap;
  }

  // Plays the swap, then greedily on, with refills that are made up.
  Merit simulate(Position board, SwapCells swap, std::uint64_t future, Watch& watch) const {
    constexpr int depth = 3;
    constexpr Merit spare_move = 150;
    constexpr Merit win = 200;
    board.seed(future);
    board.queue_place.fill(max_queue);
    board.moves_left = depth + 1;
    engine::Random random(future, engine::Stream::bot);
    int left = depth - 1;
    watch.count(kernel_.take_turn(level_, board, swap));
    for (; left > 0 && board.status == Status::playing; --left)
      watch.count(kernel_.take_turn(level_, board, greedy_swap(board, random)));
    if (board.status == Status::won) return win + (spare_move * left);
    const Merit standing = Judgment<Cpu, Words>(level_, routes_, board).standing();
    return board.status == Status::playing ? standing : standing - merit::loss;
  }

  const engine::Layout<Words>& level_;
  Routes<Words> routes_;
  engine::Kernel<Words> kernel_;
  Bot bot_;
  int simulations_;
};

}  // namespace tercet::lab
