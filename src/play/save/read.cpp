#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "format/reader.hpp"
#include "format/replay_json.hpp"
#include "play/save/names.hpp"
#include "rules/effort.hpp"
#include "rules/tables/revisions.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

using format::Field;

/// After a problem, each function returns a value that is never used.
class SaveReader {
 public:
  Result<Save> read(const Field& root) {
    // A newer format may have any shape, so nothing else is judged.
    if (!format::check_version(reader_, root, save_format)) return reader_.problems();
    if (!is_complete(reader_, root, {save_version_key, "settings", "levels", "modes", "boosters"},
                     {"daily", "game", "other_games", "pack"}))
      return reader_.problems();

    Save save{settings(*root["settings"]), bests(*root["levels"]), bests(*root["modes"]),
              stock(*root["boosters"])};
    if (const auto field = root["daily"]) save.daily = daily(*field);
    if (const auto field = root["game"]) save.game = game(*field);
    if (const auto field = root["other_games"]) {
      for (const Field& item : reader_.items(*field, "a list of games", max_other_games)) {
        if (auto other = game(item)) save.other_games.push_back(*std::move(other));
      }
    }
    if (const auto field = root["pack"]) save.pack = text(*field);
    if (const auto field = (*root["settings"])["language"]) save.language = text(*field);
    if (reader_.failed()) return reader_.problems();
    return save;
  }

 private:
  template <class Integer>
  Integer number(const Field& field, Integer least, Integer most) {
    const std::size_t before = reader_.failures();
    const std::int64_t value = reader_.wide_integer(field);
    if (reader_.failures() != before) return least;
    if (value >= least && value <= most) return static_cast<Integer>(value);
    reader_.mismatch(field,
                     "a number from " + std::to_string(least) + " to " + std::to_string(most));
    return least;
  }

  std::string text(const Field& field) {
    return reader_.string(field, "a text in quotes") ? field.value->text : "";
  }

  Settings settings(const Field& field) {
    if (!is_complete(reader_, field, {"sound", "hints", "speed_percent", "reduced_motion"},
                     {"music", "language"}))
      return {};
    return {reader_.boolean(*field["sound"]), reader_.boolean(*field["hints"]),
            number(*field["speed_percent"], Settings::min_speed, Settings::max_speed),
            reader_.boolean(*field["reduced_motion"]),
            reader_.boolean(field["music"].value_or(*field["sound"]))};
  }

  Best best(const Field& field) {
    return {number(*field["stars"], 0, 3),
            number<std::int64_t>(*field["score"], 0, std::numeric_limits<std::int64_t>::max())};
  }

  std::map<std::string, Best> bests(const Field& field) {
    std::map<std::string, Best> found;
    for (const Field& member : reader_.members(field, "an object of results", max_save_results)) {
      if (is_complete(reader_, member, {"stars", "score"})) found[member.value->key] = best(member);
    }
    return found;
  }

  Stock stock(const Field& field) {
    std::vector<std::string> names;
    names.reserve(kept_boosters.size());
    for (const MoveKind booster : kept_boosters) names.emplace_back(name(booster));
    Stock found;
    if (!is_complete(reader_, field, names)) return found;
    for (const MoveKind booster : kept_boosters)
      found[booster] = number(*field[name(booster)], 0, max_stock);
    return found;
  }

  DailyResult daily(const Field& field) {
    if (!is_complete(reader_, field, {"day", "streak", "stars", "score"})) return {};
    return {number(*field["day"], 0, max_day), number(*field["streak"], 1, max_day + 1),
            best(field)};
  }

  std::vector<Move> moves(const Field& field, const Deal& deal) {
    std::vector<Move> found;
    Game trial(deal.level, deal.seed);
    for (const Field& item : reader_.items(field, "a list of moves", max_save_moves)) {
      if (const auto word = reader_.string(item, "a move"))
        found.push_back(reader_.take(*word, parse_move(word->text, deal.level.design())));
      if (reader_.failed()) break;
      if (!engine::play_metered(trial, found.back(), effort_).accepted())
        reader_.fail(item, "The game in hand has a move that cannot be played.");
      if (effort_ > max_save_effort) {
        reader_.fail(item, "The game in hand goes over the limit of " +
                               std::to_string(max_save_effort) + " units of effort.");
        break;
      }
    }
    return found;
  }

  std::optional<GameInHand> game(const Field& field) {
    if (!is_complete(reader_, field, {"track", "seed", "elapsed_ms", "moves", "level"},
                     {"day", "pack"}))
      return {};
    const Result<Level> level = read_level(format::print_compact(*field["level"]->value));
    if (!level) {
      reader_.fail(*field["level"], level.problems().front().message);
      return {};
    }
    const auto track =
        static_cast<Track>(reader_.choice(*field["track"], track_names()).value_or(0));
    const std::optional<Field> day = field["day"];
    if (day.has_value() != (track == Track::daily))
      reader_.fail(day.value_or(field), "A daily game has a \"day\", and no other game does.");
    Deal deal{track, *engine::at_revision(*level, save_rules_revision),
              reader_.seed(*field["seed"]), day ? number(*day, 0, max_day) : 0};
    if (const auto pack = field["pack"]) deal.pack = text(*pack);
    return GameInHand{deal, moves(*field["moves"], deal),
                      number(*field["elapsed_ms"], 0, max_seconds * 1000) / 1000.0};
  }

  format::Reader reader_;
  std::int64_t effort_ = 0;  ///< Of all the games so far.
};

}  // namespace

Result<Save> read_save(std::string_view text) {
  const auto json = format::parse_json(text, {max_save_bytes, max_json_depth + 3});
  if (!json) return json.problems();
  return SaveReader().read({&*json});
}

}  // namespace tercet::play
