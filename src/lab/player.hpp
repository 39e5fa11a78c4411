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

// Small random numbers, more cheaply than a generator gives them. They need be no better than this.
class Whim {
 public:
  explicit Whim(engine::Random& random) : state_(random.next() | 1) {}

  TERCET_INLINE int below(int bound) {
    state_ *= 0xd1342543de82ef95;
    return static_cast<int>((state_ >> 32) * static_cast<std::uint32_t>(bound) >> 32);
  }

 private:
  std::uint64_t state_;
};

template <class Cpu, int Words>
class Player {
 public:
  using Cells = engine::Bits<Words>;
  using Position = engine::Position<Words>;
  using Action = engine::Action;

  // `features` are those of the positions that it will see.
  Player(const engine::Layout<Words>& level, engine::Features features, Bot bot, int simulations)
      : level_(level),
        lore_(level),
        kernel_(engine::kernel_on<Cpu, Words>(features)),
        bot_(bot),
        simulations_(simulations) {}

  void deal(Position& board, std::uint64_t seed) const { kernel_.start_game(level_, board, seed); }
  TERCET_INLINE engine::TurnCounts play(Position& board, Action action) const {
    return kernel_.take_turn(level_, board, action, nullptr);
  }

  // The game must be going on. The position ends up as it was. If `watch` stops it, the move is
  // legal but ill-judged.
  TERCET_INLINE Action choose(Position& board, engine::Random& random, Watch& watch) const {
    if (bot_ == Bot::random) return any_move(board, random);
    if (bot_ == Bot::casual) return casual_move(board, random);
    return bot_ == Bot::greedy ? greedy_move(board, random) : expert_move(board, random, watch);
  }

  TERCET_INLINE static Action any_move(const Position& board, engine::Random& random) {
    return board.legal.template one<Cpu>([&](int moves) { return random.below(moves); });
  }

 private:
  // So many that equal moves have equal chances. Otherwise the first would come up again and again.
  static constexpr int tie_breaks = 1024;

  struct Candidate {
    Action action;
    Merit worth = std::numeric_limits<Merit>::min();

    // Without a branch, since there is no telling which is better.
    TERCET_INLINE void keep_better(Candidate other) {
      const int is_better = -int{other.worth > worth};
      action.from ^= (action.from ^ other.action.from) & is_better;
      action.to ^= (action.to ^ other.action.to) & is_better;
      worth = std::max(worth, other.worth);
    }
  };

  // Overlooks half of the moves, though never one with a special, and misjudges the rest.
  TERCET_NOINLINE TERCET_FLATTEN Action casual_move(Position& board, engine::Random& random) const {
    constexpr int misjudgment = 90;
    const Cells specials = board.special.nonzero();
    engine::MoveSet<Words> noticed = board.legal;
    noticed.right &= coin_flips(random) | specials | engine::at<1, 0>(specials);
    noticed.down &= coin_flips(random) | specials | engine::at<0, 1>(specials);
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

  static Cells coin_flips(engine::Random& random) {
    return Cells::from_words([&](int /*word*/) { return random.next(); });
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
    const Cells specials = board.special.nonzero();
    const engine::MoveSet<Words> pairs{board.legal.right & specials & engine::at<1, 0>(specials),
                                       board.legal.down & specials & engine::at<0, 1>(specials)};
    if (pairs.any()) pairs.for_each([&](Action swap) { judge({swap.to, swap.from}); });
  }

  TERCET_NOINLINE TERCET_FLATTEN Action greedy_move(Position& board, engine::Random& random) const {
    Candidate best;
    judge_moves(board, random, [&](Candidate candidate) { best.keep_better(candidate); });
    return best.action;
  }

  // Simulates the most promising moves, and halves their number each round.
  TERCET_NOINLINE Action expert_move(Position& board, engine::Random& random, Watch& watch) const {
    constexpr int most = 8;
    std::array<Candidate, most + 1> short_list{};
    int size = 0;
    const auto sort_in = [&](int place) {
      for (; place > 0 && short_list[place].worth > short_list[place - 1].worth; --place)
        std::swap(short_list[place], short_list[place - 1]);
    };
    const int room = std::clamp(simulations_ / 3, 1, most);
    judge_moves(board, random, [&](const Candidate& candidate) {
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
          short_list[i].worth += simulate(board, short_list[i].action, future, watch);
      }
      for (int i = 1; i < size; ++i) sort_in(i);
    }
    return short_list[0].action;
  }

  // Plays the move, then greedily on, with refills that are made up.
  Merit simulate(Position board, Action action, std::uint64_t future, Watch& watch) const {
    constexpr int depth = 3;
    constexpr Merit spare_move = 150;
    constexpr Merit win = 200;
    board.seed(future);
    board.queue_place.fill(max_queue);
    board.moves_left = depth + 1;
    engine::Random random(future, engine::Stream::bot);
    int left = depth - 1;
    watch.count(play(board, action));
    for (; left > 0 && board.status == Status::playing; --left)
      watch.count(play(board, greedy_move(board, random)));
    if (board.status == Status::won) return win + (spare_move * left);
    const Merit standing = Judgment<Cpu, Words>(level_, lore_, board).standing();
    return board.status == Status::playing ? standing : standing - merit::loss;
  }

  const engine::Layout<Words>& level_;
  Lore<Words> lore_;
  engine::Kernel<Words> kernel_;
  Bot bot_;
  int simulations_;
};

}  // namespace tercet::lab
