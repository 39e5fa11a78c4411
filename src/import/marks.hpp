// Tokens, and which of a level's rows each is written in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "import/drawing.hpp"
#include "tercet/level.hpp"
#include "tercet/result.hpp"

namespace tercet::importing {

// In the order of `format::row_keys`.
enum class Plane : std::uint8_t { grid, jelly, locks, covers, floors, flow };
inline constexpr std::size_t plane_count = 6;

std::string_view key_of(Plane plane);
// In any letter case.
std::optional<Plane> plane_named(std::string_view key);

struct Mark {
  Plane plane = Plane::grid;
  std::string token{};  // As Tercet writes it. Empty for none, as "." means in `jelly`.
  int width = 1;
  int height = 1;
};

// What a word means in a layer that goes to `plane`. In the grid, a word that belongs elsewhere,
// such as "jelly2" or the name of a cover, goes there.
Result<Mark> read_mark(std::string_view word, Plane plane, const LevelDesign& design);

// An arrow of flow and a line gem turn with their tile.
Mark flipped(Mark mark, Flips flips);

}  // namespace tercet::importing
