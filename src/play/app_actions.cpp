// What the buttons do: the ways between screens, and the starting and keeping of games.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "format/level_compare.hpp"
#include "play/app.hpp"
#include "play/screens/menus.hpp"

namespace tercet::play {

void App::perform(Action action) {
  using enum Action::Kind;
  clicked_ = true;
  game_.perform(action);
  switch (action.kind) {
    case restart:
      if (const auto& watched = live().playback()) {
        redeal(deal_.seed, Playback{watched->moves});
      } else {
        redeal(deal_.seed);
      }
      break;
    case new_deal: redeal(deal_.track == Track::daily ? deal_.seed : next_seed_++); break;
    case take_over: redeal(deal_.seed); break;
    case start_mode: start({{Track::mode, modes_[action.level], next_seed_++}}); break;
    case start_level: start({progress_.campaign_deal(action.level, next_seed_++)}); break;
    case start_daily: start({progress_.daily_deal()}); break;
    case resume_game:
      if (const std::optional<GameInHand> held = progress_.save().game) start(*held);
      break;

    case open_title: open({Screen::title}); break;
    case open_map: open_map_at(level_to_show()); break;
    case open_goal:
      if (screen() == Screen::map) {
        map_.mark(action.level);
      } else {
        open_map_at(action.level);
      }
      open_over(Screen::goal);
      break;
    case open_daily: open_over(Screen::daily); break;
    case open_modes: open({screens_.front(), Screen::modes}); break;
    case open_settings: open_over(Screen::settings); break;
    case open_pause: open_over(Screen::pause); break;
    case back:
      if (screens_.size() > 1) open({screens_.begin(), screens_.end() - 1});
      break;
    case dismiss: notice_.clear(); break;

    case toggle_sound:
    case toggle_hints:
    case cycle_speed:
    case toggle_motion:
      progress_.choose(changed(progress_.save().settings, action.kind));
      game_.live().apply(progress_.save().settings);
      break;
    default: break;
  }
  keep_new_moves();
}

void App::pause() {
  if (screen() == Screen::game && live().clock_runs()) open_over(Screen::pause);
}

void App::reload(Level level) {
  notice_.clear();
  if (has_campaign()) return;
  modes_.front() = level;
  start({{Track::mode, std::move(level), deal_.seed}});
}

void App::adopt(Save save) {
  const Save& own = progress_.save();
  const auto same_game = [](const GameInHand& a, const GameInHand& b) {
    return a.deal.seed == b.deal.seed && a.moves == b.moves &&
           format::plays_alike(a.deal.level, b.deal.level);
  };
  const bool stands = own.boosters == save.boosters &&
                      (own.game && save.game ? same_game(*own.game, *save.game)
                                             : own.game.has_value() == save.game.has_value());
  if (!stands && std::ranges::count(screens_, Screen::game) > 0) open({Screen::title});
  progress_.adopt(std::move(save));
  game_.live().apply(progress_.save().settings);
}

void App::open(std::vector<Screen> screens) {
  if (screen() == Screen::game && live().clock_runs()) keep_game();
  // To walk away from a lost game is to turn down its extra moves.
  const bool leaves = std::ranges::count(screens, Screen::game) == 0;
  if (screen() == Screen::game && leaves && live().finished()) progress_.drop_game();
  screens_ = std::move(screens);
  screen_age_ = 0;
  focus_.clear();
}

void App::open_over(Screen screen) {
  std::vector<Screen> screens = screens_;
  screens.push_back(screen);
  open(std::move(screens));
}

void App::open_map_at(int level) {
  map_.show(level);
  open({Screen::title, Screen::map});
}

int App::level_to_show() const {
  const std::optional<int> played = progress_.place_of(deal_);
  if (screen() == Screen::title || !played || !progress_.unlocked(*played))
    return progress_.frontier();
  return live().game().status() == Status::won ? game_.venue().next_level.value_or(*played)
                                               : *played;
}

void App::start(const GameInHand& game, std::optional<Playback> playback) {
  open(has_campaign() ? std::vector{Screen::title, Screen::game} : std::vector{Screen::game});
  deal_ = game.deal;
  LiveGame live(deal_.level, deal_.seed, std::move(playback), progress_.stock_for(game));
  live.apply(progress_.save().settings);
  if (!game.moves.empty()) live.resume(game.moves, game.clock);
  game_ = GameScreen(std::move(live), venue_of(deal_, progress_), window());
  keep_game();
}

void App::redeal(std::uint64_t seed, std::optional<Playback> playback) {
  start({{deal_.track, deal_.level, seed, deal_.day}}, std::move(playback));
}

void App::keep_game() {
  moves_kept_ = live().moves().size();
  if (!game_.venue().track) return;
  game_.show(progress_.keep(deal_, live()));
  // Undoing a win would take back the boosters that it earned.
  if (live().game().status() == Status::won) game_.live().forget_history();
}

void App::keep_new_moves() {
  if (live().moves().size() != moves_kept_) keep_game();
}

}  // namespace tercet::play
