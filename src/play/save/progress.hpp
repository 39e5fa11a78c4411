// A player's way through the game: what is open, what results earn, and the save that holds it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/live_game.hpp"
#include "play/save/save.hpp"

namespace tercet::play {

/// What one result added to the progress.
struct Award {
  std::vector<MoveKind> boosters{};
  bool new_best = false;  ///< It beat an earlier score.
};

/// Levels are counted from 0, in the campaign's order.
class Progress {
 public:
  Progress(std::vector<Level> campaign, Save save, int day);

  const std::vector<Level>& campaign() const { return campaign_; }
  int level_count() const { return static_cast<int>(campaign_.size()); }
  const Save& save() const { return save_; }
  int day() const { return day_; }

  Deal campaign_deal(int level, std::uint64_t seed) const;
  /// The same for everyone who has the same campaign. Needs one.
  Deal daily_deal() const;
  /// None for another track, and for a level that the campaign no longer has.
  std::optional<int> place_of(const Deal& deal) const;
  /// None until the level is won or, for a mode, played to its end.
  std::optional<Best> best(const Deal& deal) const;
  std::optional<Best> best(int level) const { return best(campaign_deal(level, 0)); }
  bool unlocked(int level) const;
  /// The first level that is not won yet, or the last.
  int frontier() const;
  int stars() const;
  /// Daily levels won in a row, up to today or yesterday.
  int streak() const;

  /// Whether the game in hand is of the same level on the same track.
  bool holds(const Deal& deal) const;
  /// What a game starts with, given the moves that it has already made.
  Stock stock_for(const GameInHand& game) const;
  /// Notes a game as it is committed. One that has ended is credited, and no longer in hand.
  Award keep(const Deal& deal, const LiveGame& live);
  void drop_game();
  void choose(const Settings& settings);
  /// In place of its own, and already stored.
  void adopt(Save save);
  void set_day(int day);

  /// The save's text, if it has changed since the last call.
  std::optional<std::string> take_text();

 private:
  Award credit(const Deal& deal, const Game& game);

  std::vector<Level> campaign_;
  Save save_;
  int day_;
  bool changed_ = false;
};

}  // namespace tercet::play
