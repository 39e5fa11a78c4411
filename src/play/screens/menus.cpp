#include "play/screens/menus.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "play/draw/goals.hpp"
#include "play/draw/theme.hpp"
#include "play/narration.hpp"
#include "play/screens/card.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

using Kind = Action::Kind;

void add_lesson(Card& card, const Words& words, const LevelDesign& design) {
  const std::string lesson = lesson_of(design);
  if (lesson.empty()) return;
  card.skip(8);
  card.paragraph(words.text(lesson), 20, theme::gold);
  card.skip(4);
}

void add_aim(Card& card, const Words& words, const Deal& deal) {
  const LevelDesign& design = deal.level.design();
  const double unit = card.unit();
  const Box well = card.strip(design.goals.empty() ? 46 : 156);
  const std::string summary = summary_of(words, design);
  card.art().emplace_back(RoundedRect{well, 18 * unit, theme::well});
  card.art().emplace_back(Text{summary, well.at(0.5, 0) + Point{0, 24 * unit}, 18 * unit,
                               theme::white, well.width * 0.92});
  card.say(summary);
  if (design.goals.empty()) return;
  const double width =
      std::min(well.width * 0.92, 110 * unit * static_cast<double>(design.goals.size()));
  draw_goals(card.art(), words, design, Game(deal.level, deal.seed).goals(),
             Box::around(well.at(0.5, 0.62), width, 102 * unit));
  card.say(goals_in_words(words, design));
}

std::string caption_of(const Words& words, const Progress& progress, const Deal& deal) {
  if (const auto level = progress.place_of(deal)) return words("level.number", *level + 1);
  const int streak = progress.streak();
  return words(streak > 1 ? "level.daily_streak" : "level.daily_date", streak,
               {{"date", date_text(words, deal.day)}});
}

}  // namespace

Page goal_page(Viewport window, const Words& words, const Progress& progress, const Deal& deal) {
  Card card(window, window.is_low() ? 416 : 440);
  card.line(caption_of(words, progress, deal), 18, theme::caption);
  card.heading(title_of(words, deal.level.design()));
  if (const auto best = progress.best(deal)) {
    draw_star_row(card.art(), card.strip(50).at(0.5, 0.55), 42 * card.unit(), best->stars);
    card.say(words("say.stars", best->stars));
    card.line(words("level.best", best->score), 16, theme::caption);
    card.skip(8);
  }
  add_aim(card, words, deal);
  card.fold();
  card.skip(6);
  add_lesson(card, words, deal.level.design());

  const bool daily = deal.track == Track::daily;
  const Action start{daily ? Kind::start_daily : Kind::start_level};
  const Button back = pill({Kind::back}, words("button.back"));
  if (progress.holds(deal)) {
    card.buttons({pill({daily ? Kind::resume_daily : Kind::resume_level}, words("button.continue"),
                       Button::Style::primary)});
    card.buttons({pill(start, words("level.start_over")), back});
    return card.finish();
  }
  if (const GameInHand* const held = in_slot(progress.save(), deal)) {
    card.skip(6);
    card.line(words("level.ends_other", {{"level", title_of(words, held->deal.level.design())}}),
              15, theme::caption);
  }
  card.buttons({pill(start, words("level.start"), Button::Style::primary), back});
  return card.finish();
}

Page modes_page(Viewport window, const Words& words, const Progress& progress,
                std::span<const Level> modes) {
  constexpr std::array row_gems{Color::red, Color::blue, Color::yellow, Color::green,
                                Color::purple};
  const bool keeps_games = progress.level_count() > 0;
  std::vector<Button> rows;
  for (int index = 0; index < std::ssize(modes); ++index) {
    const Deal deal{Track::mode, modes[index]};
    const LevelDesign& design = deal.level.design();
    Button& row = rows.emplace_back(menu_row({Kind::start_mode, index}, title_of(words, design),
                                             gem_sprite(row_gems[index % row_gems.size()]),
                                             summary_of(words, design)));
    if (const auto best = progress.best(deal)) row.note = words("level.best", best->score);
    if (keeps_games && progress.holds(deal)) {
      row.action.kind = Kind::resume_mode;
      row.detail = words.list({words("button.continue"), row.note});
      row.note.clear();
    }
  }
  Card card = Card::for_rows(window, rows.size());
  card.heading(words("modes.heading"));
  card.rows(rows);
  card.skip(8);
  const Button back = pill({Kind::back}, words("button.back"));
  card.buttons(keeps_games
                   ? std::vector{back}
                   : std::vector{pill({Kind::open_settings}, words("button.settings")), back});
  return card.finish();
}

Page pause_page(Viewport window, const Words& words, const LevelDesign& design,
                const Button& leave) {
  Card card(window, 400);
  card.line(title_of(words, design), 18, theme::caption);
  card.heading(words("pause.heading"));
  add_lesson(card, words, design);
  card.fold();
  card.buttons({pill({Kind::back}, words("pause.resume"), Button::Style::primary)});
  card.buttons({pill({Kind::restart}, words("button.restart"))});
  card.buttons({pill({Kind::open_settings}, words("button.settings"))});
  card.buttons({leave});
  return card.finish();
}

Page restart_page(Viewport window, const Words& words, Action::Kind asked) {
  Card card(window, 420);
  card.heading(words("restart.heading"));
  card.paragraph(words("restart.warning"), 19, theme::caption);
  card.skip(8);
  card.buttons({pill({Kind::back}, words("restart.keep"), Button::Style::primary)});
  card.buttons(
      {pill({asked}, words(asked == Kind::restart ? "button.restart" : "restart.new_deal"))});
  return card.finish();
}

}  // namespace tercet::play
