#include "lab/generate/draw.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "lab/generate/cast.hpp"
#include "lab/generate/layers.hpp"
#include "lab/generate/own_pieces.hpp"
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

constexpr std::array<std::string_view, 4> adjectives_for_own_pieces{"Curious", "Cluttered",
                                                                    "Secret", "Quaint"};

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

bool is_left_to_seed(const GenerateOptions& options) {
  return options.mechanics.empty() && options.pieces.empty();
}

std::vector<int> own_rows_for(const GenerateOptions& options, std::uint64_t turn) {
  if (!is_left_to_seed(options)) return rows_to_draw(options.pieces, options.rulebook);
  const std::optional<std::string> name = piece_in_turn(options.rulebook, turn);
  return name ? rows_to_draw({&*name, 1}, options.rulebook) : std::vector<int>{};
}

// In one order and once each, so that equal lists give equal levels.
Mechanics mechanics_for(const GenerateOptions& options, std::uint64_t turn, bool has_own_rows) {
  Mechanics mechanics = is_left_to_seed(options) ? pick_mechanics(turn) : options.mechanics;
  if (is_left_to_seed(options) && has_own_rows) mechanics.erase(mechanics.begin() + 1);
  if (!may_have_flyers(options.rulebook)) std::erase(mechanics, flyer);
  std::ranges::sort(mechanics);
  mechanics.erase(std::ranges::unique(mechanics).begin(), mechanics.end());
  return mechanics;
}

Sketch blank_sketch(const GenerateOptions& options, const Silhouette& silhouette, int attempt) {
  constexpr std::array<std::pair<int, int>, 4> sizes{{{9, 9}, {8, 8}, {7, 9}, {9, 7}}};
  Sketch sketch{.design = {}, .dice = Dice(options.tuning.seed, attempt)};
  const auto [width, height] = silhouette.reads_small ? sketch.dice.pick(sizes) : sizes[0];
  sketch.design = blank_design(options.rulebook, options.width.value_or(width),
                               options.height.value_or(height));
  if (options.colors || !sets_colors(options.rulebook)) {
    // Large groups are rare among five colors.
    const int colors = options.colors.value_or(sketch.design.rules.groups ? 4 : 5);
    for (int color = 0; color < palette_size; ++color)
      sketch.design.colors[color] = color < colors ? 1 : 0;
  }
  if (is_left_to_seed(options)) cast_blockers(sketch);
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

bool add_pieces(Sketch& sketch, const Mechanics& mechanics, std::span<const int> own_rows) {
  const auto lacks = [&](Mechanic mechanic) { return !uses(mechanics, mechanic); };
  const auto crowd =
      static_cast<int>(std::ranges::count_if(std::array{crate, lock, moss, rock, conveyor},
                                             [&](Mechanic one) { return !lacks(one); }) +
                       std::ssize(own_rows));
  return (lacks(acorn) || add_acorns(sketch)) && add_own_pieces(sketch, own_rows, crowd) &&
         (lacks(wall) || add_walls(sketch)) && (lacks(jelly) || add_jelly(sketch)) &&
         (lacks(moss) || add_moss(sketch, crowd)) && (lacks(crate) || add_crates(sketch, crowd)) &&
         (lacks(rock) || add_rocks(sketch, crowd)) && (lacks(lock) || add_locks(sketch, crowd)) &&
         (lacks(fuse) || add_fuses(sketch)) &&
         (lacks(flyer) || add_specials(sketch, Piece::gem(Color::random, Special::flyer))) &&
         add_own_floors(sketch, own_rows);
}

std::vector<Goal> goals_for(Sketch& sketch, const Mechanics& mechanics,
                            std::span<const int> own_rows, bool with_own_goal) {
  using Kind = Subject::Kind;
  constexpr std::size_t most_goals = 3;
  const std::array<std::pair<Mechanic, Subject>, 6> clearable{{
      {acorn, {Kind::blocker, sketch.cast[blockers::acorn]}},
      {jelly, {Kind::jelly}},
      {moss, {Kind::blocker, sketch.cast[blockers::moss]}},
      {crate, {Kind::blocker, sketch.cast[blockers::crate]}},
      {rock, {Kind::blocker, sketch.cast[blockers::rock]}},
      {lock, {Kind::lock}},
  }};
  std::vector<Goal> goals;
  const auto add_if_new = [&](const std::optional<Goal>& goal) {
    if (goal && std::ranges::count(goals, goal->subject, &Goal::subject) == 0)
      goals.push_back(*goal);
  };
  for (const int row : own_rows) add_if_new(goal_for_piece(row, sketch.design));
  for (const auto& [mechanic, subject] : clearable)
    if (uses(mechanics, mechanic) && goals.size() < most_goals - 1) add_if_new(Goal{subject});
  if (uses(mechanics, flyer) && goals.size() < most_goals - 1)
    goals.push_back({{Kind::flyer}, sketch.dice.pick({6, 8, 10})});
  if (with_own_goal && goals.size() < most_goals) add_if_new(pick_own_goal(sketch));
  std::vector<int> dealt;
  for (int color = 0; color < palette_size; ++color)
    if (sketch.design.colors[color] > 0) dealt.push_back(color);
  goals.push_back({{Kind::color, sketch.dice.pick(dealt)}, 1});
  return goals;
}

// Warnings that an open board has too are the rulebook's, and no design could mend them.
bool has_own_warnings(const Level& level) {
  const std::vector<Problem> warnings = level.warnings();
  if (warnings.empty()) return false;
  const Result<Level> open =
      Level::create(blank_design(level.design(), level.width(), level.height()));
  const std::vector<Problem> inherited = open ? open->warnings() : std::vector<Problem>{};
  return std::ranges::any_of(warnings, [&](const Problem& warning) {
    return std::ranges::count(inherited, warning.message, &Problem::message) == 0;
  });
}

}  // namespace

std::optional<LevelDesign> draw_design(const GenerateOptions& options, int attempt) {
  const std::uint64_t turn =
      options.tuning.seed + (29 * static_cast<std::uint64_t>(attempt / attempts_per_idea));
  const std::vector<int> own_rows = own_rows_for(options, turn);
  const Mechanics mechanics = mechanics_for(options, turn, !own_rows.empty());
  const Silhouette& silhouette = silhouettes()[turn % silhouettes().size()];
  Sketch sketch = blank_sketch(options, silhouette, attempt);
  LevelDesign& design = sketch.design;
  if (!add_travel(sketch, mechanics) || !add_pieces(sketch, mechanics, own_rows))
    return std::nullopt;
  if (!uses(mechanics, flyer) && !uses(mechanics, fuse) && sketch.dice.one_in(5))
    if (const std::vector<Piece> specials = gifts(design); !specials.empty())
      add_specials(sketch, sketch.dice.pick(specials));
  if (uses(mechanics, flyer)) design.rules.specials.flyer = true;
  // A file keeps no flow for a gap.
  if (!design.flow.empty())
    for (const Cell cell : sketch.cells_of(~sketch.board))
      design.flow[design.index(cell)] = Direction::down;

  design.goals = goals_for(sketch, mechanics, own_rows, turn % 3 != 2);
  const auto& fitting = mechanics.empty()
                            ? adjectives_for_own_pieces
                            : adjectives[static_cast<int>(sketch.dice.pick(mechanics))];
  design.name = std::string(sketch.dice.pick(fitting)) + ' ' + std::string(silhouette.noun);

  const Result<Level> level = Level::create(design);
  if (!level || has_own_warnings(*level)) return std::nullopt;
  return design;
}

}  // namespace tercet::drawing
