// The revisions of the rules. A level is compiled for one of them, so a stored game is played by
// the rules that it was made under. Whatever differs between two revisions is a field here.
#pragma once

#include <array>
#include <optional>

#include "tercet/game.hpp"

namespace tercet::engine {

struct Revision {
  struct Points {
    int square = 80;
    int blasted_gem = 20;
    int layer = 20;
    int exit = 500;
    int spare_move = 300;
  };

  int number = 1;
  Points points{};
};

// Oldest first. A row is never changed or removed.
inline constexpr std::array revisions{Revision{}};
static_assert(revisions.back().number == rules_revision);

int revision_of(const Level& level);
// None if this Tercet lacks that revision.
std::optional<Level> at_revision(const Level& level, int number);

}  // namespace tercet::engine
