// What rule code works on during one turn. Every rule is a template over this type, and over
// the leaner forms of it in kernel_builds.hpp.
#pragma once

#include <type_traits>
#include <vector>

#include "rules/board/cpu.hpp"
#include "rules/board/layout.hpp"
#include "rules/board/position.hpp"
#include "rules/board/shifts.hpp"
#include "rules/effort.hpp"
#include "rules/events/recorder.hpp"
#include "rules/turn/chain.hpp"

namespace tercet::engine {

inline constexpr int calm_step = 50;  // From here on, the rules work to end the cascade.
inline constexpr int last_step = 99;

struct TurnCounts {
  int steps = 0;
  int cleared = 0;
  int shuffles = 0;
  std::int64_t other_effort = 0;

  std::int64_t total_effort() const {
    return other_effort + (steps * effort::step) + (cleared * effort::cleared_gem);
  }
};

// Who hears what a turn does. A recorder is also the follower.
struct Audience {
  Follower* follower = nullptr;
  Recorder* recorder = nullptr;
};

// The general form: any mechanic, any processor, any audience.
template <int Words>
struct Play {
  static constexpr int words = Words;
  using Cells = Bits<Words>;
  using Cpu = Portable;
  static constexpr bool is_kernel = false;

  const Layout<Words>& level;
  Position<Words>& board;
  Audience audience{};
  Chain<Words>* chain = nullptr;  // Needed for any step with `feature::rulebook`.
  TurnCounts counts{};
  Rows damaged = 0;       // Spreading blockers that lost a layer in this turn.
  bool jammed = false;    // The cascade was stopped, and no shuffle could remove its matches.
  Cells gave_traveler{};  // Spawners.

