#include <algorithm>

#include "rules/rulebook_names.hpp"
#include "rules/sorting.hpp"
#include "rules/tables/specials.hpp"

namespace tercet::engine {
namespace {

bool is_allowed(const rulebook::OwnSpecial& special, const Rules& rules) {
  if (!rules.own_specials) return true;
  const auto lists = [&](const std::string& name) {
    return std::ranges::count(*rules.own_specials, name) > 0;
  };
  return lists(special.name) ||
         (special.family == line_family ? rules.specials.line : lists(special.family));
}

void add_choice(std::vector<Recipes::BySize>& by_size, int size, Special special) {
  auto entry = std::ranges::find(by_size, size, &Recipes::BySize::least);
  if (entry == by_size.end()) entry = by_size.insert(entry, {size, {}});
  if (std::ranges::count(entry->choices, special) == 0) entry->choices.push_back(special);
}

}  // namespace

Recipes::Recipes(const LevelDesign& design) {
  const Rules& rules = design.rules;
  for (int index = 0; index < std::ssize(design.specials); ++index) {
    if (!is_allowed(design.specials[index], rules)) continue;
    const rulebook::MadeBy& by = design.specials[index].made_by;
    const std::array patterns{by.five, by.cross, by.four_across, by.four_down, by.square};
    for (int pattern = 0; pattern < pattern_count; ++pattern)
      if (patterns[pattern]) by_pattern[pattern].push_back(own_special(index));
    for (const int size : by.sizes) add_choice(by_size, size, own_special(index));
  }
  sort_few(by_size, [](const BySize& entry) { return -entry.least; });

  const auto allow = [&](bool allowed, Pattern pattern, Special special) {
    if (allowed && (rules.own_specials || !makes(pattern)))
      by_pattern[static_cast<int>(pattern)].push_back(special);
  };
  allow(rules.specials.prism, Pattern::five, Special::prism);
  allow(rules.specials.bomb, Pattern::cross, Special::bomb);
  allow(rules.specials.line, Pattern::four_across, Special::column);
  allow(rules.specials.line, Pattern::four_down, Special::row);
  allow(rules.specials.flyer, Pattern::square, Special::flyer);
  if (rules.groups) by_pattern = {};

  const auto finish = [&](Choices& choices) {
    sort_by_name(choices, design);
    for (const Special special : choices) made |= kind_bit(special);
    are_simple &= choices.size() <= 1 && by_size.empty();
  };
  for (BySize& entry : by_size) finish(entry.choices);
  for (int pattern = 0; pattern < pattern_count; ++pattern) {
    finish(by_pattern[pattern]);
    if (!by_pattern[pattern].empty()) first_by_pattern[pattern] = by_pattern[pattern].front();
  }
}

}  // namespace tercet::engine
