#include "play/save/progress.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace tercet::play {
namespace {

std::vector<MoveKind> boosters_for(int level, const std::optional<Best>& before, Best now) {
  std::vector<MoveKind> earned;
  if (now.stars == 3 && before.value_or(Best{}).stars < 3) earned.push_back(MoveKind::hammer);
  if (!before && (level + 1) % 3 == 0) earned.push_back(MoveKind::free_swap);
  if (!before && (level + 1) % 5 == 0) earned.push_back(MoveKind::shuffle);
  return earned;
}

Replay replay_of(const GameInHand& game) {
  return record(game.deal.level, game.deal.seed, game.moves);
}

}  // namespace

Progress::Progress(std::vector<Campaign> campaigns, Save save, int day)
    : campaigns_(std::move(campaigns)), save_(std::move(save)), day_(std::clamp(day, 0, max_day)) {
  if (campaigns_.empty()) return;
  const auto found = std::ranges::find(campaigns_, save_.pack, &Campaign::id);
  if (found != campaigns_.end()) chosen_ = static_cast<int>(found - campaigns_.begin());
  save_.pack = campaign().id;
}

int Progress::level_count() const {
  return campaigns_.empty() ? 0 : static_cast<int>(campaign().levels.size());
}

Deal Progress::campaign_deal(int level, std::uint64_t seed) const {
  return {Track::campaign, campaign().levels[level], seed, 0, campaign().id};
}

Deal Progress::daily_deal() const {
  // The first levels only teach. A prime stride visits each of the others before any comes again.
  constexpr int stride = 1009;
  const std::vector<Level>& levels = campaigns_.front().levels;
  const auto first = std::ssize(levels) / 6;
  return {Track::daily,
          levels[first + day_ * stride % static_cast<int>(std::ssize(levels) - first)],
          static_cast<std::uint64_t>(day_), day_};
}

std::optional<int> Progress::place_of(const Deal& deal) const {
  if (deal.track != Track::campaign || campaigns_.empty()) return std::nullopt;
  const std::vector<Level>& levels = campaign().levels;
  const auto found = std::ranges::find(levels, key_of(deal.level), key_of);
  if (found == levels.end()) return std::nullopt;
  return static_cast<int>(found - levels.begin());
}

std::optional<Best> Progress::best(const Deal& deal) const {
  if (deal.track == Track::daily) {
    if (!save_.daily || save_.daily->day != deal.day) return std::nullopt;
    return save_.daily->best;
  }
  const auto& bests = deal.track == Track::campaign ? save_.levels : save_.modes;
  const auto found = bests.find(key_of(deal.level));
  if (found == bests.end()) return std::nullopt;
  return found->second;
}

bool Progress::unlocked(int level) const { return level == 0 || best(level) || best(level - 1); }

int Progress::frontier() const {
  int level = 0;
  while (level + 1 < level_count() && best(level)) ++level;
  return level;
}

int Progress::stars() const {
  int total = 0;
  for (int level = 0; level < level_count(); ++level) total += best(level).value_or(Best{}).stars;
  return total;
}

int Progress::streak() const {
  return save_.daily && save_.daily->day >= day_ - 1 ? save_.daily->streak : 0;
}

bool Progress::holds(const Deal& deal) const {
  const GameInHand* const held = in_slot(save_, deal);
  return held != nullptr && held->deal.day == deal.day &&
         key_of(held->deal.level) == key_of(deal.level);
}

const GameInHand* Progress::game_to_continue() const {
  if (save_.game && save_.game->deal.track != Track::campaign) return &*save_.game;
  return in_slot(save_, campaign_deal(0, 0));
}

Stock Progress::stock_for(const GameInHand& game) const {
  if (game.deal.track == Track::mode) return starting_stock();
  Stock stock = save_.boosters;
  for (const MoveKind booster : kept_boosters)
    stock[booster] += static_cast<int>(std::ranges::count(game.moves, booster, &Move::kind));
  return stock;
}

