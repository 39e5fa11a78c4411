#include "lab/generate/draw.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "lab/generate/layers.hpp"
#include "lab/generate/shapes.hpp"

namespace tercet::drawing {
namespace {

using enum Mechanic;
using Mechanics = std::vector<Mechanic>;

// A silhouette and its mechanics get many attempts, or the easiest to tune would always win.
constexpr int attempts_per_idea = 24;

// By mechanic.
constexpr std::array<std::array<std::string_view, 4>, 12> adjectives{{
    {"Honeyed", "Glazed", "Sticky", "Candied"},
    {"Timber", "Boarded", "Oaken", "Stacked"},
    {"Chained", "Sealed", "Iron", "Guarded"},
    {"Mossy", "Overgrown", "Forgotten", "Verdant"},
    {"Stony", "Granite", "Crumbling", "Pebbled"},
    {"Autumn", "Harvest", "Squirrel's", "Woodland"},
    {"Walled", "Pillared", "Marble", "Ancient"},
    {"Ticking", "Smoldering", "Sparking", "Restless"},
    {"Winged", "Fluttering", "Windy", "Soaring"},
    {"Mirrored", "Enchanted", "Twisted", "Echoing"},
    {"Clockwork", "Turning", "Rolling", "Busy"},
    {"Drifting", "Tidal", "Weightless", "Swirling"},
}};

bool uses(const Mechanics& mechanics, Mechanic mechanic) {
  return std::ranges::count(mechanics, mechanic) > 0;
}

// One or two things to clear, and often a twist. Both lists are taken in turn, and their lengths
// are prime, so that a run of seeds does not repeat itself.
Mechanics pick_mechanics(std::uint64_t turn) {
  constexpr std::array<std::pair<Mechanic, Mechanic>, 19> bases{{{jelly, crate},
                                                                 {moss, lock},
                                                                 {acorn, rock},
                                                                 {jelly, jelly},
                                                                 {crate, lock},
                                                                 {jelly, moss},
                                                                 {acorn, crate},
                                                                 {jelly, rock},
                                                                 {crate, crate},
                                                                 {jelly, lock},
                                                                 {moss, crate},
                                                                 {acorn, jelly},
                                                                 {rock, lock},
                                                                 {jelly, crate},
                                                                 {moss, moss},
                                                                 {acorn, lock},
                                                                 {jelly, jelly},
                                                                 {crate, rock},
                                                                 {acorn, moss}}};
  constexpr std::array<std::optional<Mechanic>, 11> twists{
      std::nullopt, flyer,        std::nullopt, portal, fuse,        std::nullopt,
      conveyor,     std::nullopt, wall,         flow,   std::nullopt};
  const auto [first, second] = bases[turn % bases.size()];
  Mechanics mechanics{first, second};
  if (const auto twist = twists[turn % twists.size()]) mechanics.push_back(*twist);
  return mechanics;
}

// In one order and once each, so that equal lists give equal levels.
Mechanics mechanics_for(const GenerateOptions& options, std::uint64_t turn) {
  Mechanics mechanics = options.mechanics.empty() ? pick_mechanics(turn) : options.mechanics;
  std::ranges::sort(mechanics);
  mechanics.erase(std::ranges::unique(mechanics).begin(), mechanics.end());
  return mechanics;
}

Sketch blank_sketch(const GenerateOptions& options, const Silhouette& silhouette, int attempt) {
  constexpr std::array<std::pair<int, int>, 4> sizes{{{9, 9}, {8, 8}, {7, 9}, {9, 7}}};
  Sketch sketch{.design = {}, .dice = Dice(options.tuning.seed, attempt)};
  const auto [width, height] = silhouette.reads_small ? sketch.dice.pick(sizes) : sizes[0];
  LevelDesign& design = sketch.design;
  design.width = options.width.value_or(width);
  design.height = options.height.value_or(height);
  design.grid.assign(design.width * design.height, Piece::gem(Color::random));
  sketch.board = sketch.where([](Spot) { return true; });
  sketch.cut(sketch.where(silhouette.is_gap));
  return sketch;
}

// A cell outside every row and column of three could never be matched.
bool can_match_everywhere(const Sketch& sketch) {
  Mask in_run;
  for (const auto& [back, forth] :
       {std::pair{Direction::left, Direction::right}, std::pair{Direction::up, Direction::down}}) {
    const Mask middles =
        sketch.board & sketch.shifted(sketch.board, back) & sketch.shifted(sketch.board, forth);
    in_run |= middles | sketch.shifted(middles, back) | sketch.shifted(middles, forth);
  }
  return in_run == sketch.board;
}

bool add_travel(Sketch& sketch, const Mechanics& mechanics) {
  const auto lacks = [&](Mechanic mechanic) { return !uses(mechanics, mechanic); };
  return (lacks(flow) || add_flow(sketch, !lacks(portal))) &&
         (lacks(portal) || add_portals(sketch)) && can_match_everywhere(sketch) &&
         (lacks(conveyor) || add_conveyors(sketch));
}

bool add_pieces(Sketch& sketch, const Mechanics& mechanics) {
  const auto lacks = [&](Mechanic mechanic) { return !uses(mechanics, mechanic); };
  const auto crowd = static_cast<int>(std::ranges::count_if(
      std::array{crate, lock, moss, rock, conveyor}, [&](Mechanic one) { return !lacks(one); }));
  return (lacks(acorn) || add_acorns(sketch)) && (lacks(wall) || add_walls(sketch)) &&
         (lacks(jelly) || add_jelly(sketch)) && (lacks(moss) || add_moss(sketch, crowd)) &&
         (lacks(crate) || add_crates(sketch, crowd)) && (lacks(rock) || add_rocks(sketch, crowd)) &&
         (lacks(lock) || add_locks(sketch, crowd)) && (lacks(fuse) || add_fuses(sketch)) &&
         (lacks(flyer) || add_specials(sketch, Special::flyer));
}

std::vector<Goal> goals_for(const Mechanics& mechanics, Dice& dice, int colors) {
  using Kind = Subject::Kind;
  constexpr std::size_t most_goals = 3;
  constexpr std::array<std::pair<Mechanic, Subject>, 6> clearable{{
      {acorn, {Kind::blocker, blockers::acorn}},
      {jelly, {Kind::jelly}},
      {moss, {Kind::blocker, blockers::moss}},
      {crate, {Kind::blocker, blockers::crate}},
      {rock, {Kind::blocker, blockers::rock}},
      {lock, {Kind::lock}},
  }};
  std::vector<Goal> goals;
  for (const auto& [mechanic, subject] : clearable)
    if (uses(mechanics, mechanic) && goals.size() < most_goals - 1) goals.push_back({subject});
  if (uses(mechanics, flyer) && goals.size() < most_goals - 1)
    goals.push_back({{Kind::flyer}, dice.pick({6, 8, 10})});
  goals.push_back({{Kind::color, dice.between(0, colors - 1)}, 1});
  return goals;
}

}  // namespace

std::optional<LevelDesign> draw_design(const GenerateOptions& options, int attempt) {
  const std::uint64_t turn =
      options.tuning.seed + (29 * static_cast<std::uint64_t>(attempt / attempts_per_idea));
  const Mechanics mechanics = mechanics_for(options, turn);
  const Silhouette& silhouette = silhouettes()[turn % silhouettes().size()];
  Sketch sketch = blank_sketch(options, silhouette, attempt);
  LevelDesign& design = sketch.design;
  if (!add_travel(sketch, mechanics) || !add_pieces(sketch, mechanics)) return std::nullopt;
  if (!uses(mechanics, flyer) && !uses(mechanics, fuse) && sketch.dice.one_in(5))
    add_specials(sketch,
                 sketch.dice.pick(std::array{Special::row, Special::column, Special::bomb}));
  design.rules.specials.flyer = uses(mechanics, flyer);
  // A file keeps no flow for a gap.
  if (!design.flow.empty())
    for (const Cell cell : sketch.cells_of(~sketch.board))
      design.flow[design.index(cell)] = Direction::down;

  const int colors = options.colors.value_or(5);
  for (int color = 0; color < palette_size; ++color) design.colors[color] = color < colors ? 1 : 0;
  design.goals = goals_for(mechanics, sketch.dice, colors);
  const Mechanic namesake = sketch.dice.pick(mechanics);
  design.name = std::string(sketch.dice.pick(adjectives[static_cast<int>(namesake)])) + ' ' +
                std::string(silhouette.noun);

  const Result<Level> level = Level::create(design);
  if (!level || !level->warnings().empty()) return std::nullopt;
  return design;
}

}  // namespace tercet::drawing
