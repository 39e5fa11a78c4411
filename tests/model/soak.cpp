// tercet-soak: plays the engine against the model on random levels, for as long as you ask.
#include <charconv>
#include <cstdint>
#include <iostream>
#include <string_view>
#include <vector>

#include "model/compare.hpp"

namespace {

template <class Number>
bool read_number(std::string_view text, Number& number) {
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && stop == text.data() + text.size();
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  int moves = 100'000;
  std::uint64_t seed = 0;
  for (std::size_t at = 0; at < words.size(); at += 2) {
    const std::string_view value = at + 1 < words.size() ? words[at + 1] : "";
    if (words[at] == "--moves" && read_number(value, moves) && moves > 0) continue;
    if (words[at] == "--seed" && read_number(value, seed)) continue;
    std::cerr << "Usage: tercet-soak [--moves N] [--seed N]\n"
                 "Each game takes the next seed, so the seed of a failure repeats it at once.\n";
    return 2;
  }

  const auto result = tercet::model::compare_random_levels(seed, moves);
  if (!result.disagreement.empty()) {
    std::cout << result.disagreement << '\n';
    return 1;
  }
  for (const auto& [mechanic, count] : result.coverage)
    std::cout << count << '\t' << mechanic << '\n';
  std::cout << "The engine and the model agree on " << result.moves << " moves.\n";
}
