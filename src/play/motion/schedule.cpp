#include "play/motion/schedule.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "play/motion/pacing.hpp"

namespace tercet::play {
namespace {

class Scheduler {
 public:
  explicit Scheduler(std::span<const Event> events) : events_(events) {}

  Schedule schedule() && {
    std::multimap<int, std::size_t> blasts_by_wave;
    std::optional<std::size_t> flight;
    for (std::size_t index = 0; index < events_.size(); ++index) {
      const Event& event = events_[index];
      if (event.kind == EventKind::blast) {
        blasts_by_wave.emplace(event.wave, index);
        if (event.shape == Shape::flight) flight = index;
        if (flight && is_cargo(event, events_[*flight])) carried_.insert(index);
      }
      if (event.kind == EventKind::fire) {
        flight.reset();
        specials_[event.cell] = event.piece;
      }
      if (event.kind == EventKind::combine) combine(event);
      if (event.kind != EventKind::match) continue;
      for (const Cell cell : event.cells) reach(cell, 0);
    }
    for (const auto& [wave, index] : blasts_by_wave) launch(index);
    for (const Event& event : events_) {
      schedule_.cues.push_back(cue_of(event));
      schedule_.length = std::max(schedule_.length, schedule_.cues.back() + pacing::shrink);
    }
    return std::move(schedule_);
  }

 private:
  /// How many layers a thing has lost, and when it lost the last.
  struct Hits {
    std::size_t count = 0;
    Seconds last = 0;
  };

  /// What a flyer does follows its flight, centered on its target.
  static bool is_cargo(const Event& blast, const Event& flight) {
    return blast.shape != Shape::flight && blast.to == flight.to;
  }

  void combine(const Event& event) {
    center_ = event.to;
    fired_[event.cell] = pacing::merge;
    combined_[event.cell] = event.piece;
  }

  void reach(Cell cell, Seconds time) {
    std::vector<Seconds>& times = reached_[cell];
    times.insert(std::ranges::upper_bound(times, time), time);
  }

  Seconds first_reached(Cell cell) const {
    const auto found = reached_.find(cell);
    return found == reached_.end() ? 0 : found->second.front();
  }

  /// What nothing covers is damaged from the side.
  Seconds first_reached_or_beside(Cell cell) const {
    if (reached_.contains(cell)) return first_reached(cell);
    std::optional<Seconds> first;
    for (const Direction way :
         {Direction::down, Direction::up, Direction::left, Direction::right}) {
      const Cell beside = neighbor(cell, way);
      if (reached_.contains(beside) && (!first || first_reached(beside) < *first))
        first = first_reached(beside);
    }
    return first.value_or(0);
  }

  std::vector<Piece> sources_of(const Event& blast) const {
    std::vector<Piece> sources;
    if (blast.cause == Cause::combination && combined_.contains(blast.cell)) {
      for (const auto& [cell, piece] : combined_) sources.push_back(piece);
    } else if (blast.cause != Cause::booster && specials_.contains(blast.cell)) {
      sources.push_back(specials_.at(blast.cell));
    }
    return sources;
  }

  /// Only a special is seen to fly, and in a combination it may take the other one along.
  void board(Blast& flight, std::size_t index) const {
    const Event& event = events_[index];
    if (event.cause == Cause::booster || flight.piece.special == Special::none) flight.piece = {};
    if (event.cause != Cause::combination || !combined_.contains(event.cell)) return;
    if (!carried_.contains(index + 1)) return;
    for (const auto& [cell, piece] : combined_) {
      if (piece != flight.piece && piece.special != Special::none) flight.cargo = piece;
    }
  }

  void launch(std::size_t index) {
    const Event& event = events_[index];
    const bool flies = event.shape == Shape::flight;
    const bool is_carried = carried_.contains(index);
    const bool by_hammer =
        event.shape == Shape::cell && event.cause == Cause::booster && schedule_.blasts.empty();
    Blast blast{.shape = event.shape,
                .origin = flies ? event.cell : event.to,
                .piece = event.piece,
                .cells = event.cells};
    blast.by_hammer = by_hammer;
    if (!is_carried) blast.sources = sources_of(event);
    if (flies) board(blast, index);
    if (is_carried) {
      blast.start = landings_[event.to];
    } else if (event.cause == Cause::combination && combined_.contains(blast.origin)) {
      blast.start = pacing::merge;
      blast.origin = center_;
    } else if (!by_hammer) {
      blast.start = first_reached(event.cell) + pacing::wave;
      // A flyer may send others from where it lands.
      if (flies) blast.start = std::max(blast.start, landings_[event.cell]);
    }
    // Blasts follow one another, so that the eye can; a crowd of them hurries.
    const double crowd = std::max(1.0, static_cast<double>(schedule_.blasts.size()) / 8);
    blast.start = std::max(blast.start, next_start_);
    next_start_ = blast.start + pacing::stagger / crowd;

    if (event.cause != Cause::booster && !is_carried) note_firing(event, blast.start);
    if (flies) landings_[event.to] = blast.last_arrival();
    for (const Cell cell : blast.cells) reach(cell, blast.arrival(cell));
    if (index > 0 && events_[index - 1].kind == EventKind::transform)
      next_start_ = blast.last_arrival() + pacing::admire;
    schedule_.length = std::max(schedule_.length, blast.end());
    schedule_.blasts.push_back(std::move(blast));
  }

