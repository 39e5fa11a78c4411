#include "rules/tables/things.hpp"

namespace tercet::engine {
namespace {

Thing thing_of(Subject subject, const LevelDesign& design, const SpecialTable& specials) {
  const auto which = static_cast<std::uint32_t>(subject.index);
  switch (subject.kind) {
    case Subject::Kind::color: return {Thing::Kind::color, which};
    case Subject::Kind::score: return {Thing::Kind::points};
    case Subject::Kind::jelly: return {Thing::Kind::jelly};
    case Subject::Kind::lock: return {Thing::Kind::locks};
    case Subject::Kind::fuse: return {Thing::Kind::fuse};
    case Subject::Kind::blocker:
      return {design.pieces[which].exits ? Thing::Kind::traveler : Thing::Kind::blocker, which};
    default: return {Thing::Kind::specials, specials.of_family({subject.kind})};
  }
}

Lottery::Bars bar_of(Subject subject) {
  constexpr int first_blocker = static_cast<int>(Subject::Kind::fuse) + 1;
  const int bit = subject.kind == Subject::Kind::blocker ? first_blocker + subject.index
                                                         : static_cast<int>(subject.kind);
  return Lottery::gave_traveler << 1 << bit;
}

Lottery::Bars bars_of(Piece piece, const LevelDesign& design, const SpecialTable& specials) {
  if (piece.kind == PieceKind::blocker)
    return bar_of({Subject::Kind::blocker, piece.blocker}) |
           (design.pieces[piece.blocker].exits ? Lottery::gave_traveler : 0);
  if (piece.special != Special::none) return bar_of(specials[piece.special].family);
  return piece.fuse > 0 ? bar_of({Subject::Kind::fuse}) : 0;
}

}  // namespace

std::vector<GoalRule> compile_goals(const LevelDesign& design, const SpecialTable& specials) {
  std::vector<GoalRule> goals(design.goals.size());
  for (std::size_t i = 0; i < goals.size(); ++i)
    goals[i] = {thing_of(design.goals[i].subject, design, specials), design.goals[i].count};
  return goals;
}

std::vector<Lottery> compile_lotteries(const LevelDesign& design, const SpecialTable& specials) {
  std::vector<Lottery> lotteries(design.spawners ? design.spawners->size() : 0);
  for (std::size_t i = 0; i < lotteries.size(); ++i) {
    const Spawner& spawner = (*design.spawners)[i];
    for (const auto& [piece, weight] : spawner.weights)
      lotteries[i].tickets.push_back({piece, weight, bars_of(piece, design, specials)});
    for (const auto& [subject, count] : spawner.caps)
      lotteries[i].caps.push_back({thing_of(subject, design, specials), count, bar_of(subject)});
  }
  return lotteries;
}

}  // namespace tercet::engine
