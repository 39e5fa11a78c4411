// Random own specials, combinations, boosters, digits and switches, on random boards.
#include <algorithm>

#include "model/board.hpp"
#include "model/random_parts.hpp"
#include "model/random_play.hpp"

namespace tercet::model {
namespace {

using rulebook::OwnSpecial;

rulebook::MadeBy any_making(Dice& dice) {
  rulebook::MadeBy made_by{.five = dice.percent(20),
                           .cross = dice.percent(20),
                           .four_across = dice.percent(20),
                           .four_down = dice.percent(20),
                           .square = dice.percent(12)};
  if (dice.percent(45)) made_by.sizes.push_back(dice.between(dice.percent(15) ? 2 : 4, 7));
  if (dice.percent(10)) made_by.sizes.push_back(dice.between(8, 12));
  return made_by;
}

void choose_switches(Dice& dice, Rules& rules) {
  rules.groups = dice.percent(25);
  rules.each_hit = dice.percent(40);
  rules.best_aim = dice.percent(35);
  rules.swap_empty = dice.percent(35);
  if (rules.swap_empty && dice.percent(50)) rules.refill = false;
  if (!rules.groups) return;
  rules.clear = true;
  rules.match = dice.one_of(std::array{2, 2, 2, 2, 3, 3, 4, 5});
}

void choose_made_specials(Dice& dice, LevelDesign& design) {
  Rules& rules = design.rules;
  if (design.specials.empty() || dice.percent(15)) return;
  if (dice.percent(65)) {
    rules.specials = {};
    return;
  }
  std::set<std::string> names;
  for (const OwnSpecial& special : design.specials) {
    if (dice.percent(55)) names.insert(special.name);
    if (dice.percent(25) && !special.family.empty() && special.family != "line")
      names.insert(special.family);
  }
  rules.own_specials.emplace(names.begin(), names.end());
}

void add_combinations(Dice& dice, LevelDesign& design) {
  const auto any_side = [&] { return dice.percent(30) ? "any" : any_special_name(dice, design); };
  for (int count = dice.percent(3) ? 70 : dice.between(1, 6); count > 0; --count) {
    rulebook::Combination entry{any_side(), any_side()};
    const bool has_gem = dice.percent(15);
    if (has_gem) (dice.percent(70) ? entry.partner : entry.own) = "gem";
    entry.does = random_effects(dice, design, !has_gem);
    design.combinations.push_back(entry);
  }
}

// Random places seldom put two specials side by side.
void add_pairs(Dice& dice, LevelDesign& design) {
  const std::vector<Special> specials = all_specials(design);
  for (int pairs = dice.between(1, 5); pairs > 0; --pairs) {
    const Cell first = dice.one_of(design.cells());
    for (const Cell cell : {first, dice.one_of(neighbors(first))}) {
      if (design.contains(cell) && is_gem(design.grid[design.index(cell)]))
        design.grid[design.index(cell)] =
            special_piece(design, dice.one_of(specials), Color::random);
    }
  }
}

void add_boosters(Dice& dice, LevelDesign& design) {
  const int count = dice.percent(3) ? rulebook::max_boosters : dice.between(1, 3);
  for (int number = 0; number < count; ++number)
    design.boosters.push_back(
        {any_name(dice, "tool", number), random_effects(dice, design, false)});
}

void add_digits(Dice& dice, LevelDesign& design) {
  std::vector<int> digits(
      dice.between(1, palette_size - static_cast<int>(std::ranges::count(design.colors, 0))));
  for (int& digit : digits) digit = dice.between(1, palette_size);
  const auto mark = [&](std::vector<Piece>& pieces, int share) {
    for (Piece& piece : pieces) {
      if (!is_gem(piece) || piece.color == Color::none || !dice.percent(share)) continue;
      piece.color = Color::random;
      piece.digit = static_cast<std::uint8_t>(dice.one_of(digits));
    }
  };
  mark(design.grid, dice.between(0, 60));
  if (!design.spawners) return;
  for (Spawner& spawner : *design.spawners) mark(spawner.queue, 50);
}

void add_goals_and_caps(Dice& dice, LevelDesign& design) {
  using enum Subject::Kind;
  const Board board(design);
  const auto add_goal = [&](Subject::Kind kind, std::size_t choices) {
    if (choices == 0 || !dice.percent(25)) return;
    const Subject subject{kind, dice.between(0, static_cast<int>(choices) - 1)};
    if (std::ranges::count(design.goals, subject, &Goal::subject) == 0)
      design.goals.push_back({subject, dice.between(1, 40)});
  };
  add_goal(special, design.specials.size());
  add_goal(family, board.families.size());
  add_goal(counter, board.counters.size());
  // Rulebooks clear much, and a game that is won at once shows little.
  for (Goal& goal : design.goals) {
    if (goal.count && dice.percent(30)) *goal.count *= 10;
  }
  if (!design.spawners || board.families.empty()) return;
  for (Spawner& spawner : *design.spawners) {
    if (!spawner.weights.empty() && dice.percent(40))
      spawner.caps.push_back({{family, 0}, dice.between(0, 3)});
  }
}

void make_endless(Dice& dice, LevelDesign& design) {
  const int index = dice.between(0, static_cast<int>(design.specials.size()) - 1);
  OwnSpecial& special = design.specials[index];
  special.does = endless_effects(dice, design, index);
  special.fired_by.next_step = dice.percent(70);
  special.fired_by.hit = dice.percent(50);
  Piece& piece = design.grid[dice.between(0, static_cast<int>(design.grid.size()) - 1)];
  piece = special_piece(design, own_special(index), Color::random);
  // Changes bring no special from step 50 on, but a spawner does.
  if (dice.percent(30)) design.spawners = std::vector{Spawner{.weights = {{piece, 1}}}};
}

LevelDesign random_rulebook_design(Dice& dice, Family family, bool is_endless) {
  LevelDesign design;
  // The model is too slow for endless turns on large boards.
  do {
    design = random_design(dice, family, random_specials(dice));
  } while (is_endless && (design.specials.empty() || design.grid.size() > 48));
  add_rulebook(dice, design, is_endless);
  return design;
}

}  // namespace

std::string any_name(Dice& dice, const std::string& stem, int number) {
  return static_cast<char>(dice.between('a', 'z')) + stem + static_cast<char>('a' + (number % 26)) +
         (number < 26 ? "" : "x");
}

std::vector<OwnSpecial> random_specials(Dice& dice) {
  const int count = dice.percent(4) ? rulebook::max_specials
                                    : dice.one_of(std::array{0, 1, 1, 2, 2, 3, 3, 4, 5, 6});
  std::vector<OwnSpecial> specials;
  for (int number = 0; number < count; ++number) {
    OwnSpecial special{.name = any_name(dice, "spark", number), .colored = dice.percent(50)};
    special.matches = special.colored && dice.percent(70);
    special.combines = dice.percent(80);
    special.family = dice.one_of(std::array{"", "", "", "", "kin", "kin", "clan", "line"});
    special.made_by = any_making(dice);
    special.fired_by = {dice.percent(75), dice.percent(55), dice.percent(50), dice.percent(12)};
    specials.push_back(special);
  }
  return specials;
}

void add_rulebook(Dice& dice, LevelDesign& design, bool is_endless) {
  choose_switches(dice, design.rules);
  choose_made_specials(dice, design);
  for (OwnSpecial& special : design.specials) special.does = random_effects(dice, design, false);
  if (dice.percent(70)) add_combinations(dice, design);
  if (dice.percent(50)) add_boosters(dice, design);
  if (dice.percent(50)) add_pairs(dice, design);
  if (is_endless) make_endless(dice, design);
  if (dice.percent(20)) add_digits(dice, design);
  add_goals_and_caps(dice, design);
}

Level random_rulebook_level(std::uint64_t seed) {
  using enum Family;
  Dice dice(seed);
  const Family family = dice.one_of(std::array{plain_gems, loose_pieces, loose_pieces, fixed_pieces,
                                               fixed_pieces, everything, everything, everything});
  const bool is_endless = dice.percent(10);
  while (true) {
    const auto level = Level::create(random_rulebook_design(dice, family, is_endless));
    if (level && is_rulebook_level(level->design())) return *level;
  }
}

}  // namespace tercet::model
