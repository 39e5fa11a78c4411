#include "capi/snapshots.hpp"

#include "capi/owned.hpp"
#include "format/game_json.hpp"
#include "tercet/notation.hpp"

namespace tercet::capi {
namespace {

tercet_cell c_cell(Cell cell) { return {cell.column, cell.row}; }

tercet_swap c_swap(Swap swap) {
  tercet_swap result{.from = c_cell(swap.from), .to = c_cell(swap.to), .move = {}};
  to_text(swap).copy(result.move, sizeof result.move - 1);
  return result;
}

const tercet_goal* const* c_goals(Owner& owner, const std::vector<GoalChange>& goals,
                                  const LevelDesign& design) {
  return owner.pointers(goals, [&](GoalChange change) {
    return tercet_goal{owner.text(to_text(design.goals[change.goal].subject, design)),
                       change.remaining};
  });
}

tercet_event c_event(Owner& owner, const Event& event, const LevelDesign& design) {
  return {.points = event.points,
          .kind = literal(name(event.kind)),
          .cause = literal(name(event.cause)),
          .piece = owner.text(to_text(event.piece, design)),
          .shape = literal(name(event.shape)),
          .status = literal(name(event.status)),
          .reason = literal(name(event.reason)),
          .cell = c_cell(event.cell),
          .to = c_cell(event.to),
          .id = event.id,
          .step = event.step,
          .group = event.group,
          .wave = event.wave,
          .count = event.count,
          .cells = owner.list(event.cells, c_cell),
          .cell_count = event.cells.size(),
          .path = owner.pointers(event.path,
                                 [](const Waypoint& point) {
                                   return tercet_waypoint{c_cell(point.cell), point.tick,
                                                          literal(name(point.hop))};
                                 }),
          .path_count = event.path.size(),
          .goals = c_goals(owner, event.goals, design),
          .goal_count = event.goals.size()};
}

}  // namespace

tercet_position* give_position(const format::RecordedGame& recorded) {
  const Game& game = recorded.game();
  const LevelDesign& design = game.level().design();
  const std::vector<Swap> legal = game.legal_swaps();
  std::vector<GoalChange> goals;
  for (const std::int64_t remaining : game.goals())
    goals.push_back({static_cast<int>(goals.size()), remaining});
  return give([&](Owner& owner) {
    const auto content = [&](Cell cell) {
      return tercet_content{owner.text(to_text(game.piece(cell), design)),
                            recorded.tracker().id(cell), game.jelly(cell), game.locks(cell)};
    };
    return tercet_position{.score = game.score(),
                           .hash = game.hash(),
                           .seed = recorded.seed(),
                           .width = design.width,
                           .height = design.height,
                           .moves_left = game.moves_left().value_or(-1),
                           .stars = game.stars(),
                           .status = literal(name(game.status())),
                           .reason = literal(name(game.end_reason())),
                           .cells = owner.pointers(design.cells(), content),
                           .goals = c_goals(owner, goals, design),
                           .goal_count = goals.size(),
                           .legal = owner.list(legal, c_swap),
                           .legal_count = legal.size(),
                           .json = owner.json(format::position_json(recorded))};
  });
}

tercet_turn* give_turn(const Move& move, const Turn& turn, const Level& level) {
  return give([&](Owner& owner) {
    const auto event = [&](const Event& each) { return c_event(owner, each, level.design()); };
    return tercet_turn{.points = turn.points,
                       .accepted = turn.accepted(),
                       .steps = turn.steps,
                       .cleared = turn.cleared,
                       .refusal = literal(name(turn.refusal)),
                       .events = owner.pointers(turn.events, event),
                       .event_count = turn.events.size(),
                       .json = owner.text(format::turn_text(move, turn, level))};
  });
}

}  // namespace tercet::capi
