// Passes time and input to the screen that is open, and draws it.
#include "play/app.hpp"

#include <utility>

#include "play/draw/hud.hpp"
#include "play/draw/theme.hpp"
#include "play/motion/pacing.hpp"
#include "play/screens/banner.hpp"
#include "play/screens/draw_map.hpp"
#include "play/screens/menus.hpp"
#include "play/screens/title.hpp"
#include "play/wording.hpp"

namespace tercet::play {

App::App(Opening opening, Size window)
    : modes_(std::move(opening.modes)),
      progress_(opening.campaigns.empty() ? std::vector<Level>{} : opening.campaigns[0].levels,
                std::move(opening.save), opening.day),
      next_seed_(opening.seed + 1),
      deal_{Track::mode, (has_campaign() ? progress_.campaign() : modes_).front(), opening.seed},
      game_({deal_.level, deal_.seed, std::move(opening.playback)}, {}, window),
      map_(window, progress_.level_count()),
      screens_{has_campaign() ? Screen::title : Screen::game},
      notice_(std::move(opening.notice)) {
  game_.live().apply(progress_.save().settings);
}

void App::advance(Seconds elapsed) {
  screen_age_ += elapsed;
  if (screen() == Screen::map) map_.advance(elapsed, live().settings().reduced_motion);
  if (screen() == Screen::game) game_.advance(elapsed);
  keep_new_moves();
}

void App::resize(Size window) {
  if (window == this->window()) return;
  game_.resize(window);
  map_.resize(window);
}

bool App::on_notice(Point pixel) const {
  return !notice_.empty() && banner_box(window(), notice_).contains(pixel);
}

void App::pointer_down(Point pixel) {
  if (on_notice(pixel)) {
    focus_.pointer_down(banner_page(window(), notice_).buttons, pixel);
    return;
  }
  focus_.pointer_down(buttons(), pixel);
  if (screen() == Screen::map) map_.grab(pixel);
  if (screen() == Screen::game) game_.pointer_down(pixel);
  keep_new_moves();
}

void App::pointer_move(Point pixel) {
  focus_.pointer_move(buttons(), pixel);
  if (screen() == Screen::map && map_.drag(pixel)) focus_.clear();
  if (screen() == Screen::game) game_.pointer_move(pixel);
  keep_new_moves();
}

void App::pointer_up(Point pixel) {
  pointer_move(pixel);
  map_.release();
  game_.pointer_up();
  if (const auto action = focus_.pointer_up(buttons(), pixel)) perform(*action);
}

void App::scroll(double rows) {
  if (screen() == Screen::map) map_.scroll(rows);
}

void App::press(Key key) {
  focus_.note_key();
  if (const auto action = action_of(key)) perform(*action);
  keep_new_moves();
}

std::optional<Action> App::action_of(Key key) {
  if (key == Key::cancel && !notice_.empty()) return Action{Action::Kind::dismiss};
  if (key == Key::modes)
    return Action{screen() == Screen::modes ? Action::Kind::back : Action::Kind::open_modes};
  if (screen() == Screen::game) return game_.press(key, focus_);
  if (key == Key::cancel || (key == Key::pause && screen() == Screen::pause))
    return Action{Action::Kind::back};
  if (screen() != Screen::map) return focus_.press(page().buttons, key);
  if (confirms(key)) return Action{Action::Kind::open_goal, map_.marked()};
  map_.steer(key, progress_);
  return std::nullopt;
}

Page App::page() const {
  switch (screen()) {
    case Screen::title: return title_page(window(), progress_);
    case Screen::map: return map_page(map_.layout(), progress_, map_.marked());
    case Screen::goal:
      return goal_page(window(), progress_, progress_.campaign_deal(map_.marked(), next_seed_),
                       {Action::Kind::start_level, map_.marked()});
    case Screen::daily:
      return goal_page(window(), progress_, progress_.daily_deal(), {Action::Kind::start_daily});
    case Screen::modes: return modes_page(window(), progress_, modes_);
    case Screen::settings: return settings_page(window(), progress_.save().settings);
    default: return pause_page(window(), live().level().design(), game_.venue().leave);
  }
}

std::vector<Button> App::buttons() const {
  std::vector<Button> all = screen() == Screen::game ? game_.buttons() : page().buttons;
  if (!notice_.empty()) all.insert(all.begin(), banner_page(window(), notice_).buttons.front());
  return all;
}

std::string App::caption() const {
  if (screen() == Screen::map) return "The map, at level " + grouped(map_.marked() + 1) + '.';
  if (screen() != Screen::game) return words_of(page().art);
  const LevelDesign& design = live().level().design();
  return game_.venue().heading + ", " + title_of(design) + ". " + summary_of(design) + '.' +
         goals_in_words(design);
}

DrawList App::draw() const {
  DrawList list;
  const auto add = [&](const Page& page) {
    list.insert(list.end(), page.art.begin(), page.art.end());
  };
  draw_scenery(list, layout());
  if (screen() == Screen::goal) {
    const Page map = map_page(map_.layout(), progress_, map_.marked());
    add(map);
    ButtonFocus().draw(list, map.buttons, map.unit);
    draw_veil(list, map.window, 0.55);
  }

  // Every other screen stops the clock, so the board must be out of sight.
  if (screen() == Screen::game) {
    game_.draw(list, focus_);
  } else {
    const std::size_t first = list.size();
    const Page shown = page();
    add(shown);
    if (screen() == Screen::map) {
      focus_.draw(list, shown.buttons, shown.unit);
    } else {
      focus_.draw_menu(list, shown.buttons, shown.unit);
      if (!live().settings().reduced_motion)
        fade(list, first, ease_out(progress(screen_age_, pacing::dialog)));
    }
  }

  if (!notice_.empty()) {
    const Page banner = banner_page(window(), notice_);
    add(banner);
    focus_.draw(list, banner.buttons, banner.unit);
  }
  return list;
}

std::optional<Seconds> App::next_change() const {
  if (screen() == Screen::game) return game_.next_change();
  if (screen() == Screen::map ? map_.moves() : screen_age_ < pacing::dialog) return 0;
  return std::nullopt;
}

std::vector<Sound> App::take_sounds() {
  std::vector<Sound> sounds = game_.live().take_sounds();
  if (std::exchange(clicked_, false)) sounds.push_back({SoundKind::click});
  if (!live().settings().sound) sounds.clear();
  return sounds;
}

}  // namespace tercet::play
