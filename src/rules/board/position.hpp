// Everything about a game that changes.
#pragma once

#include <array>
#include <cstdint>

#include "rules/board/color_stream.hpp"
#include "rules/board/move_set.hpp"
#include "rules/board/planes.hpp"
#include "rules/board/random.hpp"
#include "rules/tables/specials.hpp"
#include "tercet/event.hpp"
#include "tercet/level.hpp"

namespace tercet::engine {

// The mechanics that a game may meet. Rule code asks before it spends time on one.
using Features = std::uint32_t;
namespace feature {
inline constexpr Features specials = 1U << 0;
inline constexpr Features squares = 1U << 1;
inline constexpr Features jelly = 1U << 2;
inline constexpr Features locks = 1U << 3;
inline constexpr Features blockers = 1U << 4;
inline constexpr Features loose_blockers = 1U << 5;
inline constexpr Features fuses = 1U << 6;
inline constexpr Features lanes = 1U << 7;     // Portals, or any flow but down.
inline constexpr Features spawners = 1U << 8;  // Other than the default ones.
inline constexpr Features conveyors = 1U << 9;
inline constexpr Features variants = 1U << 10;  // Longer matches, kept swaps, no clear or refill.
inline constexpr Features taps = 1U << 11;
inline constexpr Features ids = 1U << 12;  // No position has this: it picks a kernel that reports.
inline constexpr Features rulebook = 1U << 13;  // Any of its keys. Those below come only with this.
inline constexpr Features groups = 1U << 14;
inline constexpr Features each_hit = 1U << 15;
inline constexpr Features conditions = 1U << 16;  // Some effect has `unless`.
inline constexpr Features swap_empty = 1U << 17;
inline constexpr Features of_version_1 = (rulebook - 1) & ~taps;
inline constexpr Features all = ~Features{0};
}  // namespace feature

// Rows of the `pieces` table, one bit each.
using Rows = std::uint32_t;
inline constexpr int max_rows = blockers::predefined + max_own_pieces;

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
  Features features = 0;        // Grows when a booster places something new.
  Rows rows = 0;                // The blockers that may be on the board; grows likewise.
  Kinds kinds = 0;              // And the specials.
  Status status = Status::playing;
  EndReason reason = EndReason::none;
  std::array<std::int64_t, max_goals> collected{};

  Planes<Words, 2> jelly;
  Planes<Words, 2> locks;
  Planes<Words, 3> layers;
  Cells anchored;  // Fixed blockers.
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

  static constexpr std::int64_t unlimited = std::int64_t{1} << 62;

  TERCET_INLINE Cells of_color(int index) const { return color.equal_to(index) & colored; }
  TERCET_INLINE Special special_on(Slot slot) const {
    return static_cast<Special>(special.get(slot) +
                                (SpecialCode::per_bank * special_bank.get(slot)));
  }
  TERCET_INLINE Cells specials_of(Kinds wanted) const {
    // Mostly a trait is that of all the specials in play, or of none.
    wanted &= kinds;
    if (wanted == 0) return {};
    if (wanted == kinds) return special.nonzero();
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
  TERCET_INLINE Cells fixed() const { return anchored | locks.nonzero(); }
  TERCET_INLINE Cells plain_unlocked() const {
    return colored & ~special.nonzero() & ~locks.nonzero();
  }
  TERCET_INLINE Cells blockers_of(Rows wanted) const {
    Cells cells;
    for (const int row : each_bit(wanted & rows)) cells |= blocker[row];
    return cells;
  }

  void seed(std::uint64_t value) {
    stream = ColorStream(value);
    chance = Random(value, Stream::chance);
  }

  Piece piece(Slot slot) const {
    if (!filled.has(slot)) return {};
    if (const int count = layers.get(slot); count > 0) {
      for (const int row : each_bit(rows))
        if (blocker[row].has(slot)) return Piece::of_blocker(row, count);
    }
    Piece gem = Piece::gem(Color::none, special_on(slot));
    if (colored.has(slot)) gem.color = static_cast<Color>(color.get(slot));
    gem.fuse = static_cast<std::uint8_t>(fuse.get(slot));
    return gem;
  }

  void erase(Cells cells) {
    color.clear(cells);
    special.clear(cells);
    special_bank.clear(cells);
    layers.clear(cells);
    fuse.clear(cells);
    for (Cells* plane : {&colored, &filled, &anchored}) *plane &= ~cells;
    for (const int row : each_bit(rows)) blocker[row] &= ~cells;
  }

  // The cells must be empty. A random gem is left without a color.
  void put(Cells cells, Piece piece, const std::vector<Blocker>& table) {
    if (piece.kind == PieceKind::blocker) {
      filled |= cells;
      blocker[piece.blocker] |= cells;
      layers.set(cells, piece.layers);
      if (!table[piece.blocker].loose) anchored |= cells;
    } else if (piece.kind == PieceKind::gem) {
      filled |= cells;
      if (piece.special != Special::none) set_special(cells, piece.special);
      if (piece.fuse > 0) fuse.set(cells, piece.fuse);
      if (piece.color < Color::none) paint(cells, static_cast<int>(piece.color));
    }
  }

  TERCET_INLINE void paint(Cells cells, int index) {
    color.set(cells, index);
    colored |= cells;
  }
  TERCET_INLINE void unpaint(Cells cells) {
    color.clear(cells);
    colored &= ~cells;
  }

  // Notes that such a piece may turn up in this game.
  void expect(Piece piece, const std::vector<Blocker>& table) {
    if (piece.special != Special::none) features |= feature::specials;
    kinds |= kind_bit(piece.special) & ~plain_gem;
    if (piece.fuse > 0) features |= feature::fuses;
    if (piece.kind != PieceKind::blocker) return;
    rows |= Rows{1} << piece.blocker;
    features |= feature::blockers;
    if (table[piece.blocker].loose) features |= feature::loose_blockers;
  }
};

}  // namespace tercet::engine
