#include "rules/checks/kinds.hpp"

#include "rules/checks/powers.hpp"
#include "rules/pieces/traits.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine::checks {

RowSorts::RowSorts(const LevelDesign& design) {
  for (int index = 0; index < std::ssize(design.pieces); ++index) {
    const Blocker& row = design.pieces[index];
    const Kinds own = kinds::of_blocker(index);
    covers |= own.only_if(row.kind == Tier::cover);
    pieces |= own.only_if(row.kind == Tier::piece);
    floors |= own.only_if(row.kind == Tier::floor);
    loose |= own.only_if(row.loose);
    exiting |= own.only_if(row.exits);
    spreading |= own.only_if(row.spreads);
    large |= own.only_if(row.is_large());
    endless |= own.only_if(row.endless);
    permanent |= own.only_if(row.permanent());
    elaborate |= own.only_if(is_elaborate(row));
    const bool wears = row.kind == Tier::floor && row.damaged_by_match != 0;
    blastable |= own.only_if((row.damaged_by_blast || wears) && !row.buried && !row.carried);
    drained |= own.only_if(!row.drained_by.empty());
    hiding |= own.only_if(row.hides);
    buried |= own.only_if(row.buried);
    carried |= own.only_if(row.carried);
  }
}

Kinds RowSorts::of(Tier tier) const {
  if (tier == Tier::piece) return pieces;
  return tier == Tier::cover ? covers : floors;
}

Kinds colors_that_damage(const Blocker& row) {
  return row.needs.empty() ? Kinds{.marks = row.damaged_by_match} : kinds::of(row.needs);
}

Kinds colors_needed(Piece token, const LevelDesign& design) {
  const std::vector<Color>& needs = design.pieces[token.blocker].needs;
  Kinds needed;
  for (std::size_t place = 0; place < needs.size(); ++place)
    needed |= kinds::of(needs[place]).only_if((token.met >> place & 1) == 0);
  return needed;
}

Kinds dealt_colors(const LevelDesign& design) {
  Kinds dealt;
  for (int color = 0; color < palette_size; ++color)
    dealt |= kinds::of_mark(color).only_if(design.colors[color] > 0);
  return dealt;
}

Kinds kinds_of(Piece piece, Kinds dealt) {
  if (piece.kind == PieceKind::gap || piece.kind == PieceKind::part) return {};
  if (piece.kind == PieceKind::empty) return kinds::nothing;
  if (piece.kind == PieceKind::blocker) return kinds::of_blocker(piece.blocker);
  if (piece.color == Color::none) return kinds::of(piece.special);
  const Kinds color = piece.color == Color::random ? dealt : kinds::of(piece.color);
  return color | (kinds::of(piece.special) & kinds::specials);
}

Kinds kinds_of(const engine::Offer& offer, Kinds dealt) {
  if (offer.layer == engine::Offer::Layer::jelly) return kinds::jelly;
  return offer.layer == engine::Offer::Layer::lock ? kinds::lock : kinds_of(offer.piece, dealt);
}

Kinds kinds_of(Subject subject, const LevelDesign& design) {
  if (subject.kind == Subject::Kind::color) return kinds::of_mark(subject.index);
  if (subject.kind == Subject::Kind::blocker) return kinds::of_blocker(subject.index);
  Kinds found = kinds::of_table(engine::kinds_of(subject, design));
  if (subject.kind == Subject::Kind::family)
    found.rows = rows_named(to_text(subject, design), design);
  return found;
}

std::vector<Piece> tokens_in(const LevelDesign& design, const SpecialTable& table) {
  std::vector<Piece> tokens;
  const auto add = [&](const std::vector<Piece>& more) {
    tokens.insert(tokens.end(), more.begin(), more.end());
  };
  const auto add_offers = [&](const Script& script) {
    for (const Effect& effect : script.effects)
      for (const engine::Offer& offer : effect.offers) tokens.push_back(offer.piece);
  };
  for (const Tier tier : {Tier::cover, Tier::piece, Tier::floor}) add(tokens_of(tier, design));
  if (design.spawners) {
    for (const Spawner& spawner : *design.spawners) {
      add(spawner.queue);
      for (const Spawner::Weight& entry : spawner.weights) tokens.push_back(entry.piece);
    }
  }
  for (const SpecialKind& special : table.kinds) add_offers(special.does);
  for (const Combination& pair : table.combinations) add_offers(pair.does);
  for (const Script& cargo : table.cargoes) add_offers(cargo);
  for (int row = 0; row < std::ssize(design.pieces); ++row) {
    for (const Trigger trigger : all_triggers) add_offers(effects_of(table.triggers[row], trigger));
    if (design.pieces[row].spreads)
      tokens.push_back(Piece::of_blocker(row, design.pieces[row].layers));
  }
  return tokens;
}

Offer offer_of(const Spawner& spawner, const LevelDesign& design) {
  const Kinds dealt = dealt_colors(design);
  Offer offer;
  for (const Piece piece : spawner.queue) offer.queued |= kinds_of(piece, dealt);

  // What may be left out of a draw, and what always is.
  struct Limit {
    Kinds kinds;
    bool fuses = false;
    bool holds(Piece piece) const { return (kinds & kinds_of(piece, {})) || (fuses && piece.fuse); }
  };
  const Kinds exiting = RowSorts(design).exiting;
  Limit at_times{exiting};
  Limit always;
  const auto add = [&](Limit& limit, Subject subject) {
    limit.kinds |= kinds_of(subject, design);
    limit.fuses |= subject.kind == Subject::Kind::fuse;
  };
  for (const Spawner::Cap& cap : spawner.caps) add(cap.count == 0 ? always : at_times, cap.subject);
  for (const Spawner::Cap& cooldown : spawner.cooldowns) add(at_times, cooldown.subject);
  for (const Budget& budget : design.budget) add(at_times, budget.subject);

  bool always_draws = false;
  for (const auto& [piece, weight] : spawner.weights) {
    if (weight == 0) continue;
    (always.holds(piece) ? offer.barred : offer.endless) |= kinds_of(piece, dealt);
    always_draws = always_draws || !(always.holds(piece) || at_times.holds(piece));
  }
  // Random gems also come while a queued piece that exits has to wait.
  if (!always_draws || (offer.queued & exiting)) offer.endless |= dealt;
  return offer;
}

}  // namespace tercet::engine::checks
