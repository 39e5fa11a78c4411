// A small board, a few moves, and what must come of them, worked out from the rules.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string_view>
#include <vector>

#include "support/levels.hpp"

namespace tercet::test {

constexpr std::string_view sweets = "'extends': 'rulebooks/sweets.json'";
constexpr std::string_view each = "'hits': 'each', 'swap': 'keep'";

// An expectation that is left out is not checked.
struct Scenario {
  std::string_view name{};
  Sketch level{};
  std::string_view moves{};

  // Of the game after the last move.
  std::optional<std::string_view> board{};
  std::optional<std::int64_t> score{};
  std::optional<std::vector<std::int64_t>> goals{};
  std::optional<int> moves_left{};
  std::optional<std::string_view> ending{};  // The status and the reason.
  std::optional<int> stars{};
  std::optional<std::string_view> legal{};

  // Of the last move. If it is refused, the hash must not change.
  Refusal refusal = Refusal::none;
  std::optional<int> steps{};
  std::optional<int> cleared{};
  std::optional<int> groups{};
  std::optional<int> fired{};
  std::optional<std::string_view> made{};  // As in `c2:@`.

  // Of the game after the last move, as a level writes them.
  std::optional<std::string_view> covers{};
  std::optional<std::string_view> floors{};
};

void PrintTo(const Scenario& scenario, std::ostream* out);

// The tables are plain data in files of their own, which keeps them quick to compile.
std::vector<Scenario> classic_scenarios();
std::vector<Scenario> special_scenarios();
std::vector<Scenario> board_scenarios();
std::vector<Scenario> ending_scenarios();
std::vector<Scenario> own_special_scenarios();
std::vector<Scenario> effect_scenarios();
std::vector<Scenario> switch_scenarios();
std::vector<Scenario> large_piece_scenarios();
std::vector<Scenario> cover_and_floor_scenarios();
std::vector<Scenario> trigger_scenarios();
std::vector<Scenario> fence_scenarios();
std::vector<Scenario> rare_piece_scenarios();

// For a board that would otherwise be dead before its first move.
inline constexpr std::string_view keep = "'swap': 'keep'";

}  // namespace tercet::test
