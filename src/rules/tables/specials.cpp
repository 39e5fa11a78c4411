#include "rules/tables/specials.hpp"

#include <algorithm>

namespace tercet::engine {

SpecialTable predefined_specials(Rules::Specials made) {
  SpecialTable table;
  const auto over = [&](Area area, Effect::Kind kind = Effect::Kind::blast) {
    table.areas.push_back(area);
    return Effects{{kind, static_cast<int>(table.areas.size()) - 1}};
  };
  const auto fly = [](int flyers, bool carries_partner = false) {
    return Effects{
        {.kind = Effect::Kind::fly, .flyers = flyers, .carries_partner = carries_partner}};
  };
  const auto add_kind = [&](Special special, Subject::Kind family, Effects does) {
    table.kinds.resize(std::max(table.kinds.size(), static_cast<std::size_t>(special) + 1));
    SpecialKind& kind = table.kinds[static_cast<int>(special)];
    kind.family = {family};
    kind.does = std::move(does);
    return kind_bit(special);
  };
  const auto add_pair = [&](Kinds own, Kinds partner, Effects does, bool partner_counts = true) {
    table.combinations.push_back({own, partner, std::move(does), partner_counts});
  };

  using Family = Subject::Kind;
  const Area partners_color{.shape = Shape::color, .color = Area::Hue::partner};
  const Kinds gem = kind_bit(Special::none);
  const Kinds line =
      add_kind(Special::row, Family::line, over({.shape = Shape::row, .rows = 1})) |
      add_kind(Special::column, Family::line, over({.shape = Shape::column, .columns = 1}));
  const Kinds bomb = add_kind(Special::bomb, Family::bomb, over({.shape = Shape::area, .box = 3}));
  const Kinds flyer = add_kind(Special::flyer, Family::flyer, fly(1));
  const Kinds prism = add_kind(Special::prism, Family::prism,
                               over({.shape = Shape::color, .color = Area::Hue::commonest}));
  table.kinds[static_cast<int>(Special::prism)].colored = false;

  add_pair(line, line, over({.shape = Shape::cross, .rows = 1, .columns = 1}));
  add_pair(line, bomb, over({.shape = Shape::wide_cross, .rows = 3, .columns = 3}));
  add_pair(bomb, bomb, over({.shape = Shape::wide_area, .box = 5}));
  add_pair(prism, gem, over(partners_color), false);
  add_pair(prism, line | bomb | flyer, over(partners_color, Effect::Kind::convert), false);
  add_pair(prism, prism, over({.shape = Shape::board, .rows = (2 * max_side) - 1}));
  add_pair(flyer, flyer, fly(3));
  add_pair(flyer, line | bomb, fly(1, true));

  const auto when = [](bool allowed, Special special) { return allowed ? special : Special::none; };
  table.made_by = {when(made.prism, Special::prism), when(made.bomb, Special::bomb),
                   when(made.line, Special::column), when(made.line, Special::row),
                   when(made.flyer, Special::flyer)};
  return table;
}

Kinds SpecialTable::of_family(Subject family) const {
  Kinds members = 0;
  for (std::size_t kind = 1; kind < kinds.size(); ++kind)
    members |= Kinds{kinds[kind].family == family} << kind;
  return members;
}

SpecialTraits::SpecialTraits(const SpecialTable& table) {
  constexpr Kinds gem = kind_bit(Special::none);
  for (const Special special : table.made_by) made |= kind_bit(special) & ~gem;
  Kinds bit = 1;
  for (const SpecialKind& kind : table.kinds) {
    if (!kind.colored) colorless |= bit;
    if (kind.fired_by_tap) tapped |= bit;
    if (std::ranges::count(kind.does, Effect::Kind::fly, &Effect::kind) > 0) flying |= bit;
    bit <<= 1;
  }
  for (const Combination& pair : table.combinations) {
    if ((pair.own & gem) != 0) combine_with_gems |= pair.partner;
    if ((pair.partner & gem) != 0) combine_with_gems |= pair.own;
  }
}

}  // namespace tercet::engine
