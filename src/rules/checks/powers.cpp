#include "rules/checks/powers.hpp"

namespace tercet::engine::checks {
namespace {

void add_offers(Powers& powers, const Effect& effect, Kinds dealt) {
  Kinds& pieces = effect.kind == Effect::Kind::place ? powers.placed : powers.filled;
  for (const engine::Offer& offer : effect.offers) {
    switch (offer.layer) {
      case engine::Offer::Layer::piece: pieces |= kinds_of(offer.piece, dealt); break;
      case engine::Offer::Layer::jelly: powers.lays_jelly = true; break;
      case engine::Offer::Layer::cover:
      case engine::Offer::Layer::lock: powers.lays_locks = true; break;
      case engine::Offer::Layer::floor: break;
    }
  }
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): no deeper than `max_flyer_depth`.
void Powers::add(const SpecialTable& table, const Script& script, Kinds dealt, Kinds partners) {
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
      case Effect::Kind::place:
      case Effect::Kind::become: add_offers(*this, effect, dealt); break;
      case Effect::Kind::move: moves_pieces = true; break;
      case Effect::Kind::count: counters |= 1U << effect.counter; break;
    }
  }
}

}  // namespace tercet::engine::checks
