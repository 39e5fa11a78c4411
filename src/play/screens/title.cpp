#include "play/screens/title.hpp"

#include <cstdint>
#include <string>

#include "play/draw/theme.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

void draw_logo(DrawList& list, Point center, double unit) {
  const auto gem = [&](Color color, Point at, double side, double rotation) {
    const Box box = Box::square(center + at * unit, side * unit);
    list.emplace_back(Sprite{.name = "effects/glow",
                             .box = box.grown(side * unit * 0.45),
                             .opacity = 0.4,
                             .tint = tint_of(color)});
    list.emplace_back(Sprite{.name = gem_sprite(color), .box = box, .rotation = rotation});
  };
  gem(Color::blue, {-92, -94}, 76, -0.22);
  gem(Color::green, {92, -92}, 72, 0.22);
  gem(Color::red, {0, -108}, 100, 0);
  list.emplace_back(Text{"Tercet", center + Point{0, 9 * unit}, 124 * unit, theme::shadow, 0, 0.6});
  list.emplace_back(Text{"Tercet", center + Point{0, 4 * unit}, 124 * unit, theme::dark_gold});
  list.emplace_back(Text{"Tercet", center, 124 * unit, theme::cream});
}

std::string daily_detail(const Progress& progress) {
  const std::string date = date_text(progress.day());
  if (progress.best(progress.daily_deal())) return date + ": won!";
  return date + ": win two boosters";
}

}  // namespace

Page title_page(Size window, const Progress& progress) {
  using enum Action::Kind;
  using enum Button::Style;
  Page page(window);
  const double unit = page.unit;
  const auto strip = [&](double down, double height) {
    return Box::around(page.window.center() + Point{0, (down - 6) * unit}, 360 * unit,
                       height * unit);
  };
  draw_logo(page.art, strip(-112, 0).center(), unit);

  const auto& held = progress.save().game;
  const std::string stars = grouped(progress.stars());
  page.buttons = {
      {held ? Action{resume_game} : Action{open_goal, progress.frontier()}, primary, strip(12, 62),
       held ? "Continue " + title_of(held->deal.level.design()) : "Play"},
      {{open_map},
       row,
       strip(94, 70),
       "Levels",
       "icons/star",
       stars + " of " + grouped(std::int64_t{3} * progress.level_count()) + " stars"},
      {{open_daily}, row, strip(176, 70), "Daily level", "icons/daily", daily_detail(progress)},
      {{open_modes}, secondary, strip(251, 52).column(0, 2, 14 * unit), "Modes"},
      {{open_settings}, secondary, strip(251, 52).column(1, 2, 14 * unit), "Settings"}};
  return page;
}

}  // namespace tercet::play
