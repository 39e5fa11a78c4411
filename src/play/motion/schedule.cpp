#include "play/motion/schedule.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "play/motion/pacing.hpp"

namespace tercet::play {
namespace {

/// The cells of the event's piece, cover or floor.
std::vector<Cell> cells_hit(const Event& event) {
  const bool is_large = event.piece.kind == PieceKind::blocker && !event.cells.empty();
  return is_large && event.kind != EventKind::blast ? event.cells : std::vector{event.cell};
}

bool has_trail(std::size_t event, const Schedule& schedule) {
  return std::ranges::count(schedule.trails, event, &Trail::event) > 0;
}

class Scheduler {
 public:
  Scheduler(std::span<const Event> events, const LevelDesign& design)
      : events_(events), design_(design), schedule_{.trails = drain_trails(events, design)} {}

  Schedule schedule() && {
    for (const auto& [wave, index] : survey()) launch(index);
    for (const Event& event : events_) {
      schedule_.cues.push_back(cue_of(event));
      if (!follows_hits(event)) last_hit_ = std::max(last_hit_, schedule_.cues.back());
      schedule_.length = std::max(schedule_.length, schedule_.cues.back() + pacing::shrink);
    }
    return std::move(schedule_);
  }

 private:
  /// How many layers a thing has lost, and when it lost the last.
  struct Hits {
    std::size_t count = 0;
    Seconds last = 0;
    std::size_t total = 0;
    std::vector<Seconds> times{};  ///< When it is reached.
  };
  using Thing = std::tuple<Cell, EventKind, Tier>;

  static Thing thing_of(const Event& event) {
    EventKind kind = event.kind == EventKind::clear ? EventKind::damage : event.kind;
    if (kind == EventKind::lay) kind = EventKind::wear;
    return {event.cell, kind, event.tier};
  }

  /// Notes what matches, fires, strikes and combines. Gives the places of the blasts by wave.
  std::multimap<int, std::size_t> survey() {
    std::multimap<int, std::size_t> blasts_by_wave;
    const Event* flight = nullptr;
    for (std::size_t index = 0; index < events_.size(); ++index) {
      const Event& event = events_[index];
      if (event.kind == EventKind::blast) {
        blasts_by_wave.emplace(event.wave, index);
        if (strikers_.contains(event.cell) && !specials_.contains(event.cell))
          struck_.insert(index);
        if (event.shape == Shape::flight) flight = &event;
        if (flight != nullptr && is_cargo(event, *flight)) carried_.insert(index);
      }
      ++hits_[thing_of(event)].total;
      if (event.kind == EventKind::strike) {
        flight = nullptr;
        strikers_[event.cell] = middle_of(event);
      }
      if (event.kind == EventKind::fire) {
        flight = nullptr;
        specials_[event.cell] = event.piece;
      }
      if (event.kind == EventKind::combine) combine(event);
      if (event.kind != EventKind::match) continue;
      for (const Cell cell : event.cells) reach(cell, 0);
    }
    return blasts_by_wave;
  }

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

  /// When the first `most` matches and blasts reach any of the cells, in order.
  std::vector<Seconds> times_of(std::span<const Cell> cells, std::size_t most) const {
    std::vector<Seconds> times;
    for (const Cell cell : cells) {
      const auto found = reached_.find(cell);
      if (found == reached_.end()) continue;
      for (const Seconds time :
           std::span(found->second).first(std::min(most, found->second.size()))) {
        if (times.size() == most && time >= times.back()) break;
        times.insert(std::ranges::upper_bound(times, time), time);
        if (times.size() > most) times.pop_back();
      }
    }
    return times;
  }

