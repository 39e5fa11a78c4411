#include "rules/checks/powers.hpp"

namespace tercet::engine::checks {
namespace {

Kinds offered_by(const Effect& effect, Kinds dealt) {
  Kinds offered;
  for (const engine::Offer& offer : effect.offers) offered |= kinds_of(offer, dealt);
  return offered;
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): no deeper than `max_flyer_depth`.
void Powers::add(const SpecialTable& table, const Script& script, Kinds dealt, Kinds partners,
                 Kinds actor) {
  for (const Effect& effect : script.effects) {
    switch (effect.kind) {
      case Effect::Kind::convert:
        converted |= kinds::of(effect.to);
        if (effect.to.empty()) copied |= partners;
        [[fallthrough]];
      case Effect::Kind::blast:
        blasts_anywhere |= !table.areas[effect.area].things.empty();
        blasts_colors |= !table.areas[effect.area].colors.empty();
        blasts_as_match |= effect.as_match;
        break;
      case Effect::Kind::fly:
        // A partner that it carries is used up, and the outlook fires all that is.
        blasts_anywhere = true;
        if (effect.cargo == Effect::Cargo::effects)
          add(table, table.cargoes[effect.does], dealt, partners);
        break;
      case Effect::Kind::place: placed |= offered_by(effect, dealt); break;
      case Effect::Kind::become: (actor ? staged : filled) |= offered_by(effect, dealt); break;
      case Effect::Kind::move:
        wandering |= actor;
        moves_pieces |= !actor;
        break;
      case Effect::Kind::count: counters |= 1U << effect.counter; break;
    }
  }
}

}  // namespace tercet::engine::checks
