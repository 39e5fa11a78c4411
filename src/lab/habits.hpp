// A bot file's numbers as integers, so that it plays alike everywhere.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "lab/terms.hpp"
#include "tercet/bot.hpp"

namespace tercet::lab {

// The file that plays exactly as the greedy bot does.
inline OwnBot greedy_as_own() {
  OwnBot bot{.name = "greedy", .overlooks = 0, .misjudges = 0};
  for (const NamedWeight& weight : named_weights) bot.weights.*weight.member = 1;
  return bot;
}

struct Habits {
  static constexpr int certain = 256;

  explicit Habits(const OwnBot& bot)
      : attention(certain - scaled(bot.overlooks, 0, 1)),
        misjudges(std::clamp(bot.misjudges, 0, max_misjudgment)) {
    for (std::size_t term = 0; term < weights.size(); ++term)
      weights[term] =
          scaled(bot.weights.*named_weights[term].member, -max_bot_weight, max_bot_weight);
  }

  // Above 0 for a bot that overlooks less than the casual one. That is its chance of thinking of a
  // swap that only fires a special from the next cell.
  int keenness() const { return std::max((2 * attention) - certain, 0); }

  Merit worth(const Terms& terms) const {
    Merit sum = 0;
    for (std::size_t term = 0; term < weights.size(); ++term)
      sum += weights[term] * terms.parts[term];
    return (sum / certain) + terms.winning();
  }

  int attention;  // Its chance of noticing a swap, out of `certain`.
  int misjudges;
  std::array<int, named_weights.size()> weights{};

 private:
  static int scaled(double value, double low, double high) {
    return std::isnan(value)
               ? 0
               : static_cast<int>(std::lround(std::clamp(value, low, high) * certain));
  }
};

}  // namespace tercet::lab