  /// What nothing covers is damaged from the side.
  Seconds first_reached_or_beside(std::span<const Cell> cells) const {
    if (const std::vector<Seconds> times = times_of(cells, 1); !times.empty()) return times.front();
    std::vector<Cell> beside;
    for (const Cell cell : cells) {
      for (const Direction way :
           {Direction::down, Direction::up, Direction::left, Direction::right})
        beside.push_back(neighbor(cell, way));
    }
    const std::vector<Seconds> times = times_of(beside, 1);
    return times.empty() ? 0 : times.front();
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
    const bool is_struck = struck_.contains(index);
    // Whatever is on the cell by now has nothing to do with a held strike.
    if (is_struck && event.shape != Shape::color) blast.piece = {};
    if (is_struck && !is_carried) blast.striker = strikers_.at(event.cell);
    if (!is_carried && !is_struck) blast.sources = sources_of(event);
    if (flies) board(blast, index);
    if (is_carried) {
      blast.start = landings_[event.to];
    } else if (is_struck) {
      blast.start = std::max(pacing::windup, flies ? landings_[event.cell] : 0);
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

    if (event.cause != Cause::booster && !is_carried && !is_struck) note_firing(event, blast.start);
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
    Hits& hits = hits_[thing_of(event)];
    if (hits.count == 0) {
      hits.last = first;
      hits.times = times_of(cells_hit(event), hits.total);
    } else {
      const Seconds gap =
          std::min(pacing::next_layer, pacing::all_layers / static_cast<double>(hits.total));
      hits.last = std::max(hits.last + gap,
                           hits.count < hits.times.size() ? hits.times[hits.count] : first);
    }
    ++hits.count;
    return hits.last;
  }

  /// A drain, or a buried floor that has been laid bare.
  bool follows_hits(const Event& event) const {
    return event.cause == Cause::drain ||
           (event.kind == EventKind::wear && design_.pieces[event.piece.blocker].buried);
  }

  Seconds cue_of(const Event& event) {
    if (event.kind == EventKind::match || event.kind == EventKind::strike) return 0;
    if (follows_hits(event)) return cue_of_layer(event, last_hit_ + pacing::trail);
    if (event.kind == EventKind::transform) return first_reached(event.cell);
    // A special stays until it goes off, even if a blast has passed it by then.
    const auto fired = fired_.find(event.cell);
    const Seconds hit =
        fired == fired_.end() ? first_reached_or_beside(cells_hit(event)) : fired->second;
    switch (event.kind) {
      case EventKind::create:
      case EventKind::spread: return hit + pacing::gather;
      case EventKind::lay: return cue_of_layer(event, hit + pacing::wave);
      case EventKind::wear:
      case EventKind::damage:
      case EventKind::clear:
      case EventKind::unlock:
      case EventKind::jelly: return cue_of_layer(event, hit);
      default: return hit;
    }
  }

  std::span<const Event> events_;
  const LevelDesign& design_;
  Schedule schedule_;
  std::map<Cell, std::vector<Seconds>> reached_;  ///< By each match and blast, in order of time.
  std::map<Cell, Seconds> fired_;
  std::set<Cell> flown_;
  std::map<Cell, Piece> combined_;
  std::map<Cell, Piece> specials_;  ///< Those that fire.
  std::map<Cell, Point> strikers_;  ///< The middles of the things whose held strikes go off.
  std::set<std::size_t> struck_;    ///< The places in `events_` of their blasts.
  std::map<Thing, Hits> hits_;
  Seconds last_hit_ = 0;
  std::set<std::size_t> carried_;     ///< The places in `events_` of what flyers do.
  std::map<Cell, Seconds> landings_;  ///< Of the last flyer so far.
  Seconds next_start_ = 0;
  Cell center_;
};

}  // namespace

Schedule schedule_step(std::span<const Event> events, const LevelDesign& design) {
  return Scheduler(events, design).schedule();
}

Schedule schedule_changes(std::span<const Event> events, std::vector<Trail> trails) {
  Schedule schedule{.trails = std::move(trails)};
  std::map<Cell, Seconds> free_from;
  bool is_second_of_pair = false;
  for (const Event& event : events) {
    const std::vector<Cell> cells = cells_hit(event);
    Seconds cue = has_trail(schedule.cues.size(), schedule) ? pacing::trail : 0;
    for (const Cell cell : cells) cue = std::max(cue, free_from[cell]);
    Seconds length = pacing::shrink;
    if (event.kind == EventKind::swap) {
      cue = is_second_of_pair ? schedule.cues.back() : std::max(cue, free_from[event.to]);
      length = pacing::trade;
      is_second_of_pair = !is_second_of_pair;
    }
    const bool makes_room = event.kind == EventKind::remove || event.kind == EventKind::lift;
    for (const Cell cell : cells) {
      if (event.kind != EventKind::count)
        free_from[cell] = cue + (makes_room ? pacing::gather : length);
    }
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
