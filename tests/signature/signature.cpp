// Sums up every shipped level in two numbers, which must be the same on every platform: one for
// games and their events, and one for the bots. It needs no files, so it runs wherever the library
// builds.
#include <cstdio>
#include <string>
#include <string_view>

#include "format/game_json.hpp"
#include "lab/tally.hpp"
#include "model/dice.hpp"
#include "rules/engine_choice.hpp"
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
  const Swap swap = dice.one_of(game.legal_swaps());
  switch (dice.between(0, 19)) {
    case 0: return Move::hammer(swap.from);
    case 1: return Move::shuffle();
    case 2: return Move::place(swap.from, Piece::prism());
    default: return Move::swap(swap);
  }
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
    signature.add(write_position(silent));
    signature.add(write_events(tracked.play(move, tracker).events, level));
  }
}

std::string sign(bool bmi2) {
  Signature games;
  Signature bots;
  for (const LevelFile& file : level_files) {
    const Result<Level> read = read_level(file.text);
    if (!read) return std::string(file.path) + ": " + read.problems().front().message;
    const Level level = engine::with_engine(*read, {.bmi2 = bmi2});
    games.add(write_level(level));
    for (const std::uint64_t seed : {std::uint64_t{7}, ~std::uint64_t{0}})
      add_game(games, level, seed);
    for (const Bot bot : {Bot::random, Bot::casual, Bot::greedy, Bot::expert}) {
      const PlaytestOptions options{
          .bot = bot, .games = bot == Bot::expert ? 1U : 4U, .move_cap = 30, .simulations = 4};
      bots.add(lab::write_tally(playtest(level, options)));
    }
  }
  return "games " + games.text() + ", bots " + bots.text();
}

bool holds(bool bmi2) {
  const std::string found = sign(bmi2);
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
