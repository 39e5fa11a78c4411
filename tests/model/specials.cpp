#include "model/specials.hpp"

#include <algorithm>
#include <array>

#include "model/traits.hpp"

namespace tercet::model {
namespace {

using rulebook::OwnSpecial;

OwnSpecial predefined(std::string name, std::string family, rulebook::MadeBy made_by, Effect does) {
  const bool colored = name != "prism";
  return {.name = std::move(name),
          .does = {std::move(does)},
          .colored = colored,
          .matches = colored,
          .family = std::move(family),
          .made_by = std::move(made_by),
          .fired_by = {.hit = true, .tap = false, .swap = false}};
}

// In the order of `Special`.
const std::array<OwnSpecial, 5>& predefined_specials() {
  using enum AreaPart::Kind;
  static const std::array table{
      predefined("-", "line", {.four_down = true}, {.area = {{.kind = rows}}}),
      predefined("|", "line", {.four_across = true}, {.area = {{.kind = columns}}}),
      predefined("bomb", "", {.cross = true}, {.area = {{.kind = box, .size = 3}}}),
      predefined("flyer", "", {.square = true}, {.kind = Effect::Kind::fly}),
      predefined("prism", "", {.five = true}, {.area = {{.kind = color, .name = "commonest"}}})};
  return table;
}

// Whether `rules.specials` lets matches make it.
bool is_allowed(const LevelDesign& design, Special special) {
  const Rules& rules = design.rules;
  if (is_own(special) && !rules.own_specials) return true;
  std::vector<std::string> names = rules.own_specials.value_or(std::vector<std::string>{});
  if (rules.specials.line) names.emplace_back("line");
  if (rules.specials.bomb) names.emplace_back("bomb");
  if (rules.specials.prism) names.emplace_back("prism");
  if (rules.specials.flyer) names.emplace_back("flyer");
  return std::ranges::any_of(
      names, [&](const std::string& name) { return is_named(design, special, name); });
}

}  // namespace

const OwnSpecial& traits_of(const LevelDesign& design, Special special) {
  return is_own(special) ? design.specials[own_index(special)]
                         : predefined_specials()[static_cast<int>(special) - 1];
}

bool is_own(Special special) { return special > Special::prism; }

std::vector<Special> all_specials(const LevelDesign& design) {
  using enum Special;
  std::vector specials{row, column, bomb, flyer, prism};
  for (int index = 0; index < std::ssize(design.specials); ++index)
    specials.push_back(own_special(index));
  std::ranges::sort(specials, {}, [&](Special special) -> const std::string& {
    return traits_of(design, special).name;
  });
  return specials;
}

bool is_named(const LevelDesign& design, Special special, std::string_view name) {
  if (special == Special::none || name.empty()) return false;
  return traits_of(design, special).name == name || traits_of(design, special).family == name;
}

Piece special_piece(const LevelDesign& design, Special special, Color color) {
  return Piece::gem(traits_of(design, special).colored ? color : Color::none, special);
}

std::vector<Special> made_by_shape(const LevelDesign& design, ShapeTrait shape) {
  std::vector<Special> made = all_specials(design);
  std::erase_if(made, [&](Special special) {
    return !(traits_of(design, special).made_by.*shape) || !is_allowed(design, special);
  });
  const bool is_claimed = !design.rules.own_specials && std::ranges::any_of(made, is_own);
  if (is_claimed) std::erase_if(made, [](Special special) { return !is_own(special); });
  return made;
}

std::vector<Special> made_by_size(const LevelDesign& design, int cells) {
  std::vector<Special> made;
  int highest = 0;
  for (const Special special : all_specials(design)) {
    int reached = 0;
    for (const int size : traits_of(design, special).made_by.sizes) {
      if (size <= cells) reached = std::max(reached, size);
    }
    if (reached == 0 || reached < highest || !is_allowed(design, special)) continue;
    if (reached > highest) made.clear();
    highest = reached;
    made.push_back(special);
  }
  return made;
}

void for_each_effect(const Effects& effects, const std::function<void(const Effect&)>& visit) {
  for (const Effect& effect : effects) {
    visit(effect);
    for_each_effect(effect.does, visit);
  }
}

void for_each_effect(const LevelDesign& design, const std::function<void(const Effect&)>& visit) {
  for (const auto& special : design.specials) for_each_effect(special.does, visit);
  for (const auto& combination : design.combinations) for_each_effect(combination.does, visit);
  for (const auto& booster : design.boosters) for_each_effect(booster.does, visit);
  for (const Blocker& row : design.pieces) {
    for (const Effects* list : {&row.on.hit, &row.on.destroyed, &row.on.turn})
      for_each_effect(*list, visit);
  }
}

bool is_strike(const Effect& effect) {
  using enum Effect::Kind;
  return effect.kind == blast || effect.kind == fly || effect.kind == convert;
}

std::set<int> digits_in_queues(const LevelDesign& design) {
  std::set<int> digits;
  if (!design.spawners) return digits;
  for (const Spawner& spawner : *design.spawners) {
    for (const Piece piece : spawner.queue) digits.insert(piece.digit);
  }
  digits.erase(0);
  return digits;
}

std::set<int> digits_of(const LevelDesign& design) {
  std::set<int> digits = digits_in_queues(design);
  for (const Piece piece : design.grid) digits.insert(piece.digit);
  digits.erase(0);
  return digits;
}

bool is_rulebook_level(const LevelDesign& design) {
  const Rules& rules = design.rules;
  return !design.specials.empty() || !design.combinations.empty() || !design.boosters.empty() ||
         !digits_of(design).empty() || rules.groups || rules.each_hit || rules.best_aim ||
         rules.swap_empty || has_piece_keys(design);
}

}  // namespace tercet::model
