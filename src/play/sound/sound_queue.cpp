#include "play/sound/sound_queue.hpp"

#include <algorithm>
#include <iterator>

#include "play/motion/pacing.hpp"

namespace tercet::play {

void SoundQueue::add(const Timeline& timeline) {
  std::ranges::copy(sounds_of(timeline), std::back_inserter(cues_));
}

void SoundQueue::add_result(const Game& game, Seconds time) {
  const bool went_well = game.status() == Status::won || game.status() == Status::over;
  cues_.push_back({time, {went_well ? SoundKind::won : SoundKind::lost}});
  for (int star = 0; star < game.stars(); ++star)
    cues_.push_back(
        {time + pacing::dialog + star * pacing::star, {SoundKind::star, scale_pitch(star)}});
}

void SoundQueue::drop_before(Seconds time) {
  std::erase_if(cues_, [&](const SoundCue& cue) { return cue.time < time; });
}

std::vector<Sound> SoundQueue::take_due(Seconds now) {
  const auto is_due = [&](const SoundCue& cue) { return cue.time <= now; };
  std::vector<Sound> due;
  for (const SoundCue& cue : cues_) {
    if (is_due(cue)) due.push_back(cue.sound);
  }
  std::erase_if(cues_, is_due);
  return due;
}

bool SoundQueue::has_more_after(Seconds now) const {
  return std::ranges::any_of(cues_, [&](const SoundCue& cue) { return cue.time > now; });
}

}  // namespace tercet::play
