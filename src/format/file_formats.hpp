// The table of a level's keys, and the formats of our other JSON files. The reader knows
// a key by its row, and tests/mirrors checks every place that repeats the rows.
#pragma once

#include <algorithm>
#include <array>

#include "format/versions.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"

namespace tercet::format {

inline constexpr int digits_version = 2;

// Of a row or a queue, as one text or as a list.
inline bool has_digit_token(const Json& tokens) {
  const auto is_digit = [](const Word& word) { return word.text[0] >= '1' && word.text[0] <= '8'; };
  return tokens.type == Json::Type::string ? std::ranges::any_of(split_words({&tokens}), is_digit)
                                           : std::ranges::any_of(tokens.items, has_digit_token);
}

// Of `layers` or `max_layers`.
inline bool is_many_layers(const Json& count) {
  return count.type == Json::Type::number ? count.number > max_blocker_layers
                                          : wording::lowercase(count.text) == "endless";
}

inline bool is_many_pieces(const Json& table) {
  return table.type == Json::Type::object && table.items.size() > 16;
}

inline bool is_pieces_or_fill(const Json& goal) {
  return goal.find("pieces") || wording::lowercase(goal.text) == "fill";
}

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
    {"extends", 2},
    {"specials", 2},
    {"combinations", 2},
    {"boosters", 2},
    {"rules.play", 2},
    {"rules.hits", 2},
    {"rules.aim", 2},
    {"rules.swap_empty", 2},
    {"covers", 2},
    {"floors", 2},
    {"fences", 2},
    {"budget", 2},
    {"target", 2},
    {"pieces.*.kind", 2},
    {"pieces.*.family", 2},
    {"pieces.*.size", 2},
    {"pieces.*.hit_per_cell", 2},
    {"pieces.*.needs", 2},
    {"pieces.*.drained_by", 2},
    {"pieces.*.stops_lines", 2},
    {"pieces.*.hides", 2},
    {"pieces.*.buried", 2},
    {"pieces.*.carried", 2},
    {"pieces.*.on", 2},
    {"spawners.*.cooldown", 2},
    {"pieces", 2, is_many_pieces},
    {"pieces.*.layers", 2, is_many_layers},
    {"pieces.*.max_layers", 2, is_many_layers},
    {"goals.*", 2, is_pieces_or_fill},
    {"grid.*", digits_version, has_digit_token},
    {"spawners.*.queue", digits_version, has_digit_token},
    // These need no version of their own, since the objects that hold them came with one.
    {"specials.*.does"},
    {"specials.*.colored"},
    {"specials.*.matches"},
    {"specials.*.combines"},
    {"specials.*.family"},
    {"specials.*.made_by"},
    {"specials.*.fired_by"},
    {"combinations.*.of"},
    {"combinations.*.does"},
    {"pieces.*.on.hit"},
    {"pieces.*.on.destroyed"},
    {"pieces.*.on.turn"},
    {"goals.*.pieces"},
});
// clang-format on

inline constexpr FileFormat level_format{"tercet", level_format_version, level_keys};
static_assert(std::ranges::max(level_keys, {}, &FormatKey::version).version == level_format.newest);

inline constexpr FileFormat replay_format{.version_key = "tercet_replay",
                                          .newest = replay_format_version,
                                          .level_version = "level.tercet"};
static_assert(replay_format.newest >= level_format.newest);

// Version 1 knew four bots, each by its name.
inline bool is_later_bot(const Json& bot) {
  return bot.type == Json::Type::object || wording::lowercase(bot.text) == "skilled";
}

// clang-format off
inline constexpr auto calibration_keys = std::to_array<FormatKey>({
    {"tercet_calibration", 1},
    {"bot", 1},
    {"intercept", 1},
    {"slope", 1},
    {"fit", 1},
    {"bot", 2, is_later_bot},
    {"cohorts", 2},
    {"cohorts.*.bot"},
    {"cohorts.*.intercept"},
    {"cohorts.*.slope"},
    {"cohorts.*.fit"},
});

inline constexpr auto pack_keys = std::to_array<FormatKey>({
    {"tercet_pack"},
    {"id"},
    {"name"},
    {"meta"},
    {"levels"},
    {"chapters"},
    {"chapters.*.name"},
    {"chapters.*.first"},
    {"curve"},
    {"tolerance"},
    {"bot"},
    {"calibration"},
    {"cohort"},
    {"theme"},
    {"icon"},
    {"languages"},
});

inline constexpr auto words_keys = std::to_array<FormatKey>({
    {"tercet_words"},
    {"language"},
    {"name"},
    {"meta"},
    {"direction"},
    {"plural"},
    {"words"},
    {"names"},
});

inline constexpr auto theme_keys = std::to_array<FormatKey>({
    {"tercet_theme"},
    {"name"},
    {"meta"},
    {"colors"},
    {"font"},
});

inline constexpr auto bot_keys = std::to_array<FormatKey>({
    {"tercet_bot"},
    {"name"},
    {"meta"},
    {"like"},
    {"overlooks"},
    {"misjudges"},
    {"weights"},
});
// clang-format on

inline constexpr FileFormat calibration_format{"tercet_calibration", 2, calibration_keys};
inline constexpr FileFormat pack_format{"tercet_pack", 1, pack_keys};
inline constexpr FileFormat bot_format{"tercet_bot", 1, bot_keys};
inline constexpr FileFormat words_format{"tercet_words", 1, words_keys};
inline constexpr FileFormat theme_format{"tercet_theme", 1, theme_keys};
inline constexpr int mapping_format_version = 1;
inline constexpr int replay_log_format_version = 1;

}  // namespace tercet::format
