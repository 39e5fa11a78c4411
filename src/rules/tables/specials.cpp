#include "rules/tables/specials.hpp"

#include <algorithm>
#include <utility>

#include "rules/tables/own_specials.hpp"

namespace tercet::engine {
namespace {

Script blast_over(SpecialTable& table, Area area) {
  const bool is_centered = area.colors.empty();
  const int place = table.add(std::move(area));
  return {.effects = {{.area = place, .is_plain_blast = is_centered}},
          .footprint = is_centered ? place : -1};
}

Script flyers(int count, Effect::Cargo cargo = Effect::Cargo::blast) {
  return {{{.kind = Effect::Kind::fly, .count = count, .cargo = cargo}}};
}

void add_predefined_kinds(SpecialTable& table) {
  using enum Special;
  table.kinds.resize(static_cast<int>(own_special(0)));
  const auto kind = [&](Special special) -> SpecialKind& {
    return table.kinds[static_cast<int>(special)];
  };
  kind(row).does = blast_over(table, {.shape = Shape::row, .rows = 1});
  kind(column).does = blast_over(table, {.shape = Shape::column, .columns = 1});
  kind(bomb).does = blast_over(table, {.shape = Shape::area, .box = 3});
  kind(flyer).does = flyers(1);
  kind(prism).does = blast_over(table, {.shape = Shape::color, .colors = {Hue::commonest}});
  kind(prism).colored = kind(prism).matches = false;
}

void add_predefined_combinations(SpecialTable& table) {
  const auto add = [&](Kinds own, Kinds partner, Script does, bool partner_counts = true) {
    table.combinations.push_back({own, partner, std::move(does), partner_counts});
  };
  const auto over = [&](Area area) { return blast_over(table, std::move(area)); };
  const Script partners_color = over({.shape = Shape::color, .colors = {Hue::partner}});
  const auto turning_into = [&](std::vector<Special> specials) {
    Script script = partners_color;
    script.effects[0].kind = Effect::Kind::convert;
    script.effects[0].to = std::move(specials);
    return script;
  };

  constexpr Kinds line = kind_bit(Special::row) | kind_bit(Special::column);
  constexpr Kinds bomb = kind_bit(Special::bomb);
  constexpr Kinds flyer = kind_bit(Special::flyer);
  constexpr Kinds prism = kind_bit(Special::prism);
  add(line, line, over({.shape = Shape::cross, .rows = 1, .columns = 1}));
  add(line, bomb, over({.shape = Shape::wide_cross, .rows = 3, .columns = 3}));
  add(bomb, bomb, over({.shape = Shape::wide_area, .box = 5}));
  add(prism, plain_gem, partners_color, false);
  add(prism, line, turning_into({Special::row, Special::column}), false);
  add(prism, bomb, turning_into({Special::bomb}), false);
  add(prism, flyer, turning_into({Special::flyer}), false);
  add(prism, prism, over({.shape = Shape::board, .box = rulebook::max_area_side}));
  add(flyer, flyer, flyers(3));
  add(flyer, line | bomb, flyers(1, Effect::Cargo::partner));
}

}  // namespace

SpecialTable::SpecialTable(const LevelDesign& design) : recipes(design) {
  add_predefined_kinds(*this);
  add_rulebook(*this, design);
  own_combinations = combinations.size();
  add_predefined_combinations(*this);
}

int SpecialTable::add(Area area) {
  areas.push_back(std::move(area));
  return static_cast<int>(areas.size()) - 1;
}

SpecialTraits::SpecialTraits(const SpecialTable& table) : made(table.recipes.made) {
  for (std::size_t special = 1; special < table.kinds.size(); ++special) {
    const SpecialKind& kind = table.kinds[special];
    const auto when = [special](bool has) { return Kinds{has} << special; };
    colorless |= when(!kind.colored);
    aloof |= when(kind.colored && !kind.matches);
    lone |= when(!kind.combines);
    flying |= when(std::ranges::count(kind.does.effects, Effect::Kind::fly, &Effect::kind) > 0);
    immune |= when(!kind.fired_by.hit);
    tapped |= when(kind.fired_by.tap);
    swapped |= when(kind.fired_by.swap && kind.combines);
    restless |= when(kind.fired_by.next_step);
  }
  for (const Combination& pair : table.combinations) {
    for (const auto& [one, other] : {std::pair(pair.own, pair.partner), {pair.partner, pair.own}}) {
      if ((one & plain_gem) != 0) combine_with_gems |= other;
      if ((one & blank_gem) != 0) combine_with_blanks |= other;
    }
  }
}

}  // namespace tercet::engine
