// Changes to a level that last for one run, as `--set KEY=VALUE` gives them.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "format/json_tree.hpp"
#include "tercet/json.hpp"

namespace tercet::format {

inline constexpr std::size_t max_variants = 1000;

struct Setting {
  std::string key;  // As in "moves", "pieces.safe.layers" or "spawners[0].queue".
  Json value;       // Null removes the key.
};
using Settings = std::vector<Setting>;

// Each text is `KEY=VALUES`, with values such as `22`, `20,25`, `18..24` or `10..30:5`. Gives every
// combination of them, the last key changing fastest. Without a text, that is one with no setting.
Result<std::vector<Settings>> parse_variants(std::span<const std::string> texts);

// "moves=22 rules.aim=best".
std::string settings_text(const Settings& settings);
Json settings_json(const Settings& settings);

// Why a setting leaves a level as it is: the level has no such piece, special, booster or item.
struct Unapplied {
  std::string key;
  std::string reason;
};

// For a level's JSON with all that it inherits.
std::vector<Unapplied> apply_settings(Json& root, const Settings& settings);

struct SetLevel {
  Result<Level> level;
  std::vector<Unapplied> unapplied;
};
SetLevel read_level_with(std::string_view text, const LevelFiles& files, const Settings& settings);

}  // namespace tercet::format
