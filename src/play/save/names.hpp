// The words that the save's reader and writer share.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "format/versions.hpp"
#include "play/save/save.hpp"
#include "tercet/json.hpp"

namespace tercet::play {

inline constexpr const char* save_version_key = "tercet_save";
inline constexpr auto save_keys = std::to_array<format::FormatKey>({{"settings.music", 2},
                                                                    {"settings.language", 2},
                                                                    {"pack", 2},
                                                                    {"game.pack", 2},
                                                                    {"other_games", 2}});
inline constexpr format::FileFormat save_format{.version_key = save_version_key,
                                                .newest = save_format_version,
                                                .keys = save_keys,
                                                .level_version = "game.level.tercet"};
static_assert(save_format.newest >= level_format_version);

/// The game in hand has no key for its rules, so it is always played by these.
inline constexpr int save_rules_revision = 1;
static_assert(rules_revision == save_rules_revision, "A save must now name its game's revision.");

/// In the order of `Track`.
inline std::vector<std::string> track_names() { return {"campaign", "daily", "mode"}; }

}  // namespace tercet::play
