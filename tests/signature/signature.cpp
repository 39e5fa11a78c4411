// Sums up the shipped levels in numbers that must be the same on every platform: one for games and
// their events, and one for the bots. Levels with a rulebook have a pair of their own, so that the
// first pair shows that the others play as they always did. It needs no files, so it runs wherever
// the library builds.
#include <cstdio>
#include <string>
#include <string_view>

#include "format/game_json.hpp"
#include "lab/tally.hpp"
#include "model/dice.hpp"
#include "rules/engine_choice.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/json.hpp"
#include "tercet/playtest.hpp"

namespace tercet {
namespace {

struct LevelFile {
  std::string_view path;
  std::string_view text;
};

// NOLINTNEXTLINE(*-avoid-c-arrays): the build decides the length.
constexpr LevelFile level_files[]{
#include "levels.inc"
};

Result<std::string> open_rulebook(const std::string& path) {
  for (const LevelFile& file : level_files)
    if (file.path == path) return std::string(file.text);
  return Problem{"It is not shipped."};
}

class Signature {
 public:
  void add(std::string_view text) {
    for (const char byte : text) sum_ = (sum_ ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  std::string text() const { return format::hash_text(sum_); }

 private:
  std::uint64_t sum_ = 0xcbf29ce484222325;
};

Move pick_move(model::Dice& dice, const Game& game) {
  const Move move = dice.one_of(game.legal_moves());
  const auto boosters = static_cast<int>(game.level().design().boosters.size());
  switch (dice.between(0, 19)) {
    case 0: return Move::hammer(move.cell);
    case 1: return Move::shuffle();
    case 2: return Move::place(move.cell, Piece::prism());
    case 3: return boosters == 0 ? move : Move::use(dice.between(0, boosters - 1), move.cell);
    default: return move;
  }
}

// Without the keys that every position gained after 1.0, so that its number still holds.
std::string position_text(const Game& game) {
  format::Json position = format::position_json(game);
  if (!engine::uses_rulebook(game.level().design()))
    std::erase_if(position.items, [](const format::Json& member) {
      return member.key == "taps" || member.key == "counters";
    });
  return format::print_compact(position);
}

// Only a game without a tracker runs the fast kernels, so each move is played both ways.
void add_game(Signature& signature, const Level& level, std::uint64_t seed) {
  model::Dice dice(seed);
  Game silent(level, seed);
  Game tracked = silent;
  Tracker tracker(tracked);
  for (int played = 0; played < 30 && silent.status() == Status::playing; ++played) {
    const Move move = pick_move(dice, silent);
    silent.play(move);
    signature.add(position_text(silent));
    signature.add(write_events(tracked.play(move, tracker).events, level));
  }
}

// The ways of playing that came after 1.0 have a number of their own, so that its numbers hold.
void add_later_bots(Signature& signature, const Level& level) {
  const OwnBot own{.overlooks = 0.3, .misjudges = 40, .weights = {.gems = 2.5, .holding = -1}};
  for (PlaytestOptions options :
       {PlaytestOptions{.bot = Bot::skilled}, PlaytestOptions{.own_bot = own, .deal = 5},
        PlaytestOptions{.boosters = {{"hammer"}}, .start_with = {{"bomb"}}}}) {
    options.games = 1;
    options.threads = 2;  // A platform without threads must make do with one.
    options.move_cap = 10;
    signature.add(lab::write_tally(playtest(level, options)));
  }
}

std::string sign(bool bmi2, bool with_rulebooks, Signature& later_bots) {
  Signature games;
  Signature bots;
  for (const LevelFile& file : level_files) {
    if (file.path.find("levels/") == std::string_view::npos || file.path.ends_with("/pack.json") ||
        file.path.ends_with("/es.json"))
      continue;
    const Result<Level> read = read_level(file.text, {std::string(file.path), open_rulebook});
    if (!read) return std::string(file.path) + ": " + read.problems().front().message;
    const bool is_in_gallery = file.path.starts_with("rulebooks/");
    if ((is_in_gallery || engine::uses_rulebook(read->design())) != with_rulebooks) continue;
    const Level level = engine::with_engine(*read, {.bmi2 = bmi2});
    games.add(write_level(level));
    for (const std::uint64_t seed : {std::uint64_t{7}, ~std::uint64_t{0}})
      add_game(games, level, seed);
    for (const Bot bot : {Bot::random, Bot::casual, Bot::greedy, Bot::expert}) {
      const PlaytestOptions options{
          .bot = bot, .games = bot == Bot::expert ? 1U : 4U, .move_cap = 30, .simulations = 4};
      bots.add(lab::write_tally(playtest(level, options)));
    }
    add_later_bots(later_bots, level);
  }
  return "games " + games.text() + ", bots " + bots.text();
}

bool holds(bool bmi2) {
  Signature later_bots;
  std::string found = sign(bmi2, false, later_bots);
  found += ". With rulebooks: " + sign(bmi2, true, later_bots);
  found += ". Later bots: " + later_bots.text();
  std::printf("%s (%s)\n", found.c_str(), bmi2 ? "BMI2" : "portable");
  return found == TERCET_RECORDED_SIGNATURE;
}

}  // namespace
}  // namespace tercet

int main() {
  const bool portable = tercet::holds(false);
  const bool fast = !tercet::engine::has_fast_bmi2() || tercet::holds(true);
  if (portable && fast) return 0;
  std::puts("tests/signature/signature.txt has " TERCET_RECORDED_SIGNATURE
            ". If you changed a level or a bot, write the new line there. Nothing else may change "
            "the games.");
  return 1;
}
