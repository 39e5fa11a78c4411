#include "format/recorded_game.hpp"

#include "format/game_json.hpp"
#include "format/replay_effort.hpp"
#include "rules/wording.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::format {

Result<RecordedGame> RecordedGame::restore(std::string_view replay) {
  const auto read = read_replay(replay);
  if (!read) return read.problems();
  RecordedGame restored(read->level, read->seed);
  const Verdict verdict = verify_onto(restored.game_, restored.tracker_, *read);
  if (!verdict.valid()) return Problem{verdict.message};
  for (const RecordedMove& recorded : read->moves) restored.moves_.push_back(recorded.move);
  return restored;
}

Turn RecordedGame::play(const Move& move) {
  Turn turn = game_.play(move, tracker_);
  if (turn.accepted()) moves_.push_back(move);
  return turn;
}

void RecordedGame::reseed(std::uint64_t seed) {
  game_.reseed(seed);
  reseeded_ = true;
}

Result<std::string> RecordedGame::save() const {
  if (reseeded_)
    return Problem{
        "This game was reseeded, so it no longer follows from a seed and moves, and has no "
        "replay."};
  return replay_text(game_.level(), seed_, moves_);
}

Json position_json(const RecordedGame& recorded) {
  const Level& level = recorded.game().level();
  Json rows = Json::list();
  for (int row = 0; row < level.height(); ++row) {
    Json ids = Json::list();
    for (int column = 0; column < level.width(); ++column)
      ids.add(recorded.tracker().id({column, row}));
    rows.add(std::move(ids));
  }
  Json json = position_json(recorded.game());
  json.add("seed", std::to_string(recorded.seed()));
  json.add("ids", std::move(rows));
  return json;
}

Result<std::string> replay_text(const Level& level, std::uint64_t seed,
                                std::span<const Move> moves) {
  std::int64_t effort = 0;
  const Replay replay = record_metered(level, seed, moves, effort);
  if (replay.moves.size() > max_replay_moves)
    return Problem{"A replay holds " + std::to_string(max_replay_moves) + " moves at most."};
  if (effort > max_replay_effort)
    return Problem{"This game is over a replay's limit of " + std::to_string(max_replay_effort) +
                   " units of effort."};
  return write_replay(replay);
}

Result<Move> parse_move_on(std::string_view text, const LevelDesign& design) {
  auto move = parse_move(text, design);
  if (!move) return move;
  // A move without cells leaves them at a1, which every board has.
  for (const Cell cell : {move->cell, move->to})
    if (!design.contains(cell)) return Problem{wording::off_board(cell, design)};
  return move;
}

}  // namespace tercet::format
