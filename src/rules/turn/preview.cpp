#include "rules/turn/preview.hpp"

namespace tercet::engine {
namespace {

// If it is a `count` that will run, that many times.
template <int Words>
void add_count(const Play<Words>& play, const Effect& effect, int times, Preview<Words>& seen) {
  if (effect.kind != Effect::Kind::count || !is_due(play, effect)) return;
  constexpr std::int64_t most = 1'000'000'000;
  const std::vector<GoalRule>& goals = play.level.goals;
  for (std::size_t i = 0; i < goals.size(); ++i)
    if (const auto [kind, which] = goals[i].thing;
        kind == Thing::Kind::counter && std::cmp_equal(which, effect.counter))
      seen.progress[i] =
          static_cast<int>(std::min(seen.progress[i] + (std::int64_t{effect.count} * times), most));
}

// Whether it will become another of its family as it goes.
bool lives_on(const PieceRow& row, const Triggers& triggers) {
  const auto is_kin = [&](const Offer& offer) {
    return offer.piece.kind == PieceKind::blocker &&
           (row.family & row_bit(offer.piece.blocker)) != 0;
  };
  return std::ranges::any_of(triggers.destroyed.effects, [&](const Effect& effect) {
    return effect.kind == Effect::Kind::become && std::ranges::all_of(effect.offers, is_kin);
  });
}

}  // namespace

template <int Words>
void describe_aftermath(const Play<Words>& play, Preview<Words>& seen) {
  const std::vector<GoalRule>& goals = play.level.goals;
  if (play.has(feature::each_hit)) {
    FurtherHits<Words> further(play, seen.harvest);
    while (const Harvest<Words>* more = further.next()) {
      if (play.level.plays_for_points) seen.points += damage_points(play, *more);
      for (std::size_t i = 0; i < goals.size(); ++i)
        seen.progress[i] += count(play, counted_cells(play.board, *more, goals[i].thing));
    }
  }
  for (const Change& change : play.chain->changes) add_count(play, *change.effect, 1, seen);
}

template <int Words>
void describe_objects(const Play<Words>& play, Preview<Words>& seen) {
  const Layout<Words>& level = play.level;
  play.chain->blows.for_each([&](const Blow& blow) {
    if (blow.lost() == 0) return;
    const bool is_gone = blow.after == 0;
    if (seen.worn_count < seen.most_worn)
      seen.worn[seen.worn_count++] = {blow.row, blow.corner, static_cast<std::uint8_t>(blow.lost()),
                                      is_gone};
    if (level.plays_for_points) seen.points += level.points.layer * blow.lost();
    const PieceRow& row = level.rows[blow.row];
    for (const int goal : each_bit(row.layer_goals)) seen.progress[goal] += blow.lost();
    const Triggers& triggers = level.specials.triggers[blow.row];
    for (const int goal : each_bit(row.piece_goals))
      seen.progress[goal] += is_gone && !lives_on(row, triggers);
    for (const Effect& effect : triggers.hit.effects) add_count(play, effect, blow.lost(), seen);
    for (const Effect& effect : triggers.destroyed.effects) add_count(play, effect, is_gone, seen);
  });
  if (!play.has(feature::carried_floors)) return;
  for (std::size_t i = 0; i < level.goals.size(); ++i) {
    if (level.goals[i].thing.kind != Thing::Kind::fill) continue;
    Bits<Words> reached;
    for (const int row :
         each_bit(level.goals[i].thing.which & play.board.cast.objects & level.traits.carried))
      reached |= play.chain->carriers.carried_to[row];
    seen.progress[i] = count(play, reached & ~play.board.objects.cells(Tier::floor));
  }
}

#define TERCET_INSTANTIATE(Words)                                        \
  template void describe_aftermath(const Play<Words>&, Preview<Words>&); \
  template void describe_objects(const Play<Words>&, Preview<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
