// A replay laid out move by move, for stepping through it.
#include <string>
#include <utility>

#include "exports.hpp"
#include "format/game_json.hpp"
#include "request.hpp"
#include "tercet/game.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"
#include "tercet/replay.hpp"

namespace tercet::studio {
namespace {

// Fails unless the replay is true.
TERCET_TEXT_EXPORT(studio_replay, text) {
  const auto replay = read_replay(text);
  if (!replay) return replay.problems();
  if (const Verdict verdict = verify(*replay); !verdict.valid()) return Problem{verdict.message};

  Game game(replay->level, replay->seed);
  Json turns = Json::list();
  for (const RecordedMove& recorded : replay->moves) {
    const Turn turn = game.play(recorded.move);
    Json json = Json::object();
    json.add("move", to_text(recorded.move, replay->level.design()));
    json.add("cleared", turn.cleared);
    json.add("points", turn.points);
    turns.add(std::move(json));
  }
  Json json = Json::object();
  json.add("level", write_level(replay->level));
  json.add("name", replay->level.design().name);
  json.add("seed", std::to_string(replay->seed));
  json.add("turns", std::move(turns));
  json.add("status", name(game.status()));
  json.add("reason", name(game.end_reason()));
  json.add("score", game.score());
  return format::print_compact(json);
}

}  // namespace
}  // namespace tercet::studio
