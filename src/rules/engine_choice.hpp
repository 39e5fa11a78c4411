// Picks one of the engine's builds by hand, for tests and benchmarks. All play the same games.
#pragma once

#include "tercet/level.hpp"

namespace tercet::engine {

struct EngineChoice {
  bool bmi2 = true;   // Used only if `has_fast_bmi2()`.
  int min_words = 1;  // Boards are 1, 2 or 4 words wide.
};

// Whether this processor has `pext` and `pdep`, and runs them quickly.
bool has_fast_bmi2();

Level with_engine(const Level& level, EngineChoice choice);

}  // namespace tercet::engine
