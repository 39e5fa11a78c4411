#include "rules/level_supply.hpp"

#include <numeric>

#include "rules/pieces/meeting.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

bool arises(Subject subject, const LevelDesign& design) {
  if (subject.kind == Subject::Kind::color) return design.colors[subject.index] > 0;
  return subject.kind == Subject::Kind::score || subject.kind == Subject::Kind::counter ||
         (kinds_of(subject, design) & Recipes(design).made) != 0;
}

// What each token adds to a count of the subject. A random color adds to no color.
class Worth {
 public:
  Worth(Subject subject, const LevelDesign& design)
      : subject_(subject), specials_(kinds_of(subject, design) & ~plain_gem), design_(design) {
    for (int row = 0; row < std::ssize(design.pieces); ++row)
      rows_[row] = names_row(subject, row, design);
  }

  int operator()(Piece piece) const {
    if (subject_.kind == Subject::Kind::color)
      return piece.color == static_cast<Color>(subject_.index);
    if (piece.kind != PieceKind::blocker) return (specials_ & kind_bit(piece.special)) != 0;
    if (!rows_[piece.blocker]) return 0;
    return design_.pieces[piece.blocker].exits ? 1 : piece.layers;
  }

 private:
  Subject subject_;
  Kinds specials_;
  RowSet rows_;
  const LevelDesign& design_;
};

}  // namespace

bool is_brought_by_effects(Subject subject, const LevelDesign& design) {
  const Worth worth(subject, design);
  for (const Offer& offer : offers_in(design))
    if (worth(offer.piece) > 0 ||
        (offer.layer == Offer::Layer::jelly && subject.kind == Subject::Kind::jelly) ||
        (offer.layer == Offer::Layer::lock && subject.kind == Subject::Kind::lock))
      return true;
  Kinds converted = 0;
  for_each_effect(design, [&](const rulebook::Effect& effect) {
    if (effect.kind != rulebook::Effect::Kind::convert) return;
    const Result<Subject> target = parse_subject(effect.name, design);
    // A partner may bring the rest of its family.
    converted |= effect.name == the_partner ? ~Kinds{0} : kinds_of(*target, design);
  });
  return (converted & kinds_of(subject, design)) != 0;
}

Supply supply_of(Subject subject, const LevelDesign& design) {
  const Worth worth(subject, design);
  Supply supply{.listed = is_brought_by_effects(subject, design),
                .arises = arises(subject, design)};
  if (subject.kind == Subject::Kind::jelly)
    supply.written = std::reduce(design.jelly.begin(), design.jelly.end());
  if (subject.kind == Subject::Kind::lock)
    supply.written = std::reduce(design.locks.begin(), design.locks.end());
  for (const auto* tokens : {&design.grid, &design.covers, &design.floors})
    for (const Piece piece : *tokens) supply.written += worth(piece);
  if (!design.spawners) return supply;
  for (const Spawner& spawner : *design.spawners) {
    for (const Piece piece : spawner.queue) supply.listed |= worth(piece) > 0;
    for (const auto& entry : spawner.weights) supply.listed |= worth(entry.piece) > 0;
  }
  return supply;
}

bool can_be_a_goal(const Goal& goal, const LevelDesign& design) {
  const Supply supply = supply_of(goal.subject, design);
  return supply.written > 0 || (goal.count ? supply.listed || supply.arises
                                           : is_brought_by_effects(goal.subject, design));
}

}  // namespace tercet::engine
