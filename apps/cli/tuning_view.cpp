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

void print_tuning(const Tuning& tuning, const TuneOptions& options, const LevelDesign* before) {
  const auto print_value = [&](std::string_view label, std::string (*text_of)(const LevelDesign&)) {
    const std::string now = text_of(tuning.level.design());
    const std::string was = before ? text_of(*before) : now;
    fmt::print("  {:<10}{}{}\n", label, now, was == now ? "" : " (was " + was + ")");
  };
  print_value("Moves", limit_text);
  print_value("Goals", goals_text);
  print_value("Stars", stars_text);
  const Interval interval = lab::tuned_interval(tuning, options);
  fmt::print("  Win rate  {} ({} to {}){}, for a target of {:g}%\n", percent(tuning.win_rate),
             percent(interval.low), percent(interval.high), options.predict ? " of players" : "",
             100 * options.win_rate);
  fmt::print("  Checked   the {} bot won {} of {}\n", name(options.bot), tuning.confirmation.wins,
             counted(tuning.confirmation.games, "fresh game"));
  if (!tuning.note.empty())
    fmt::print("  {:<10}{}\n", tuning.reached ? "Note" : "Missed", tuning.note);
}

}  // namespace tercet::cli
