#include "play/wording.hpp"

#include <chrono>
#include <cmath>

#include "format/json_tree.hpp"
#include "play/taps.hpp"
#include "play/words/split.hpp"
#include "tercet/json.hpp"

namespace tercet::play {

std::string abridged(const Words& words, std::int64_t number) {
  return number < 10'000 ? words.number(number) : words("number.thousands", (number + 999) / 1000);
}

std::string clock_text(Seconds left) {
  const int seconds = static_cast<int>(std::ceil(left));
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
         std::to_string(seconds % 60);
}

std::string date_text(const Words& words, int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{day}}};
  const std::string months = words("months");
  std::string month(split(months, ",")[static_cast<unsigned>(date.month()) - 1]);
  month.erase(0, month.find_first_not_of(' '));
  return words("date",
               {{"month", month}, {"day", std::to_string(static_cast<unsigned>(date.day()))}});
}

std::string booster_name(const Words& words, MoveKind booster) {
  if (booster == MoveKind::hammer) return words("booster.hammer");
  return words(booster == MoveKind::free_swap ? "booster.switch" : "booster.shuffle");
}

std::string booster_name(const Words& words, Booster booster, const LevelDesign& design) {
  if (booster.kind != MoveKind::use) return booster_name(words, booster.kind);
  std::string name = words.name(design.boosters[booster.own].name);
  if (name.front() >= 'a' && name.front() <= 'z') name.front() -= 'a' - 'A';
  return name;
}

std::string how_to_use(const Words& words, Booster booster, const LevelDesign& design) {
  if (booster == MoveKind::hammer) return words("prompt.hammer");
  if (booster == MoveKind::free_swap) return words("prompt.switch");
  return words("prompt.booster", {{"booster", words.name(design.boosters[booster.own].name)}});
}

std::string how_to_tap(const Words& words, const LevelDesign& design) {
  return design.rules.groups ? words("prompt.tap_group", design.rules.match)
                             : words("prompt.tap_special");
}

std::string lesson_of(const LevelDesign& design) {
  const auto meta = format::parse_json(design.meta, {max_level_bytes, max_json_depth});
  const format::Json* lesson = meta ? meta->find("lesson") : nullptr;
  return lesson != nullptr && lesson->type == format::Json::Type::string ? lesson->text : "";
}

std::string title_of(const Words& words, const LevelDesign& design) {
  return design.name.empty() ? words("level.untitled") : words.text(design.name);
}

std::string summary_of(const Words& words, const LevelDesign& design) {
  if (!design.rules.clear) return words("aim.detect");
  const Blank aim{"aim", design.goals.empty() ? words("aim.score")
                                              : words("aim.goals", std::ssize(design.goals))};
  if (design.seconds) return words("aim.in_seconds", *design.seconds, {aim});
  if (design.moves) return words("aim.in_moves", *design.moves, {aim});
  if (design.rules.shuffle) return words("aim.at_leisure", {aim});
  return words(has_taps(design) ? "aim.until_no_move" : "aim.until_no_swap", {aim});
}

std::string headline_of(const Words& words, Status status) {
  switch (status) {
    case Status::won: return words("result.won");
    case Status::lost: return words("result.lost");
    case Status::stuck: return words("result.stuck");
    default: return words("result.over");
  }
}

std::string explanation_of(const Words& words, EndReason reason, const LevelDesign& design) {
  switch (reason) {
    case EndReason::goals: return words("result.goals");
    case EndReason::moves: return words("result.moves");
    case EndReason::time: return words("result.time");
    case EndReason::fuse: return words("result.fuse");
    case EndReason::no_moves: return words(has_taps(design) ? "result.no_move" : "result.no_swap");
    default: return "";
  }
}

std::string headline_of(const Words& words, const Event& event, const LevelDesign& design) {
  if (event.kind == EventKind::finale) return words("cheer.finale");
  if (event.kind == EventKind::bonus) return words("cheer.bonus", event.count);
  return words(has_taps(design) ? "cheer.no_move" : "cheer.no_swap");
}

std::string explanation_of(const Words& words, const Event& event, Status outcome) {
  if (event.kind == EventKind::finale) return words("cheer.finale_detail");
  if (event.kind == EventKind::bonus) return words("cheer.bonus_detail", event.points);
  return words(outcome == Status::stuck ? "cheer.stuck" : "cheer.shuffling");
}

}  // namespace tercet::play
