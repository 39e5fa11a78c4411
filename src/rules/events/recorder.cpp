#include "rules/events/recorder.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "rules/access.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/sorting.hpp"

namespace tercet::engine {

Recorder::Recorder(const Game& game, Tracker& tracker, Cause cause)
    : Follower(tracker),
      game_(game),
      scoreboard_(game),
      paths_(Access::compiled(game.level()).lanes),
      cause_(cause) {}

std::vector<Event> Recorder::finish() && {
  scoreboard_.settle(events_);
  return std::move(events_);
}

Event& Recorder::add(EventKind kind) {
  events_.push_back({.kind = kind, .step = step_, .cause = cause_});
  return events_.back();
}

Event& Recorder::add_piece(EventKind kind, Cell cell) {
  Event& event = add(kind);
  event.cell = event.to = cell;
  event.id = id(cell);
  event.piece = game_.piece(cell);
  return event;
}

Event& Recorder::add_blocker(EventKind kind, Cell corner, Piece blocker) {
  const Blocker& row = game_.level().design().pieces[blocker.blocker];
  Event& event = add_piece(kind, corner);
  event.piece = blocker;
  event.tier = row.kind;
  if (row.kind != Tier::piece) event.id = 0;
  if (row.is_large()) event.cells = cells_of(row, corner);
  return event;
}

void Recorder::forget(const Event& gone) {
  if (gone.tier != Tier::piece) return;
  id(gone.cell) = 0;
  for (const Cell cell : gone.cells) id(cell) = 0;
}

Event& Recorder::add_hit(EventKind kind, Cell cell) {
  Event& event = add_piece(kind, cell);
  // A cell that nothing covered is a blocker beside a match, or a special that fires by itself.
  const Reach how = reached_[cell].value_or(Reach{0, groups_.empty() ? cause_ : Cause::match});
  event.wave = how.wave;
  event.cause = how.cause;
  return event;
}

void Recorder::moved(Motion motion, std::span<const Trip> trips) {
  Follower::moved(motion, trips);
  std::vector<Trip> ordered(trips.begin(), trips.end());
  if (motion == Motion::slide) sort_few(ordered, &Trip::from);
  for (const Trip trip : ordered) {
    if (motion == Motion::fall) {
      paths_.fall(id(trip.end()), trip.start(), trip.end());
    } else if (motion == Motion::slide) {
      paths_.slide(id(trip.end()), trip.start(), trip.end());
    } else {
      const EventKind others = motion == Motion::convey ? EventKind::convey : EventKind::shuffle;
      Event& event = add_piece(motion == Motion::swap ? EventKind::swap : others, trip.end());
      event.cell = trip.start();
      if (motion == Motion::swap && cause_ == Cause::turn) event.cause = Cause::swap;
    }
  }
}

void Recorder::entered(std::span<const Trip> trips) {
  Follower::entered(trips);
  for (const Trip trip : trips) paths_.enter(id(trip.end()), trip.start(), trip.end());
  // Only random gems, which count for nothing, enter several at a time.
  if (trips.size() == 1) hold_credit(EventKind::spawn, id(trips[0].end()));
}

void Recorder::arrived(Arrival arrival, Cell cell, Cell parent) {
  Follower::arrived(arrival, cell, parent);
  const EventKind kind = arrival == Arrival::spread ? EventKind::spread : EventKind::create;
  const Piece piece = game_.piece(cell);
  Event& event =
      piece.kind == PieceKind::blocker ? add_blocker(kind, cell, piece) : add_piece(kind, cell);
  scoreboard_.credit(event);
  if (arrival == Arrival::spread) event.cell = parent;
  if (arrival != Arrival::made) return;
  event.cause = Cause::match;
  while (std::ranges::count(groups_[event.group], cell) == 0) ++event.group;
  event.cells = groups_[event.group];
}

void Recorder::tapped(Cell cell) { add_piece(EventKind::tap, cell).cause = Cause::tap; }

void Recorder::counted_moves() {
  if (const auto left = game_.moves_left()) add(EventKind::moves).count = *left;
}

void Recorder::began_step(int step) {
  step_ = step;
  step_start_ = events_.size();
  reached_ = {};
  groups_.clear();
  firing_ = {0, cause_};
  last_wave_ = 0;
}

void Recorder::reach(Cell cell, Reach how) {
  if (!reached_[cell]) reached_[cell] = how;
}

void Recorder::grouped(std::vector<Cell> cells) { groups_.push_back(std::move(cells)); }

void Recorder::matched(const Match& match, int group) {
  Event& event = add(EventKind::match);
  event.cause = Cause::match;
  event.piece = Piece::gem(match.color);
  event.cell = event.to = match.cells.front();
  event.shape = match.shape;
  event.group = group;
  event.cells = match.cells;
  for (const Cell cell : match.cells) reached_[cell] = Reach{};
}

void Recorder::combined(Cell cell, Cell center) {
  reached_[cell] = Reach{0, Cause::combination};
  firings_[cell] = events_.size();
  add_hit(EventKind::combine, cell).to = center;
}

void Recorder::set_off(Cell cell, Cause cause) { reach(cell, {0, cause}); }

void Recorder::transformed(Cell cell, Cell source, bool flown) {
  const Reach how = next_blast(source, flown);
  Event& event = add_piece(EventKind::transform, cell);
  event.cause = how.cause;
  event.wave = std::max(how.wave - 1, 0);
}

void Recorder::fired(Cell cell) {
  firings_[cell] = events_.size();
  const Event& event = add_hit(EventKind::fire, cell);
  reach(cell, {event.wave, event.cause});
  firing_ = {event.wave + 1, Cause::blast};
}

void Recorder::launched(Cell source) {
  const std::optional<Reach> sent = reached_[source];
  firing_ = sent ? Reach{sent->wave + 1, Cause::blast} : Reach{0, cause_};
}

void Recorder::released(Cell corner, int row) {
  const int layers = game_.level().design().pieces[row].layers;
  Event& event = add_blocker(EventKind::strike, corner, Piece::of_blocker(row, layers));
  event.id = 0;
  event.cause = Cause::strike;
  firing_ = {0, Cause::strike};
}

Recorder::Reach Recorder::next_blast(Cell source, bool flown) const {
  Reach how = firing_;
  // A combination's blasts may come after those of other specials.
  const std::optional<Reach> origin = reached_[source];
  if (origin && origin->cause == Cause::combination && origin->wave == 0)
    how = {1, Cause::combination};
  how.wave += flown;
  return how;
}

void Recorder::blasted(Shape shape, Cell source, Cell center, std::vector<Cell> cells, bool flown) {
  const Reach how = next_blast(source, flown);
  for (const Cell cell : cells) reach(cell, how);
  last_wave_ = std::max(last_wave_, how.wave);
  Event& event = add_piece(EventKind::blast, source);
  event.cause = how.cause;
  event.wave = how.wave;
  event.shape = shape;
  event.to = center;
  event.cells = std::move(cells);
}

void Recorder::blasted_color(Cell source, Cell center, Color color, std::vector<Cell> cells,
                             bool flown) {
  blasted(Shape::color, source, center, std::move(cells), flown);
  events_.back().piece = Piece::gem(color);
}

void Recorder::paid_match(int number) { scoreboard_.credit(events_[step_start_ + number]); }

void Recorder::paid_firing(Cell cell) { scoreboard_.credit(events_[firings_[cell]]); }

void Recorder::unlocked(Cell cell) {
  Event& event = add_hit(EventKind::unlock, cell);
  event.count = game_.locks(cell);
  scoreboard_.credit(event);
}

void Recorder::damaged(Cell cell, Piece before) {
  Event& event = add_hit(EventKind::damage, cell);
  event.count = event.piece.layers;
  scoreboard_.credit(event);
  if (event.piece.kind != PieceKind::empty) return;
  event.kind = EventKind::clear;
  event.piece = before;
  id(cell) = 0;
}

void Recorder::thinned_jelly(Cell cell) {
  Event& event = add_hit(EventKind::jelly, cell);
  event.count = game_.jelly(cell);
  scoreboard_.credit(event);
}

void Recorder::wore(Cell corner, Piece before, std::optional<Cause> cause) {
  Event& event = add_blocker(EventKind::wear, corner, before);
  const Piece layer = event.tier == Tier::cover ? game_.cover(corner) : game_.floor(corner);
  const Piece now = event.tier == Tier::piece ? game_.piece(corner) : layer;
  const bool is_gone = now.kind == PieceKind::empty;
  if (event.tier == Tier::piece) event.kind = is_gone ? EventKind::clear : EventKind::damage;
  if (!is_gone) event.piece = now;
  event.count = now.layers;

  std::optional<Reach> first = reached_[corner];
  for (const Cell cell : event.cells)
    if (const std::optional<Reach> how = reached_[cell]; how && (!first || how->wave < first->wave))
      first = how;
  const Reach how = first.value_or(Reach{0, groups_.empty() ? Cause::blast : Cause::match});
  event.cause = cause.value_or(how.cause);
  event.wave = cause || (!first && groups_.empty()) ? last_wave_ : how.wave;
  scoreboard_.credit(event);
  if (is_gone) forget(event);
}

void Recorder::paid_piece(Cell corner, Tier tier) {
  const EventKind kind = tier == Tier::piece ? EventKind::clear : EventKind::wear;
  scoreboard_.credit(*std::ranges::find_if(events_ | std::views::reverse, [&](const Event& event) {
    return event.kind == kind && event.cell == corner && event.tier == tier;
  }));
}

void Recorder::began_changes() { cause_before_changes_ = std::exchange(cause_, Cause::effect); }

void Recorder::laid(EventKind kind, Cell cell) {
  Event& event = add_piece(kind, cell);
  event.count = 1;
  scoreboard_.credit(event);
}

void Recorder::laid(Cell corner, Piece cover_or_floor) {
  scoreboard_.credit(add_blocker(EventKind::lay, corner, cover_or_floor));
}

void Recorder::counted(Cell cell, int counter, int count) {
  Event& event = add(EventKind::count);
  event.cell = event.to = cell;
  event.counter = counter;
  event.count = count;
  scoreboard_.credit(event);
}

void Recorder::ended_changes() { cause_ = cause_before_changes_; }

void Recorder::hold_credit(EventKind kind, PieceId piece) {
  Event event{.kind = kind, .id = piece};
  scoreboard_.credit(event);
  if (event.points != 0 || !event.goals.empty()) held_.push_back(std::move(event));
}

void Recorder::left(Cell cell, Piece piece) {
  hold_credit(EventKind::exit, id(cell));
  paths_.leave(std::exchange(id(cell), 0), cell, piece);
}

void Recorder::rested() {
  for (PathBook::Journey& journey : paths_.finish()) add_journey(std::move(journey));
  held_.clear();
}

void Recorder::add_journey(PathBook::Journey journey) {
  const Waypoint start = journey.path.front();
  const Waypoint end = journey.path.back();
  const auto add_for_piece = [&](EventKind kind, Cell cell) -> Event& {
    Event& event = add(kind);
    event.id = journey.id;
    event.piece = journey.exited.value_or(game_.piece(end.cell));
    event.cell = cell;
    event.to = end.cell;
    for (Event& held : held_) {
      if (held.id != journey.id || held.kind != kind) continue;
      event.points = held.points;
      event.goals = std::move(held.goals);
    }
    return event;
  };
  const bool is_new = start.hop == Hop::enter;
  if (is_new || journey.path.size() > 1)
    add_for_piece(is_new ? EventKind::spawn : EventKind::fall, start.cell).path =
        std::move(journey.path);
  if (journey.exited) add_for_piece(EventKind::exit, end.cell).count = end.tick;
}

void Recorder::removed(Cell cell, Piece piece) {
  Event& event = piece.kind == PieceKind::blocker ? add_blocker(EventKind::remove, cell, piece)
                                                  : add_piece(EventKind::remove, cell);
  if (event.tier != Tier::piece) event.kind = EventKind::lift;
  event.piece = piece;
  scoreboard_.credit(event);
  forget(event);
}

void Recorder::burned(Cell cell) {
  Event& event = add_piece(EventKind::burn, cell);
  event.count = event.piece.fuse;
}

void Recorder::found_no_moves() {
  cause_ = Cause::turn;
  add(EventKind::no_moves);
}

void Recorder::began_finale() {
  cause_ = Cause::finale;
  add(EventKind::finale);
}

void Recorder::paid_bonus() {
  Event& event = add(EventKind::bonus);
  event.count = game_.moves_left().value_or(0);
  scoreboard_.credit(event);
}

void Recorder::ended() {
  Event& event = add(EventKind::end);
  event.status = game_.status();
  event.reason = game_.end_reason();
}

}  // namespace tercet::engine
