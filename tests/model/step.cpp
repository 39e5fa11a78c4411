// The course of one step.
#include <algorithm>

#include "model/step.hpp"

namespace tercet::model {
namespace {

constexpr int square_points = 80;

int points_for(const Match& match, const Rules& rules) {
  if (match.shape == Shape::square) return square_points;
  const std::size_t extra_gems = match.cells.size() - rules.match;
  return rules.points[std::min(extra_gems, rules.points.size() - 1)];
}

void lay_floors(State& state, const std::vector<Laying>& layings) {
  for (const auto& [cell, floor] : layings) {
    if (state.board.floors[cell] != Piece{}) continue;
    state.cover("carried floor");
    state.board.floors[cell] = floor;
  }
}

std::string_view making_of(Special special) {
  switch (special) {
    case Special::bomb: return "new bomb";
    case Special::flyer: return "new flyer";
    case Special::prism: return "new prism";
    default: return is_own(special) ? "new own special" : "new line";
  }
}

void make_specials(State& state, const std::vector<Earned>& earned) {
  if (state.turn.steps >= first_calm_step) {
    state.cover("calm step");
    return;
  }
  for (const auto& [cell, color, kinds] : earned) {
    if (kinds.size() > 1) state.cover("pick among several specials");
    const Special special = state.chance.one_of(kinds);
    state.board.pieces[cell] = special_piece(state.design, special, color);
    state.cover(making_of(special));
  }
}

}  // namespace

void play_step(State& state, const std::vector<Match>& matches, const Trigger& trigger) {
  const std::vector<Group> groups = groups_of(matches);
  Hits hits;
  std::vector<Actor> actors;
  for (const Group& group : groups) {
    const Cells cells = cells_of(group);
    hits.add_group(state.board, cells);
    actors.push_back({.stands_on = cells, .covers = {cells.begin(), cells.end()}});
  }
  if (state.turn.quiet) {
    do_damage_of_deal(state, hits);
    return;
  }
  state.turn.taken_in_step.clear();

  // These come first, since they depend on the locks and goals as the step began.
  std::vector<Earned> earned;
  for (const Group& group : groups) {
    if (const auto special = earned_special(state, group, trigger)) earned.push_back(*special);
  }
  const std::vector<Pending> changes = run_chain(state, trigger, hits, actors);
  const std::vector<Laying> layings = floors_to_lay(state.board, hits, actors);

  for (const Match& match : matches) state.score_in_step(points_for(match, state.design.rules));
  std::vector<Struck> struck = do_damage(state, hits);
  lay_floors(state, layings);
  make_specials(state, earned);
  for (const Pending& change : changes) run_change(state, change, struck);
  run_triggers(state, struck);
}

}  // namespace tercet::model
