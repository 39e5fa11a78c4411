#include "rules/events/scoreboard.hpp"

#include <algorithm>
#include <vector>

#include "rules/access.hpp"
#include "rules/turn/goals.hpp"

namespace tercet::engine {

Scoreboard::Reading Scoreboard::read() const {
  return Access::visit(game_, [](const auto& layout, const auto& board) {
    Reading reading{board.score};
    for (std::size_t index = 0; index < layout.goals.size(); ++index)
      reading.balances[index] = goal_balance<Portable>(layout, board, index);
    return reading;
  });
}

void Scoreboard::credit(Event& event) {
  const Reading now = read();
  const std::vector<Goal>& goals = game_.level().design().goals;
  event.points += now.score - last_.score;
  // Once the goals are met, they stay met.
  for (std::size_t index = 0; index < goals.size() && game_.status() != Status::won; ++index) {
    const std::int64_t change = now.balances[index] - last_.balances[index];
    const bool goes_first = goals[index].subject.kind == Subject::Kind::score;
    if (change != 0)
      event.goals.insert(goes_first ? event.goals.begin() : event.goals.end(),
                         {static_cast<int>(index), change});
  }
  last_ = now;
}

void Scoreboard::settle(std::span<Event> events) const {
  auto balances = first_.balances;
  for (Event& event : events) {
    std::size_t kept = 0;
    for (const auto [goal, change] : event.goals) {
      const std::int64_t before = std::max<std::int64_t>(balances[goal], 0);
      const std::int64_t after = std::max<std::int64_t>(balances[goal] += change, 0);
      if (after != before) event.goals[kept++] = {goal, after};
    }
    event.goals.resize(kept);
  }
}

}  // namespace tercet::engine
