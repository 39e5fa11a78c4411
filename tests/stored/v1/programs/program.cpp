#include <tercet/calibration.hpp>
#include <tercet/game.hpp>
#include <tercet/generate.hpp>
#include <tercet/json.hpp>
#include <tercet/notation.hpp>
#include <tercet/playtest.hpp>
#include <tercet/replay.hpp>
#include <tercet/tune.hpp>

#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>

using namespace tercet;

static std::string slurp(const char* path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

static void show(const char* label, const Game& game, const Tracker& tracker) {
  const Cell b2{.column = 1, .row = 1};
  std::cout << label << ": " << name(game.status()) << ", score " << game.score() << ", "
            << *game.moves_left() << " moves left, " << game.legal_swaps().size() << " swaps from "
            << to_text(game.legal_swaps().front()) << ", b2 is "
            << to_text(game.piece(b2), game.level().design().pieces) << " with id " << tracker.id(b2)
            << ", " << std::hex << std::setw(16) << std::setfill('0') << game.hash() << std::dec << '\n';
}

static bool lab_answers() {
  const Level drawn = *Level::create({.width = 6, .height = 6,
                                      .grid = std::vector<Piece>(36, Piece::gem(Color::random)),
                                      .moves = 10,
                                      .goals = {{{Subject::Kind::color, 0}, 15}}});
  const Result<Tuning> tuning = tune(drawn, {.win_rate = 0.5, .tolerance = 0.2, .games = 200});
  const std::vector<CalibrationSample> samples{{0.1, 90, 20}, {0.3, 90, 30}, {0.5, 90, 50}, {0.7, 90, 60}, {0.9, 90, 80}};
  const Result<CalibrationFit> fit = calibrate(Bot::casual, samples);
  return tuning && tuning->reached && fit && fit->calibration.predict(0.8) > fit->calibration.predict(0.2) &&
         !generate({.mechanics = {Mechanic::jelly}, .width = 99}) &&
         !bot_game(drawn, {.bot = Bot::random}, 0).moves.empty();
}

int main() {
  const std::uint64_t seed = UINT64_MAX;
  if (!read_level("{}").problems().empty() && !check_level("{}").errors.empty())
    std::cout << "an empty level is an error\n";

  const Level level = *read_level(write_level(*read_level(slurp("levels/every-key.json"))));
  const PieceTable pieces = level.design().pieces;
  Game game(level, seed);
  Tracker tracker(game);
  const std::vector<Move> moves{*parse_move("c2-d2", pieces), Move::hammer(*parse_cell("a8"))};
  const Turn turn = game.play(moves[0], tracker);
  const Event& first = turn.events.front();
  if (first.kind == EventKind::swap)
    std::cout << "c2-d2: " << turn.points << " points in " << turn.steps << " steps, " << turn.cleared
              << " gems; piece " << first.id << ", " << to_text(first.piece, pieces) << ", swaps\n";
  if (game.play(Move::swap({{0, 1}, {7, 7}})).refusal == Refusal::not_neighbors)
    std::cout << "a2-h8 is refused\n";
  show("copy", Game(game), tracker);

  const Replay saved = *read_replay(write_replay(record(level, seed, moves)));
  Game restored(saved.level, saved.seed);
  Tracker again(restored);
  for (const RecordedMove& recorded : saved.moves) restored.play(recorded.move, again);
  show("restored", restored, again);

  const Replay replay = *read_replay(slurp("replays/every-key.json"));
  for (const int boosters : {9, 2}) {
    const Verdict verdict = verify(replay, {.level = level, .seed = seed, .max_boosters = boosters});
    std::cout << "with " << boosters << " boosters: " << (verdict.valid() ? "valid" : "invalid")
              << ", mismatch " << name(verdict.mismatch) << ", score " << verdict.outcome.score << '\n';
  }
  const PlaytestResult result = playtest(level, {.bot = Bot::greedy, .games = 20, .seed = 3, .threads = 2});
  if (result.interval().low <= result.win_rate() && lab_answers())
    std::cout << "a playtest of " << result.games << " games\n";
}
