// tercet-soak: plays the engine against the model on random levels, for as long as you ask.
#include <cstdint>
#include <iostream>
#include <optional>
#include <string_view>
#include <vector>

#include "model/compare.hpp"
#include "model/random_play.hpp"
#include "rules/wording.hpp"

using tercet::wording::parse_number;

namespace {

bool agrees(std::string_view kind, tercet::model::LevelMaker make_level, std::uint64_t seed,
            int moves) {
  const auto result = tercet::model::compare_random_levels(make_level, seed, moves);
  if (!result.disagreement.empty()) {
    std::cout << result.disagreement << '\n';
    return false;
  }
  for (const auto& [mechanic, count] : result.coverage)
    std::cout << count << '\t' << mechanic << '\n';
  std::cout << "The engine and the model agree on " << result.moves << " moves of levels " << kind
            << ".\n"
            << std::flush;
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  std::optional<int> moves = 1'000'000;
  std::optional<std::uint64_t> seed = 0;
  std::string_view only;
  for (std::size_t at = 0; at < words.size(); at += 2) {
    const std::string_view value = at + 1 < words.size() ? words[at + 1] : "";
    if (words[at] == "--moves") moves = parse_number<int>(value);
    if (words[at] == "--seed") seed = parse_number<std::uint64_t>(value);
    if (words[at] == "--only" &&
        (value == "pieces" || value == "rulebooks" || value == "classic")) {
      only = value;
      continue;
    }
    if ((words[at] == "--moves" || words[at] == "--seed") && moves > 0 && seed) continue;
    std::cerr << "Usage: tercet-soak [--moves N] [--seed N] [--only pieces|rulebooks|classic]\n"
                 "It plays that many moves on levels with every trait of pieces, then on levels\n"
                 "with their own specials, and then on levels without a rulebook.\n"
                 "Each game takes the next seed, so the seed of a failure repeats it at once.\n";
    return 2;
  }

  using namespace tercet::model;
  const auto is_asked = [&](std::string_view kind) { return only.empty() || only == kind; };
  if (is_asked("pieces") &&
      !agrees("with every trait of pieces", random_piece_level, *seed, *moves))
    return 1;
  if (is_asked("rulebooks") && !agrees("with a rulebook", random_rulebook_level, *seed, *moves))
    return 1;
  if (is_asked("classic") && !agrees("without a rulebook", random_level, *seed, *moves)) return 1;
}
