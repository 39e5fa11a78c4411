#include "rules/event_view.hpp"

#include <algorithm>

#include "tercet/json.hpp"

namespace tercet::test {
namespace {

bool belongs_to_a_fall(const Event& event) {
  return event.kind == EventKind::fall || event.kind == EventKind::spawn ||
         event.kind == EventKind::exit;
}

}  // namespace

ViewPosition::ViewPosition(const Game& game, const Tracker& tracker)
    : score(game.score()),
      moves_left(game.moves_left()),
      goals(game.goals()),
      counters(game.counters()),
      status(game.status()),
      reason(game.end_reason()) {
  for (const Cell cell : game.level().design().cells()) {
    const Piece piece = game.piece(cell);
    const bool holds_piece = piece.kind == PieceKind::gem || piece.kind == PieceKind::blocker;
    // A part shows up here only if it lacks the id of its piece.
    const PieceId due = piece == Piece::part() ? tracker.id(game.corner(cell)) : 0;
    if (holds_piece || tracker.id(cell) != due) pieces[tracker.id(cell)] = {cell, piece};
    if (game.cover(cell).kind == PieceKind::blocker)
      covers_and_floors[{Tier::cover, cell}] = game.cover(cell);
    if (game.floor(cell).kind == PieceKind::blocker)
      covers_and_floors[{Tier::floor, cell}] = game.floor(cell);
    jelly[cell] = game.jelly(cell);
    locks[cell] = game.locks(cell);
  }
}

EventView::EventView(const Game& game, const Tracker& tracker)
    : level_(game.level()), position_(game, tracker) {
  if (!position_.pieces.empty()) last_old_id_ = position_.pieces.rbegin()->first;
}

std::string EventView::follow(std::span<const Event> events) {
  if (!std::ranges::is_sorted(events, {}, &Event::step)) return "the steps go backward";
  for (auto event = events.begin(); event != events.end(); ++event) {
    if (belongs_to_a_fall(*event) && (event == events.begin() || !belongs_to_a_fall(event[-1]))) {
      const std::span fall(event, std::find_if_not(event, events.end(), belongs_to_a_fall));
      const std::string fault = check_paths(level_, position_.pieces, fall);
      if (!fault.empty()) return fault + " in " + write_events(fall, level_);
    }
    const std::string fault = apply(*event);
    if (!fault.empty()) return fault + " in " + write_events({event, 1}, level_);
  }
  for (const Event& event : events) last_old_id_ = std::max(last_old_id_, event.id);
  return "";
}

std::string EventView::apply(const Event& event) {
  position_.score += event.points;
  for (const auto [goal, remaining] : event.goals) position_.goals.at(goal) = remaining;
  switch (event.kind) {
    case EventKind::moves:
      position_.moves_left = event.count;
      position_.status = Status::playing;
      position_.reason = EndReason::none;
      return "";
    case EventKind::end:
      position_.status = event.status;
      position_.reason = event.reason;
      return "";
    case EventKind::lock:
      if (++position_.locks[event.cell] != event.count) return "a second lock";
      return event.id == 0 || event.piece == Piece::part() ? "" : change_piece(event);
    case EventKind::count: position_.counters.at(event.counter) += event.count; return "";
    case EventKind::jelly:
      if (event.cause == Cause::effect)
        return ++position_.jelly[event.cell] == event.count ? "" : "jelly on jelly";
      return --position_.jelly[event.cell] == event.count ? "" : "not one layer less";
    case EventKind::unlock:
      if (--position_.locks[event.cell] != event.count) return "not one layer less";
      return event.id == 0 || event.piece == Piece::part() ? "" : change_piece(event);
    case EventKind::wear:
    case EventKind::lay:
    case EventKind::lift: return change_tier(event);
    case EventKind::create:
    case EventKind::spawn:
    case EventKind::spread: return add_piece(event);
    case EventKind::match:
    case EventKind::blast:
    case EventKind::strike:
    case EventKind::no_moves:
    case EventKind::finale:
    case EventKind::bonus: return "";
    default: return change_piece(event);
  }
}

std::string EventView::add_piece(const Event& event) {
  if (event.id <= last_old_id_ || position_.pieces.contains(event.id)) return "an id used before";
  position_.pieces[event.id] = {event.kind == EventKind::create ? event.cell : event.to,
                                event.piece};
  return "";
}

std::string EventView::change_tier(const Event& event) {
  auto& things = position_.covers_and_floors;
  const auto found = things.find({event.tier, event.cell});
  if (event.kind == EventKind::lay)
    return things.emplace(std::pair(event.tier, event.cell), event.piece).second ? ""
                                                                                 : "two on a cell";
  if (found == things.end()) return "nothing lies there";
  if (event.kind == EventKind::lift || event.count == 0) {
    if (found->second != event.piece) return "something else lies there";
    things.erase(found);
    return "";
  }
  const bool is_endless = level_.design().pieces[event.piece.blocker].endless;
  const int before = std::exchange(found->second, event.piece).layers;
  return event.count == event.piece.layers && event.count == before - !is_endless
             ? ""
             : "not one layer less";
}

std::string EventView::change_piece(const Event& event) {
  using enum EventKind;
  const auto is_one_of = [&](std::initializer_list<EventKind> kinds) {
    return std::ranges::count(kinds, event.kind) > 0;
  };
  const auto found = position_.pieces.find(event.id);
  if (found == position_.pieces.end()) return "an id that is not on the board";
  auto& [cell, piece] = found->second;
  if (cell != event.cell) return "a piece that is elsewhere";

  if (is_one_of({transform, damage, burn, shuffle})) piece = event.piece;
  if (piece != event.piece) return "a piece that is something else";
  if (is_one_of({swap, fall, convey, shuffle})) cell = event.to;
  if (is_one_of({clear, exit, remove})) position_.pieces.erase(found);
  return "";
}

std::string EventView::difference_from(const Game& game, const Tracker& tracker) const {
  const ViewPosition actual(game, tracker);
  if (position_.pieces != actual.pieces) return "the pieces or their ids differ";
  if (position_.jelly != actual.jelly) return "the jelly differs";
  if (position_.locks != actual.locks) return "the locks differ";
  if (position_.covers_and_floors != actual.covers_and_floors) return "the covers or floors differ";
  if (position_.score != actual.score) return "the score differs";
  if (position_.moves_left != actual.moves_left) return "the moves left differ";
  if (position_.goals != actual.goals) return "the goals differ";
  if (position_.counters != actual.counters) return "the counters differ";
  if (position_.status != actual.status) return "the status differs";
  if (position_.reason != actual.reason) return "the reason differs";
  return "";
}

}  // namespace tercet::test
