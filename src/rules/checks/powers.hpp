// What the effects that may run in a game can do, leaving out where they run and how often.
#pragma once

#include <cstdint>

#include "rules/checks/kinds.hpp"
#include "rules/tables/specials.hpp"

namespace tercet::engine::checks {

struct Powers {
  // `partners` are the specials that may be the script's partner.
  void add(const SpecialTable& table, const Script& script, Kinds dealt, Kinds partners);
  Kinds brought() const { return placed | filled; }

  Kinds placed = 0;     // In place of free gems.
  Kinds filled = 0;     // On empty cells.
  Kinds converted = 0;  // What free gems turn into.
  Kinds copied = 0;     // Partners whose kin they turn into.
  std::uint32_t counters = 0;
  bool lays_jelly = false;
  bool lays_locks = false;
  bool moves_pieces = false;
  bool blasts_anywhere = false;
  bool blasts_colors = false;
  bool blasts_as_match = false;

  friend bool operator==(const Powers&, const Powers&) = default;
};

}  // namespace tercet::engine::checks
