// The tables of enumerators' names. They are switches, so that a missing row does not compile.
// tests/mirrors checks every place that repeats one of them.
#include "rules/names.hpp"

#include "rules/event_kinds.hpp"

namespace tercet {

std::string_view name(Color color) {
  switch (color) {
    case Color::red: return "red";
    case Color::orange: return "orange";
    case Color::yellow: return "yellow";
    case Color::green: return "green";
    case Color::blue: return "blue";
    case Color::purple: return "purple";
    case Color::cyan: return "cyan";
    case Color::white: return "white";
    case Color::none: return "none";
    case Color::random: return "random";
  }
  return "?";
}

std::string_view name(Special special) {
  switch (special) {
    case Special::none: return "none";
    case Special::row: return "row";
    case Special::column: return "column";
    case Special::bomb: return "bomb";
    case Special::flyer: return "flyer";
    case Special::prism: return "prism";
  }
  return "?";
}

std::string_view name(MoveKind kind) {
  switch (kind) {
    case MoveKind::swap: return "swap";
    case MoveKind::hammer: return "hammer";
    case MoveKind::free_swap: return "switch";
    case MoveKind::place: return "place";
    case MoveKind::shuffle: return "shuffle";
    case MoveKind::add_moves: return "moves";
    case MoveKind::timeout: return "timeout";
    case MoveKind::tap: return "tap";
    case MoveKind::use: return "use";
  }
  return "?";
}

std::string_view name(Refusal refusal) {
  switch (refusal) {
    case Refusal::none: return "none";
    case Refusal::game_ended: return "game_ended";
    case Refusal::no_such_cell: return "no_such_cell";
    case Refusal::not_neighbors: return "not_neighbors";
    case Refusal::not_loose: return "not_loose";
    case Refusal::no_match: return "no_match";
    case Refusal::cannot_place: return "cannot_place";
    case Refusal::cannot_add_moves: return "cannot_add_moves";
    case Refusal::cannot_tap: return "cannot_tap";
    case Refusal::cannot_swap: return "cannot_swap";
    case Refusal::no_such_booster: return "no_such_booster";
    case Refusal::fenced: return "fenced";
  }
  return "?";
}

std::string_view name(Tier tier) {
  switch (tier) {
    case Tier::cover: return "cover";
    case Tier::piece: return "piece";
    case Tier::floor: return "floor";
  }
  return "?";
}

std::string_view name(Status status) {
  switch (status) {
    case Status::playing: return "playing";
    case Status::won: return "won";
    case Status::lost: return "lost";
    case Status::over: return "over";
    case Status::stuck: return "stuck";
  }
  return "?";
}

std::string_view name(EndReason reason) {
  switch (reason) {
    case EndReason::none: return "none";
    case EndReason::goals: return "goals";
    case EndReason::moves: return "moves";
    case EndReason::time: return "time";
    case EndReason::fuse: return "fuse";
    case EndReason::no_moves: return "no_moves";
  }
  return "?";
}

std::string_view name(EventKind kind) { return engine::row_of(kind).name; }

std::string_view name(Cause cause) {
  switch (cause) {
    case Cause::turn: return "turn";
    case Cause::swap: return "swap";
    case Cause::match: return "match";
    case Cause::blast: return "blast";
    case Cause::combination: return "combination";
    case Cause::booster: return "booster";
    case Cause::finale: return "finale";
    case Cause::tap: return "tap";
    case Cause::effect: return "effect";
    case Cause::drain: return "drain";
    case Cause::strike: return "strike";
  }
  return "?";
}

std::string_view name(Shape shape) {
  switch (shape) {
    case Shape::none: return "none";
    case Shape::row: return "row";
    case Shape::column: return "column";
    case Shape::square: return "square";
    case Shape::cross: return "cross";
    case Shape::wide_cross: return "wide_cross";
    case Shape::area: return "area";
    case Shape::wide_area: return "wide_area";
    case Shape::color: return "color";
    case Shape::board: return "board";
    case Shape::flight: return "flight";
    case Shape::cell: return "cell";
    case Shape::group: return "group";
    case Shape::rows: return "rows";
    case Shape::columns: return "columns";
    case Shape::box: return "box";
    case Shape::pattern: return "pattern";
  }
  return "?";
}

std::string_view name(Hop hop) {
  switch (hop) {
    case Hop::wait: return "wait";
    case Hop::straight: return "straight";
    case Hop::slide: return "slide";
    case Hop::portal: return "portal";
    case Hop::enter: return "enter";
  }
  return "?";
}

}  // namespace tercet
