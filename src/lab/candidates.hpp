// Moves with their worth, and how bots pick among them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "lab/merit.hpp"
#include "rules/board/layout.hpp"
#include "rules/board/move_set.hpp"
#include "rules/board/random.hpp"
#include "rules/board/shifts.hpp"

namespace tercet::lab {

// The casual bot misjudges a move by less than this.
inline constexpr int misjudgment = 90;
// So many that equal moves have equal chances. Otherwise the first would come up again and again.
inline constexpr int tie_breaks = 1024;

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

// Each cell has an even chance. A small board draws the same cells in two words as in one, so that
// bots play alike in a download.
template <int Words>
TERCET_INLINE engine::Bits<Words> coin_flips(const engine::Tables& level, engine::Random& random) {
  if constexpr (Words == 2)
    if (level.fits_one_word) return engine::in_two_words({{random.next()}});
  return engine::Bits<Words>::from_words([&](int /*word*/) { return random.next(); });
}

// Where a bot happens to look.
template <int Words>
struct Sight {
  engine::Bits<Words> across, down;
  // A swap may only fire a special from the next cell. Outside these cells, it thinks of the tap
  // alone.
  engine::Bits<Words> keen{};
};

template <class Cpu, int Words>
TERCET_INLINE engine::Action any_of(const engine::MoveSet<Words>& moves, engine::Random& random) {
  return moves.template one<Cpu>([&](int count) { return random.below(count); });
}

// Those of the swaps that are between two of the cells.
template <int Words>
TERCET_INLINE engine::MoveSet<Words> swaps_among(const engine::MoveSet<Words>& moves,
                                                 engine::Bits<Words> cells) {
  return {moves.right & cells & engine::at<1, 0>(cells),
          moves.down & cells & engine::at<0, 1>(cells)};
}

struct Candidate {
  engine::Action action;
  Merit worth = std::numeric_limits<Merit>::min();

  // Without a branch, since there is no telling which is better.
  TERCET_INLINE void keep_better(Candidate other) {
    const int is_better = -int{other.worth > worth};
    action.from ^= (action.from ^ other.action.from) & is_better;
    action.to ^= (action.to ^ other.action.to) & is_better;
    worth = std::max(worth, other.worth);
  }
};

// The best few of those that it is offered, in order.
struct ShortList {
  static constexpr int most = 8;

  void offer(const Candidate& candidate) {
    entries[size] = candidate;
    sort_in(size);
    size = std::min(size + 1, room);
  }
  void sort_in(int place) {
    for (; place > 0 && entries[place].worth > entries[place - 1].worth; --place)
      std::swap(entries[place], entries[place - 1]);
  }

  int room = most;
  int size = 0;
  std::array<Candidate, most + 1> entries{};
};

}  // namespace tercet::lab
