#include "format/replay_json.hpp"

#include "format/game_json.hpp"
#include "format/level_json.hpp"
#include "rules/names.hpp"
#include "rules/tables/revisions.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet {
namespace {

using format::Field;
using format::Json;
using format::Reader;

std::uint64_t read_hash(Reader& reader, const Field& field) {
  const auto hash = wording::parse_number<std::uint64_t>(field.value->text, 16);
  if (!hash || !field.is(Json::Type::string) || field.value->text.size() != 16)
    reader.mismatch(field, "16 hexadecimal digits in quotes");
  return hash.value_or(0);
}

std::vector<RecordedMove> read_moves(Reader& reader, const Field& field, const Level& level) {
  std::vector<RecordedMove> moves;
  for (const Field& item : reader.items(field, "a list of moves", max_replay_moves)) {
    if (!format::is_complete(reader, item, {"move", "hash"})) break;
    if (const auto word = reader.string(*item["move"], R"(a move such as "c4-d4")"))
      moves.push_back(
          {reader.take(*word, parse_move(word->text, level)), read_hash(reader, *item["hash"])});
  }
  return moves;
}

Outcome read_outcome(Reader& reader, const Field& field) {
  if (!format::is_complete(reader, field, {"score", "status", "boosters"})) return {};
  return {reader.wide_integer(*field["score"]),
          static_cast<Status>(reader.choice(*field["status"], names_of<Status>()).value_or(0)),
          reader.integer(*field["boosters"])};
}

}  // namespace

bool format::is_complete(Reader& reader, const Field& field,
                         const std::vector<std::string>& required,
                         std::vector<std::string> others) {
  const std::size_t before = reader.failures();
  others.insert(others.end(), required.begin(), required.end());
  return reader.object(field, others, required) && reader.failures() == before;
}

Result<Level> format::read_inner_level(Reader& reader, const Field& field) {
  if (print_compact(*field.value).size() <= max_level_bytes) return level_from_json(field);
  reader.fail(field, "The level is longer than the limit of " + std::to_string(max_level_bytes) +
                         " bytes.");
  return reader.problems();
}

Replay format::read_replay_of(Reader& reader, const Field& root, const Level& level) {
  Replay replay{.level = level,
                .seed = reader.seed(*root["seed"]),
                .moves = read_moves(reader, *root["moves"], level),
                .result = read_outcome(reader, *root["result"]),
                .revision = reader.integer(*root["rules_revision"])};
  // So that any game of `replay.level` is played by the replay's rules. `verify` names a lack.
  replay.level = engine::at_revision(level, replay.revision).value_or(level);
  return replay;
}

Json format::replay_json(const Replay& replay, Json level) {
  Json moves = Json::list_of(replay.moves, [&](const RecordedMove& recorded) {
    Json json = Json::object();
    json.add("move", to_text(recorded.move, replay.level.design()));
    json.add("hash", hash_text(recorded.hash));
    return json;
  });
  moves.layout = Json::Layout::stacked;
  Json result = Json::object();
  result.add("score", replay.result.score);
  result.add("status", name(replay.result.status));
  result.add("boosters", replay.result.boosters);

  Json json = Json::object();
  json.layout = Json::Layout::stacked;
  json.add("rules_revision", replay.revision);
  json.add("level", std::move(level));
  json.add("seed", std::to_string(replay.seed));
  json.add("moves", std::move(moves));
  json.add("result", std::move(result));
  return json;
}

Result<Replay> read_replay(std::string_view text) {
  const auto json = format::parse_json(text, {max_replay_bytes, max_json_depth + 1});
  if (!json) return json.problems();
  const Field root{&*json};
  Reader reader;
  if (!reader.is_kind(root, "replay")) return reader.problems();
  format::check_version(reader, root, format::replay_format);
  if (reader.failed() ||
      !format::is_complete(reader, root,
                           {"tercet_replay", "rules_revision", "level", "seed", "moves", "result"}))
    return reader.problems();

  const Result<Level> level = format::read_inner_level(reader, *root["level"]);
  if (!level) return level.problems();
  Replay replay = format::read_replay_of(reader, root, *level);
  if (reader.failed()) return reader.problems();
  return replay;
}

std::string write_replay(const Replay& replay) {
  Json json = format::replay_json(replay, format::level_of_game_json(replay.level.design()));
  format::add_version(json, format::replay_format);
  return format::print_for_people(json);
}

}  // namespace tercet
