// Everything about a game that changes.
#pragma once

#include <array>
#include <cstdint>

#include "rules/board/color_stream.hpp"
#include "rules/board/move_set.hpp"
#include "rules/board/objects.hpp"
#include "rules/board/planes.hpp"
#include "rules/board/random.hpp"
#include "rules/tables/specials.hpp"
#include "tercet/event.hpp"
#include "tercet/level.hpp"

namespace tercet::engine {

// A special is kept as a number from 1 to 7 and a bank. So three planes tell where specials are,
// and the predefined ones need no more.
struct SpecialCode {
  static constexpr int per_bank = 7;

  explicit constexpr SpecialCode(Special special)
      : number(((static_cast<int>(special) - 1) % per_bank) + 1),
        bank((static_cast<int>(special) - 1) / per_bank) {}

  int number;
  int bank;
};
static_assert(SpecialCode(own_special(rulebook::max_specials - 1)).bank < 4);

template <int Words>
struct Position {
  using Cells = Bits<Words>;

  // The planes of a cell without that kind of piece are 0.
  Planes<Words, 3> color;
  Cells colored;  // Gems, but for colorless specials and, during a fall, new ones.
  Cells filled;   // Any piece.
  Planes<Words, 3> special;
  MoveSet<Words> legal;  // Kept current while the game goes on.

  ColorStream stream;
  Random chance;
  std::int64_t score = 0;
  std::int64_t moves_left = 0;  // Without a limit this starts at `unlimited`.
  Cast cast;                    // Grows when a booster places something new.
  Status status = Status::playing;
  EndReason reason = EndReason::none;
  std::array<std::int64_t, max_goals> collected{};

  Planes<Words, 2> jelly;
  Planes<Words, 2> locks;
  Planes<Words, 3> layers;  // Of simple blockers. It is 1 on every cell of any other piece.
  Cells anchored;           // Fixed blockers.
  std::array<Cells, max_rows> blocker{};
  Planes<Words, 7> fuse;
  std::array<std::uint8_t, Cells::slots> queue_place{};  // Of the spawner on each slot.
  Cells queued;  // The cells whose spawner may have some of its queue left.
  // The cells that spawners reach while those cells are fixed. It is kept because it seldom
  // changes.
  struct Supply {
    Cells fixed;
    Cells reached;
  } supply;

  Planes<Words, 2> special_bank;
  std::int64_t moves_spent = 0;  // Only with `feature::rulebook`.
  std::array<std::int64_t, rulebook::max_counters> counters{};
  std::array<Color, palette_size> digit_colors{};

  Budgets spent_budgets = 0;
  std::array<std::int32_t, rulebook::max_budgets> budget_left{};
  // For each cooldown, the number of moves spent at which it ends.
  std::array<std::int64_t, rulebook::max_cooldowns> ready_at{};
  ObjectPlanes<Words> objects;

  static constexpr std::int64_t unlimited = std::int64_t{1} << 62;

  TERCET_INLINE Cells of_color(int index) const { return color.equal_to(index) & colored; }
  TERCET_INLINE Special special_on(Slot slot) const {
    return static_cast<Special>(special.get(slot) +
                                (SpecialCode::per_bank * special_bank.get(slot)));
  }
  TERCET_INLINE Cells specials_of(Kinds wanted) const {
    // Mostly a trait is that of all the specials in play, or of none.
    wanted &= cast.kinds;
    if (wanted == 0) return {};
    if (wanted == cast.kinds) return special.nonzero();
    return find_specials(wanted);
  }
  TERCET_NOINLINE Cells find_specials(Kinds wanted) const {
    Cells cells;
    for (const int kind : each_bit(wanted)) {
      const SpecialCode code(static_cast<Special>(kind));
      cells |= special.equal_to(code.number) & special_bank.equal_to(code.bank);
    }
    return cells;
  }
  TERCET_INLINE void set_special(Cells cells, Special kind) {
    const SpecialCode code(kind);
    special.set(cells, code.number);
    special_bank.set(cells, code.bank);
  }
  TERCET_INLINE Cells gems() const { return colored | special.nonzero(); }
  TERCET_INLINE Cells fixed() const { return anchored | locked(); }
  TERCET_INLINE Cells locked() const { return locks.nonzero() | objects.cells(Tier::cover); }
  TERCET_INLINE Cells plain_unlocked() const { return colored & ~special.nonzero() & ~locked(); }
  // It leaves out covers and floors.
  TERCET_INLINE Cells blockers_of(Rows wanted) const { return of_rows(wanted & cast.rows); }
  TERCET_INLINE Cells of_rows(Rows wanted) const {
    Cells cells;
    for (const int row : each_bit(wanted)) cells |= blocker[row];
    return cells;
  }

