#include <map>

#include "format/file_kind.hpp"
#include "format/level_revise.hpp"
#include "format/rulebook_file.hpp"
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
    "specials": {"star": {"does": [{"blast": {"box": 3}}]}}, "boosters": {"broom": [{"fly": 2}]},
    "grid": [". acorn . . . .", ". . . .:9 . .", ". . egg . rock .", "# . . . . .",
             ". . crate2 . . wall", ". . . moss . ."],
    "jelly": ["......", "......", "......", "......", "12....", "31...."],
    "locks": ["......", "2.....", "......", "......", "......", "......"],
    "portals": [["f2", "a5"]], "conveyors": [["c4", "d4", "e4"]],
    "spawners": [{"weights": {".": 9, "acorn": 1}, "caps": {"acorn": 1}}]})");
  return level;
}

bool level_among(std::string_view text, const LevelFiles& files) {
  const LevelReport report = check_level(text, files);
  const Result<Level> level = read_level(text, files);
  insist(report.errors.empty() == static_cast<bool>(level), "Checking and reading disagree.\n");
  if (!level) return false;

  const Result<Level> again = read_level(write_level(*level));
  insist(again && again->design() == level->design(), "A written level reads differently.\n");
  LevelDesign tuned = level->design();
  tuned.moves = 17;
  tuned.stars = {1, 2, 3};
  const Result<std::string> revised = format::revise_tuning(text, tuned, files);
  insist(static_cast<bool>(revised), "Tuning cannot be written.\n");
  const Result<Level> retuned = read_level(*revised, files);
  insist(retuned && retuned->design() == tuned, "Tuning changed more than it was asked to.\n");
  written_matches(*level);
  LevelDesign renamed = level->design();
  renamed.name += '!';
  insist(verify({.level = *level}, {.level = *Level::create(renamed)}).mismatch != Mismatch::level,
         "A new name makes another level.\n");

  TwinGames twins(*level, text.size());
  std::vector<Move> played;
  for (std::size_t turn = 0; turn < 4; ++turn) {
    const std::vector<Move> legal = twins.game().legal_moves();
    insist(legal.empty() == (twins.game().status() != Status::playing), "A game is left dead.\n");
    if (legal.empty()) break;
    played.push_back(legal[(text.size() * turn) % legal.size()]);
    twins.play(played.back());
  }
  if (const std::size_t boosters = level->design().boosters.size(); boosters > 0) {
    played.push_back(Move::use(static_cast<int>(text.size() % boosters), {0, 0}));
    twins.play(played.back());
  }
  const Result<Replay> stored = read_replay(write_replay(record(*level, text.size(), played)));
  insist(stored && verify(*stored, {.level = *level}).valid(),
         "A replay needs more than itself.\n");
  if (level->design().moves.value_or(0) <= 60)
    playtest(*level, {.games = 1, .move_cap = 3, .extra_moves = 1});

  play::App app({.modes = {*level}}, {640, 400});
  app.advance(5);
  drag_first_swap(app);
  watch(app);
  return true;
}

}  // namespace

bool level(std::string_view text) { return level_among(text, {}); }

bool rulebook(std::string_view text) {
  const std::string_view top = take_until(text, '%');
  std::map<std::string, std::string> texts;
  while (!text.empty()) texts.emplace(std::to_string(texts.size() + 1), take_until(text, '%'));
  const LevelFiles files{"", [&](const std::string& path) -> Result<std::string> {
                           if (!texts.contains(path)) return Problem{"There is no such file."};
                           return texts.at(path);
                         }};
  for (const auto& [name, file] : texts)
    insist(format::check_rulebook(file, files).errors.empty() ==
               static_cast<bool>(format::read_rulebook(file, files)),
           "Checking and reading a rulebook disagree.\n");
  format::identify(top);
  return level_among(top, files);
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
  play::App app(
      {.modes = {level}, .campaigns = {{.levels = {level}}}, .save = *save, .day = 20'000},
      {640, 400});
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
  TwinGames twins(level, text.size() % 4);
  bool loaded = false;
  for (std::size_t line = 0; line < 2 * longest_game && !text.empty(); ++line) {
    const Result<Move> move = parse_move(take_until(text, '\n'), level);
    if (!move) continue;
    const Result<Move> again = parse_move(to_text(*move, level), level);
    insist(again && *again == *move, "A written move reads differently.\n");
    twins.play(*move);
    loaded = true;
  }
  return loaded;
}

}  // namespace tercet::fuzz
