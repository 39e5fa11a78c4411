// What the format tests share.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet {

// "key cell: message", one problem to a line.
inline std::string describe(const std::vector<Problem>& problems) {
  std::string text;
  for (const Problem& problem : problems)
    text += problem.key + (problem.cell ? ' ' + to_text(*problem.cell) : "") + ": " +
            problem.message + '\n';
  return text;
}

template <class Value>
std::string problems_of(const Result<Value>& result) {
  return result ? "" : describe(result.problems());
}

template <class Value>
Value must(Result<Value> result) {
  if (!result) throw std::runtime_error(describe(result.problems()));
  return *std::move(result);
}

inline LevelDesign design_of(std::string_view text) { return must(read_level(text)).design(); }

// A level of 3x3 random gems that also has `keys`.
inline std::string small_level(std::string_view keys) {
  return R"({"grid": ["...", "...", "..."], )" + std::string(keys) + "}";
}

inline constexpr std::string_view level_with_every_key = R"({
  "tercet": 1,
  "id": 12,
  "name": "Dégel",
  "meta": {"z": [1.10, null], "A": 12345678901234567890123},
  "colors": {"red": 2, "green": 1, "blue": 1},
  "moves": 20,
  "seconds": 90,
  "goals": {"red": 15, "jelly": "all", "acorn": 2},
  "stars": [100, 200, 300],
  "rules": {
    "match": 4,
    "specials": ["bomb", "flyer"],
    "swap": "keep",
    "no_moves": "end",
    "multiplier": false,
    "finale": false,
    "points": {"4": 10, "5": 20}
  },
  "pieces": {"redcrate": {"layers": 2, "damaged_by": ["red", "blast"]}},
  "grid": [
    "#   .  .         .",
    "r-  .* redcrate1 @",
    "g:5 _  redcrate  crate3"
  ],
  "jelly": [
    ". . . .",
    ". 1 . .",
    ". . . 3"
  ],
  "locks": [
    ". . . .",
    "2 . . .",
    ". . . ."
  ],
  "flow": [
    "v v v v",
    "v v v v",
    "v > > v"
  ],
  "spawners": [
    "b1",
    {"cells": ["c1", "d1"], "queue": "r acorn", "weights": {".": 9, ".:9": 1}, "caps": {"fuse": 1}}
  ],
  "exits": ["d3"],
  "portals": [["d3", "a2"]],
  "conveyors": [["b1", "c1", "d1"]]
}
)";

}  // namespace tercet
