// The key `pieces`, to and from JSON.
#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "format/effect_json.hpp"
#include "format/versions.hpp"
#include "tercet/level.hpp"

namespace tercet::format {

// Returns whether the table is within its limits. Each unknown token is compared with every name.
bool read_pieces(Reader& reader, EffectReader& effects, const Field& field,
                 const FileFormat& format, LevelDesign& design);
void add_pieces(const LevelDesign& design, Json& json);

inline constexpr std::array<std::pair<std::string_view, bool Blocker::*>, 8> blocker_flags{{
    {"loose", &Blocker::loose},
    {"spreads", &Blocker::spreads},
    {"exits", &Blocker::exits},
    {"hit_per_cell", &Blocker::hit_per_cell},
    {"stops_lines", &Blocker::stops_lines},
    {"hides", &Blocker::hides},
    {"buried", &Blocker::buried},
    {"carried", &Blocker::carried},
}};
inline constexpr std::array<std::pair<std::string_view, rulebook::Effects rulebook::Triggers::*>, 3>
    trigger_lists{{
        {"hit", &rulebook::Triggers::hit},
        {"destroyed", &rulebook::Triggers::destroyed},
        {"turn", &rulebook::Triggers::turn},
    }};

}  // namespace tercet::format
