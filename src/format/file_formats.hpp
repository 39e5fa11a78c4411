// The table of a level's keys, and the formats of levels, replays and calibrations. The reader
// knows a key by its row, and tests/mirrors checks every place that repeats the rows.
#pragma once

#include <algorithm>
#include <array>

#include "format/versions.hpp"
#include "tercet/json.hpp"

namespace tercet::format {

// clang-format off
inline constexpr auto level_keys = std::to_array<FormatKey>({
    {"$schema", 1},
    {"tercet", 1},
    {"id", 1},
    {"name", 1},
    {"meta", 1},
    {"grid", 1},
    {"colors", 1},
    {"moves", 1},
    {"seconds", 1},
    {"goals", 1},
    {"stars", 1},
    {"jelly", 1},
    {"locks", 1},
    {"flow", 1},
    {"spawners", 1},
    {"exits", 1},
    {"pieces", 1},
    {"portals", 1},
    {"conveyors", 1},
    {"rules", 1},
    {"rules.match", 1},
    {"rules.specials", 1},
    {"rules.swap", 1},
    {"rules.clear", 1},
    {"rules.multiplier", 1},
    {"rules.refill", 1},
    {"rules.no_moves", 1},
    {"rules.finale", 1},
    {"rules.points", 1},
    {"pieces.*.loose", 1},
    {"pieces.*.layers", 1},
    {"pieces.*.max_layers", 1},
    {"pieces.*.damaged_by", 1},
    {"pieces.*.spreads", 1},
    {"pieces.*.exits", 1},
    {"spawners.*.cells", 1},
    {"spawners.*.queue", 1},
    {"spawners.*.weights", 1},
    {"spawners.*.caps", 1},
});
// clang-format on

inline constexpr FileFormat level_format{"tercet", level_format_version, level_keys};
static_assert(std::ranges::max(level_keys, {}, &FormatKey::version).version == level_format.newest);

inline constexpr FileFormat replay_format{.version_key = "tercet_replay",
                                          .newest = replay_format_version,
                                          .level_version = "level.tercet"};
static_assert(replay_format.newest >= level_format.newest);

inline constexpr auto calibration_keys = std::to_array<FormatKey>(
    {{"tercet_calibration", 1}, {"bot", 1}, {"intercept", 1}, {"slope", 1}, {"fit", 1}});
inline constexpr FileFormat calibration_format{"tercet_calibration", 1, calibration_keys};

}  // namespace tercet::format
