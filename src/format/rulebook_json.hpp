// The keys `pieces`, `specials`, `combinations` and `boosters`, to and from JSON.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "format/versions.hpp"
#include "tercet/level.hpp"

namespace tercet::format {

// Returns whether they are within their limits, so that it is quick to look up names in them.
bool read_rulebook_keys(Reader& reader, const Field& root, const FileFormat& format,
                        LevelDesign& design);
// For a file with mistakes of form, which will not get as far as `Level::create`: adds what that
// would say of the entries that have none.
void judge_readable_entries(Reader& reader, const Field& root, const LevelDesign& design);

void add_rulebook_keys(const LevelDesign& design, Json& json);

inline constexpr std::array<std::pair<std::string_view, bool rulebook::MadeBy::*>, 5> shape_flags{{
    {"five", &rulebook::MadeBy::five},
    {"cross", &rulebook::MadeBy::cross},
    {"four_across", &rulebook::MadeBy::four_across},
    {"four_down", &rulebook::MadeBy::four_down},
    {"square", &rulebook::MadeBy::square},
}};
inline constexpr std::array<std::pair<std::string_view, bool rulebook::FiredBy::*>, 4> firing_flags{
    {
        {"hit", &rulebook::FiredBy::hit},
        {"tap", &rulebook::FiredBy::tap},
        {"swap", &rulebook::FiredBy::swap},
        {"next_step", &rulebook::FiredBy::next_step},
    }};

}  // namespace tercet::format
