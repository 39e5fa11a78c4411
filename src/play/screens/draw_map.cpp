#include "play/screens/draw_map.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/draw/piece.hpp"
#include "play/draw/theme.hpp"
#include "play/screens/wrapping.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

struct Land {
  Rgb tint;
  const char* landmark;
};

/// A chapter's place in its pack. Without chapters, each ten levels count as one.
int chapter_of(const Campaign& campaign, int level) {
  if (campaign.chapters.empty()) return level / 10;
  return static_cast<int>(std::ranges::count_if(campaign.chapters, [&](const auto& chapter) {
    return chapter.first > 0 && std::cmp_less_equal(chapter.first, level);
  }));
}

/// Each pack starts in another land.
Land land_of(const Progress& progress, int level) {
  constexpr std::array<Land, 6> lands{{{0x8fe8a8, "map/tree"},
                                       {0xffc98a, "map/windmill"},
                                       {0x8cf0e6, "map/pines"},
                                       {0xf7a8e0, "map/mushrooms"},
                                       {0x8cd0ff, "map/lighthouse"},
                                       {0xffe98c, "map/tower"}}};
  return lands[(chapter_of(progress.campaign(), level) + 5 * progress.chosen()) % lands.size()];
}

/// Halfway to the gray of what is locked.
Rgb in_shade(Rgb tint) { return ((tint & 0xfefefe) + 0x4a4078) / 2; }

void draw_road(DrawList& list, const MapLayout& map, int level, bool open) {
  const int stones = (level + 1) % map.per_row == 0 ? 13 : 8;
  for (int stone = 1; stone < stones; ++stone) {
    const double side = (open ? 10 : 7) * map.unit;
    list.emplace_back(
        RoundedRect{Box::square(map.at(level + static_cast<double>(stone) / stones), side),
                    side / 2, open ? theme::gold : theme::caption, open ? 1 : 0.45});
  }
}

void draw_medal(DrawList& list, Box box, Rgb face, Rgb lip, double unit) {
  const double radius = box.width / 2;
  list.emplace_back(RoundedRect{box.moved({0, 5 * unit}), radius, lip});
  list.emplace_back(RoundedRect{box, radius, face});
  list.emplace_back(RoundedRect{box, radius, theme::white, 0.3, 2.5 * unit});
}

void draw_island(DrawList& list, const Words& words, const MapLayout& map, const Progress& progress,
                 int level, bool marked) {
  const double unit = map.unit;
  const Point at = map.at(level);
  const Box medal = Box::square(at, 62 * unit);
  const bool open = progress.unlocked(level);
  const std::optional<Best> best = progress.best(level);
  const LevelDesign& design = progress.campaign().levels[level].design();
  const Land land = land_of(progress, level);

  if (marked) list.emplace_back(Sprite{"effects/glow", medal.grown(52 * unit), {1, 1}, 0.6});
  list.emplace_back(Sprite{.name = "map/island",
                           .box = Box::around(at + Point{0, 36 * unit}, 124 * unit, 78 * unit),
                           .tint = open ? land.tint : in_shade(land.tint)});
  list.emplace_back(Sprite{.name = land.landmark,
                           .box = Box::square(at + Point{-48, -2} * unit, 62 * unit),
                           .tint = open ? theme::white : 0x8f86c4});
  if (marked) {
    list.emplace_back(RoundedRect{medal.grown(8 * unit).moved({0, 2 * unit}), 39 * unit,
                                  theme::white, 1, 3.5 * unit});
  }
  const std::string number = words.number(level + 1);
  if (!open) {
    draw_medal(list, medal, theme::row, theme::well, unit);
    list.emplace_back(Text{number, at, 25 * unit, theme::edge});
    list.emplace_back(Sprite{"icons/lock", Box::square(medal.at(0.92, 0.82), 28 * unit)});
    return;
  }
  draw_medal(list, medal, best ? theme::violet : theme::amber,
             best ? theme::dark_violet : theme::dark_gold, unit);
  list.emplace_back(Text{number, at, 29 * unit, best ? theme::white : theme::on_amber});
  if (best) draw_star_row(list, at - Point{0, 43 * unit}, 28 * unit, best->stars);
  if (!design.goals.empty()) {
    draw_subject(list, design.goals.front().subject, design,
                 Box::square(medal.at(1.02, 0.86), 30 * unit));
  }
  draw_raised_text(list, {title_of(words, design), at + Point{0, 85 * unit}, 16 * unit,
                          theme::white, 140 * unit});
}

