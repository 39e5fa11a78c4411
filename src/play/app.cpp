// Passes time and input to the screen that is open, and draws it.
#include "play/app.hpp"

#include <algorithm>
#include <utility>

#include "play/draw/hud.hpp"
#include "play/draw/theme.hpp"
#include "play/motion/pacing.hpp"
#include "play/screens/banner.hpp"
#include "play/screens/draw_map.hpp"
#include "play/screens/menus.hpp"
#include "play/screens/settings_pages.hpp"
#include "play/screens/title.hpp"
#include "play/words/languages.hpp"

namespace tercet::play {
namespace {

/// Whether a second tap would cost something, though the screen stays.
bool is_once_only(Action::Kind kind) {
  using enum Action::Kind;
  return kind == shuffle || kind == add_moves || kind == dismiss || kind == export_save ||
         kind == import_save || kind == export_replays;
}

}  // namespace

App::App(Opening opening, Viewport window)
    : modes_(std::move(opening.modes)),
      progress_(std::move(opening.campaigns), std::move(opening.save), opening.day),
      player_languages_(std::move(opening.languages)),
      next_seed_(opening.seed + 1),
      deal_{Track::mode, (has_campaign() ? progress_.campaign().levels : modes_).front(),
            opening.seed},
      game_({deal_.level, deal_.seed, std::move(opening.playback)}, {}, window),
      map_(window, progress_.level_count()),
      screens_{has_campaign() ? Screen::title : Screen::game} {
  apply_settings();
  game_caption_ = game_in_words();
}

void App::advance(Seconds elapsed) {
  screen_age_ += elapsed;
  deaf_for_ -= elapsed;
  if (screen() == Screen::map) map_.advance(elapsed, live().settings().reduced_motion);
  if (screen() == Screen::game) game_.advance(elapsed);
  keep_new_moves();
}

void App::resize(Viewport window) {
  if (window == this->window()) return;
  game_.resize(window);
  map_.resize(window);
}

bool App::on_notice(Point pixel) const {
  return !notice_.empty() && banner_box(window(), notice_).contains(pixel);
}

void App::pointer_down(Point pixel) {
  if (ignores_taps()) return;
  if (on_notice(pixel)) {
    focus_.pointer_down(banner_page(window(), words(), notice_).buttons, pixel);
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
  if (const auto action = focus_.pointer_up(buttons(), pixel)) {
    const int opened = screens_opened_;
    perform(*action);
    if (screens_opened_ != opened || is_once_only(action->kind)) deaf_for_ = pacing::double_tap;
  }
  keep_new_moves();
}

void App::scroll(double rows) {
  if (screen() == Screen::map) map_.scroll(rows);
}

void App::press(Key key) {
  focus_.note_key();
  if (const auto action = action_of(key)) {
    // A shortcut leaves the button that Tab had reached.
    if (!confirms(key)) focus_.clear();
    perform(*action);
  } else if (repeats(key) && screen() != Screen::map) {
    remark_on_focus();
  }
  keep_new_moves();
}

void App::focus(std::optional<std::size_t> button) {
  const std::vector<Button> all = buttons();
  focus_ = {};
  if (!button || *button >= all.size()) return;
  const Action action = all[*button].action;
  focus_.hold(action);
  if (screen() == Screen::map && action.kind == Action::Kind::open_goal) map_.mark(action.level);
}

void App::activate(std::size_t button) {
  if (const std::vector<Button> all = buttons(); button < all.size()) perform(all[button].action);
}

std::optional<Action> App::action_of(Key key) {
  using enum Action::Kind;
  if (const auto held = confirms(key) ? focus_.held(buttons()) : std::nullopt) return held;
  if (key == Key::cancel && !notice_.empty()) return Action{dismiss};
  if (key == Key::modes && !modes_.empty())
    return Action{screen() == Screen::modes ? back : open_modes};
  if (screen() == Screen::game) return game_.press(key, focus_);
  if (key == Key::cancel || (key == Key::pause && screen() == Screen::pause)) return Action{back};
  if (screen() == Screen::restart && key == (asked_ == new_deal ? Key::new_deal : Key::restart))
    return Action{asked_};
  if (screen() != Screen::map) return focus_.press(menu(buttons()), key);
  if (confirms(key)) return Action{open_goal, map_.marked()};
  focus_.clear();
  map_.steer(key, progress_);
  return std::nullopt;
}

Page App::page() const {
  const Viewport size = window();
  switch (screen()) {
    case Screen::title: return title_page(size, words(), progress_, !modes_.empty());
    case Screen::map: return map_page(words(), map_.layout(), progress_, map_.marked());
    case Screen::goal:
      return goal_page(size, words(), progress_,
                       progress_.campaign_deal(map_.marked(), next_seed_));
    case Screen::daily: return goal_page(size, words(), progress_, progress_.daily_deal());
    case Screen::modes: return modes_page(size, words(), progress_, modes_);
    case Screen::settings:
      return settings_page(size, words(), progress_.save().settings,
                           {languages_of(progress_.campaigns()).size() > 1, has_campaign()});
    case Screen::files: return files_page(size, words());
    case Screen::restart: return restart_page(size, words(), asked_);
    default: return pause_page(size, words(), live().level().design(), game_.venue().leave);
  }
}

std::vector<Button> App::with_notice_button(std::vector<Button> own) const {
  if (!notice_.empty())
    own.insert(own.begin(), banner_page(window(), words(), notice_).buttons.front());
  return own;
}

std::vector<Button> App::buttons() const {
  return with_notice_button(screen() == Screen::game ? game_.buttons() : page().buttons);
}

std::vector<Button> App::menu(ButtonFocus::Buttons all) const {
  if (screen() == Screen::map) return {level_button(words(), progress_, map_.marked())};
  if (screen() == Screen::game) return game_.menu();
  return {all.begin() + (notice_.empty() ? 0 : 1), all.end()};
}

ButtonFocus App::shown_focus(ButtonFocus::Buttons all) const {
  return focus_.follows_keys() ? focus_.shown(all, menu(all)) : focus_;
}

std::optional<std::size_t> App::focused(ButtonFocus::Buttons all) const {
  const auto found = std::ranges::find(all, shown_focus(all).by_keys(), &Button::action);
  return found == all.end() ? std::nullopt : std::optional<std::size_t>(found - all.begin());
}

DrawList App::draw() const {
  DrawList list;
  const auto add = [&](const Page& page) {
    list.insert(list.end(), page.art.begin(), page.art.end());
  };
  const Page shown = screen() == Screen::game ? Page(window()) : page();
  ButtonFocus lit = focus_;
  if (focus_.follows_keys())
    lit = shown_focus(screen() == Screen::game ? buttons() : with_notice_button(shown.buttons));
  draw_scenery(list, layout());
  if (screen() == Screen::goal) {
    const Page map = map_page(words(), map_.layout(), progress_, map_.marked());
    add(map);
    ButtonFocus().draw(list, map.buttons, map.unit);
    draw_veil(list, map.window, 0.55);
  }

  // Every other screen stops the clock, so the board must be out of sight.
  if (screen() == Screen::game) {
    game_.draw(list, lit);
  } else {
    const std::size_t first = list.size();
    add(shown);
    lit.draw(list, shown.buttons, shown.unit);
    if (screen() != Screen::map && !live().settings().reduced_motion)
      fade(list, first, ease_out(progress(screen_age_, pacing::dialog)));
  }

  if (!notice_.empty()) {
    const Page banner = banner_page(window(), words(), notice_);
    add(banner);
    lit.draw(list, banner.buttons, banner.unit);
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
