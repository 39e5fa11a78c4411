#include "format/level_revise.hpp"
#include "play/app.hpp"
#include "targets.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"
#include "tercet/playtest.hpp"

namespace tercet::fuzz {
namespace {

// Longer games find nothing more, and slow the search.
constexpr std::size_t longest_game = 12;

// Plays each move with events and without, which take different paths through the engine.
class TwinGames {
 public:
  TwinGames(const Level& level, std::uint64_t seed) : silent_(level, seed) {}

  const Game& game() const { return silent_; }
  void play(const Move& move) {
    const std::uint64_t before = silent_.hash();
    const Turn turn = tracked_.play(move, tracker_);
    insist(silent_.play(move).refusal == turn.refusal, "A tracker changed a refusal.\n");
    const std::uint64_t after = silent_.hash();
    insist(after == tracked_.hash(), "A tracker changed the game.\n");
    insist(turn.accepted() || after == before, "A refused move changed the game.\n");
    insist(!write_events(turn.events, silent_.level()).empty(), "The events have no text.\n");
  }

 private:
  Game silent_;
  Game tracked_ = silent_;
  Tracker tracker_{tracked_};
};

void watch(play::App& app) {
  for (int frame = 0; frame < 4; ++frame) {
    app.advance(0.23);
    insist(!app.draw().empty(), "The window is blank.\n");
    app.take_sounds();
  }
}

void drag_first_swap(play::App& app) {
  const std::vector<Swap> swaps = app.live().game().legal_swaps();
  if (swaps.empty()) return;
  const auto at = [&](Cell cell) { return app.layout().board.box(cell).center(); };
  app.pointer_down(at(swaps.front().from));
  app.pointer_move(at(swaps.front().to));
  app.pointer_up(at(swaps.front().to));
}

const Level& level_with_everything() {
  static const Level level = *read_level(R"({
    "id": "all", "colors": 4, "moves": 6, "goals": {"acorn": 2, "jelly": "all", "red": 90},
    "rules": {"specials": ["line", "bomb", "prism", "flyer"]},
    "pieces": {"egg": {"loose": true, "layers": 3}},
    "grid": [". acorn . . . .", ". . . .:9 . .", ". . egg . rock .", "# . . . . .",
             ". . crate2 . . wall", ". . . moss . ."],
    "jelly": ["......", "......", "......", "......", "12....", "31...."],
    "locks": ["......", "2.....", "......", "......", "......", "......"],
    "portals": [["f2", "a5"]], "conveyors": [["c4", "d4", "e4"]],
    "spawners": [{"weights": {".": 9, "acorn": 1}, "caps": {"acorn": 1}}]})");
  return level;
}

}  // namespace

bool level(std::string_view text) {
  const LevelReport report = check_level(text);
  const Result<Level> level = read_level(text);
  insist(report.errors.empty() == static_cast<bool>(level), "Checking and reading disagree.\n");
  if (!level) return false;

  const Result<Level> again = read_level(write_level(*level));
  insist(again && again->design() == level->design(), "A written level reads differently.\n");
  LevelDesign tuned = level->design();
  tuned.moves = 17;
  tuned.stars = {1, 2, 3};
  insist(static_cast<bool>(format::revise_level(text, tuned)), "Tuning cannot be written.\n");
  written_matches(*level);
  LevelDesign renamed = level->design();
  renamed.name += '!';
  insist(verify({.level = *level}, {.level = *Level::create(renamed)}).mismatch != Mismatch::level,
         "A new name makes another level.\n");

  TwinGames twins(*level, text.size());
  for (std::size_t turn = 0; turn < 4; ++turn) {
    const std::vector<Swap> swaps = twins.game().legal_swaps();
    insist(swaps.empty() == (twins.game().status() != Status::playing), "A game is left dead.\n");
    if (swaps.empty()) break;
    twins.play(Move::swap(swaps[(text.size() * turn) % swaps.size()]));
  }
  if (level->design().moves.value_or(0) <= 60)
    playtest(*level, {.games = 1, .move_cap = 3, .extra_moves = 1});

  play::App app({.modes = {*level}}, {640, 400});
  app.advance(5);
  drag_first_swap(app);
  watch(app);
  return true;
}

bool replay(std::string_view text) {
  Result<Replay> replay = read_replay(text);
  if (!replay) return false;
  const std::string written = write_replay(*replay);
  const Result<Replay> again = read_replay(written);
  insist(again && write_replay(*again) == written, "A written replay reads differently.\n");
  const Verdict verdict = verify(*replay, {.level = again->level, .max_boosters = 3});
  insist(verdict.valid() == verdict.message.empty(), "A verdict lacks its reason.\n");

  // A changed replay seldom has true hashes, so its moves are recorded anew.
  std::vector<Move> moves;
  for (std::size_t index = 0; index < std::min(replay->moves.size(), longest_game); ++index)
    moves.push_back(replay->moves[index].move);
  insist(verify(record(replay->level, replay->seed, moves)).valid(), "A true replay fails.\n");
  return true;
}

bool save(std::string_view text) {
  const Result<play::Save> save = play::read_save(text);
  if (!save) return false;
  const std::string written = play::write_save(*save);
  const Result<play::Save> again = play::read_save(written);
  insist(again && play::write_save(*again) == written, "A written save reads differently.\n");

  const Level& level = level_with_everything();
  play::App app({.modes = {level}, .campaign = {level}, .save = *save, .day = 20'000}, {640, 400});
  for (int screen = 0; screen < 3; ++screen) {
    watch(app);
    if (app.screen() == play::Screen::game) drag_first_swap(app);
    app.press(screen == 2 ? play::Key::undo : play::Key::confirm);
  }
  const std::optional<std::string> next = app.take_save();
  insist(!next || play::read_save(*next), "The game wrote a save that it cannot read.\n");
  return true;
}

bool moves(std::string_view text) {
  const Level& level = level_with_everything();
  const PieceTable pieces = level.design().pieces;
  TwinGames twins(level, text.size() % 4);
  bool loaded = false;
  for (std::size_t line = 0; line < 2 * longest_game && !text.empty(); ++line) {
    const Result<Move> move = parse_move(take_until(text, '\n'), pieces);
    if (!move) continue;
    const Result<Move> again = parse_move(to_text(*move, pieces), pieces);
    insist(again && *again == *move, "A written move reads differently.\n");
    twins.play(*move);
    loaded = true;
  }
  return loaded;
}

}  // namespace tercet::fuzz
