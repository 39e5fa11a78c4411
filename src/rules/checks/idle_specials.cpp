// Own specials that never appear or never fire. These checks need no board.
#include <algorithm>
#include <array>

#include "rules/board/bits.hpp"
#include "rules/level_check.hpp"
#include "rules/pieces/meeting.hpp"
#include "rules/rulebook_names.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

using rulebook::OwnSpecial;
using wording::quote;

// The specials that a name in a `convert` or a combination stands for.
Kinds specials_named(const std::string& name, const LevelDesign& design) {
  if (name == any_gem) return plain_gem;
  return name == any_special ? ~plain_gem : kinds_of(*parse_subject(name, design), design);
}

struct Gifts {
  Kinds specials = 0;
  bool kin_of_partner = false;
};

template <class EffectsOrTriggers>
Gifts gifts_of(const EffectsOrTriggers& effects, const LevelDesign& design) {
  Gifts gifts;
  for_each_effect(effects, [&](const rulebook::Effect& effect) {
    for (const rulebook::Choice& choice : effect.choices)
      gifts.specials |= kind_bit(parse_offer(choice, design)->piece.special);
    if (effect.kind != rulebook::Effect::Kind::convert) return;
    gifts.kin_of_partner |= effect.name == the_partner;
    if (effect.name != the_partner) gifts.specials |= specials_named(effect.name, design);
  });
  return gifts;
}

Kinds specials_written(const LevelDesign& design) {
  Kinds written = 0;
  for (const Piece piece : design.grid) written |= kind_bit(piece.special);
  if (!design.spawners) return written;
  for (const Spawner& spawner : *design.spawners) {
    for (const Piece piece : spawner.queue) written |= kind_bit(piece.special);
    for (const auto& entry : spawner.weights) written |= kind_bit(entry.piece.special);
  }
  return written;
}

// Those that are made or written, and all that boosters and the pieces' triggers bring.
Kinds first_specials(const LevelDesign& design, const Recipes& recipes) {
  Kinds found = plain_gem | recipes.made | specials_written(design);
  // Any level of a rulebook may write the predefined ones, and any of its pieces.
  if (design.grid.empty()) found |= kind_bit(own_special(0)) - 1;
  const RowSet met = design.grid.empty() ? ~RowSet{} : met_rows(design);
  for (std::size_t row = 0; row < design.pieces.size(); ++row)
    if (met[row]) found |= gifts_of(design.pieces[row].on, design).specials;
  for (const rulebook::Booster& booster : design.boosters)
    found |= gifts_of(booster.does, design).specials;
  return found;
}

// With all that they and their combinations bring.
Kinds specials_that_appear(const LevelDesign& design, const Recipes& recipes) {
  struct Source {
    Kinds own;
    Kinds partner;
    Gifts gifts;
  };
  std::vector<Source> sources;
  Kinds combining = ~Kinds{0};
  for (int index = 0; index < std::ssize(design.specials); ++index) {
    const Kinds own = kind_bit(own_special(index));
    sources.push_back({own, own, gifts_of(design.specials[index].does, design)});
    if (!design.specials[index].combines) combining &= ~own;
  }
  for (const rulebook::Combination& pair : design.combinations)
    sources.push_back({specials_named(pair.own, design) & combining,
                       specials_named(pair.partner, design) & combining,
                       gifts_of(pair.does, design)});

  Kinds found = first_specials(design, recipes);
  for (Kinds before = 0; before != found;) {
    before = found;
    for (const auto& [own, partner, gifts] : sources) {
      if ((own & found) == 0 || (partner & found) == 0) continue;
      found |= gifts.specials;
      if (!gifts.kin_of_partner) continue;
      for (const int special : each_bit(partner & found))
        found |= kin_of(static_cast<Special>(special), design);
    }
  }
  return found;
}

std::string why_never_made(const OwnSpecial& special, const LevelDesign& design) {
  if (special.made_by == rulebook::MadeBy{}) return R"(Say in "made_by" which groups make it.)";
  if (design.rules.groups && special.made_by.sizes.empty())
    return R"(Where groups are tapped, only a number in "made_by" counts. Add one.)";
  return R"("rules.specials" leaves it out. Name it there.)";
}

