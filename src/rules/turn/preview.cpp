#include "rules/turn/preview.hpp"

namespace tercet::engine {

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
  for (const Change& change : play.chain->changes) {
    const Effect& effect = *change.effect;
    if (effect.kind != Effect::Kind::count || !is_due(play, effect)) continue;
    for (std::size_t i = 0; i < goals.size(); ++i)
      if (const auto [kind, which] = goals[i].thing;
          kind == Thing::Kind::counter && std::cmp_equal(which, effect.counter))
        seen.progress[i] += effect.count;
  }
}

#define TERCET_INSTANTIATE(Words) \
  template void describe_aftermath(const Play<Words>&, Preview<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
