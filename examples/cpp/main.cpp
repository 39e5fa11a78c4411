// Plays a level's first legal swap, up to 20 times.
#include <cinttypes>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <tercet/game.hpp>
#include <tercet/json.hpp>
#include <tercet/notation.hpp>

int main(int argc, char** argv) {
  if (argc != 2) return std::fputs("Give one argument: LEVEL_FILE\n", stderr), 2;
  std::ifstream file(argv[1]);
  if (!file) return std::perror(argv[1]), 2;
  const auto level = tercet::read_level((std::ostringstream() << file.rdbuf()).str());
  if (!level) {
    for (const tercet::Problem& problem : level.problems())
      std::fprintf(stderr, "line %d: %s\n", problem.line, problem.message.c_str());
    return 2;
  }

  tercet::Game game(*level, /*seed=*/7);
  for (int played = 0; played < 20 && !game.legal_swaps().empty(); ++played) {
    const tercet::Swap swap = game.legal_swaps().front();
    const tercet::Turn turn = game.play(tercet::Move::swap(swap));
    std::printf("%s: %" PRId64 " points\n", tercet::to_text(swap).c_str(), turn.points);
  }
  std::printf("hash %016" PRIx64 "\n", game.hash());
}
