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

  const Layout<Words>& level;
  Position<Words>& board;
  Audience audience{};
  TurnCounts counts{};
  Rows damaged = 0;       // Spreading blockers that lost a layer in this turn.
  bool jammed = false;    // The cascade was stopped, and no shuffle could remove its matches.
  Cells gave_traveler{};  // Spawners.

  TERCET_INLINE bool has(Features features) const { return (board.features & features) != 0; }
  TERCET_INLINE Follower* follower() const { return audience.follower; }
  TERCET_INLINE Recorder* recorder() const { return audience.recorder; }
  // For rare work, which is compiled for the general form only.
  TERCET_INLINE Play& general() { return *this; }
};

template <class AnyPlay>
using CellsOf = typename AnyPlay::Cells;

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
    const Piece piece = play.board.piece(slot);
    act(Cells::of(slot));
    tell(*play.recorder(), Cells::cell_of(slot), piece);
  });
}

template <class AnyPlay>
TERCET_INLINE int count(const AnyPlay& /*play*/, CellsOf<AnyPlay> cells) {
  return count<typename AnyPlay::Cpu>(cells);
}

template <class AnyPlay>
TERCET_INLINE void spend(AnyPlay& play, effort::Scans scans, int times = 1) {
  play.counts.other_effort += static_cast<int>(scans) * times * play.level.scan_effort;
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> locked(const AnyPlay& play) {
  return play.has(feature::locks) ? play.board.locks.nonzero() : CellsOf<AnyPlay>{};
}

template <class AnyPlay>
TERCET_INLINE CellsOf<AnyPlay> fixed(const AnyPlay& play) {
  return play.has(feature::locks | feature::blockers) ? play.board.fixed() : CellsOf<AnyPlay>{};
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
