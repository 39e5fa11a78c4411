// The parts of a step that only a recorder needs.
#include <algorithm>
#include <vector>

#include "rules/turn/step.hpp"

namespace tercet::engine {

template <int Words>
void report_matches(Recorder& recorder, const Play<Words>& play, const Matches<Words>& found) {
  const Bonds<Words> bonds(play, found);
  std::vector<Bits<Words>> groups;
  for (const SingleMatch<Words>& match : list_matches(play, found)) {
    const auto has_it = [&](Bits<Words> group) { return (group & match.cells).any(); };
    auto group = std::ranges::find_if(groups, has_it);
    if (group == groups.end()) {
      group = groups.insert(group, bonds.group_of(match.cells));
      recorder.grouped(cell_list(*group));
    }
    recorder.matched(match.described, static_cast<int>(group - groups.begin()));
  }
}

template <int Words>
void pay_in_parts(Play<Words>& play, const Step<Words>& step) {
  using Cells = Bits<Words>;
  Recorder& recorder = *play.recorder();
  const Harvest<Words>& all = step.harvest;
  int number = 0;
  for (const SingleMatch<Words>& match : list_matches(play, step.found)) {
    score_matches(play, match);
    recorder.paid_match(number++);
  }
  for (const Slot slot : all.fired) {
    collect(play, {.fired = Cells::of(slot)});
    recorder.paid_firing(Cells::cell_of(slot));
  }
  in_reading_order(all.locks | all.blockers | all.gems | all.jelly, [&](Slot slot) {
    const Cell cell = Cells::cell_of(slot);
    const Cells here = Cells::of(slot);
    const Piece piece = play.level.piece_on(play.board, slot);
    take(play, {.gems = all.gems & here,
                .stray = all.stray & here,
                .locks = all.locks & here,
                .blockers = all.blockers & here});
    if (all.locks.has(slot)) recorder.unlocked(cell);
    if ((all.gems | all.blockers).has(slot)) recorder.damaged(cell, piece);
    if (!all.jelly.has(slot)) return;
    take(play, {.jelly = here});
    recorder.thinned_jelly(cell);
  });
}

#define TERCET_INSTANTIATE(Words)                                                     \
  template void report_matches(Recorder&, const Play<Words>&, const Matches<Words>&); \
  template void pay_in_parts(Play<Words>&, const Step<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
