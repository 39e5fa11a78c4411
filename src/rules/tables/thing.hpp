// Something that a goal, a cap or an area can name, in the terms of the other tables.
#pragma once

#include <cstdint>
#include <string_view>

#include "tercet/level.hpp"

namespace tercet::engine {

// Kinds of special, one bit each. The bit of `Special::none` stands for a plain gem.
using Kinds = std::uint32_t;
constexpr Kinds kind_bit(Special special) { return Kinds{1} << static_cast<int>(special); }
inline constexpr Kinds plain_gem = kind_bit(Special::none);
// In a combination, a special that has no color and does not combine.
inline constexpr Kinds blank_gem = Kinds{1} << 31;

// Rows of the `pieces` table, one bit each.
using Rows = std::uint64_t;
inline constexpr int max_rows = blockers::predefined + max_own_pieces;
constexpr Rows row_bit(int row) { return Rows{1} << row; }

// Entries of `LevelDesign::budget`, one bit each.
using Budgets = std::uint16_t;

struct Thing {
  // A `traveler` is a simple blocker that leaves by an exit, and a `blocker` any other simple one.
  // `pieces` are an object or a family. `fill` is the cells that lack such a floor.
  enum class Kind : std::uint8_t {
    color,
    jelly,
    blocker,
    traveler,
    locks,
    specials,
    fuse,
    points,
    counter,
    pieces,
    fill
  };

  Kind kind = Kind::points;
  std::uint64_t which = 0;  // The color, the blocker's row, the `Kinds`, the counter or the `Rows`.
};

// Those that it names, if any.
constexpr Rows rows_of(Thing thing) {
  if (thing.kind == Thing::Kind::blocker || thing.kind == Thing::Kind::traveler)
    return row_bit(static_cast<int>(thing.which));
  return thing.kind == Thing::Kind::pieces || thing.kind == Thing::Kind::fill ? thing.which : 0;
}

// The specials that a valid subject stands for, if any.
Kinds kinds_of(Subject subject, const LevelDesign& design);
Thing thing_of(Subject subject, const LevelDesign& design);
// The row or the family of pieces, if that is what the name is.
Rows rows_named(std::string_view name, const LevelDesign& design);
// See `PieceRow`.
Rows object_rows(const LevelDesign& design);
Budgets budgets_of(Piece piece, const LevelDesign& design);

}  // namespace tercet::engine
