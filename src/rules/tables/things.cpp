#include "rules/tables/things.hpp"

namespace tercet::engine {
namespace {

bool is_one(Piece piece, Thing thing) {
  if (thing.kind == Thing::Kind::fuse) return piece.fuse > 0;
  if (thing.kind == Thing::Kind::specials) return (thing.which & kind_bit(piece.special)) != 0;
  return piece.kind == PieceKind::blocker && piece.blocker == thing.which;
}

Lottery lottery_of(const Spawner& spawner, const LevelDesign& design) {
  Lottery lottery;
  for (const auto& [piece, weight] : spawner.weights) {
    const bool travels = piece.kind == PieceKind::blocker && design.pieces[piece.blocker].exits;
    lottery.tickets.push_back({piece, weight, travels ? Lottery::gave_traveler : 0});
  }
  Lottery::Bars bar = Lottery::gave_traveler;
  for (const auto& [subject, count] : spawner.caps) {
    const Thing thing = thing_of(subject, design);
    lottery.caps.push_back({thing, count, bar <<= 1});
    for (Lottery::Ticket& ticket : lottery.tickets)
      if (is_one(ticket.piece, thing)) ticket.barred_by |= bar;
  }
  return lottery;
}

}  // namespace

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
      return {design.pieces[which].exits ? Thing::Kind::traveler : Thing::Kind::blocker, which};
    default: return {Thing::Kind::specials, kinds_of(subject, design)};
  }
}

std::vector<GoalRule> compile_goals(const LevelDesign& design) {
  std::vector<GoalRule> goals(design.goals.size());
  for (std::size_t i = 0; i < goals.size(); ++i)
    goals[i] = {thing_of(design.goals[i].subject, design), design.goals[i].count};
  return goals;
}

std::vector<Lottery> compile_lotteries(const LevelDesign& design) {
  std::vector<Lottery> lotteries(design.spawners ? design.spawners->size() : 0);
  for (std::size_t i = 0; i < lotteries.size(); ++i)
    lotteries[i] = lottery_of((*design.spawners)[i], design);
  return lotteries;
}

}  // namespace tercet::engine
