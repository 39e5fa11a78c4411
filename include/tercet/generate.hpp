// Draws new levels, and tunes them to a win rate. See docs/generate.md.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/result.hpp"
#include "tercet/tune.hpp"

namespace tercet {

enum class Mechanic : std::uint8_t {
  jelly,
  crate,
  lock,
  moss,
  rock,
  acorn,
  wall,
  fuse,
  flyer,
  portal,
  conveyor,
  flow
};

std::string_view name(Mechanic mechanic);
Result<Mechanic> parse_mechanic(std::string_view text);

inline constexpr int min_generated_side = 5;
inline constexpr int min_generated_colors = 4;  ///< With fewer, cascades play the game.

/// What is left out, the seed picks.
struct GenerateOptions {
  /// The level has all of these, and no others. Their order makes no difference. If there are none,
  /// and no `pieces`, the seed picks among them and the rulebook's own pieces.
  std::vector<Mechanic> mechanics{};
  std::optional<int> width{};  ///< From `min_generated_side` to `max_side`, like the height.
  std::optional<int> height{};
  std::optional<int> colors{};  ///< From `min_generated_colors` to `palette_size`.
  /// Its seed also decides the design. Its `progress` gets the number of the design in hand.
  TuneOptions tuning{};
  /// The level plays by its `rules`, `pieces`, `specials`, `combinations`, `boosters`, `seconds`,
  /// `spawners` and `budget`, and by its `colors` unless they are the default. The rest of it is
  /// not used.
  LevelDesign rulebook{};
  /// More mechanics: the names of pieces, covers, floors or families of the rulebook.
  std::vector<std::string> pieces{};
};

/// A level whose grid, jelly and locks are the same from left and right, with 15 to 40 moves, its
/// win rate `reached`, and no warnings but its rulebook's. The same options give the same level on
/// any number of threads, but not from one version to the next.
/// Fails for options out of range, for a rulebook with errors, when no design reaches the rate, and
/// when `progress` gives up.
Result<Tuning> generate(const GenerateOptions& options);

}  // namespace tercet
