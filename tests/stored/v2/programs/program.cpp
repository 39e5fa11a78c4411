#include <cinttypes>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <tercet/bot.hpp>
#include <tercet/json.hpp>
#include <tercet/notation.hpp>
#include <tercet/playtest.hpp>

using namespace tercet;

static Result<std::string> open_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

static Level load(const std::string& path) { return *read_level(*open_file(path), {path, open_file}); }

int main() {
  const std::string path = "game/levels/swaps.json", text = *open_file(path);
  if (!read_level(text) && reading_warnings(text).empty() && check_level(text, {path, open_file}).errors.empty())
    std::puts("a level needs its rulebooks");
  const Level level = load(path);
  const LevelDesign& design = level.design();
  if (design.target == Target{0.25, 0.75} && design.families() == std::vector<std::string>{"sky"} && name(own_special(0), level) == "comet")
    std::printf("special %s of %s, booster %s, %zu pieces, %zu fence\n", design.specials[0].name.c_str(), design.specials[0].family.c_str(),
                design.boosters[0].name.c_str(), design.pieces.size() - blockers::predefined, design.fences.size());

  const OwnBot bot = *read_bot(write_bot(*read_bot(*open_file("game/bot.json"))));
  Game game(level, 7);
  std::printf("%zu swaps, and a tap on %s\n", game.legal_moves().size() - 1, to_text(game.legal_taps()[0]).c_str());
  std::printf("%zu hints\n", hint(game, {.own_bot = bot}).size());
  const Turn turn = game.play(Move::tap({0, 0}));
  game.play(Move::use(0, {2, 2}));
  if (to_text(game.cover({3, 5}), level) == "web" && game.floor({3, 5}).kind == PieceKind::blocker && game.corner({5, 5}) == Cell{4, 5} &&
      parse_move("use:rake:c3", level)->kind == MoveKind::use)
    std::printf("the tap gives %" PRId64 " points; %" PRId64 " %s; %016" PRIx64 "\n", turn.points, game.counters()[0], design.counters()[0].c_str(), game.hash());

  std::size_t cells = 0;
  for (const TapGroup& group : Game(load("game/levels/groups.json"), 0).groups()) cells += group.cells.size();
  std::printf("%zu cells in groups\n", cells);
  const PlaytestResult result = playtest(level, {.games = 20, .own_bot = bot, .deal = 3, .boosters = {{"rake"}}, .start_with = {{"comet", 1}}});
  const auto first = [](const Game& seen) { return seen.legal_moves()[0]; };
  if (result.unaided && !playtest(level, {.games = 2, .choose = first}).refused)
    std::printf("a playtest of %" PRIu64 " games, with boosters\n", result.games);
}
