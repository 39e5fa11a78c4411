// The one list of legal moves. Input, hints, bots, the dead-board check and the learning
// environment all read it.
#pragma once

#include "rules/board/cpu.hpp"
#include "tercet/move.hpp"

namespace tercet::engine {

// A move that costs a turn: a swap that drags the piece on `from` to `to`, or a tap on one cell.
struct Action {
  // Each has a register to itself, which saves packing them between a bot's choice and its turn.
  alignas(Word) Slot from = no_slot;
  alignas(Word) Slot to = no_slot;

  static constexpr Action tap(Slot slot) { return {slot, slot}; }
  constexpr bool is_tap() const { return from == to; }
};

template <int Words>
struct MoveSet {
  using Cells = Bits<Words>;

  // Each swap is marked on its left or upper cell.
  Cells right{};
  Cells down{};
  Cells taps{};

  static Action action_of(const Move& move) {
    return {Cells::slot_of(move.cell),
            Cells::slot_of(move.kind == MoveKind::tap ? move.cell : move.to)};
  }
  static Move move_of(Action action) {
    const Cell from = Cells::cell_of(action.from);
    return action.is_tap() ? Move::tap(from) : Move::swap({from, Cells::cell_of(action.to)});
  }

  TERCET_INLINE bool any() const { return (right | down | taps).any(); }
  template <class Cpu>
  TERCET_INLINE int swap_count() const {
    return count<Cpu>(right) + count<Cpu>(down);
  }

  // The cells of a swap must be neighbors.
  bool has(const Move& move) const {
    if (move.kind == MoveKind::tap) return taps.has(Cells::slot_of(move.cell));
    const Cells& swaps = move.cell.row == move.to.row ? right : down;
    return swaps.has(Cells::slot_of(move.cell < move.to ? move.cell : move.to));
  }

  // `pick` is given the number of moves, and returns the place of one.
  template <class Cpu, class Pick>
  TERCET_INLINE Action one(Pick pick) const {
    const int across = count<Cpu>(right);
    const int swaps = across + count<Cpu>(down);
    int n = 0;
    if (taps.none()) [[likely]] {
      n = pick(swaps);
    } else if (n = pick(swaps + count<Cpu>(taps)); n >= swaps) {
      return Action::tap(nth<Cpu>(taps, n - swaps));
    }
    const bool is_across = n < across;
    const Word choice = 0 - Word{is_across};
    const Cells side = Cells::from_words(
        [&](int i) { return down.word(i) ^ ((down.word(i) ^ right.word(i)) & choice); });
    const Slot from = nth<Cpu>(side, n - (across & (int{is_across} - 1)));
    return {from, partner(from, is_across)};
  }

  // In the order that is quickest.
  template <class Use>
  TERCET_INLINE void for_each(Use use) const {
    // One loop over a list, since the end of each loop is a branch that is hard to predict.
    std::array<Word, 3 * Words> lists;
    Word pending = 0;
    for (int i = 0; i < Words; ++i) {
      lists[i] = right.word(i);
      lists[Words + i] = down.word(i);
      lists[(2 * Words) + i] = taps.word(i);
    }
    for (int i = 0; i < 3 * Words; ++i) pending |= Word{lists[i] != 0} << i;
    while (pending != 0) {
      const int list = lowest_bit(pending);
      const Slot from = (64 * (list % Words)) + lowest_bit(lists[list]);
      lists[list] &= lists[list] - 1;
      pending &= pending - Word{lists[list] == 0};
      use(Action{from, list < 2 * Words ? partner(from, list < Words) : from});
    }
  }

  // The swaps, then the taps, each in reading order.
  template <class Use>
  void for_each_in_order(Use use) const {
    in_reading_order(right | down, [&](Slot slot) {
      if (right.has(slot)) use(Action{slot, partner(slot, true)});
      if (down.has(slot)) use(Action{slot, partner(slot, false)});
    });
    in_reading_order(taps, [&](Slot slot) { use(Action::tap(slot)); });
  }

 private:
  TERCET_INLINE static Slot partner(Slot slot, bool is_across) {
    const Slot below = Cells::slot_below(slot);
    return below + ((Cells::slot_right_of(slot) - below) & -int{is_across});
  }
};

}  // namespace tercet::engine
