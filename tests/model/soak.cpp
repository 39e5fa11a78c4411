// tercet-soak: plays the engine against the model on random levels, for as long as you ask.
#include <cstdint>
#include <iostream>
#include <optional>
#include <string_view>
#include <vector>

#include "model/compare.hpp"
#include "model/random_play.hpp"
#include "rules/wording.hpp"

using tercet::model::Builds;
using tercet::wording::parse_number;

namespace {

bool agrees(std::string_view kind, tercet::model::LevelMaker make_level, std::uint64_t seed,
            int moves, Builds builds) {
  const auto result = tercet::model::compare_random_levels(make_level, seed, moves, builds);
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

struct Options {
  std::optional<int> moves = 1'000'000;
  std::optional<std::uint64_t> seed = 0;
  std::string_view only;
  Builds builds = Builds::every;

  // Returns whether it knows the flag and its value.
  bool take(std::string_view flag, std::string_view value) {
    if (flag == "--moves") return (moves = parse_number<int>(value)) > 0;
    if (flag == "--seed") return (seed = parse_number<std::uint64_t>(value)).has_value();
    if (flag == "--only") {
      only = value;
      return value == "pieces" || value == "rulebooks" || value == "classic";
    }
    builds = value == "one" ? Builds::one : Builds::every;
    return flag == "--builds" && (value == "one" || value == "every");
  }
};

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  Options options;
  for (std::size_t at = 0; at < words.size(); at += 2) {
    if (options.take(words[at], at + 1 < words.size() ? words[at + 1] : "")) continue;
    std::cerr << "Usage: tercet-soak [--moves N] [--seed N] [--only pieces|rulebooks|classic]\n"
                 "                   [--builds every|one]\n"
                 "It plays that many moves on levels with every trait of pieces, then on levels\n"
                 "with their own specials, and then on levels without a rulebook.\n"
                 "Each game takes the next seed, so the seed of a failure repeats it at once.\n"
                 "With `--builds one`, which is quicker, the seed also picks one width and one\n"
                 "processor path for the game.\n";
    return 2;
  }

  using namespace tercet::model;
  const auto holds = [&](std::string_view name, std::string_view kind, LevelMaker make_level) {
    return (!options.only.empty() && options.only != name) ||
           agrees(kind, make_level, *options.seed, *options.moves, options.builds);
  };
  const bool all_hold = holds("pieces", "with every trait of pieces", random_piece_level) &&
                        holds("rulebooks", "with a rulebook", random_rulebook_level) &&
                        holds("classic", "without a rulebook", random_level);
  return all_hold ? 0 : 1;
}