  TERCET_INLINE bool has(Features features) const {
    constexpr Features possible = Words < rulebook_words ? feature::of_version_1 : feature::all;
    return (board.cast.features & features & possible) != 0;
  }
  TERCET_INLINE Follower* follower() const { return audience.follower; }
  TERCET_INLINE Recorder* recorder() const { return audience.recorder; }
  // For rare work, which is compiled for the general form only.
  TERCET_INLINE Play& general() { return *this; }
};

template <class AnyPlay>
using CellsOf = typename AnyPlay::Cells;

// Calls `Rule` as a function of its own. In a kernel, all that it calls is inlined into it.
template <auto Rule, class AnyPlay, class... Arguments>
  requires AnyPlay::is_kernel
TERCET_NOINLINE TERCET_FLATTEN void apart(AnyPlay& play, Arguments&&... arguments) {
  Rule(play, arguments...);
}
template <auto Rule, class AnyPlay, class... Arguments>
TERCET_NOINLINE void apart(AnyPlay& play, Arguments&&... arguments) {
  Rule(play, arguments...);
}

// How a rule tells what it has just done. `tell` takes a `Follower&` if pieces moved or arrived,
// and otherwise a `Recorder&`. In a kernel without that audience, this compiles to nothing.
template <class AnyPlay, class Tell>
TERCET_INLINE void report(const AnyPlay& play, Tell tell) {
  if constexpr (std::is_invocable_v<Tell, Follower&>) {
    if (Follower* follower = play.follower()) [[unlikely]]
      tell(*follower);
  } else if (Recorder* recorder = play.recorder()) {
    tell(*recorder);
  }
}

// Does `act` to all of `cells` at once. For a recorder it goes cell by cell instead, and tells it
// each cell and the piece that was there, so that the recorder sees what each is worth.
template <class AnyPlay, class Act, class Tell>
TERCET_INLINE void act_and_report(const AnyPlay& play, CellsOf<AnyPlay> cells, Act act, Tell tell) {
  using Cells = CellsOf<AnyPlay>;
  if (!play.recorder()) return act(cells);
  in_reading_order(cells, [&](Slot slot) {
    const Piece piece = play.board.piece(slot, play.level.rows);
    act(Cells::of(slot));
    tell(*play.recorder(), Cells::cell_of(slot), piece);
  });
}

template <class AnyPlay>
TERCET_INLINE int count(const AnyPlay& /*play*/, CellsOf<AnyPlay> cells) {
  return count<typename AnyPlay::Cpu>(cells);
}

template <class AnyPlay>
TERCET_INLINE void spend_scans(AnyPlay& play, int scans) {
  play.counts.other_effort += scans * play.level.scan_effort;
}

template <class AnyPlay>
TERCET_INLINE void spend(AnyPlay& play, effort::Scans scans, int times = 1) {
  spend_scans(play, static_cast<int>(scans) * times);
}

// A choice among one is no draw.
template <class AnyPlay>
int pick_among(AnyPlay& play, int choices) {
  return choices == 1 ? 0 : play.board.chance.below(choices);
}

// The member that has `skip` others before it in reading order.
template <class AnyPlay>
Slot in_reading_place(const AnyPlay& play, CellsOf<AnyPlay> cells, int skip) {
  while (true) {
    const auto row = cells.top_row();
    const int size = count(play, row);
    if (skip < size) return nth<typename AnyPlay::Cpu>(row, skip);
    skip -= size;
    cells ^= row;
  }
}

template <class AnyPlay>
Slot pick_cell(AnyPlay& play, CellsOf<AnyPlay> cells) {
  return in_reading_place(play, cells, pick_among(play, count(play, cells)));
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> covered(const AnyPlay& play) {
  return play.has(feature::covers) ? play.board.objects.cells(Tier::cover) : CellsOf<AnyPlay>{};
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> hidden(const AnyPlay& play) {
  return play.has(feature::covers) ? play.board.objects.hidden : CellsOf<AnyPlay>{};
}

// By a lock or a cover.
template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> locked(const AnyPlay& play) {
  return play.has(feature::locks) ? play.board.locks.nonzero() | covered(play) : CellsOf<AnyPlay>{};
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> fixed(const AnyPlay& play) {
  return play.has(feature::locks | feature::blockers)
             ? play.board.anchored | play.board.locks.nonzero() | covered(play)
             : CellsOf<AnyPlay>{};
}

// The cells that a fence parts from their neighbor on that side.
template <int Right, int Down, class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> fenced(const AnyPlay& play) {
  if (!play.has(feature::fences)) return {};
  const auto marks = Right != 0 ? play.level.fence_right : play.level.fence_below;
  if constexpr (Right + Down < 0) return at<Right, Down>(marks);
  return marks;
}

// The cells that have one of `cells` as their neighbor on that side, with no fence between.
template <int Right, int Down, class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> next_to(const AnyPlay& play, CellsOf<AnyPlay> cells) {
  return at<Right, Down>(cells) & ~fenced<Right, Down>(play);
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> beside(const AnyPlay& play, CellsOf<AnyPlay> cells) {
  if (!play.has(feature::fences)) return beside(cells);
  return next_to<1, 0>(play, cells) | next_to<-1, 0>(play, cells) | next_to<0, 1>(play, cells) |
         next_to<0, -1>(play, cells);
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> loose(const AnyPlay& play) {
  return play.board.filled & ~fixed(play);
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> specials(const AnyPlay& play) {
  return play.has(feature::specials) ? play.board.special.nonzero() : CellsOf<AnyPlay>{};
}

template <class AnyPlay>
TERCET_INLINE Special special_on(const AnyPlay& play, Slot slot) {
  return play.has(feature::rulebook) ? play.board.special_on(slot)
                                     : static_cast<Special>(play.board.special.get(slot));
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> specials_of(const AnyPlay& play, Kinds kinds) {
  if (play.has(feature::rulebook)) return play.board.specials_of(kinds);
  CellsOf<AnyPlay> cells;
  for (const int kind : each_bit(kinds)) cells |= play.board.special.equal_to(kind);
  return cells;
}

// The specials that blasts pass by.
template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> immune(const AnyPlay& play) {
  return play.has(feature::rulebook) ? specials_of(play, play.level.kinds.immune)
                                     : CellsOf<AnyPlay>{};
}

// The specials and hidden gems that join no match, though they have a color.
template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> aloof(const AnyPlay& play) {
  return play.has(feature::rulebook) ? specials_of(play, play.level.kinds.aloof) | hidden(play)
                                     : CellsOf<AnyPlay>{};
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> matchable(const AnyPlay& play) {
  return play.board.colored & ~aloof(play);
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> faded(const AnyPlay& play) {
  return play.has(feature::rulebook) ? play.chain->faded : CellsOf<AnyPlay>{};
}

template <class AnyPlay>
TERCET_INLINE int step_factor(const AnyPlay& play) {
  return play.level.rules.multiplier ? play.counts.steps : 1;
}

template <int Words>
std::vector<Cell> cell_list(Bits<Words> cells) {
  std::vector<Cell> list;
  list.reserve(count<Portable>(cells));
  in_reading_order(cells, [&](Slot slot) { list.push_back(Bits<Words>::cell_of(slot)); });
  return list;
}

}  // namespace tercet::engine