Problem never_appears(const OwnSpecial& special, const LevelDesign& design) {
  const std::string name = quote(special.name);
  return {"Nothing can make " + name +
              (design.grid.empty() ? ", so it appears only in a level that writes it. "
                                   : " or bring it to the board. ") +
              why_never_made(special, design),
          "specials." + special.name + ".made_by"};
}

// By itself, or in a combination that is written for it.
bool can_fire(const OwnSpecial& special, const LevelDesign& design) {
  const auto [hit, tap, swap, next_step] = special.fired_by;
  if (hit || tap || next_step) return true;
  if (!special.combines) return false;
  const auto names_it = [&](const std::string& name) {
    return name == special.name || name == special.family;
  };
  return (swap && !design.rules.groups) ||
         std::ranges::any_of(design.combinations, [&](const rulebook::Combination& pair) {
           return names_it(pair.own) || names_it(pair.partner);
         });
}

Problem never_fires(const OwnSpecial& special, const LevelDesign& design) {
  std::string message = "Nothing can fire " + quote(special.name) +
                        (special.combines ? ", but for a combination or the finale. " : ". ");
  if (special.fired_by.swap)
    message += design.rules.groups ? "Nothing swaps where groups are tapped. "
                                   : R"(A swap fires no special that has "combines": false. )";
  return {message + R"(Add "hit" or "tap" to "fired_by".)",
          "specials." + special.name + ".fired_by"};
}

// The fewest cells of a group with each `Pattern`.
std::array<int, pattern_count> smallest_groups(int match) {
  return {match + 2, (2 * match) - 1, match + 1, match + 1, 4};
}

// A number that even the smallest group of some shape reaches leaves that shape nothing to make.
std::optional<Problem> takes_shapes(Special taker, const LevelDesign& design,
                                    const Recipes& recipes) {
  constexpr std::array shape_names{"five", "cross", "four_across", "four_down", "square"};
  const std::array<int, pattern_count> cells = smallest_groups(design.rules.match);
  std::vector<std::string> taken;
  int number = 0;
  int largest_shape = 0;
  for (int pattern = 0; pattern < pattern_count; ++pattern) {
    const auto reached = std::ranges::find_if(
        recipes.by_size, [&](const auto& entry) { return entry.least <= cells[pattern]; });
    if (reached == recipes.by_size.end() || std::ranges::count(reached->choices, taker) == 0)
      continue;
    const auto loser = std::ranges::find_if(recipes.by_pattern[pattern], [&](Special special) {
      return std::ranges::count(reached->choices, special) == 0;
    });
    if (loser == recipes.by_pattern[pattern].end()) continue;
    const bool is_line = *loser == Special::row || *loser == Special::column;
    taken.push_back(quote(is_line ? line_family : name(*loser, design)) + " from " +
                    quote(shape_names[pattern]));
    number = number == 0 ? reached->least : std::min(number, reached->least);
    largest_shape = std::max(largest_shape, cells[pattern]);
  }
  if (taken.empty()) return std::nullopt;
  const std::string& own = design.specials[own_index(taker)].name;
  return Problem{"The number " + std::to_string(number) +
                     " takes the shape of another special. A number comes before any shape, so no "
                     "group makes " +
                     wording::one_of(taken) + ". Raise it above " + std::to_string(largest_shape) +
                     R"(, or leave the other special out of "rules.specials".)",
                 "specials." + own + ".made_by"};
}

}  // namespace

std::vector<Problem> find_idle_specials(const LevelDesign& design) {
  std::vector<Problem> warnings;
  if (design.specials.empty()) return warnings;
  const Recipes recipes(design);
  const Kinds appearing = specials_that_appear(design, recipes);
  for (int index = 0; index < std::ssize(design.specials); ++index) {
    const OwnSpecial& special = design.specials[index];
    if ((appearing & kind_bit(own_special(index))) == 0)
      warnings.push_back(never_appears(special, design));
    if (!can_fire(special, design)) warnings.push_back(never_fires(special, design));
    if (const auto warning = takes_shapes(own_special(index), design, recipes))
      warnings.push_back(*warning);
  }
  return warnings;
}

}  // namespace tercet::engine
