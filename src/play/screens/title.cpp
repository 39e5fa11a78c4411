#include "play/screens/title.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "play/draw/theme.hpp"
#include "play/screens/wrapping.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

// In units.
constexpr double logo_height = 236;
constexpr double menu_width = 380;
constexpr double menu_height = 300;
constexpr double tabs_height = 74;

/// A long name takes two lines.
void draw_logo(DrawList& list, const std::string& name, Box room) {
  const double unit = room.height / logo_height;
  const Point center = room.at(0.5, 0.72);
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

  std::vector lines{name};
  if (const int columns = columns_of(name); columns > 12) {
    const std::vector<std::string> halves = balanced(name, std::max(12, columns * 3 / 4));
    if (halves.size() == 2) lines = halves;
  }
  const int longest = std::max({1, columns_of(lines.front()), columns_of(lines.back())});
  const double size =
      std::min((lines.size() == 1 ? 124 : 60) * unit, room.width / (0.56 * longest));
  Point at = center - Point{0, lines.size() == 1 ? 0 : 0.45 * size};
  for (const std::string& line : lines) {
    list.emplace_back(
        Text{line, at + Point{0, 0.072 * size}, size, theme::shadow, room.width, 0.6});
    list.emplace_back(Text{line, at + Point{0, 0.032 * size}, size, theme::dark_gold, room.width});
    list.emplace_back(Text{line, at, size, theme::cream, room.width});
    at.y += size;
  }
}

Button play_button(const Words& words, const Progress& progress) {
  const GameInHand* const held = progress.game_to_continue();
  if (held == nullptr)
    return pill({Action::Kind::open_goal, progress.frontier()}, words("title.play"),
                Button::Style::primary);
  return pill({Action::Kind::resume_game},
              words("title.continue", {{"level", title_of(words, held->deal.level.design())}}),
              Button::Style::primary);
}

/// `menu` is where the buttons begin, below the tabs.
void add_menu(Page& page, const Words& words, const Progress& progress, bool has_modes,
              Point menu) {
  using enum Action::Kind;
  const auto strip = [&](double top, double height) {
    return Box{menu.x, menu.y + top * page.unit, menu_width * page.unit, height * page.unit};
  };
  const auto add = [&](Button button, Box box) {
    page.buttons.emplace_back(std::move(button)).box = box;
  };
  add(play_button(words, progress), strip(0, 64));
  add(menu_row({open_map}, words("title.levels"), "icons/star",
               words("title.stars", std::int64_t{3} * progress.level_count(),
                     {{"earned", words.number(progress.stars())}})),
      strip(78, 70));
  add(menu_row({open_daily}, words("title.daily"), "icons/daily",
               words(progress.best(progress.daily_deal()) ? "title.daily_won" : "title.daily_open",
                     {{"date", date_text(words, progress.day())}})),
      strip(160, 70));
  const Box last = strip(242, pill_height);
  if (has_modes) add(pill({open_modes}, words("button.modes")), last.column(0, 2, 14 * page.unit));
  add(pill({open_settings}, words("button.settings")),
      has_modes ? last.column(1, 2, 14 * page.unit) : last);

  // The keyboard starts on Play, and goes up to the tabs.
  const int count = static_cast<int>(progress.campaigns().size());
  for (int index = 0; index < count && count > 1; ++index) {
    Button tab = pill({choose_campaign, index}, words.text(progress.campaigns()[index].name),
                      Button::Style::tab);
    tab.on = index == progress.chosen();
    add(tab, strip(-tabs_height, pill_height).column(index, count, 8 * page.unit));
  }
}

}  // namespace

Page title_page(Viewport window, const Words& words, const Progress& progress, bool has_modes) {
  Page page(window);
  const double unit = page.unit;
  const Point center = page.window.center();
  const double tabs = progress.campaigns().size() > 1 ? tabs_height : 0;
  const std::string name = words.text(progress.game_name());
  page.speech = {name};
  if (window.is_low()) {
    draw_logo(page.art, name,
              Box::around(center - Point{200, 20} * unit, 380 * unit, logo_height * unit));
    add_menu(page, words, progress, has_modes,
             center + Point{10, (tabs - menu_height) / 2 + 14} * unit);
    return page;
  }
  const double logo = std::min(logo_height, window.height / unit - tabs - menu_height - 48);
  const double top = center.y - (logo + tabs + menu_height + 16) / 2 * unit;
  draw_logo(page.art, name, {center.x - 240 * unit, top, 480 * unit, logo * unit});
  add_menu(page, words, progress, has_modes,
           {center.x - menu_width / 2 * unit, top + (logo + tabs + 8) * unit});
  return page;
}

}  // namespace tercet::play
