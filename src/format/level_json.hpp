// Levels to and from a JSON tree, as a file of their own or inside a replay.
#pragma once

#include <array>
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

// What a file says, whether or not that makes a level. With errors, the design holds what could be
// read, and a grid that could not is empty.
struct DesignReading {
  LevelDesign design;
  std::vector<Problem> errors;
};
DesignReading design_from_json(const Field& field, const FileFormat& format = level_format);

// Keys that reading and writing share.
inline constexpr std::array<std::pair<std::string_view, bool Rules::Specials::*>, 4> special_flags{{
    {"line", &Rules::Specials::line},
    {"bomb", &Rules::Specials::bomb},
    {"prism", &Rules::Specials::prism},
    {"flyer", &Rules::Specials::flyer},
}};
inline constexpr std::array<std::pair<std::string_view, bool Rules::*>, 4> rule_flags{{
    {"clear", &Rules::clear},
    {"multiplier", &Rules::multiplier},
    {"refill", &Rules::refill},
    {"finale", &Rules::finale},
}};
inline constexpr std::array<std::pair<std::string_view, bool Blocker::*>, 3> blocker_flags{{
    {"loose", &Blocker::loose},
    {"spreads", &Blocker::spreads},
    {"exits", &Blocker::exits},
}};

}  // namespace tercet::format
