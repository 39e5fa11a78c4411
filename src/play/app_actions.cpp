// What the buttons do: the ways between screens, and the starting and keeping of games.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "play/app.hpp"
#include "play/screens/settings_pages.hpp"
#include "play/words/languages.hpp"

namespace tercet::play {

void App::perform(Action action) {
  using enum Action::Kind;
  clicked_ = true;
  const bool undoes = action.kind == undo && live().can_undo();
  game_.perform(action);
  if (undoes) remark_ = words().sentences({words()("say.undone"), standing_in_words(live())});
  if (action.kind == Action::Kind::export_save) errand_ = Errand::export_save;
  if (action.kind == Action::Kind::import_save) errand_ = Errand::import_save;
  if (action.kind == Action::Kind::export_replays) errand_ = Errand::export_replays;
  begin_game(action);
  change_screen(action);
  change_settings(action);
  keep_new_moves();
}

void App::begin_game(Action action) {
  using Kind = Action::Kind;
  switch (action.kind) {
    case Kind::restart:
    case Kind::new_deal: restart(action.kind); break;
    case Kind::take_over: redeal(deal_.seed); break;
    case Kind::start_mode: start({{Track::mode, modes_[action.level], next_seed_++}}); break;
    case Kind::start_level: start({progress_.campaign_deal(map_.marked(), next_seed_++)}); break;
    case Kind::start_daily: start({progress_.daily_deal()}); break;
    case Kind::resume_mode: resume({Track::mode, modes_[action.level]}); break;
    case Kind::resume_level: resume(progress_.campaign_deal(0, 0)); break;
    case Kind::resume_daily: resume(progress_.daily_deal()); break;
    case Kind::resume_game:
      if (const GameInHand* const held = progress_.game_to_continue()) resume(held->deal);
      break;
    default: break;
  }
}

void App::change_screen(Action action) {
  using enum Action::Kind;
  switch (action.kind) {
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
    case open_files: open_over(Screen::files); break;
    case choose_campaign:
      progress_.choose_campaign(action.level);
      map_ = LevelMap(window(), progress_.level_count());
      break;
    case back:
      if (screen() == Screen::game && deal_.track == Track::campaign) map_.show(level_to_show());
      if (screens_.size() > 1) open({screens_.begin(), screens_.end() - 1});
      break;
    case dismiss: notice_.clear(); break;
    default: break;
  }
}

void App::change_settings(Action action) {
  const Settings settings = changed(progress_.save().settings, action.kind);
  if (action.kind == Action::Kind::cycle_language) {
    const std::vector<std::string> offered = languages_of(progress_.campaigns());
    const auto place = std::ranges::find(offered, language_) - offered.begin();
    progress_.choose_language(offered[(place + 1) % std::ssize(offered)]);
  } else if (settings != progress_.save().settings) {
    progress_.choose(settings);
  } else {
    return;
  }
  apply_settings();
  remark_on_setting(action);
}

void App::apply_settings() {
  game_.live().apply(progress_.save().settings);
  std::vector<std::string> wanted = player_languages_;
  wanted.insert(wanted.begin(), progress_.save().language);
  const std::string language = choose_language(languages_of(progress_.campaigns()), wanted);
  if (std::exchange(language_, language) == language) return;
  const Words chosen = words_in(language, progress_.campaigns());
  game_.speak(chosen, venue_of(chosen, deal_, progress_));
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

void App::open(std::vector<Screen> screens) {
  if (screen() == Screen::game && live().clock_runs()) keep_game();
  screens_ = std::move(screens);
  screen_age_ = 0;
  ++screens_opened_;
  focus_.clear();
  if (screen() == Screen::game) game_caption_ = game_in_words();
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
  deal_ = game.deal;
  fills_slot_ = !game.moves.empty();
  best_before_ = progress_.best(deal_);
  LiveGame live(deal_.level, deal_.seed, std::move(playback), progress_.stock_for(game));
  live.apply(progress_.save().settings);
  live.speak(words());
  if (progress_.place_of(deal_) == 0 && !best_before_) live.teach();
  if (fills_slot_) live.resume(game.moves, game.clock);
  game_ = GameScreen(std::move(live), venue_of(words(), deal_, progress_), window());
  narrator_ = {};

  std::vector<Screen> screens;
  if (has_campaign()) {
    screens.push_back(Screen::title);
    if (deal_.track == Track::campaign) screens.push_back(Screen::map);
    if (deal_.track == Track::mode) screens.push_back(Screen::modes);
  }
  screens.push_back(Screen::game);
  open(std::move(screens));
  keep_game();
}

void App::resume(const Deal& deal) {
  // A copy, since keeping the game moves it in the save.
  if (const GameInHand* const held = in_slot(progress_.save(), deal)) start(GameInHand(*held));
}

void App::restart(Action::Kind kind) {
  if (const auto& watched = live().playback(); watched && kind == Action::Kind::restart) {
    redeal(deal_.seed, Playback{watched->moves});
    return;
  }
  if (live().takes_input() && !live().moves().empty() && screen() != Screen::restart) {
    asked_ = kind;
    std::vector<Screen> screens = screens_;
    if (screen() == Screen::pause) screens.pop_back();
    screens.push_back(Screen::restart);
    open(std::move(screens));
    return;
  }
  if (fills_slot_) progress_.give_up(deal_);
  redeal(kind == Action::Kind::restart || deal_.track == Track::daily ? deal_.seed : next_seed_++);
}

void App::redeal(std::uint64_t seed, std::optional<Playback> playback) {
  Deal deal = deal_;
  deal.seed = seed;
  start({std::move(deal)}, std::move(playback));
}

void App::keep_game() {
  moves_kept_ = live().moves().size();
  if (!game_.venue().track || (!fills_slot_ && moves_kept_ == 0)) return;
  if (!std::exchange(fills_slot_, true)) progress_.give_up(deal_);
  Award award{progress_.keep(deal_, live())};
  award.new_best =
      best_before_ && progress_.best(deal_).value_or(Best{}).score > best_before_->score;
  game_.show(std::move(award));
  // Undoing a win would take back the boosters that it earned.
  if (live().game().status() == Status::won) game_.live().forget_history();
}

void App::keep_new_moves() {
  if (live().moves().size() != moves_kept_) keep_game();
}

}  // namespace tercet::play
