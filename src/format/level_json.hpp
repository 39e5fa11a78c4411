// Levels to and from a JSON tree, as a file of their own or inside a replay.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "format/file_formats.hpp"
#include "format/reader.hpp"
#include "tercet/level.hpp"

namespace tercet::format {

// Tests pass another `format`, to try versions that do not exist.
Result<Level> level_from_json(const Field& field, const FileFormat& format = level_format);
Json level_to_json(const LevelDesign& design, const FileFormat& format = level_format);
// As a replay or a save holds it: without the target.
Json level_of_game_json(LevelDesign design);

// What a file says, whether or not that makes a level. With errors, the design holds what could be
// read, and a grid that could not is empty.
struct DesignReading {
  LevelDesign design;
  std::vector<Problem> errors;
};
DesignReading design_from_json(const Field& field, const FileFormat& format = level_format);

enum class Reading : std::uint8_t { level, rulebook };

// The same, with the errors left in `reader`. The tree must have been merged with its rulebooks.
LevelDesign read_design_json(Reader& reader, const Field& field, Reading reading,
                             const FileFormat& format);

// Keys that reading and writing share.
inline constexpr std::array<std::pair<std::string_view, bool Rules::Specials::*>, 4> special_flags{{
    {"line", &Rules::Specials::line},
    {"bomb", &Rules::Specials::bomb},
    {"prism", &Rules::Specials::prism},
    {"flyer", &Rules::Specials::flyer},
}};
inline constexpr std::array<std::pair<std::string_view, bool Rules::*>, 5> rule_flags{{
    {"clear", &Rules::clear},
    {"multiplier", &Rules::multiplier},
    {"refill", &Rules::refill},
    {"finale", &Rules::finale},
    {"swap_empty", &Rules::swap_empty},
}};
// A rule whose value is one of two words.
struct RuleSwitch {
  std::string_view key;
  bool Rules::* flag;
  std::string_view usual;  // The default, which leaves the flag as a `Rules` starts.
  std::string_view other;
};
inline constexpr std::array<RuleSwitch, 5> rule_switches{{
    {"swap", &Rules::keep_swaps, "revert", "keep"},
    {"no_moves", &Rules::shuffle, "shuffle", "end"},
    {"play", &Rules::groups, "swaps", "groups"},
    {"hits", &Rules::each_hit, "once", "each"},
    {"aim", &Rules::best_aim, "first", "best"},
}};

// Of a file that leaves out `rules.match`.
constexpr int usual_match(const Rules& rules) { return rules.groups ? 2 : 3; }
// The longest run, or the largest group, that `rules.points` may name.
constexpr int longest_match(const Rules& rules) {
  return rules.groups ? max_side * max_side : max_side;
}

}  // namespace tercet::format
