// Specials and combinations as data: what makes one, what sets it off, and what it does. The rules
// read this table, and know no special by name.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tercet/event.hpp"
#include "tercet/level.hpp"

namespace tercet::engine {

// Kinds of special, one bit each. The bit of `Special::none` stands for a plain gem.
using Kinds = std::uint32_t;
constexpr Kinds kind_bit(Special special) { return Kinds{1} << static_cast<int>(special); }

// The cells that a blast covers: those of a color, or else the union of three centered parts.
struct Area {
  enum class Hue : std::uint8_t { none, commonest, partner };

  Shape shape = Shape::none;  // What its events call it.
  int rows = 0;
  int columns = 0;
  int box = 0;
  Hue color = Hue::none;
};

struct Effect {
  enum class Kind : std::uint8_t {
    blast,
    convert,  // The area's plain unlocked gems turn into the partner's family; then a blast.
    fly,
  };

  Kind kind = Kind::blast;
  int area = 0;  // Its place in `SpecialTable::areas`.
  int flyers = 0;
  bool carries_partner = false;  // The partner's own effects run where the flyer lands.
};
using Effects = std::vector<Effect>;

struct SpecialKind {
  Subject family{};  // As goals and caps name it.
  bool colored = true;
  bool fired_by_tap = false;
  Effects does{};
};

// A pair of pieces takes the first of these that fits it, either way round.
struct Combination {
  Kinds own = 0;
  Kinds partner = 0;
  Effects does{};
  bool partner_counts_as_fired = true;

  bool fits(Kinds first, Kinds second) const {
    return (own & first) != 0 && (partner & second) != 0;
  }
};

// What a group may have. The first that makes a special decides which.
enum class Pattern : std::uint8_t { five, cross, four_across, four_down, square };
inline constexpr int pattern_count = 5;

struct SpecialTable {
  std::vector<Area> areas;
  std::vector<SpecialKind> kinds;  // By `Special`.
  std::vector<Combination> combinations;
  std::array<Special, pattern_count + 1> made_by{};  // By `Pattern`, and last for none of them.

  const SpecialKind& operator[](Special special) const { return kinds[static_cast<int>(special)]; }
  bool makes(Pattern pattern) const { return made_by[static_cast<int>(pattern)] != Special::none; }
  Kinds of_family(Subject family) const;
};

// The line, bomb, prism and flyer, of which matches make those in `made`.
SpecialTable predefined_specials(Rules::Specials made);

// Which kinds have each trait.
struct SpecialTraits {
  explicit SpecialTraits(const SpecialTable& table);

  Kinds made = 0;
  Kinds colorless = 0;
  Kinds flying = 0;
  Kinds tapped = 0;
  Kinds combine_with_gems = 0;
};

}  // namespace tercet::engine