  void seed(std::uint64_t value) {
    stream = ColorStream(value);
    chance = Random(value, Stream::chance);
  }

  // The piece, cover or floor there, or an empty piece if it is a gem or there is none.
  Piece blocker_on(Tier tier, Slot slot, const PieceRows& table) const {
    if (objects.parts(tier).has(slot)) return Piece::part();
    for (const int index : each_bit(cast.rows | cast.objects)) {
      const PieceRow& row = table[index];
      if (row.tier != tier || !blocker[index].has(slot)) continue;
      return row.is_object ? piece_in(objects.state(row, slot), index, row)
                           : Piece::of_blocker(index, layers.get(slot));
    }
    return {};
  }

  Piece piece(Slot slot, const PieceRows& table) const {
    if (!(filled & ~objects.hollow).has(slot)) return {};
    if (layers.nonzero().has(slot)) return blocker_on(Tier::piece, slot, table);
    Piece gem = Piece::gem(Color::none, special_on(slot));
    if (colored.has(slot)) gem.color = static_cast<Color>(color.get(slot));
    gem.fuse = static_cast<std::uint8_t>(fuse.get(slot));
    return gem;
  }

  // Only for pieces of one cell.
  void erase(Cells cells) {
    color.clear(cells);
    special.clear(cells);
    special_bank.clear(cells);
    layers.clear(cells);
    fuse.clear(cells);
    for (Cells* plane : {&colored, &filled, &anchored}) *plane &= ~cells;
    for (const int row : each_bit(cast.rows)) blocker[row] &= ~cells;
    if ((objects.cells(Tier::piece) & cells).none()) return;
    objects.cells(Tier::piece) &= ~cells;
    for (int k = 0; k < rulebook::max_needs; ++k) objects.states(Tier::piece)[k] &= ~cells;
  }

  // Removes an object, which has that state.
  TERCET_INLINE void take_off(int index, const PieceRow& row, Slot corner, unsigned state) {
    const Cells cells = extent<Words>(row, corner);
    objects.toggle(row, corner, cells, state);
    blocker[index] ^= cells;
    if (row.tier == Tier::piece) {
      for (Cells* plane : {&layers.plane[0], &filled, &anchored}) *plane &= ~cells;
    }
    mark_hollows();
  }

  // To be called when a lock or a cover has come or gone, or a piece has gone from under one.
  TERCET_INLINE void mark_hollows() {
    filled &= ~objects.hollow;
    objects.hollow = locked() & ~filled;
    filled |= objects.hollow;
  }

  // Its cells must be free of its tier. A random gem is left without a color.
  void put(Slot slot, Piece piece, const PieceRows& table) {
    if (piece.kind == PieceKind::blocker) return put_blocker(slot, piece, table[piece.blocker]);
    if (piece.kind != PieceKind::gem) return;
    const Cells cell = Cells::of(slot);
    fill(cell);
    if (piece.special != Special::none) set_special(cell, piece.special);
    if (piece.fuse > 0) fuse.set(cell, piece.fuse);
    if (piece.color < Color::none) paint(cell, static_cast<int>(piece.color));
  }

  void spend_budgets(Budgets budgets) {
    for (const int index : each_bit(budgets))
      if (--budget_left[index] == 0) spent_budgets |= 1U << index;
  }

  TERCET_INLINE void paint(Cells cells, int index) {
    color.set(cells, index);
    colored |= cells;
  }
  TERCET_INLINE void unpaint(Cells cells) {
    color.clear(cells);
    colored &= ~cells;
  }

 private:
  TERCET_INLINE void fill(Cells cells) {
    filled |= cells;
    objects.hollow &= ~cells;
  }

  void put_blocker(Slot corner, Piece piece, const PieceRow& row) {
    const Cells cells = extent<Words>(row, corner);
    blocker[piece.blocker] |= cells;
    if (row.is_object) objects.toggle(row, corner, cells, state_of(piece, row));
    if (row.tier != Tier::piece) return mark_hollows();
    fill(cells);
    layers.set(cells, row.is_object ? 1 : piece.layers);
    if (!row.loose) anchored |= cells;
  }
};

}  // namespace tercet::engine