std::vector<MoveKind> Progress::keep(const Deal& deal, const LiveGame& live) {
  changed_ = true;
  if (deal.track != Track::mode) {
    for (const MoveKind booster : kept_boosters)
      save_.boosters[booster] = std::min(live.stock(booster), max_stock);
  }
  clear_slot(deal);
  put_game_aside();
  const Game& game = live.game();
  const bool has_goals = !deal.level.design().goals.empty();
  if (game.status() != Status::playing && !live.offers_moves()) {
    replays_.push_back(record(deal.level, deal.seed, live.moves()));
    return !has_goals || game.status() == Status::won ? credit(deal, game)
                                                      : std::vector<MoveKind>{};
  }
  if (!live.moves().empty()) save_.game = GameInHand{deal, live.moves(), live.clock_used()};
  // Such a game may never end.
  if (deal.track == Track::mode && !has_goals && game.score() > 0) credit(deal, game);
  return {};
}

std::vector<MoveKind> Progress::credit(const Deal& deal, const Game& game) {
  const std::optional<Best> before = best(deal);
  const Best now = better_of(before.value_or(Best{}), {game.stars(), game.score()});
  std::vector<MoveKind> earned;
  if (deal.track == Track::mode) {
    save_.modes[key_of(deal.level)] = now;
  } else if (deal.track == Track::campaign) {
    save_.levels[key_of(deal.level)] = now;
    if (const auto level = place_of(deal)) earned = boosters_for(*level, before, now);
  } else if (save_.daily && save_.daily->day >= deal.day) {
    // Setting the date back earns nothing.
    if (before) save_.daily->best = now;
  } else {
    const bool in_a_row = save_.daily && save_.daily->day == deal.day - 1;
    save_.daily = {deal.day, in_a_row ? std::min(save_.daily->streak, max_day) + 1 : 1, now};
    earned = {MoveKind::hammer, MoveKind::free_swap};
  }
  // A switch is of no use where groups are tapped.
  if (deal.level.design().rules.groups)
    std::ranges::replace(earned, MoveKind::free_swap, MoveKind::hammer);
  for (const MoveKind booster : earned)
    save_.boosters[booster] = std::min(save_.boosters[booster] + 1, max_stock);
  return earned;
}

void Progress::give_up(const Deal& deal) {
  const GameInHand* const held = in_slot(save_, deal);
  if (held == nullptr) return;
  replays_.push_back(replay_of(*held));
  clear_slot(deal);
  changed_ = true;
}

void Progress::clear_slot(const Deal& deal) {
  const auto is_in_it = [&](const GameInHand& game) { return share_slot(game.deal, deal); };
  if (save_.game && is_in_it(*save_.game)) save_.game.reset();
  std::erase_if(save_.other_games, is_in_it);
}

void Progress::put_game_aside() {
  if (!save_.game) return;
  std::vector<GameInHand>& others = save_.other_games;
  others.insert(others.begin(), *std::exchange(save_.game, std::nullopt));
  if (others.size() > max_other_games) others.pop_back();
}

std::vector<Replay> Progress::replays_in_hand() const {
  std::vector<Replay> replays;
  if (save_.game) replays.push_back(replay_of(*save_.game));
  std::ranges::transform(save_.other_games, std::back_inserter(replays), replay_of);
  std::erase_if(replays,
                [](const Replay& replay) { return replay.result.status == Status::playing; });
  return replays;
}

void Progress::choose(const Settings& settings) {
  save_.settings = settings;
  changed_ = true;
}

void Progress::choose_language(std::string language) {
  save_.language = std::move(language);
  changed_ = true;
}

void Progress::choose_campaign(int campaign) {
  chosen_ = campaign;
  save_.pack = campaigns_[campaign].id;
  put_game_aside();
  changed_ = true;
}

void Progress::adopt(Save save) {
  save_ = std::move(save);
  changed_ = false;
}

void Progress::set_day(int day) { day_ = std::clamp(day, 0, max_day); }

std::optional<std::string> Progress::take_text() {
  if (!std::exchange(changed_, false)) return std::nullopt;
  return write_save(save_);
}

}  // namespace tercet::play
