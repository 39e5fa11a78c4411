#include "rules/events/recorder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "rules/access.hpp"
#include "rules/sort_few.hpp"
#include "rules/turn/goals.hpp"

namespace tercet::engine {
namespace {

constexpr Subject jelly_subject{Subject::Kind::jelly};
constexpr Subject lock_subject{Subject::Kind::lock};

std::int64_t points_of(const Match& match, const Rules& rules) {
  if (match.shape == Shape::square) return points::square;
  return rules.points[std::min(match.cells.size() - rules.match, rules.points.size() - 1)];
}

}  // namespace

Recorder::Recorder(const Game& game, Tracker& tracker, std::vector<Event>& events, Cause cause)
    : game_(game),
      tracker_(tracker),
      events_(events),
      ledger_(game),
      paths_(Access::compiled(game.level()).lanes),
      cause_(cause) {}

PieceId& Recorder::id(Cell cell) { return Access::id(tracker_, cell); }

Event& Recorder::add(EventKind kind, std::int64_t points) {
  events_.push_back({.kind = kind, .step = step_, .cause = cause_, .points = points});
  ledger_.collect(events_.back(), {Subject::Kind::score}, points);
  return events_.back();
}

Event& Recorder::add_piece(EventKind kind, Cell cell, std::int64_t points) {
  Event& event = add(kind, points);
  event.cell = event.to = cell;
  event.id = id(cell);
  event.piece = game_.piece(cell);
  return event;
}

Event& Recorder::add_hit(EventKind kind, Cell cell, int points) {
  Event& event = add_piece(kind, cell, points);
  // A cell that nothing covered is a blocker beside a match, or a special in the finale.
  const Reach how = reached_[cell].value_or(Reach{0, groups_.empty() ? cause_ : Cause::match});
  event.wave = how.wave;
  event.cause = how.cause;
  return event;
}

Event& Recorder::add_new_piece(EventKind kind, Cell cell) {
  id(cell) = Access::new_id(tracker_);
  Event& event = add_piece(kind, cell);
  ledger_.restock(event, event.piece, 1);
  return event;
}

void Recorder::swapped(Swap swap) {
  const std::array<Swap, 2> trips{swap, Swap{swap.to, swap.from}};
  const Cause outer = std::exchange(cause_, cause_ == Cause::booster ? cause_ : Cause::swap);
  carried(EventKind::swap, trips);
  cause_ = outer;
}

void Recorder::counted_moves() {
  if (const auto left = game_.moves_left()) add(EventKind::moves).count = *left;
}

void Recorder::began_step(int step) {
  step_ = step;
  reached_ = {};
  group_of_ = {};
  groups_.clear();
  firing_ = {0, cause_};
}

// Numbers the groups in the order of their first matches.
void Recorder::find_groups(const std::vector<Match>& matches) {
  for (const Match& first : matches) {
    if (group_of_[first.cells.front()]) continue;
    const int number = static_cast<int>(groups_.size());
    std::vector<Cell>& group = groups_.emplace_back();
    const auto is_member = [&](Cell cell) { return group_of_[cell] == number; };
    const auto take_in = [&](const Match& match) {
      for (const Cell cell : match.cells)
        if (!std::exchange(group_of_[cell], number)) group.push_back(cell);
    };
    take_in(first);
    for (std::size_t known = 0; known != group.size();) {
      known = group.size();
      for (const Match& match : matches)
        if (std::ranges::any_of(match.cells, is_member)) take_in(match);
    }
    sort_few(group);
  }
}

void Recorder::reach(Cell cell, Reach how) {
  if (!reached_[cell]) reached_[cell] = how;
}

void Recorder::matched(const std::vector<Match>& matches, int factor) {
  find_groups(matches);
  for (const Match& match : matches) {
    Event& event = add(EventKind::match, points_of(match, game_.level().design().rules) * factor);
    event.cause = Cause::match;
    event.piece = Piece::gem(match.color);
    event.cell = event.to = match.cells.front();
    event.shape = match.shape;
    event.group = *group_of_[event.cell];
    event.cells = match.cells;
    for (const Cell cell : match.cells) reached_[cell] = Reach{};
  }
}

void Recorder::count_as_fired(Event& event) {
  ledger_.collect(event, subject_of(event.piece.special));
}

void Recorder::combined(Cell cell, Cell center, bool counts_as_fired) {
  reached_[cell] = Reach{0, Cause::combination};
  firing_ = {1, Cause::combination};
  Event& event = add_hit(EventKind::combine, cell, 0);
  event.to = center;
  if (counts_as_fired) count_as_fired(event);
}

void Recorder::transformed(Cell cell) {
  add_piece(EventKind::transform, cell).cause = Cause::combination;
}

void Recorder::fired(Cell cell) {
  Event& event = add_hit(EventKind::fire, cell, 0);
  reach(cell, {event.wave, event.cause});
  firing_ = {event.wave + 1, Cause::blast};
  count_as_fired(event);
}

void Recorder::blasted(Shape shape, Cell source, Cell center, std::vector<Cell> cells) {
  Reach how = firing_;
  // A combination's blasts may come after those of other specials, or after its own flight.
  const std::optional<Reach> origin = reached_[source];
  if (origin && origin->cause == Cause::combination && origin->wave == 0) {
    const bool carried_there = shape != Shape::flight && events_.back().shape == Shape::flight;
    how = {carried_there ? 2 : 1, Cause::combination};
  }
  for (const Cell cell : cells) reach(cell, how);
  Event& event = add_piece(EventKind::blast, source);
  event.cause = how.cause;
  event.wave = how.wave;
  event.shape = shape;
  event.to = center;
  event.cells = std::move(cells);
}

void Recorder::blasted_color(Cell source, Color color, std::vector<Cell> cells) {
  blasted(Shape::color, source, source, std::move(cells));
  events_.back().piece = Piece::gem(color);
}

void Recorder::unlocked(Cell cell, int points) {
  Event& event = add_hit(EventKind::unlock, cell, points);
  event.count = game_.locks(cell) - 1;
  ledger_.collect(event, lock_subject);
  ledger_.restock(event, lock_subject, -1);
}

void Recorder::chipped(Cell cell, int points) {
  const Piece piece = game_.piece(cell);
  const bool survives = piece.layers > 1;
  Event& event = add_hit(survives ? EventKind::damage : EventKind::clear, cell, points);
  const Subject subject{Subject::Kind::blocker, piece.blocker};
  const bool counts_layers = !game_.level().design().pieces[piece.blocker].exits;
  if (counts_layers) ledger_.collect(event, subject);
  if (counts_layers || !survives) ledger_.restock(event, subject, -1);
  if (survives) {
    event.count = --event.piece.layers;
  } else {
    id(cell) = 0;
  }
}

void Recorder::cleared(Cell cell, int points) {
  Event& event = add_hit(EventKind::clear, cell, points);
  ledger_.collect(event, {Subject::Kind::color, static_cast<int>(event.piece.color)});
  id(cell) = 0;
}

void Recorder::thinned_jelly(Cell cell, int points) {
  Event& event = add_hit(EventKind::jelly, cell, points);
  event.piece = {};
  event.count = game_.jelly(cell) - 1;
  ledger_.collect(event, jelly_subject);
  ledger_.restock(event, jelly_subject, -1);
}

void Recorder::made_special(Cell cell) {
  Event& event = add_new_piece(EventKind::create, cell);
  event.cause = Cause::match;
  event.group = *group_of_[cell];
  event.cells = groups_[event.group];
}

void Recorder::fell(Cell from, Cell to) {
  id(to) = std::exchange(id(from), 0);
  paths_.fall(id(to), from, to);
}

void Recorder::entered(Cell spawner, Cell to) {
  id(to) = Access::new_id(tracker_);
  paths_.enter(id(to), spawner, to);
}

void Recorder::slid(Cell from, Cell to) {
  id(to) = std::exchange(id(from), 0);
  paths_.slide(id(to), from, to);
}

void Recorder::left(Cell cell) {
  paths_.leave(std::exchange(id(cell), 0), cell, game_.piece(cell));
}

void Recorder::rested() {
  for (PathBook::Trip& trip : paths_.finish()) add_trip(std::move(trip));
}

void Recorder::add_trip(PathBook::Trip trip) {
  const Waypoint start = trip.path.front();
  const Waypoint end = trip.path.back();
  const Piece piece = trip.exited.value_or(game_.piece(end.cell));
  const auto add_for_piece = [&](EventKind kind, Cell cell, int points) -> Event& {
    Event& event = add(kind, points);
    event.id = trip.id;
    event.piece = piece;
    event.cell = cell;
    event.to = end.cell;
    return event;
  };
  const bool is_new = start.hop == Hop::enter;
  if (is_new || trip.path.size() > 1) {
    Event& event = add_for_piece(is_new ? EventKind::spawn : EventKind::fall, start.cell, 0);
    event.path = std::move(trip.path);
    if (is_new) ledger_.restock(event, piece, 1);
  }
  if (trip.exited) {
    Event& event = add_for_piece(EventKind::exit, end.cell, points::exit);
    event.count = end.tick;
    ledger_.collect(event, {Subject::Kind::blocker, piece.blocker});
    ledger_.restock(event, piece, -1);
  }
}

void Recorder::carried(EventKind kind, std::span<const Swap> trips) {
  const Tracker before = tracker_;
  for (const Swap trip : trips) id(trip.from) = 0;
  for (const Swap trip : trips) {
    id(trip.to) = before.id(trip.from);
    add_piece(kind, trip.to).cell = trip.from;
  }
}

void Recorder::removed(Cell cell) {
  for (int left = game_.locks(cell) - 1; left >= 0; --left) {
    Event& unlock = add_piece(EventKind::unlock, cell);
    unlock.count = left;
    ledger_.restock(unlock, lock_subject, -1);
  }
  if (id(cell) == 0) return;
  Event& event = add_piece(EventKind::remove, cell);
  ledger_.restock(event, event.piece, -1);
  id(cell) = 0;
}

void Recorder::placed(Cell cell) {
  if (game_.piece(cell).kind != PieceKind::empty) add_new_piece(EventKind::create, cell);
}

void Recorder::spread(Cell parent, Cell cell) {
  add_new_piece(EventKind::spread, cell).cell = parent;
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
  ledger_.close();
  add(EventKind::finale);
}

void Recorder::paid_bonus(std::int64_t points) {
  add(EventKind::bonus, points).count = game_.moves_left().value_or(0);
}

void Recorder::ended() {
  Event& event = add(EventKind::end);
  event.status = game_.status();
  event.reason = game_.end_reason();
}

}  // namespace tercet::engine
