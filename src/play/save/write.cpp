#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "format/level_json.hpp"
#include "play/save/names.hpp"
#include "rules/effort.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

using format::Json;

Json object_of(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json object = Json::object();
  for (const auto& [key, value] : members) object.add(key, value);
  return object;
}

Json bests_json(const std::map<std::string, Best>& bests) {
  Json object = Json::object();
  for (const auto& [id, best] : bests)
    object.add(id, object_of({{"stars", best.stars}, {"score", best.score}}));
  return object;
}

/// `spent` is the effort of the games so far, and takes this one's if it fits.
bool is_within_limits(const GameInHand& game, std::int64_t& spent) {
  if (game.moves.size() > max_save_moves) return false;
  Game trial(game.deal.level, game.deal.seed);
  std::int64_t effort = spent;
  for (const Move& move : game.moves) {
    engine::play_metered(trial, move, effort);
    if (effort > max_save_effort) return false;
  }
  spent = effort;
  return true;
}

/// None if, with all that it inherits, it is more than one file may hold.
std::optional<Json> level_json(const Level& level) {
  Result<Json> json =
      format::parse_json(format::print_compact(format::level_of_game_json(level.design())),
                         {max_save_bytes, max_json_depth});
  if (!json || format::print_compact(*json).size() > max_level_bytes) return std::nullopt;
  return *std::move(json);
}

Json game_json(const GameInHand& game, const Json& level) {
  const Deal& deal = game.deal;
  const auto move_text = [&](const Move& move) { return to_text(move, deal.level.design()); };
  Json moves = Json::list_of(game.moves, move_text);
  moves.layout = Json::Layout::compact;
  Json json = object_of({{"track", track_names()[static_cast<std::size_t>(deal.track)]},
                         // A string, since other readers of JSON round large numbers.
                         {"seed", std::to_string(deal.seed)},
                         {"elapsed_ms", std::llround(game.clock * 1000)},
                         {"moves", moves},
                         {"level", level}});
  if (deal.track == Track::daily) json.add("day", deal.day);
  if (deal.pack != first_campaign_id) json.add("pack", deal.pack);
  return json;
}

void add_games(Json& root, const Save& save) {
  std::int64_t effort = 0;
  const auto json_of = [&](const GameInHand& game) -> std::optional<Json> {
    const auto level = is_within_limits(game, effort) ? level_json(game.deal.level) : std::nullopt;
    return level ? std::optional(game_json(game, *level)) : std::nullopt;
  };
  if (auto json = save.game ? json_of(*save.game) : std::nullopt)
    root.add("game", *std::move(json));
  Json others = Json::list();
  for (const GameInHand& game : save.other_games) {
    if (auto json = json_of(game)) others.add(*std::move(json));
  }
  if (!others.items.empty()) root.add("other_games", std::move(others));
}

/// Without the keys that it can do without, since release 1.0 does not know them.
Json settings_json(const Save& save) {
  const Settings& settings = save.settings;
  Json json = object_of({{"sound", settings.sound},
                         {"hints", settings.hints},
                         {"speed_percent", settings.speed},
                         {"reduced_motion", settings.reduced_motion}});
  if (settings.music != settings.sound) json.add("music", settings.music);
  if (!save.language.empty()) json.add("language", save.language);
  return json;
}

}  // namespace

std::string write_save(const Save& save) {
  Json boosters = Json::object();
  for (const auto& [booster, count] : save.boosters) boosters.add(name(booster.kind), count);
  Json root = object_of({{"settings", settings_json(save)},
                         {"levels", bests_json(save.levels)},
                         {"modes", bests_json(save.modes)},
                         {"boosters", boosters}});
  if (const auto& daily = save.daily) {
    root.add("daily", object_of({{"day", daily->day},
                                 {"streak", daily->streak},
                                 {"stars", daily->best.stars},
                                 {"score", daily->best.score}}));
  }
  if (save.pack != first_campaign_id) root.add("pack", save.pack);
  add_games(root, save);
  format::add_version(root, save_format);
  return format::print_for_people(root);
}

}  // namespace tercet::play
