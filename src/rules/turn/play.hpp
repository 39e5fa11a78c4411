// What rule code works on during one turn. Every rule is a template over this type, and over
// the leaner forms of it in kernel_builds.hpp.
#pragma once

#include <vector>

#include "rules/board/cpu.hpp"
#include "rules/board/layout.hpp"
#include "rules/board/position.hpp"
#include "rules/events/recorder.hpp"

namespace tercet::engine {

inline constexpr int calm_step = 50;  // From here on, the rules work to end the cascade.
inline constexpr int last_step = 99;

namespace points {
inline constexpr int square = 80;
inline constexpr int blasted_gem = 20;
inline constexpr int layer = 20;
inline constexpr int exit = 500;
inline constexpr int spare_move = 300;
}  // namespace points

struct TurnCounts {
  int steps = 0;
  int cleared = 0;
  int shuffles = 0;
  // Of the searches whose length the counts above do not show, in about the time of one cell's
  // test.
  std::int64_t effort = 0;
};

// The general form: any mechanic, any processor, with or without a recorder.
template <int Words>
struct Play {
  static constexpr int words = Words;
  using Cells = Bits<Words>;
  using Cpu = Portable;

  const Layout<Words>& level;
  Position<Words>& board;
  Recorder* sink = nullptr;
  TurnCounts counts{};
  Rows damaged = 0;         // Blockers that lost a layer in this turn.
  bool jammed = false;      // The cascade was stopped, and no shuffle could remove its matches.
  Cells gave_exit_piece{};  // Spawners.

  TERCET_INLINE bool has(Features features) const { return (board.features & features) != 0; }
  TERCET_INLINE Recorder* recorder() const { return sink; }
  // For rare work, which is compiled for the general form only.
  TERCET_INLINE Play& general() { return *this; }
};

template <class AnyPlay>
using CellsOf = typename AnyPlay::Cells;

template <class AnyPlay>
TERCET_INLINE int count(const AnyPlay& /*play*/, CellsOf<AnyPlay> cells) {
  return count<typename AnyPlay::Cpu>(cells);
}

template <class AnyPlay>
TERCET_INLINE void count_board_scans(AnyPlay& play, int scans) {
  play.counts.effort += scans * 8 * AnyPlay::words;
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
TERCET_INLINE int step_factor(const AnyPlay& play) {
  return play.level.rules.multiplier ? play.counts.steps : 1;
}

// Calls `use` with every plane that travels with a loose piece, except `filled`.
template <class AnyPlay, class Use>
TERCET_INLINE void for_each_loose_plane(AnyPlay& play, Use use) {
  auto& board = play.board;
  for (auto& plane : board.color.plane) use(plane);
  use(board.colored);
  if (play.has(feature::specials))
    for (auto& plane : board.special.plane) use(plane);
  if (play.has(feature::fuses))
    for (auto& plane : board.fuse.plane) use(plane);
  if (play.has(feature::loose_blockers)) {
    for (auto& plane : board.layers.plane) use(plane);
    for (const int row : each_row(board.rows & play.level.traits.loose)) use(board.blocker[row]);
  }
}

// Whether there is nothing to these pieces but their colors, as is so for most.
template <class AnyPlay>
TERCET_INLINE bool are_bare_gems(const AnyPlay& play, CellsOf<AnyPlay> cells) {
  auto others = ~play.board.colored;
  if (play.has(feature::specials)) others |= play.board.special.nonzero();
  if (play.has(feature::fuses)) others |= play.board.fuse.nonzero();
  return (cells & others).none();
}

// Exchanges what stands on two cells, of which neither is fixed and one or both may be empty.
template <class AnyPlay>
TERCET_INLINE void exchange(AnyPlay& play, CellsOf<AnyPlay> both) {
  const auto exchange_in = [both](CellsOf<AnyPlay>& plane) { plane = plane.exchanged(both); };
  if (are_bare_gems(play, both)) [[likely]] {
    for (auto& plane : play.board.color.plane) exchange_in(plane);
    return;
  }
  for_each_loose_plane(play, exchange_in);
  exchange_in(play.board.filled);
}

template <int Words>
std::vector<Cell> in_reading_order(Bits<Words> cells) {
  std::vector<Cell> list;
  list.reserve(count<Portable>(cells));
  while (cells.any()) {
    const Bits<Words> row = cells & Bits<Words>::row_of(cells.first());
    for (const Slot slot : row) list.push_back(Bits<Words>::cell_of(slot));
    cells ^= row;
  }
  return list;
}

template <int Words>
Cell first_cell(Bits<Words> cells) {
  return Bits<Words>::cell_of(cells.first());
}

}  // namespace tercet::engine
