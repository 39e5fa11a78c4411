// What the effects that may run in a game can do, leaving out where they run and how often.
#pragma once

#include <array>
#include <cstdint>

#include "rules/checks/kinds.hpp"
#include "rules/tables/specials.hpp"

namespace tercet::engine::checks {

enum class Trigger : std::uint8_t { hit, destroyed, turn };
inline constexpr std::array all_triggers{Trigger::hit, Trigger::destroyed, Trigger::turn};

// Of `Triggers`, as written or as compiled.
template <class AnyTriggers>
const auto& effects_of(const AnyTriggers& triggers, Trigger trigger) {
  if (trigger == Trigger::hit) return triggers.hit;
  return trigger == Trigger::destroyed ? triggers.destroyed : triggers.turn;
}
inline const char* key_of(Trigger trigger) {
  return std::array{"hit", "destroyed", "turn"}[static_cast<int>(trigger)];
}

struct Powers {
  // `partners` are the specials that may be the script's partner. `actor` is the row whose trigger
  // the script is, if it is one.
  void add(const SpecialTable& table, const Script& script, Kinds dealt, Kinds partners = {},
           Kinds actor = {});
  Kinds brought() const { return placed | filled | staged; }

  Kinds placed;     // By `place`.
  Kinds filled;     // By `become` outside a trigger, which may be on any cell.
  Kinds staged;     // By `become` in a trigger, on the cells of the thing that has it.
  Kinds converted;  // What free gems turn into.
  Kinds copied;     // Partners whose kin they turn into.
  Kinds wandering;  // The rows that their own triggers move.
  std::uint32_t counters = 0;
  bool moves_pieces = false;  // Any that is loose.
  bool blasts_anywhere = false;
  bool blasts_colors = false;
  bool blasts_as_match = false;

  friend bool operator==(const Powers&, const Powers&) = default;
};

}  // namespace tercet::engine::checks
