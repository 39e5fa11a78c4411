// Something that a goal, a cap or an area can name, in the terms of the other tables.
#pragma once

#include <cstdint>

#include "tercet/level.hpp"

namespace tercet::engine {

// Kinds of special, one bit each. The bit of `Special::none` stands for a plain gem.
using Kinds = std::uint32_t;
constexpr Kinds kind_bit(Special special) { return Kinds{1} << static_cast<int>(special); }
inline constexpr Kinds plain_gem = kind_bit(Special::none);
// In a combination, a special that has no color and does not combine.
inline constexpr Kinds blank_gem = Kinds{1} << 31;

struct Thing {
  // A `traveler` is a blocker that leaves by an exit.
  enum class Kind : std::uint8_t {
    color,
    jelly,
    blocker,
    traveler,
    locks,
    specials,
    fuse,
    points,
    counter
  };

  Kind kind = Kind::points;
  std::uint32_t which = 0;  // The color, the blocker's row, the `Kinds`, or the counter.
};

// The specials that a valid subject stands for, if any.
Kinds kinds_of(Subject subject, const LevelDesign& design);
Thing thing_of(Subject subject, const LevelDesign& design);

}  // namespace tercet::engine
