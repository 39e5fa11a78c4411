// A rulebook by itself, and new levels that extend one.
#pragma once

#include <string>
#include <string_view>

#include "tercet/json.hpp"

namespace tercet::format {

// A design without a grid, with all that the rulebook inherits. `files.name` is its own path.
Result<LevelDesign> read_rulebook(std::string_view text, const LevelFiles& files);
LevelReport check_rulebook(std::string_view text, const LevelFiles& files);

// The text of a level that has `"extends": path`, and only what differs from `rulebook`, which
// `read_rulebook` gave. The level's combinations must end with the rulebook's, and it must have
// all of the rulebook's pieces that it can meet.
std::string write_level_extending(const LevelDesign& level, const LevelDesign& rulebook,
                                  const std::string& path);

}  // namespace tercet::format
