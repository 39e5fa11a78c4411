#include "printing/reasons.hpp"

namespace tercet::cli {

std::string_view explain(Refusal refusal) {
  switch (refusal) {
    case Refusal::game_ended: return "the game has ended";
    case Refusal::no_such_cell: return "a gap is not a cell";
    case Refusal::not_neighbors: return "the cells are not neighbors";
    case Refusal::not_loose: return "both cells need a piece that can move";
    case Refusal::no_match: return "it matches nothing";
    case Refusal::cannot_place: return "that piece cannot go there";
    case Refusal::cannot_add_moves: return "the level cannot take more moves";
    case Refusal::cannot_tap: return "a tap there does nothing";
    case Refusal::cannot_swap: return "this level is played by tapping groups";
    case Refusal::no_such_booster: return "the level has no such booster";
    case Refusal::fenced: return "a fence parts the two cells";
    case Refusal::none: break;
  }
  return "";
}

std::string_view explain(EndReason reason) {
  switch (reason) {
    case EndReason::goals: return ": all goals are met";
    case EndReason::moves: return ": out of moves";
    case EndReason::time: return ": out of time";
    case EndReason::fuse: return ": a fuse burned down";
    case EndReason::no_moves: return ": no move is legal";
    case EndReason::none: break;
  }
  return "";
}

}  // namespace tercet::cli
