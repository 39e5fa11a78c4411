#include "format/replay_log.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "format/file_formats.hpp"
#include "format/file_kind.hpp"
#include "format/level_json.hpp"
#include "format/replay_json.hpp"
#include "tercet/json.hpp"

namespace tercet::format {
namespace {

constexpr std::size_t max_logged_levels = 10'000;
constexpr std::size_t max_logged_games = 100'000;

// Its levels and moves are not read yet.
struct LogParts {
  struct Game {
    Field field;
    std::size_t level = 0;
  };

  std::vector<Field> levels;
  std::vector<Game> games;
};

LogParts parts_of_log(Reader& reader, const Field& root) {
  if (!reader.is_kind(root, std::string(noun(FileKind::replay_log))) ||
      !check_version(reader, root, {"tercet_replay_log", replay_log_format_version}) ||
      !is_complete(reader, root, {"tercet_replay_log", "levels", "replays"}))
    return {};
  LogParts parts{reader.items(*root["levels"], "a list of levels", max_logged_levels), {}};
  for (const Field& game : reader.items(*root["replays"], "a list of replays", max_logged_games)) {
    if (!is_complete(reader, game, {"rules_revision", "level", "seed", "moves", "result"})) break;
    const int level = reader.integer(*game["level"]);
    if (level < 0 || level >= std::ssize(parts.levels))
      reader.mismatch(*game["level"], "a place in \"levels\", counted from 0");
    if (reader.failed()) break;
    parts.games.push_back({game, static_cast<std::size_t>(level)});
  }
  return parts;
}

Result<Json> parse_log(std::string_view text) {
  return parse_json(text, {max_replay_bytes, max_json_depth + 2});
}

struct LoggedGame {
  Json replay;
  std::string level;
};

std::string on_lines(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += (text.empty() ? "\n" : ",\n") + item;
  return '[' + text + "\n]";
}

// From the newest game back, so that it can stop when it is full.
std::string log_text(std::vector<LoggedGame> games, std::size_t room) {
  std::map<std::string, std::size_t> places;
  std::vector<std::string> levels;
  std::vector<std::string> replays;
  std::size_t bytes = 64;
  std::ranges::reverse(games);
  for (LoggedGame& game : games) {
    const auto [place, is_new] = places.emplace(game.level, levels.size());
    Json replay = Json::object();
    for (Json& member : game.replay.items) {
      const std::string key = wording::lowercase(member.key);
      replay.add(key, key == "level" ? Json(place->second) : std::move(member));
    }
    std::string text = print_compact(replay);
    bytes += text.size() + 2 + (is_new ? game.level.size() + 2 : 0);
    if (bytes > room && !replays.empty()) break;
    if (is_new) levels.push_back(game.level);
    replays.push_back(std::move(text));
  }
  std::ranges::reverse(replays);
  return "{\"tercet_replay_log\": " + std::to_string(replay_log_format_version) +
         ",\n\"levels\": " + on_lines(levels) + ",\n\"replays\": " + on_lines(replays) + "}\n";
}

}  // namespace

Result<std::vector<Replay>> read_replay_log(std::string_view text) {
  const Result<Json> json = parse_log(text);
  if (!json) return json.problems();
  Reader reader;
  const LogParts parts = parts_of_log(reader, {&*json});
  if (reader.failed()) return reader.problems();
  std::vector<Level> levels;
  for (const Field& field : parts.levels) {
    Result<Level> level = read_inner_level(reader, field);
    if (!level) return level.problems();
    levels.push_back(*std::move(level));
  }
  std::vector<Replay> replays;
  for (const auto& [field, level] : parts.games) {
    replays.push_back(read_replay_of(reader, field, levels[level]));
    if (reader.failed()) return reader.problems();
  }
  return replays;
}

std::vector<Problem> ReplayLogReader::read(std::string_view text, const GameReader& read_game) {
  const Result<std::vector<Replay>> replays = read_replay_log(text);
  if (!replays) return replays.problems();
  int number = 0;
  for (const Replay& replay : *replays) {
    ++number;
    std::uint64_t first_end = 0;
    for (const RecordedMove& recorded : replay.moves) {
      if (recorded.move.kind == MoveKind::add_moves) break;
      first_end = recorded.hash;
    }
    if (!seen_.emplace(replay.level.design().id, replay.seed, first_end).second) continue;
    if (std::optional<Problem> problem = read_game(replay)) {
      problem->message = "Game " + std::to_string(number) + ": " + problem->message;
      return {*std::move(problem)};
    }
  }
  return {};
}

Result<std::string> extend_replay_log(std::string_view text, std::span<const Replay> more,
                                      std::size_t room) {
  std::vector<LoggedGame> games;
  if (!text.empty()) {
    const Result<Json> json = parse_log(text);
    if (!json) return json.problems();
    Reader reader;
    const LogParts parts = parts_of_log(reader, {&*json});
    if (reader.failed()) return reader.problems();
    std::vector<std::string> levels;
    levels.reserve(parts.levels.size());
    for (const Field& level : parts.levels) levels.push_back(print_compact(*level.value));
    for (const auto& [field, level] : parts.games) games.push_back({*field.value, levels[level]});
  }
  for (const Replay& replay : more) {
    games.push_back(
        {replay_json(replay, {}), print_compact(level_of_game_json(replay.level.design()))});
  }
  return log_text(std::move(games), room);
}

}  // namespace tercet::format
