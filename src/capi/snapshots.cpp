#include "capi/snapshots.hpp"

#include <array>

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

tercet_fence c_fence(Fence fence) { return {c_cell(fence.one), c_cell(fence.other)}; }

const char* const* c_colors(Owner& owner, const std::vector<Color>& colors) {
  return owner.list(colors, [](Color color) { return literal(name(color)); });
}

tercet_piece c_piece(Owner& owner, const Blocker& row) {
  return {.name = owner.text(row.name),
          .family = owner.text(row.family),
          .tier = literal(name(row.kind)),
          .needs = c_colors(owner, row.needs),
          .need_count = row.needs.size(),
          .width = row.width,
          .height = row.height,
          .layers = row.layers,
          .endless = row.endless,
          .hides = row.hides};
}

tercet_thing c_thing(Owner& owner, const format::PlacedThing& thing, const LevelDesign& design) {
  return {.tier = literal(name(thing.tier)),
          .name = owner.text(design.pieces[thing.piece.blocker].name),
          .piece = owner.text(to_text(thing.piece, design)),
          .cell = c_cell(thing.cells.front()),
          .cells = owner.list(thing.cells, c_cell),
          .cell_count = thing.cells.size(),
          .needs = c_colors(owner, thing.needs),
          .need_count = thing.needs.size(),
          .layers = thing.piece.layers};
}

// `given` has the struct of each of the `things`.
const tercet_content* const* c_contents(Owner& owner, const format::RecordedGame& recorded,
                                        std::span<const format::PlacedThing> things,
                                        const tercet_thing* const* given) {
  const Game& game = recorded.game();
  const LevelDesign& design = game.level().design();
  std::vector<std::array<const tercet_thing*, 3>> by_tier(design.grid.size());
  for (std::size_t index = 0; index < things.size(); ++index)
    for (const Cell cell : things[index].cells)
      by_tier[design.index(cell)][static_cast<int>(things[index].tier)] = given[index];
  return owner.pointers(design.cells(), [&](Cell cell) {
    const auto [cover, blocker, floor] = by_tier[design.index(cell)];
    return tercet_content{.piece = owner.text(to_text(game.piece(cell), design)),
                          .id = recorded.tracker().id(cell),
                          .jelly = game.jelly(cell),
                          .locks = game.locks(cell),
                          .blocker = blocker,
                          .cover = cover,
                          .floor = floor};
  });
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
          .counter = event.kind == EventKind::count ? owner.text(counters[event.counter]) : "",
          .tier = literal(name(event.tier))};
}

}  // namespace

tercet_rulebook* give_rulebook(const LevelDesign& design) {
  return give([&](Owner& owner) {
    const auto special = [&](const rulebook::OwnSpecial& each) { return c_special(owner, each); };
    const auto booster = [&](const rulebook::Booster& each) { return owner.text(each.name); };
    const auto piece = [&](const Blocker& each) { return c_piece(owner, each); };
    const std::span<const Blocker> pieces = format::own_pieces(design);
    return tercet_rulebook{.play_mode = literal(format::play_mode(design.rules)),
                           .specials = owner.pointers(design.specials, special),
                           .special_count = design.specials.size(),
                           .boosters = owner.list(design.boosters, booster),
                           .booster_count = design.boosters.size(),
                           .json = owner.json(format::rulebook_listing(design)),
                           .pieces = owner.pointers(pieces, piece),
                           .piece_count = pieces.size(),
                           .fences = owner.list(design.fences, c_fence),
                           .fence_count = design.fences.size()};
  });
}

tercet_position* give_position(const format::RecordedGame& recorded) {
  const Game& game = recorded.game();
  const LevelDesign& design = game.level().design();
  const std::vector<Swap> legal = game.legal_swaps();
  const std::vector<Cell> taps = game.legal_taps();
  const std::vector<TapGroup> groups = game.groups();
  const std::vector<std::int64_t> values = game.counters();
  const std::vector<format::PlacedThing> things = format::things_on(game);
  std::vector<GoalChange> goals;
  for (const std::int64_t remaining : game.goals())
    goals.push_back({static_cast<int>(goals.size()), remaining});
  return give([&](Owner& owner) {
    const tercet_thing* const* c_things = owner.pointers(
        things, [&](const format::PlacedThing& each) { return c_thing(owner, each, design); });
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
                           .cells = c_contents(owner, recorded, things, c_things),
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
                           .counter_count = values.size(),
                           .things = c_things,
                           .thing_count = things.size()};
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
