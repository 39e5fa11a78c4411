// A player's way through the game: what is open, what results earn, and the save that holds it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/live_game.hpp"
#include "play/save/save.hpp"
#include "tercet/replay.hpp"

namespace tercet::play {

/// What one result added to the progress.
struct Award {
  std::vector<MoveKind> boosters{};
  bool new_best = false;  ///< It beat an earlier score.
};

/// Levels are counted from 0, in the order of the campaign that is chosen.
class Progress {
 public:
  Progress(std::vector<Campaign> campaigns, Save save, int day);

  /// Empty in a window that was opened on one level or replay.
  const std::vector<Campaign>& campaigns() const { return campaigns_; }
  /// Of the whole game, before it is translated.
  std::string game_name() const {
    return campaigns_.empty() ? Campaign().name : campaigns_.front().name;
  }
  int chosen() const { return chosen_; }
  /// Needs one.
  const Campaign& campaign() const { return campaigns_[chosen_]; }
  int level_count() const;
  const Save& save() const { return save_; }
  int day() const { return day_; }

  Deal campaign_deal(int level, std::uint64_t seed) const;
  /// The same for everyone who has the same first campaign. Needs one.
  Deal daily_deal() const;
  /// None for another track, and for a level that the campaign no longer has.
  std::optional<int> place_of(const Deal& deal) const;
  /// None until the level is won or, for a mode, has a score.
  std::optional<Best> best(const Deal& deal) const;
  std::optional<Best> best(int level) const { return best(campaign_deal(level, 0)); }
  bool unlocked(int level) const;
  /// The first level that is not won yet, or the last.
  int frontier() const;
  int stars() const;
  /// Daily levels won in a row, up to today or yesterday.
  int streak() const;

  /// Whether a game in hand is of the same level on the same track.
  bool holds(const Deal& deal) const;
  /// The game last played, or else the chosen campaign's. Null if neither is in hand.
  const GameInHand* game_to_continue() const;
  /// What a game starts with, given the moves that it has already made.
  Stock stock_for(const GameInHand& game) const;
  /// Notes a game as it is committed, in place of the one in its slot, which must be the same game
  /// or none. One that has ended is credited, and no longer in hand. Gives the boosters earned.
  std::vector<MoveKind> keep(const Deal& deal, const LiveGame& live);
  /// Ends the game in that slot, if there is one.
  void give_up(const Deal& deal);
  void choose(const Settings& settings);
  void choose_language(std::string language);
  void choose_campaign(int campaign);
  /// In place of its own, and already stored.
  void adopt(Save save);
  void set_day(int day);

  /// The save's text, if it has changed since the last call.
  std::optional<std::string> take_text();
  void renew_text() { changed_ = true; }
  bool has_replays() const { return !replays_.empty(); }
  /// Of the games that have ended or been given up since the last call.
  std::vector<Replay> take_replays() { return std::exchange(replays_, {}); }
  /// Of the games in hand that are lost, unless the player takes more moves.
  std::vector<Replay> replays_in_hand() const;

 private:
  std::vector<MoveKind> credit(const Deal& deal, const Game& game);
  void clear_slot(const Deal& deal);
  void put_game_aside();

  std::vector<Campaign> campaigns_;
  int chosen_ = 0;
  Save save_;
  std::vector<Replay> replays_;
  int day_;
  bool changed_ = false;
};

}  // namespace tercet::play
