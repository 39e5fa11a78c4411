#include "play/save/save.hpp"

#include <algorithm>
#include <utility>

namespace tercet::play {
namespace {

void merge_bests(std::map<std::string, Best>& own, const std::map<std::string, Best>& others) {
  for (const auto& [id, best] : others) {
    if (own.size() < max_save_results || own.contains(id)) own[id] = better_of(own[id], best);
  }
}

bool is_blank(const Save& save) {
  return save.levels.empty() && save.modes.empty() && !save.daily && !save.game &&
         save.other_games.empty();
}

}  // namespace

const std::string& key_of(const Level& level) {
  return level.design().id.empty() ? level.design().name : level.design().id;
}

bool share_slot(const Deal& deal, const Deal& other) {
  if (deal.track != other.track) return false;
  if (deal.track == Track::mode) return key_of(deal.level) == key_of(other.level);
  return deal.track == Track::daily || deal.pack == other.pack;
}

const GameInHand* in_slot(const Save& save, const Deal& deal) {
  if (save.game && share_slot(save.game->deal, deal)) return &*save.game;
  for (const GameInHand& game : save.other_games) {
    if (share_slot(game.deal, deal)) return &game;
  }
  return nullptr;
}

Save merged(Save own, const Save& other) {
  if (is_blank(own)) return other;
  merge_bests(own.levels, other.levels);
  merge_bests(own.modes, other.modes);
  for (const auto& [booster, count] : other.boosters)
    own.boosters[booster] = std::max(own.boosters[booster], count);
  const auto rank = [](const DailyResult& daily) { return std::pair(daily.day, daily.streak); };
  if (other.daily && (!own.daily || rank(*other.daily) > rank(*own.daily))) own.daily = other.daily;

  const auto take = [&](const GameInHand& game) {
    if (in_slot(own, game.deal) == nullptr && own.other_games.size() < max_other_games)
      own.other_games.push_back(game);
  };
  if (other.game) take(*other.game);
  std::ranges::for_each(other.other_games, take);
  return own;
}

}  // namespace tercet::play
