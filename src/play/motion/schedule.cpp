#include "play/motion/schedule.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "play/motion/pacing.hpp"

namespace tercet::play {
namespace {

class Scheduler {
 public:
  explicit Scheduler(std::span<const Event> events) : events_(events) {}

  Schedule schedule() && {
    std::multimap<int, std::size_t> blasts_by_wave;
    for (std::size_t index = 0; index < events_.size(); ++index) {
      const Event& event = events_[index];
      if (event.kind == EventKind::blast) blasts_by_wave.emplace(event.wave, index);
      if (event.kind == EventKind::transform) transforms_ = true;
      if (event.kind == EventKind::combine) combine(event);
      if (event.kind != EventKind::match) continue;
      for (const Cell cell : event.cells) reached_[cell] = 0;
    }
    for (const auto& [wave, index] : blasts_by_wave) launch(index);
    for (const Event& event : events_) {
      schedule_.cues.push_back(cue_of(event));
      schedule_.length = std::max(schedule_.length, schedule_.cues.back() + pacing::shrink);
    }
    return std::move(schedule_);
  }

 private:
  void combine(const Event& event) {
    center_ = event.to;
    fired_[event.cell] = pacing::merge;
    if (event.piece.special == Special::flyer) flyer_ = event.piece;
  }

  /// A combination's flight is followed at once by the blast of what it carried.
  bool is_cargo(std::size_t index) const {
    if (index == 0 || index >= events_.size()) return false;
    const Event& event = events_[index];
    return event.kind == EventKind::blast && event.shape != Shape::flight &&
           events_[index - 1].shape == Shape::flight;
  }

  void launch(std::size_t index) {
    const Event& event = events_[index];
    const bool flies = event.shape == Shape::flight;
    Blast blast{.shape = event.shape,
                .origin = flies ? event.cell : event.to,
                .piece = event.piece,
                .cells = event.cells};
    if (is_cargo(index)) {
      blast.start = reached_[event.to];
    } else if (event.cause == Cause::combination) {
      blast.start = pacing::merge;
      blast.origin = center_;
      if (flies) blast.piece = flyer_;
      if (is_cargo(index + 1)) blast.cargo = events_[index + 1].piece;
    } else if (event.shape != Shape::cell) {
      blast.start = reached_[event.cell] + pacing::wave;
    }
    // Blasts follow one another, so that the eye can; a crowd of them hurries.
    const double crowd = std::max(1.0, static_cast<double>(schedule_.blasts.size()) / 8);
    blast.start = std::max(blast.start, next_start_);
    next_start_ = blast.start + pacing::stagger / crowd;

    if (event.shape != Shape::cell) fired_.try_emplace(event.cell, blast.start);
    for (const Cell cell : blast.cells) {
      Seconds& first = reached_.try_emplace(cell, blast.arrival(cell)).first->second;
      first = std::min(first, blast.arrival(cell));
    }
    if (transforms_ && schedule_.blasts.empty())
      next_start_ = blast.last_arrival() + pacing::admire;
    schedule_.length = std::max(schedule_.length, blast.end());
    schedule_.blasts.push_back(std::move(blast));
  }

  Seconds cue_of(const Event& event) {
    if (event.kind == EventKind::match) return 0;
    if (event.kind == EventKind::transform) return reached_[event.cell];
    // A special stays until it goes off, even if a blast has passed it by then.
    const auto fired = fired_.find(event.cell);
    const Seconds hit = fired == fired_.end() ? reached_[event.cell] : fired->second;
    const bool arrives = event.kind == EventKind::create || event.kind == EventKind::spread;
    return arrives ? hit + pacing::gather : hit;
  }

  std::span<const Event> events_;
  Schedule schedule_;
  std::map<Cell, Seconds> reached_;
  std::map<Cell, Seconds> fired_;
  Seconds next_start_ = 0;
  Cell center_;
  Piece flyer_;
  bool transforms_ = false;
};

}  // namespace

Schedule schedule_step(std::span<const Event> events) { return Scheduler(events).schedule(); }

const Event* gathered_into(const Event& event, std::span<const Event> step) {
  if (event.kind != EventKind::clear || event.cause != Cause::match) return nullptr;
  if (event.piece.special != Special::none) return nullptr;
  const auto made = std::ranges::find_if(step, [&](const Event& other) {
    return other.kind == EventKind::create && std::ranges::count(other.cells, event.cell) > 0;
  });
  return made == step.end() ? nullptr : &*made;
}

}  // namespace tercet::play
