#include "play/wording.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include "format/json_tree.hpp"
#include "play/taps.hpp"
#include "tercet/json.hpp"

namespace tercet::play {

std::string counted(std::int64_t count, const std::string& noun) {
  return grouped(count) + " " + noun + (count == 1 ? "" : "s");
}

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

std::string date_text(int day) {
  constexpr std::array months{"January",   "February", "March",    "April",
                              "May",       "June",     "July",     "August",
                              "September", "October",  "November", "December"};
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  return months[static_cast<unsigned>(date.month()) - 1] +
         (' ' + std::to_string(static_cast<unsigned>(date.day())));
}

std::string spelled_out(std::string_view name) {
  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string booster_name(MoveKind booster) {
  if (booster == MoveKind::hammer) return "Hammer";
  return booster == MoveKind::free_swap ? "Switch" : "Shuffle";
}

std::string booster_name(Booster booster, const LevelDesign& design) {
  if (booster.kind != MoveKind::use) return booster_name(booster.kind);
  std::string words = spelled_out(design.boosters[booster.own].name);
  if (words.front() >= 'a' && words.front() <= 'z') words.front() -= 'a' - 'A';
  return words;
}

std::string how_to_use(Booster booster, const LevelDesign& design) {
  if (booster == MoveKind::hammer) return "Pick a cell to smash";
  if (booster == MoveKind::free_swap) return "Swap any two neighbors";
  return "Pick a cell for the " + spelled_out(design.boosters[booster.own].name);
}

std::string how_to_tap(const LevelDesign& design) {
  if (!design.rules.groups) return "Tap a special to fire it";
  return "Tap a group of " + grouped(design.rules.match) + " or more";
}

std::string move_noun(const LevelDesign& design) { return has_taps(design) ? "move" : "swap"; }

std::string lesson_of(const LevelDesign& design) {
  const auto meta = format::parse_json(design.meta, {max_level_bytes, max_json_depth});
  const format::Json* lesson = meta ? meta->find("lesson") : nullptr;
  return lesson != nullptr && lesson->type == format::Json::Type::string ? lesson->text : "";
}

std::string title_of(const LevelDesign& design) {
  return design.name.empty() ? "Untitled level" : design.name;
}

std::string summary_of(const LevelDesign& design) {
  if (!design.rules.clear) return "Swap freely and watch matches light up";
  const char* const goals = design.goals.size() == 1 ? "Reach the goal" : "Reach the goals";
  const std::string aim = design.goals.empty() ? "Score all you can" : goals;
  if (design.seconds) return aim + " in " + counted(*design.seconds, "second");
  if (design.moves) return aim + " in " + counted(*design.moves, "move");
  return aim + (design.rules.shuffle ? ", at your own pace"
                                     : " until no " + move_noun(design) + " is left");
}

std::string headline_of(Status status) {
  switch (status) {
    case Status::won: return "You won!";
    case Status::lost: return "You lost";
    case Status::stuck: return "Stuck";
    default: return "Game over";
  }
}

std::string explanation_of(EndReason reason, const LevelDesign& design) {
  switch (reason) {
    case EndReason::goals: return "Every goal is met";
    case EndReason::moves: return "You used all your moves";
    case EndReason::time: return "Time ran out";
    case EndReason::fuse: return "A fuse burned down";
    case EndReason::no_moves: return "No " + move_noun(design) + " is left on the board";
    default: return "";
  }
}

std::string headline_of(const Event& event, const LevelDesign& design) {
  if (event.kind == EventKind::finale) return "Finale!";
  if (event.kind == EventKind::bonus) return counted(event.count, "spare move");
  return "No " + move_noun(design) + " is left";
}

std::string explanation_of(const Event& event, Status outcome) {
  if (event.kind == EventKind::finale) return "Every special goes off";
  if (event.kind == EventKind::bonus) return grouped(event.points) + " extra points";
  return outcome == Status::stuck ? "That ends the game" : "Shuffling the gems";
}

}  // namespace tercet::play
