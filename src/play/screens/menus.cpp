#include "play/screens/menus.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "play/draw/goals.hpp"
#include "play/draw/theme.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

using Kind = Action::Kind;

Button pill(Action action, const char* label, Button::Style style = Button::Style::secondary) {
  return {.action = action, .style = style, .label = label};
}

Button menu_row(Action action, std::string label, std::string sprite, std::string detail) {
  return {action, Button::Style::row, {}, std::move(label), std::move(sprite), std::move(detail)};
}

void add_lesson(Card& card, const LevelDesign& design) {
  const std::string lesson = lesson_of(design);
  if (lesson.empty()) return;
  card.skip(8);
  card.paragraph(lesson, 20, theme::gold);
  card.skip(4);
}

void warn_of_game_in_hand(Card& card, const Progress& progress) {
  const auto& held = progress.save().game;
  if (!held) return;
  card.skip(6);
  card.line("A new game ends your game of " + title_of(held->deal.level.design()), 15,
            theme::caption);
}

std::string caption_of(const Progress& progress, const Deal& deal) {
  if (const auto level = progress.place_of(deal)) return "Level " + grouped(*level + 1);
  const int streak = progress.streak();
  return "Daily level, " + date_text(deal.day) +
         (streak > 1 ? ": " + grouped(streak) + " days in a row" : "");
}

}  // namespace

Page goal_page(Size window, const Progress& progress, const Deal& deal, Action start) {
  const LevelDesign& design = deal.level.design();
  Card card(window, 440);
  const double unit = card.unit();
  card.line(caption_of(progress, deal), 18, theme::caption);
  card.heading(title_of(design));
  if (const auto best = progress.best(deal)) {
    draw_star_row(card.art(), card.strip(50).at(0.5, 0.55), 42 * unit, best->stars);
    card.line("Best: " + grouped(best->score), 16, theme::caption);
    card.skip(8);
  }

  const Box well = card.strip(design.goals.empty() ? 46 : 156);
  card.art().emplace_back(RoundedRect{well, 18 * unit, theme::well});
  card.art().emplace_back(Text{summary_of(design), well.at(0.5, 0) + Point{0, 24 * unit}, 18 * unit,
                               theme::white, well.width * 0.92});
  if (!design.goals.empty()) {
    const double width = std::min(360.0, 110.0 * static_cast<double>(design.goals.size()));
    draw_goals(card.art(), design, Game(deal.level, deal.seed).goals(),
               Box::around(well.at(0.5, 0.62), width * unit, 102 * unit));
  }
  card.skip(6);
  add_lesson(card, design);

  const Button back = pill({Kind::back}, "Back");
  if (progress.holds(deal)) {
    card.buttons({pill({Kind::resume_game}, "Continue", Button::Style::primary)});
    card.buttons({pill(start, "Start over"), back});
  } else {
    warn_of_game_in_hand(card, progress);
    card.buttons({pill(start, "Start", Button::Style::primary), back});
  }
  return card.finish();
}

Page modes_page(Size window, const Progress& progress, std::span<const Level> modes) {
  constexpr std::array row_gems{Color::red, Color::blue, Color::yellow, Color::green,
                                Color::purple};
  const bool keeps_games = progress.level_count() > 0;
  Card card(window, 480);
  card.heading("Choose a mode");
  for (int index = 0; index < std::ssize(modes); ++index) {
    const Deal deal{Track::mode, modes[index]};
    const LevelDesign& design = deal.level.design();
    Button row = menu_row({Kind::start_mode, index}, title_of(design),
                          gem_sprite(row_gems[index % row_gems.size()]), summary_of(design));
    if (const auto best = progress.best(deal)) row.note = "Best: " + grouped(best->score);
    if (keeps_games && progress.holds(deal)) {
      row.action = {Kind::resume_game};
      row.note = "Continue";
    }
    card.buttons({row}, 72);
  }
  card.skip(8);
  if (keeps_games) {
    warn_of_game_in_hand(card, progress);
    card.buttons({pill({Kind::back}, "Back")});
  } else {
    card.buttons({pill({Kind::open_settings}, "Settings"), pill({Kind::back}, "Back")});
  }
  return card.finish();
}

Page pause_page(Size window, const LevelDesign& design, const Button& leave) {
  Card card(window, 400);
  card.line(title_of(design), 18, theme::caption);
  card.heading("Paused");
  add_lesson(card, design);
  card.buttons({pill({Kind::back}, "Resume", Button::Style::primary)});
  card.buttons({pill({Kind::restart}, "Restart")});
  card.buttons({pill({Kind::open_settings}, "Settings")});
  card.buttons({leave});
  return card.finish();
}

Page settings_page(Size window, const Settings& settings) {
  Card card(window, 480);
  card.heading("Settings");
  const auto add_switch = [&](Button row, bool on) {
    row.on = on;
    card.buttons({std::move(row)}, 72);
  };
  add_switch(menu_row({Kind::toggle_sound}, "Sound", "icons/sound", "Chimes, blasts and clicks"),
             settings.sound);
  add_switch(menu_row({Kind::toggle_hints}, "Hints", "icons/hint", "Mark a move after a pause"),
             settings.hints);
  Button speed =
      menu_row({Kind::cycle_speed}, "Animation speed", "icons/speed", "The clock is not affected");
  speed.value = grouped(settings.speed) + "%";
  card.buttons({speed}, 72);
  add_switch(menu_row({Kind::toggle_motion}, "Reduced motion", "icons/motion", "Calmer effects"),
             settings.reduced_motion);
  card.skip(8);
  card.buttons({pill({Kind::back}, "Back")});
  return card.finish();
}

Settings changed(Settings settings, Action::Kind row) {
  if (row == Kind::toggle_sound) settings.sound = !settings.sound;
  if (row == Kind::toggle_hints) settings.hints = !settings.hints;
  if (row == Kind::toggle_motion) settings.reduced_motion = !settings.reduced_motion;
  if (row == Kind::cycle_speed) {
    constexpr std::array speeds{75, 100, 150, 200};
    const auto slower = std::ranges::upper_bound(speeds, settings.speed) - speeds.begin();
    settings.speed = speeds[slower % speeds.size()];
  }
  return settings;
}

}  // namespace tercet::play
