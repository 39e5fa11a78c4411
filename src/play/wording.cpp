#include "play/wording.hpp"

#include <cmath>

namespace tercet::play {
namespace {

std::string counted(int count, const std::string& noun) {
  return grouped(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace

std::string grouped(std::int64_t number) {
  std::string text = std::to_string(number);
  for (auto place = std::ssize(text) - 3; place > 0; place -= 3) text.insert(place, 1, ',');
  return text;
}

std::string abridged(std::int64_t number) {
  return number < 10'000 ? grouped(number) : grouped((number + 999) / 1000) + "k";
}

std::string clock_text(Seconds left) {
  const int seconds = static_cast<int>(std::ceil(left));
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

std::string title_of(const LevelDesign& design) {
  return design.name.empty() ? "Untitled level" : design.name;
}

std::string summary_of(const LevelDesign& design) {
  if (!design.rules.clear) return "Swap freely and watch matches light up";
  const std::string aim = design.goals.empty() ? "Score all you can" : "Reach the goals";
  if (design.seconds) return aim + " in " + counted(*design.seconds, "second");
  if (design.moves) return aim + " in " + counted(*design.moves, "move");
  return aim + (design.rules.shuffle ? ", at your own pace" : " until no move is left");
}

std::string headline_of(Status status) {
  switch (status) {
    case Status::won: return "You won!";
    case Status::lost: return "You lost";
    case Status::stuck: return "Stuck";
    default: return "Game over";
  }
}

std::string explanation_of(EndReason reason) {
  switch (reason) {
    case EndReason::goals: return "Every goal is met";
    case EndReason::moves: return "You used all your moves";
    case EndReason::time: return "Time ran out";
    case EndReason::fuse: return "A fuse burned down";
    case EndReason::no_moves: return "No move is left on the board";
    default: return "";
  }
}

std::string headline_of(const Event& event) {
  if (event.kind == EventKind::finale) return "Finale!";
  return event.kind == EventKind::bonus ? counted(event.count, "spare move") : "No swap is left";
}

std::string explanation_of(const Event& event, Status outcome) {
  if (event.kind == EventKind::finale) return "Every special goes off";
  if (event.kind == EventKind::bonus) return grouped(event.points) + " extra points";
  return outcome == Status::stuck ? "That ends the game" : "Shuffling the gems";
}

}  // namespace tercet::play
