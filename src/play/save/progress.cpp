#include "play/save/progress.hpp"

#include <algorithm>
#include <utility>

namespace tercet::play {
namespace {

const std::string& key_of(const Level& level) {
  return level.design().id.empty() ? level.design().name : level.design().id;
}

std::vector<MoveKind> boosters_for(int level, const std::optional<Best>& before, Best now) {
  std::vector<MoveKind> earned;
  if (now.stars == 3 && before.value_or(Best{}).stars < 3) earned.push_back(MoveKind::hammer);
  if (!before && (level + 1) % 3 == 0) earned.push_back(MoveKind::free_swap);
  if (!before && (level + 1) % 5 == 0) earned.push_back(MoveKind::shuffle);
  return earned;
}

}  // namespace

Progress::Progress(std::vector<Level> campaign, Save save, int day)
    : campaign_(std::move(campaign)), save_(std::move(save)), day_(std::clamp(day, 0, max_day)) {}

Deal Progress::campaign_deal(int level, std::uint64_t seed) const {
  return {Track::campaign, campaign_[level], seed};
}

Deal Progress::daily_deal() const {
  // The first levels only teach. A prime stride visits each of the others before any comes again.
  constexpr int stride = 1009;
  const int first = level_count() / 6;
  return {Track::daily, campaign_[first + day_ * stride % (level_count() - first)],
          static_cast<std::uint64_t>(day_), day_};
}

std::optional<int> Progress::place_of(const Deal& deal) const {
  const auto found = std::ranges::find(campaign_, key_of(deal.level), key_of);
  if (deal.track != Track::campaign || found == campaign_.end()) return std::nullopt;
  return static_cast<int>(found - campaign_.begin());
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
  if (!save_.game) return false;
  const Deal& held = save_.game->deal;
  return held.track == deal.track && held.day == deal.day &&
         key_of(held.level) == key_of(deal.level);
}

Stock Progress::stock_for(const GameInHand& game) const {
  if (game.deal.track == Track::mode) return starting_stock();
  Stock stock = save_.boosters;
  for (const MoveKind booster : kept_boosters)
    stock[booster] += static_cast<int>(std::ranges::count(game.moves, booster, &Move::kind));
  return stock;
}

Award Progress::keep(const Deal& deal, const LiveGame& live) {
  changed_ = true;
  if (deal.track != Track::mode) {
    for (const MoveKind booster : kept_boosters)
      save_.boosters[booster] = std::min(live.stock(booster), max_stock);
  }
  const bool ended = live.game().status() != Status::playing && !live.offers_moves();
  save_.game.reset();
  if (ended) return credit(deal, live.game());
  if (!live.moves().empty()) save_.game = GameInHand{deal, live.moves(), live.clock_used()};
  return {};
}

Award Progress::credit(const Deal& deal, const Game& game) {
  if (!deal.level.design().goals.empty() && game.status() != Status::won) return {};
  const std::optional<Best> before = best(deal);
  const Best old = before.value_or(Best{});
  const Best now{std::max(old.stars, game.stars()), std::max(old.score, game.score())};
  Award award{.new_best = before && now.score > old.score};

  if (deal.track == Track::mode) {
    save_.modes[key_of(deal.level)] = now;
  } else if (deal.track == Track::campaign) {
    save_.levels[key_of(deal.level)] = now;
    if (const auto level = place_of(deal)) award.boosters = boosters_for(*level, before, now);
  } else if (save_.daily && save_.daily->day >= deal.day) {
    // Setting the date back earns nothing.
    if (before) save_.daily->best = now;
  } else {
    const bool in_a_row = save_.daily && save_.daily->day == deal.day - 1;
    save_.daily = {deal.day, in_a_row ? std::min(save_.daily->streak, max_day) + 1 : 1, now};
    award.boosters = {MoveKind::hammer, MoveKind::free_swap};
  }
  for (const MoveKind booster : award.boosters)
    save_.boosters[booster] = std::min(save_.boosters[booster] + 1, max_stock);
  return award;
}

void Progress::drop_game() {
  changed_ = changed_ || save_.game;
  save_.game.reset();
}

void Progress::choose(const Settings& settings) {
  save_.settings = settings;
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
