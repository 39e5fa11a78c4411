// Sets of the kinds of thing that a cell can hold, and which of them a spawner can give.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/board/bits.hpp"
#include "rules/tables/specials.hpp"
#include "tercet/level.hpp"

namespace tercet::engine::checks {

struct Kinds {
  std::uint64_t marks = 0;  // Each color, each special, an empty cell, jelly and a lock.
  Rows rows = 0;            // Pieces, covers and floors.

  constexpr explicit operator bool() const { return (marks | rows) != 0; }
  constexpr Kinds only_if(bool condition) const { return condition ? *this : Kinds{}; }
  constexpr Kinds operator~() const { return {~marks, ~rows}; }
  constexpr Kinds operator&(Kinds other) const { return {marks & other.marks, rows & other.rows}; }
  constexpr Kinds operator|(Kinds other) const { return {marks | other.marks, rows | other.rows}; }
  constexpr Kinds& operator&=(Kinds other) { return *this = *this & other; }
  constexpr Kinds& operator|=(Kinds other) { return *this = *this | other; }

  friend constexpr bool operator==(Kinds, Kinds) = default;
};

namespace kinds {

constexpr Kinds of_mark(int place) { return {.marks = std::uint64_t{1} << place}; }
constexpr Kinds of(Color color) { return of_mark(static_cast<int>(color)); }
constexpr Kinds of(Special special) { return of_mark(palette_size + static_cast<int>(special)); }
template <class ColorOrSpecial>
Kinds of(const std::vector<ColorOrSpecial>& list) {
  Kinds found;
  for (const ColorOrSpecial one : list) found |= of(one);
  return found;
}
constexpr Kinds of_blocker(int row) { return {.rows = row_bit(row)}; }

// In the order of `Blocker::damaged_by_match`.
inline constexpr Kinds colors{.marks = Blocker::any_color};
inline constexpr Kinds nothing = of(own_special(rulebook::max_specials));
inline constexpr Kinds specials{.marks = nothing.marks - of(Special::row).marks};
inline constexpr Kinds gems = colors | specials;
inline constexpr Kinds any_blocker{.rows = ~Rows{0}};
// Effects bring these two, but no cell's outlook lists them.
inline constexpr Kinds jelly{.marks = nothing.marks << 1};
inline constexpr Kinds lock{.marks = nothing.marks << 2};

// The specials among kinds as the engine's tables have them.
constexpr Kinds of_table(engine::Kinds bits) {
  return Kinds{.marks = std::uint64_t{bits} << palette_size} & specials;
}

}  // namespace kinds

// Which rows of a level's `pieces` have each trait.
struct RowSorts {
  explicit RowSorts(const LevelDesign& design);

  Kinds of(Tier tier) const;

  Kinds covers, pieces, floors;
  Kinds loose, exiting, spreading, large, endless, permanent, elaborate;
  Kinds blastable, drained, hiding, buried, carried;
};

// Those of the matches that damage a piece or a cover.
Kinds colors_that_damage(const Blocker& row);
// Those that this token still needs.
Kinds colors_needed(Piece token, const LevelDesign& design);

Kinds dealt_colors(const LevelDesign& design);

// A gem of a random color is of every color in `dealt`. A part of something large is of no kind.
Kinds kinds_of(Piece piece, Kinds dealt);
Kinds kinds_of(const engine::Offer& offer, Kinds dealt);
// None for what is not a piece, such as jelly or points.
Kinds kinds_of(Subject subject, const LevelDesign& design);

// Every token that the level writes, spawns or has in an effect, and each that may grow.
std::vector<Piece> tokens_in(const LevelDesign& design, const SpecialTable& table);

// What one entry of `spawners` can give.
struct Offer {
  Kinds queued;
  Kinds endless;  // By its weights, or as the random gems that it falls back on.
  Kinds barred;   // Among its weights, but under a cap of 0.
};
Offer offer_of(const Spawner& spawner, const LevelDesign& design);

}  // namespace tercet::engine::checks
