// tercet-soak: plays the engine against the model on random levels, for as long as you ask.
#include <cstdint>
#include <iostream>
#include <optional>
#include <string_view>
#include <vector>

#include "model/compare.hpp"
#include "rules/wording.hpp"

using tercet::wording::parse_number;

int main(int argc, char** argv) {
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  std::optional<int> moves = 100'000;
  std::optional<std::uint64_t> seed = 0;
  for (std::size_t at = 0; at < words.size(); at += 2) {
    const std::string_view value = at + 1 < words.size() ? words[at + 1] : "";
    if (words[at] == "--moves") moves = parse_number<int>(value);
    if (words[at] == "--seed") seed = parse_number<std::uint64_t>(value);
    if ((words[at] == "--moves" || words[at] == "--seed") && moves > 0 && seed) continue;
    std::cerr << "Usage: tercet-soak [--moves N] [--seed N]\n"
                 "Each game takes the next seed, so the seed of a failure repeats it at once.\n";
    return 2;
  }

  const auto result = tercet::model::compare_random_levels(*seed, *moves);
  if (!result.disagreement.empty()) {
    std::cout << result.disagreement << '\n';
    return 1;
  }
  for (const auto& [mechanic, count] : result.coverage)
    std::cout << count << '\t' << mechanic << '\n';
  std::cout << "The engine and the model agree on " << result.moves << " moves.\n";
}
