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

/// For each frame of the cascade, the share of its time that goes into the draw list.
std::vector<double> frame_shares(const Level& level, std::size_t& most_drawings) {
  play::App app({{level}}, {1920, 1080});
  app.advance(1);
  app.pointer_down(app.layout().board.box(middle_swap.from).center());
  app.pointer_up(app.layout().board.box(middle_swap.to).center());
  if (app.live().moves_made() != 1) throw std::runtime_error("the heavy swap was not played");

  std::vector<double> shares;
  for (; !app.live().at_rest(); app.advance(frame)) {
    const auto start = std::chrono::steady_clock::now();
    most_drawings = std::max(most_drawings, app.draw().size());
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    shares.push_back(spent.count() / frame);
  }
  return shares;
}

/// Each frame's median over several showings, so that the system's interruptions drop out.
std::vector<double> median_shares(const Level& level, std::size_t& most_drawings) {
  constexpr int showings = 7;
  std::vector<std::array<double, showings>> frames;
  for (int showing = 0; showing < showings; ++showing) {
    const std::vector<double> shares = frame_shares(level, most_drawings);
    frames.resize(shares.size());
    for (std::size_t index = 0; index < shares.size(); ++index)
      frames[index][showing] = shares[index];
  }
  std::vector<double> medians;
  for (auto& shares : frames) {
    std::ranges::sort(shares);
    medians.push_back(shares[showings / 2]);
  }
  return medians;
}

/// Returns the worst frame's share of its time.
double print_cascade(const Cascade& cascade) {
  std::size_t drawings = 0;
  const std::vector<double> shares = median_shares(heavy_level(cascade), drawings);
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
