#include "rules/tables/things.hpp"

#include <algorithm>
#include <utility>

#include "rules/pieces/traits.hpp"
#include "rules/rulebook_names.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

using Written = rulebook::Effect;

bool is_one(Piece piece, Thing thing) {
  if (thing.kind == Thing::Kind::fuse) return piece.fuse > 0;
  if (thing.kind == Thing::Kind::specials) return (thing.which & kind_bit(piece.special)) != 0;
  return piece.kind == PieceKind::blocker && (rows_of(thing) & row_bit(piece.blocker)) != 0;
}

bool is_one(const Offer& offer, Thing thing) {
  if (offer.layer == Offer::Layer::jelly) return thing.kind == Thing::Kind::jelly;
  if (offer.layer == Offer::Layer::lock) return thing.kind == Thing::Kind::locks;
  if (thing.kind == Thing::Kind::color) return offer.piece.color == static_cast<Color>(thing.which);
  return is_one(offer.piece, thing);
}

void add_sources(GoalRule& goal, const LevelDesign& design) {
  std::vector<Rows> brings(design.pieces.size());
  for (int row = 0; row < std::ssize(design.pieces); ++row) {
    const auto note = [&](const Written& effect) {
      if (effect.kind == Written::Kind::count && goal.thing.kind == Thing::Kind::counter &&
          effect.name == design.counters()[goal.thing.which])
        goal.counting |= row_bit(row);
      for (const rulebook::Choice& choice : effect.choices) {
        const Offer offer = *parse_offer(choice, design);
        if (is_one(offer, goal.thing)) goal.sources |= row_bit(row);
        if (offer.piece.kind == PieceKind::blocker) brings[row] |= row_bit(offer.piece.blocker);
      }
    };
    for_each_effect(design.pieces[row].on.hit, note);
    for_each_effect(design.pieces[row].on.destroyed, note);
  }
  goal.sources |= goal.counting;
  for (Rows before = 0; std::exchange(before, goal.sources) != goal.sources;)
    for (int row = 0; row < std::ssize(brings); ++row)
      if ((brings[row] & goal.sources) != 0) goal.sources |= row_bit(row);
}

// `first_cooldown` is the place of its first in `Position::ready_at`.
Lottery lottery_of(const Spawner& spawner, int first_cooldown, const LevelDesign& design) {
  Lottery lottery;
  for (const auto& [piece, weight] : spawner.weights) {
    const bool travels = piece.kind == PieceKind::blocker && design.pieces[piece.blocker].exits;
    lottery.tickets.push_back(
        {piece, weight,
         (travels ? Lottery::gave_traveler : 0) | Lottery::bars_of(budgets_of(piece, design))});
  }
  const auto bar_tickets = [&](Subject subject, Lottery::Bars bar) {
    const Thing thing = thing_of(subject, design);
    for (Lottery::Ticket& ticket : lottery.tickets)
      if (is_one(ticket.piece, thing)) ticket.barred_by |= bar;
    return thing;
  };
  Lottery::Bars bar = Lottery::gave_traveler;
  for (const auto& [subject, count] : spawner.caps) {
    bar <<= 1;
    lottery.caps.push_back({bar_tickets(subject, bar), count, bar});
  }
  for (const auto& [subject, moves] : spawner.cooldowns) {
    bar_tickets(subject, bar <<= 1);
    lottery.cooldowns.push_back({first_cooldown++, moves, bar});
  }
  return lottery;
}

}  // namespace

Rows rows_named(std::string_view name, const LevelDesign& design) {
  Rows rows = 0;
  for (int row = 0; row < std::ssize(design.pieces) && !name.empty(); ++row)
    if (design.pieces[row].name == name || design.pieces[row].family == name) rows |= row_bit(row);
  return rows;
}

Rows object_rows(const LevelDesign& design) {
  Rows objects = 0;
  for (int row = 0; row < std::ssize(design.pieces); ++row) {
    if (is_elaborate(design.pieces[row])) objects |= row_bit(row);
    objects |= rows_named(design.pieces[row].drained_by, design);
  }
  for (const Goal& goal : design.goals)
    if (goal.subject.kind == Subject::Kind::family || goal.measure != Goal::Measure::usual)
      objects |= rows_named(to_text(goal.subject, design), design);
  return objects;
}

Thing thing_of(Subject subject, const LevelDesign& design) {
  const auto which = static_cast<std::uint32_t>(subject.index);
  switch (subject.kind) {
    case Subject::Kind::color: return {Thing::Kind::color, which};
    case Subject::Kind::score: return {Thing::Kind::points};
    case Subject::Kind::jelly: return {Thing::Kind::jelly};
    case Subject::Kind::lock: return {Thing::Kind::locks};
    case Subject::Kind::fuse: return {Thing::Kind::fuse};
    case Subject::Kind::counter: return {Thing::Kind::counter, which};
    case Subject::Kind::blocker:
      if ((object_rows(design) & row_bit(subject.index)) != 0)
        return {Thing::Kind::pieces, row_bit(subject.index)};
      return {design.pieces[which].exits ? Thing::Kind::traveler : Thing::Kind::blocker, which};
    default:
      if (names_pieces(subject, design))
        return {Thing::Kind::pieces, rows_named(to_text(subject, design), design)};
      return {Thing::Kind::specials, kinds_of(subject, design)};
  }
}

Budgets budgets_of(Piece piece, const LevelDesign& design) {
  Budgets budgets = 0;
  for (std::size_t index = 0; index < design.budget.size(); ++index)
    if (is_one(piece, thing_of(design.budget[index].subject, design))) budgets |= 1U << index;
  return budgets;
}

std::vector<GoalRule> compile_goals(const LevelDesign& design) {
  std::vector<GoalRule> goals;
  goals.reserve(design.goals.size());
  for (const Goal& written : design.goals) {
    GoalRule& goal = goals.emplace_back(GoalRule{thing_of(written.subject, design), written.count});
    if (written.measure == Goal::Measure::fill) goal.thing.kind = Thing::Kind::fill;
    add_sources(goal, design);
  }
  return goals;
}

std::vector<Lottery> compile_lotteries(const LevelDesign& design) {
  std::vector<Lottery> lotteries(design.spawners ? design.spawners->size() : 0);
  int cooldowns = 0;
  for (std::size_t i = 0; i < lotteries.size(); ++i) {
    lotteries[i] = lottery_of((*design.spawners)[i], cooldowns, design);
    cooldowns += static_cast<int>(lotteries[i].cooldowns.size());
  }
  return lotteries;
}

}  // namespace tercet::engine
