#include "capi/snapshots.hpp"

#include "capi/owned.hpp"
#include "format/game_json.hpp"
#include "format/listings.hpp"
#include "tercet/notation.hpp"

namespace tercet::capi {
namespace {

tercet_cell c_cell(Cell cell) { return {cell.column, cell.row}; }

tercet_swap c_swap(Swap swap) {
  tercet_swap result{.from = c_cell(swap.from), .to = c_cell(swap.to), .move = {}};
  to_text(swap).copy(result.move, sizeof result.move - 1);
  return result;
}

tercet_tap c_tap(Cell cell) {
  tercet_tap result{.cell = c_cell(cell), .move = {}};
  to_text(Move::tap(cell), PieceTable{}).copy(result.move, sizeof result.move - 1);
  return result;
}

tercet_group c_group(Owner& owner, const TapGroup& group, const LevelDesign& design) {
  const auto name_of = [&](Special special) {
    return owner.text(std::string(name(special, design)));
  };
  return {.color = literal(name(group.color)),
          .cells = owner.list(group.cells, c_cell),
          .cell_count = group.cells.size(),
          .makes = owner.list(group.makes, name_of),
          .make_count = group.makes.size()};
}

tercet_special c_special(Owner& owner, const rulebook::OwnSpecial& special) {
  const std::vector<std::string_view> fired_by = format::fired_by_names(special.fired_by);
  return {.name = owner.text(special.name),
          .family = owner.text(special.family),
          .fired_by = owner.list(fired_by, literal),
          .fired_by_count = fired_by.size(),
          .colored = special.colored};
}

const tercet_goal* const* c_goals(Owner& owner, const std::vector<GoalChange>& goals,
                                  const LevelDesign& design) {
  return owner.pointers(goals, [&](GoalChange change) {
    return tercet_goal{owner.text(to_text(design.goals[change.goal].subject, design)),
                       change.remaining};
  });
}

tercet_event c_event(Owner& owner, const Event& event, const LevelDesign& design,
                     std::span<const std::string> counters) {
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
          .goal_count = event.goals.size(),
          .counter = event.kind == EventKind::count ? owner.text(counters[event.counter]) : ""};
}

}  // namespace

tercet_rulebook* give_rulebook(const LevelDesign& design) {
  return give([&](Owner& owner) {
    const auto special = [&](const rulebook::OwnSpecial& each) { return c_special(owner, each); };
    const auto booster = [&](const rulebook::Booster& each) { return owner.text(each.name); };
    return tercet_rulebook{.played_by = literal(format::played_by(design.rules)),
                           .specials = owner.pointers(design.specials, special),
                           .special_count = design.specials.size(),
                           .boosters = owner.list(design.boosters, booster),
                           .booster_count = design.boosters.size(),
                           .json = owner.json(format::rulebook_listing(design))};
  });
}

tercet_position* give_position(const format::RecordedGame& recorded) {
  const Game& game = recorded.game();
  const LevelDesign& design = game.level().design();
  const std::vector<Swap> legal = game.legal_swaps();
  const std::vector<Cell> taps = game.legal_taps();
  const std::vector<TapGroup> groups = game.groups();
  const std::vector<std::int64_t> values = game.counters();
  std::vector<GoalChange> goals;
  for (const std::int64_t remaining : game.goals())
    goals.push_back({static_cast<int>(goals.size()), remaining});
  return give([&](Owner& owner) {
    const auto content = [&](Cell cell) {
      return tercet_content{owner.text(to_text(game.piece(cell), design)),
                            recorded.tracker().id(cell), game.jelly(cell), game.locks(cell)};
    };
    const auto group = [&](const TapGroup& each) { return c_group(owner, each, design); };
    const auto counter = [&, value = values.begin()](const std::string& name) mutable {
      return tercet_counter{owner.text(name), *value++};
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
                           .json = owner.json(format::position_json(recorded)),
                           .taps = owner.list(taps, c_tap),
                           .tap_count = taps.size(),
                           .groups = owner.pointers(groups, group),
                           .group_count = groups.size(),
                           .counters = owner.pointers(design.counters(), counter),
                           .counter_count = values.size()};
  });
}

tercet_turn* give_turn(const Move& move, const Turn& turn, const Level& level) {
  const std::vector<std::string> counters = level.design().counters();
  return give([&](Owner& owner) {
    const auto event = [&](const Event& each) {
      return c_event(owner, each, level.design(), counters);
    };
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
