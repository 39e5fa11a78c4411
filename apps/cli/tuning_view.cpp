#include "tuning_view.hpp"

#include <fmt/core.h>

#include "tercet/notation.hpp"
#include "terminal.hpp"

namespace tercet::cli {
namespace {

std::string limit_text(const LevelDesign& design) {
  return design.moves ? std::to_string(*design.moves) : "no limit";
}

std::string stars_text(const LevelDesign& design) {
  if (!design.stars) return "none";
  const auto& [one, two, three] = *design.stars;
  return fmt::format("{}, {}, {}", one, two, three);
}

}  // namespace

std::string goals_text(const LevelDesign& design) {
  std::string text;
  for (const Goal& goal : design.goals)
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ",
                        goal.count ? std::to_string(*goal.count) : "all",
                        to_text(goal.subject, design.pieces));
  return text;
}

Interval tuned_interval(const Tuning& tuning, const TuneOptions& options) {
  const Interval interval = tuning.confirmation.interval();
  if (!options.predict) return interval;
  return {options.predict(interval.low), options.predict(interval.high)};
}

void print_tuning(const Tuning& tuning, const TuneOptions& options, const LevelDesign* before) {
  const auto print_value = [&](std::string_view label, std::string (*text_of)(const LevelDesign&)) {
    const std::string now = text_of(tuning.level.design());
    const std::string was = before ? text_of(*before) : now;
    fmt::print("  {:<10}{}{}\n", label, now, was == now ? "" : " (was " + was + ")");
  };
  print_value("Moves", limit_text);
  print_value("Goals", goals_text);
  print_value("Stars", stars_text);
  const Interval interval = tuned_interval(tuning, options);
  fmt::print("  Win rate  {} ({} to {}){}, for a target of {:g}%\n", percent(tuning.win_rate),
             percent(interval.low), percent(interval.high), options.predict ? " of players" : "",
             100 * options.win_rate);
  fmt::print("  Checked   the {} bot won {} of {}\n", name(options.bot), tuning.confirmation.wins,
             counted(tuning.confirmation.games, "fresh game"));
  if (!tuning.note.empty())
    fmt::print("  {:<10}{}\n", tuning.reached ? "Note" : "Missed", tuning.note);
}

void add_tuned_values(Json& json, const LevelDesign& design) {
  Json goals = Json::object();
  for (const Goal& goal : design.goals)
    goals.add(to_text(goal.subject, design.pieces), goal.count ? Json(*goal.count) : Json("all"));
  json.add("moves", design.moves ? Json(*design.moves) : Json());
  json.add("goals", std::move(goals));
  json.add("stars", design.stars ? Json::list_of(*design.stars, std::identity{}) : Json());
}

void add_tuning(Json& json, const Tuning& tuning, const TuneOptions& options) {
  add_tuned_values(json, tuning.level.design());
  json.add("win_rate", tuning.win_rate);
  json.add("interval", interval_json(tuned_interval(tuning, options)));
  json.add("target", options.win_rate);
  json.add("reached", tuning.reached);
  json.add("note", tuning.note.empty() ? Json() : Json(tuning.note));
  json.add("bot", name(options.bot));
  json.add("bot_win_rate", tuning.confirmation.win_rate());
  json.add("games", tuning.confirmation.games);
  json.add("trials", tuning.trials);
}

}  // namespace tercet::cli
