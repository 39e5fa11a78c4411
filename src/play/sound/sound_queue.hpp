// The sounds of a game that are still to be heard.
#pragma once

#include <vector>

#include "play/sound/sound.hpp"
#include "tercet/game.hpp"

namespace tercet::play {

class SoundQueue {
 public:
  /// Keeps the earlier sounds, some of which outlast their timeline.
  void add(const Timeline& timeline);
  /// The fanfare and the stars of a result that opens at `time`.
  void add_result(const Game& game, Seconds time);
  void clear() { cues_.clear(); }
  void drop_before(Seconds time);
  std::vector<Sound> take_due(Seconds now);
  bool has_more_after(Seconds now) const;

 private:
  std::vector<SoundCue> cues_;
};

}  // namespace tercet::play
