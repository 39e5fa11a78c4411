#include "frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

#include "play/app.hpp"
#include "tercet/json.hpp"

namespace tercet::bench {
namespace {

constexpr play::Seconds frame = 1.0 / 60;
constexpr Swap middle_swap{{7, 8}, {8, 8}};

struct Cascade {
  const char* name;
  const char* pair;                   ///< The two pieces that are swapped.
  std::vector<const char*> specials;  ///< The marks that the other gems take in turn.
};

/// Three colors cascade up to the limit on steps. Each has a goal, so every gem flies to the HUD.
Level heavy_level(const Cascade& cascade) {
  std::string grid;
  std::string jelly;
  for (int row = 0; row < max_side; ++row) {
    std::string tokens;
    for (int column = 0; column < max_side; ++column) {
      const Cell cell{column, row};
      if (cell == middle_swap.from) tokens += fmt::format("{} ", cascade.pair);
      if (cell == middle_swap.from || cell == middle_swap.to) continue;
      tokens += fmt::format("{}{} ", "rgb"[(row + column) % 3],
                            cascade.specials[(row + 3 * column) % cascade.specials.size()]);
    }
    grid += fmt::format(R"({}"{}")", row == 0 ? "" : ",", tokens);
    jelly += fmt::format(R"({}"{}")", row == 0 ? "" : ",", std::string(max_side, '3'));
  }
  const Result<Level> level = read_level(fmt::format(
      R"({{"colors": {{"red": 1, "green": 1, "blue": 1}}, "grid": [{}], "jelly": [{}],
          "rules": {{"specials": ["line", "bomb", "prism", "flyer"]}},
          "goals": {{"red": 99999, "green": 99999, "blue": 99999, "jelly": "all"}}}})",
      grid, jelly));
  if (!level) throw std::runtime_error(level.problems().front().message);
  return *level;
}

/// The median of three, so that an interruption by the system is not taken for a slow frame.
play::Seconds time_to_draw(const play::App& app, std::size_t& most_drawings) {
  std::array<play::Seconds, 3> times{};
  for (play::Seconds& time : times) {
    const auto start = std::chrono::steady_clock::now();
    most_drawings = std::max(most_drawings, app.draw().size());
    time = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  std::ranges::sort(times);
  return times[1];
}

/// Returns the worst frame's share of its time.
double print_cascade(const Cascade& cascade) {
  play::App app({{heavy_level(cascade)}}, {1920, 1080});
  app.advance(1);
  app.pointer_down(app.layout().board.box(middle_swap.from).center());
  app.pointer_up(app.layout().board.box(middle_swap.to).center());
  if (app.live().moves_made() != 1) throw std::runtime_error("the heavy swap was not played");

  std::vector<double> shares;
  std::size_t drawings = 0;
  for (; !app.live().at_rest(); app.advance(frame))
    shares.push_back(time_to_draw(app, drawings) / frame);
  const double mean =
      std::reduce(shares.begin(), shares.end()) / static_cast<double>(shares.size());
  const double worst = std::ranges::max(shares);
  fmt::print("{:<32}{:>8}{:>10}{:>8.1f}%{:>8.1f}%\n", cascade.name, shares.size(), drawings,
             100 * mean, 100 * worst);
  return worst;
}

}  // namespace

void print_frame_costs() {
  const std::vector<Cascade> cascades{
      {"prism + prism", "@ @", {""}},
      {"prism + bomb", "@ r*", {""}},
      {"prism + flyer", "@ r^", {""}},
      {"prism + prism, all specials", "@ @", {"-", "|", "*", "^"}},
      {"prism + line, all lines", "@ r-", {"-", "|"}},
      {"prism + prism, all flyers", "@ @", {"^"}},
  };
  fmt::print("{:<32}{:>8}{:>10}{:>9}{:>9}\n", "Draw lists on 16x16", "frames", "drawings", "mean",
             "worst");
  double worst = 0;
  for (const Cascade& cascade : cascades) worst = std::max(worst, print_cascade(cascade));
  fmt::print("The worst takes {:.1f}% of a 60 Hz frame; target 10% {}.\n", 100 * worst,
             worst < 0.1 ? "met" : "MISSED");
}

}  // namespace tercet::bench
