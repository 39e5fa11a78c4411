#include "rules/events/goal_ledger.hpp"

#include <algorithm>

namespace tercet::engine {

void GoalLedger::collect(Event& event, Subject subject, std::int64_t amount) {
  change(event, subject, true, -amount);
}

void GoalLedger::restock(Event& event, Subject subject, int change) {
  this->change(event, subject, false, change);
}

void GoalLedger::restock(Event& event, Piece piece, int sign) {
  if (piece.kind != PieceKind::blocker) return;
  const int worth = design_.pieces[piece.blocker].exits ? 1 : piece.layers;
  restock(event, Subject{Subject::Kind::blocker, piece.blocker}, sign * worth);
}

void GoalLedger::change(Event& event, Subject subject, bool counted, std::int64_t amount) {
  for (std::size_t index = 0; index < remaining_.size(); ++index) {
    const Goal& goal = design_.goals[index];
    if (goal.subject != subject || goal.count.has_value() != counted) continue;
    const std::int64_t now = std::max<std::int64_t>(remaining_[index] + amount, 0);
    if (now != remaining_[index]) event.goals.push_back({static_cast<int>(index), now});
    remaining_[index] = now;
  }
}

}  // namespace tercet::engine
