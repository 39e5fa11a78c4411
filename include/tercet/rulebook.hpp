// A level's own specials, combinations, boosters and triggers, as plain data. They refer to each
// other, and to pieces, by name. docs/rulebooks.md explains every field.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tercet::rulebook {

inline constexpr int max_specials = 22;
inline constexpr int max_pieces = 64;  ///< Of which one level may meet `max_own_pieces`.
inline constexpr int max_layers = 99;
inline constexpr int max_needs = 16;
inline constexpr int max_budgets = 16;
inline constexpr int max_cooldowns = 32;  ///< In all of a level's spawners together.
inline constexpr int max_spawner_cooldowns = 16;
inline constexpr int max_combinations = 128;
inline constexpr int max_boosters = 32;
inline constexpr int max_counters = 16;
inline constexpr int max_effects_in_list = 16;
inline constexpr int max_effects = 1024;   ///< In all of a level's lists together.
inline constexpr int max_flyer_depth = 4;  ///< Flyers that send flyers, and so on.
inline constexpr int max_flyers = 64;      ///< Of one effect.
inline constexpr int max_area_parts = 16;
inline constexpr int max_area_side = 31;
inline constexpr int max_choices = 16;
inline constexpr int max_every = 1'000'000;
inline constexpr int max_count_by = 1'000'000;

/// Some cells, as seen from an origin.
struct AreaPart {
  enum class Kind : std::uint8_t { self, board, beside, rows, columns, box, picture, color, piece };

  Kind kind = Kind::self;
  int size = 1;                        ///< Of `rows`, `columns` and `box`.
  std::vector<std::string> picture{};  ///< Rows of `x` and `.`.
  /// Of a `piece`; or of a `color`, which may also be "own", "partner" or "commonest".
  std::string name{};

  friend bool operator==(const AreaPart&, const AreaPart&) = default;
};
/// The union of its parts.
using Area = std::vector<AreaPart>;

/// One of the things that `place` or `become` may bring.
struct Choice {
  std::string token{};  ///< As in `grid`, `covers` or `floors`; or "jelly" or "lock".
  int weight = 1;

  friend bool operator==(const Choice&, const Choice&) = default;
};

struct Effect {
  enum class Kind : std::uint8_t { blast, fly, convert, place, become, move, count };
  /// What a flyer does where it lands.
  enum class Cargo : std::uint8_t { blast, effects, partner };

  Kind kind = Kind::blast;
  Area area{};            ///< Of `blast`, `convert`, `place` and `move`.
  bool as_match = false;  ///< Of `blast`.
  int count = 1;          ///< The flyers of `fly`, or what `count` adds.
  Cargo cargo = Cargo::blast;
  std::vector<Effect> does{};  ///< For `Cargo::effects`.
  /// The counter of `count`; or what `convert` makes: a special, a family or "partner".
  std::string name{};
  std::vector<Choice> choices{};  ///< Of `place` and `become`.
  std::optional<int> pick{};      ///< Of `place`. None: every cell.
  bool keep_layers = false;       ///< Of `become`.
  int every = 1;
  std::string unless{};

  friend bool operator==(const Effect&, const Effect&) = default;
};
using Effects = std::vector<Effect>;

/// What a piece, a cover or a floor does, with its own cells as the origin.
struct Triggers {
  Effects hit{};  ///< Once for each layer that it loses.
  Effects destroyed{};
  Effects turn{};

  friend bool operator==(const Triggers&, const Triggers&) = default;
};

struct MadeBy {
  std::vector<int> sizes{};  ///< A group of at least that many cells.
  bool five = false;
  bool cross = false;
  bool four_across = false;
  bool four_down = false;
  bool square = false;

  friend bool operator==(const MadeBy&, const MadeBy&) = default;
};

/// As it starts, it suits a special without a color. A file's default for a colored one is `hit`
/// alone.
struct FiredBy {
  bool hit = true;
  bool tap = true;
  bool swap = true;
  bool next_step = false;

  friend bool operator==(FiredBy, FiredBy) = default;
};

struct OwnSpecial {
  std::string name{};
  Effects does{};
  bool colored = false;
  bool matches = false;  ///< A file's default is `colored`.
  bool combines = true;
  std::string family{};
  MadeBy made_by{};
  FiredBy fired_by{};

  friend bool operator==(const OwnSpecial&, const OwnSpecial&) = default;
};

/// Each name is a special, a family, "any" or "gem".
struct Combination {
  std::string own{};
  std::string partner{};
  Effects does{};

  friend bool operator==(const Combination&, const Combination&) = default;
};

struct Booster {
  std::string name{};
  Effects does{};

  friend bool operator==(const Booster&, const Booster&) = default;
};

}  // namespace tercet::rulebook
