#include "samples.hpp"

#include <fstream>
#include <iterator>
#include <stdexcept>
#include <vector>

#include "format/replay_effort.hpp"
#include "format/replay_log.hpp"
#include "play/save/save.hpp"
#include "rules/effort.hpp"
#include "support/repeated.hpp"
#include "tercet/json.hpp"

namespace tercet::bench {
namespace {

using test::repeated;

Level level_of(const std::string& text) {
  const Result<Level> level = read_level(text);
  if (!level) throw std::runtime_error(level.problems()[0].message);
  return *level;
}

LevelDesign blockers_design() {
  std::ifstream file(TERCET_LEVELS "/blockers.json");
  return level_of({std::istreambuf_iterator<char>(file), {}}).design();
}

// It repeats `cycle`, or if that is empty, plays legal swaps.
std::vector<Move> moves_of(const Level& level, const std::vector<Move>& cycle, std::size_t count,
                           std::uint64_t seed = 1) {
  Game game(level, seed);
  std::vector<Move> moves;
  std::int64_t effort = 0;
  while (moves.size() < count && game.status() == Status::playing) {
    const std::vector<Move> choices = cycle.empty() ? game.legal_moves() : cycle;
    const Move move = choices[moves.size() % choices.size()];
    engine::play_metered(game, move, effort);
    if (effort > format::max_replay_effort) break;
    moves.push_back(move);
  }
  return moves;
}

}  // namespace

std::string endless_level() {
  LevelDesign design = blockers_design();
  design.moves.reset();
  design.goals.clear();
  return write_level(*Level::create(design));
}

std::string padded_level(std::size_t bytes) {
  std::string text = write_level(*Level::create(blockers_design()));
  if (bytes > text.size() + 16)
    text.insert(1, R"("meta": [)" + repeated("0", (bytes - text.size() - 16) / 2) + "],");
  return text;
}

std::string large_level(const std::string& keys) {
  return R"({"grid": [)" + repeated(R"("................")", max_side) + "], " + keys + "}";
}

std::string snake_flow() {
  return R"("flow": [)" + repeated(R"(">>>>>>>>>>>>>>>v", "v<<<<<<<<<<<<<<<")", max_side / 2) + "]";
}

std::string comb_flow() {
  return R"("flow": [)" + repeated(R"("vvvvvvvvvvvvvvvv")", max_side - 1) +
         R"(, "<<<<<<<<<<<<<<<<"])";
}

std::string laden_lane_level() {
  LevelDesign design = level_of(large_level(snake_flow())).design();
  for (char letter = 'a'; letter < 'a' + max_side; ++letter)
    design.pieces.push_back({.name = {'k', letter}, .loose = true, .damaged_by_blast = true});
  for (const Cell cell : design.cells()) {
    const bool is_wall = cell.row == 14 ? cell.column != 1 : cell == Cell{0, 15};
    design.grid[design.index(cell)] =
        Piece::of_blocker(is_wall ? blockers::wall : blockers::predefined + cell.column);
    if (cell.row >= 14)
      design.flow[design.index(cell)] = cell.row == 14 ? Direction::down : Direction::right;
  }
  design.flow[design.index({3, 14})] = Direction::up;
  design.rules.keep_swaps = true;
  design.spawners = {{.cells = {{0, 0}}, .weights = {{Piece::of_blocker(blockers::predefined)}}}};
  return write_level(*Level::create(design));
}

std::string replay_of(const std::string& level, std::size_t count, const std::vector<Move>& cycle) {
  const Level played = level_of(level);
  return write_replay(record(played, 1, moves_of(played, cycle, count)));
}

std::string export_of(std::size_t games) {
  const Level level = level_of(endless_level());
  std::vector<Replay> replays;
  replays.reserve(games);
  for (std::uint64_t seed = 0; seed < games; ++seed)
    replays.push_back(record(level, seed, moves_of(level, {}, 30, seed)));
  return *format::extend_replay_log("", replays, max_replay_bytes);
}

std::string save_of(std::size_t results, std::size_t swaps_in_hand) {
  play::Save save;
  for (std::size_t id = 0; id < results; ++id) save.levels[std::to_string(id)] = {3, 12'345};
  const Level level = level_of(endless_level());
  const play::Deal deal{.level = level, .seed = 1};
  save.game = play::GameInHand{deal, moves_of(level, {}, swaps_in_hand)};
  return play::write_save(save);
}

std::string results_of(std::size_t rows) {
  return "level,attempts,wins\n" + repeated("$,5400,2210", rows, "\n");
}

}  // namespace tercet::bench
