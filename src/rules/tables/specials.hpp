// Specials, combinations and boosters as tables: what makes one, what sets it off, and what it
// does. The rules read these, and know no special by name.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/tables/thing.hpp"
#include "tercet/event.hpp"

namespace tercet::engine {

// A place in the palette, or one of these.
enum class Hue : std::uint8_t { own = palette_size, partner, commonest };

// The union of all its members.
struct Area {
  Shape shape = Shape::none;  // What its events call it.
  // These five are centered on the origin.
  int rows = 0;
  int columns = 0;
  int box = 0;  // The whole board is the largest.
  bool beside = false;
  std::vector<Cell> offsets{};
  // These two depend on the position.
  std::vector<Hue> colors{};
  std::vector<Thing> things{};
};

// One of the things that a change may bring.
struct Offer {
  enum class Layer : std::uint8_t { piece, jelly, lock, cover, floor };

  Layer layer = Layer::piece;
  Piece piece{};
  int weight = 1;
  bool is_fixed = false;  // It fixes its cell.
  bool is_large = false;
  Budgets budgets = 0;  // Those that it spends.
};

struct Effect {
  using Kind = rulebook::Effect::Kind;
  using Cargo = rulebook::Effect::Cargo;

  Kind kind = Kind::blast;
  int area = 0;  // Its place in `SpecialTable::areas`.
  bool as_match = false;
  bool is_plain_blast = false;  // Its cells depend on its origin alone, and it is no match.
  int count = 1;                // The flyers, or what a counter gains.
  Cargo cargo = Cargo::blast;
  int does = 0;               // For `Cargo::effects`, a place in `SpecialTable::cargoes`.
  std::vector<Special> to{};  // What gems turn into, by turns. Empty: the partner's kin.
  std::vector<Offer> offers{};
  int pick = 0;  // 0: every cell.
  int counter = 0;
  bool keep_layers = false;

  bool is_conditional = false;
  int every = 1;
  Thing unless{};

  bool is_strike() const { return kind <= Kind::convert; }
};

struct Script {
  std::vector<Effect> effects{};
  int scans = 0;  // The effort of going through it.
  // The area that its blasts cover around their origin, or -1 if none of them depends on that.
  int footprint = -1;
};

struct Triggers {
  Script hit, destroyed, turn;
};

struct SpecialKind {
  bool colored = true;
  bool matches = true;
  bool combines = true;
  rulebook::FiredBy fired_by{.tap = false, .swap = false};
  std::vector<Special> kin{};  // Its family in the order of their names, or else itself.
  Script does{};
};

// A pair of pieces takes the first of these that fits it, either way round.
struct Combination {
  Kinds own = 0;
  Kinds partner = 0;
  Script does{};
  bool partner_counts_as_fired = true;

  bool fits(Kinds first, Kinds second) const {
    return (own & first) != 0 && (partner & second) != 0;
  }
};

// What a group may have. The first that makes a special decides which.
enum class Pattern : std::uint8_t { five, cross, four_across, four_down, square };
inline constexpr int pattern_count = 5;

// Which specials the groups of a level make.
struct Recipes {
  explicit Recipes(const LevelDesign& design);

  using Choices = std::vector<Special>;  // In the order of their names.
  struct BySize {
    int least;
    Choices choices;
  };

  bool makes(Pattern pattern) const { return !by_pattern[static_cast<int>(pattern)].empty(); }

  std::vector<BySize> by_size;                        // The largest first.
  std::array<Choices, pattern_count + 1> by_pattern;  // The last is for none of them.
  std::array<Special, pattern_count + 1> first_by_pattern{};
  Kinds made = 0;
  bool are_simple = true;  // No size counts, and no pattern has a choice.
};

struct SpecialTable {
  // The design must have no errors.
  explicit SpecialTable(const LevelDesign& design);

  const SpecialKind& operator[](Special special) const { return kinds[static_cast<int>(special)]; }
  // Returns its place.
  int add(Area area);

  std::vector<Area> areas;
  std::vector<SpecialKind> kinds;         // By `Special`.
  std::vector<Combination> combinations;  // The level's own, then the predefined.
  std::size_t own_combinations = 0;
  std::vector<Script> boosters;
  std::vector<Script> cargoes;
  std::vector<Triggers> triggers;  // By row of `pieces`.
  Recipes recipes;

  // What the level's own effects need of the rules.
  std::vector<Offer> offers;  // But for those of triggers.
  int counters = 0;
  bool counts_moves = false;
  bool minds_hits = false;
};

// Which kinds have each trait.
struct SpecialTraits {
  explicit SpecialTraits(const SpecialTable& table);

  Kinds made = 0;
  Kinds colorless = 0;
  Kinds aloof = 0;  // They have a color, but join no match.
  Kinds lone = 0;   // They do not combine.
  Kinds flying = 0;
  Kinds immune = 0;  // Hits do not fire them.
  Kinds tapped = 0;
  Kinds swapped = 0;
  Kinds restless = 0;  // They fire in the next step.
  Kinds combine_with_gems = 0;
  Kinds combine_with_blanks = 0;
};

}  // namespace tercet::engine