  /// A special goes with its first blast, unless it still has to take off.
  void note_firing(const Event& blast, Seconds start) {
    Seconds& fired = fired_.try_emplace(blast.cell, start).first->second;
    if (blast.shape == Shape::flight && flown_.insert(blast.cell).second) fired = start;
  }

  /// Each further layer goes with the next blast to arrive, and late enough to be told apart.
  Seconds cue_of_layer(const Event& event, Seconds first) {
    const EventKind thing = event.kind == EventKind::clear ? EventKind::damage : event.kind;
    Hits& hits = hits_[{event.cell, thing}];
    hits.last = hits.count == 0 ? first : hits.last + pacing::next_layer;
    const auto times = reached_.find(event.cell);
    if (hits.count > 0 && times != reached_.end() && hits.count < times->second.size())
      hits.last = std::max(hits.last, times->second[hits.count]);
    ++hits.count;
    return hits.last;
  }

  Seconds cue_of(const Event& event) {
    if (event.kind == EventKind::match) return 0;
    if (event.kind == EventKind::transform) return first_reached(event.cell);
    // A special stays until it goes off, even if a blast has passed it by then.
    const auto fired = fired_.find(event.cell);
    const Seconds hit = fired == fired_.end() ? first_reached_or_beside(event.cell) : fired->second;
    switch (event.kind) {
      case EventKind::create:
      case EventKind::spread: return hit + pacing::gather;
      case EventKind::damage:
      case EventKind::clear:
      case EventKind::unlock:
      case EventKind::jelly: return cue_of_layer(event, hit);
      default: return hit;
    }
  }

  std::span<const Event> events_;
  Schedule schedule_;
  std::map<Cell, std::vector<Seconds>> reached_;  ///< By each match and blast, in order of time.
  std::map<Cell, Seconds> fired_;
  std::set<Cell> flown_;
  std::map<Cell, Piece> combined_;
  std::map<Cell, Piece> specials_;  ///< Those that fire.
  std::map<std::pair<Cell, EventKind>, Hits> hits_;
  std::set<std::size_t> carried_;     ///< The places in `events_` of what flyers do.
  std::map<Cell, Seconds> landings_;  ///< Of the last flyer so far.
  Seconds next_start_ = 0;
  Cell center_;
};

}  // namespace

Schedule schedule_step(std::span<const Event> events) { return Scheduler(events).schedule(); }

Schedule schedule_changes(std::span<const Event> events) {
  Schedule schedule;
  std::map<Cell, Seconds> free_from;
  bool is_second_of_pair = false;
  for (const Event& event : events) {
    Seconds cue = free_from[event.cell];
    Seconds length = pacing::shrink;
    if (event.kind == EventKind::swap) {
      cue = is_second_of_pair ? schedule.cues.back() : std::max(cue, free_from[event.to]);
      length = pacing::trade;
      is_second_of_pair = !is_second_of_pair;
    }
    if (event.kind != EventKind::count)
      free_from[event.cell] = cue + (event.kind == EventKind::remove ? pacing::gather : length);
    schedule.cues.push_back(cue);
    schedule.length = std::max(schedule.length, cue + length);
  }
  return schedule;
}

const Event* gathered_into(const Event& event, std::span<const Event> step) {
  if (event.kind != EventKind::clear || event.cause != Cause::match) return nullptr;
  if (event.piece.special != Special::none) return nullptr;
  const auto made = std::ranges::find_if(step, [&](const Event& other) {
    return other.kind == EventKind::create && std::ranges::count(other.cells, event.cell) > 0;
  });
  return made == step.end() ? nullptr : &*made;
}

}  // namespace tercet::play