void draw_chapter_signs(DrawList& list, const Words& words, const MapLayout& map,
                        const Progress& progress) {
  const double unit = map.unit;
  for (const auto& [name, first] : progress.campaign().chapters) {
    const int level = static_cast<int>(first);
    const std::string text = words.text(name);
    const double width = std::min(10.0 * columns_of(text) + 36, 280.0) * unit;
    Box sign = Box::around(map.at(level) - Point{0, 84 * unit}, width, 32 * unit);
    if (!map.window.grown(sign.height).contains(sign.center())) continue;
    sign.x = std::clamp(sign.x, 8 * unit, map.window.width - width - 8 * unit);
    const Rgb tint = land_of(progress, level).tint;
    list.emplace_back(RoundedRect{sign, 10 * unit, theme::panel});
    list.emplace_back(RoundedRect{sign, 10 * unit, tint, 1, 2 * unit});
    list.emplace_back(Text{text, sign.center(), 18 * unit, tint, width - 20 * unit});
  }
}

void draw_map_header(DrawList& list, const Words& words, const MapLayout& map,
                     const Progress& progress) {
  const double unit = map.unit;
  list.emplace_back(RoundedRect{map.header.grown(6 * unit), 0, theme::shadow, 0.5, 0, 14 * unit});
  list.emplace_back(RoundedRect{map.header, 0, theme::panel});
  const Box rim{0, map.header.bottom(), map.header.width, std::max(2.0, 2 * unit)};
  list.emplace_back(RoundedRect{rim, 0, theme::rim});

  const auto count = [&](Point at, const std::string& sprite, const std::string& text, Rgb color) {
    list.emplace_back(Sprite{sprite, Box::square(at, 32 * unit)});
    list.emplace_back(Text{text, at + Point{21 * unit, 0}, 21 * unit, color, 0, 1, Align::left});
  };
  count({map.window.width / 2 - (map.per_row == 3 ? 104 : 40) * unit, map.header.center().y},
        "icons/star",
        words.number(progress.stars()) + " / " + words.number(std::int64_t{3} * map.level_count),
        theme::gold);
  Point at = map.header.at(1, 0.5) - Point{196 * unit, 0};
  for (const auto& [booster, stock] : progress.save().boosters) {
    if (booster != MoveKind::free_swap || !progress.campaign().levels[0].design().rules.groups)
      count(at, booster_sprite(booster.kind), words.number(stock), theme::white);
    at.x += 68 * unit;
  }
}

}  // namespace

Button level_button(const Words& words, const Progress& progress, int level) {
  const std::optional<Best> best = progress.best(level);
  return {.action = {Action::Kind::open_goal, level},
          .style = Button::Style::area,
          .label = words.number(level + 1),
          .detail = title_of(words, progress.campaign().levels[level].design()),
          .note = best ? words("say.stars", best->stars) : words("say.not_won")};
}

Page map_page(const Words& words, const MapLayout& map, const Progress& progress, int marked) {
  Page page(map.viewport);
  const double unit = map.unit;
  page.buttons = {{{Action::Kind::back},
                   Button::Style::secondary,
                   {12 * unit, 7 * unit, 108 * unit, pill_height * unit},
                   words("button.menu")}};
  page.speech = {words("say.map")};
  std::vector<int> in_view;
  for (int level = 0; level < map.level_count; ++level) {
    if (map.window.grown(1.2 * map.row_height()).contains(map.at(level))) in_view.push_back(level);
  }

  draw_veil(page.art, page.window, 0.55);
  for (const int level : in_view) {
    page.art.emplace_back(
        Sprite{.name = "effects/glow",
               .box = Box::square(map.at(level) + Point{0, 20 * unit}, 124 * unit),
               .scale = uniform(3.4),
               .opacity = 0.2,
               .tint = land_of(progress, level).tint});
  }
  for (const int level : in_view) {
    if (level + 1 < map.level_count) draw_road(page.art, map, level, progress.unlocked(level + 1));
  }
  for (const int level : in_view) {
    draw_island(page.art, words, map, progress, level, level == marked);
    Box reach = Box::around(map.at(level) + Point{0, 12 * unit}, 116 * unit, 124 * unit);
    const double hidden = std::max(0.0, map.header.bottom() - reach.y);
    reach.y += hidden;
    reach.height = std::min(reach.height - hidden, map.window.height - reach.y);
    if (!progress.unlocked(level) || reach.height <= 0) continue;
    page.buttons.emplace_back(level_button(words, progress, level)).box = reach;
  }
  draw_chapter_signs(page.art, words, map, progress);
  draw_map_header(page.art, words, map, progress);
  return page;
}

}  // namespace tercet::play
