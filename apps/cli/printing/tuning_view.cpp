#include "printing/tuning_view.hpp"

#include <fmt/core.h>

#include "lab/tuning.hpp"
#include "printable.hpp"
#include "results/words.hpp"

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

void print_tuning(const Tuning& tuning, const TuneOptions& options, const LevelDesign* before) {
  const auto print_value = [&](std::string_view label, std::string (*text_of)(const LevelDesign&)) {
    const std::string now = text_of(tuning.level.design());
    const std::string was = before ? text_of(*before) : now;
    fmt::print("  {:<10}{}{}\n", label, now, was == now ? "" : " (was " + was + ")");
  };
  print_value("Moves", limit_text);
  print_value("Goals", goals_text);
  print_value("Stars", stars_text);
  const PlaytestResult& result = tuning.confirmation;
  fmt::print("  Win rate  {}{}, for a target of {:g}%\n",
             with_interval(tuning.win_rate, lab::predicted(options, result.interval())),
             options.predict ? " of players" : "", 100 * options.win_rate);
  fmt::print("  Checked   the {} bot won {} of {}\n", printable(lab::AnyBot::of(options).name()),
             grouped(result.wins), counted(result.games, "fresh game"));
  if (!tuning.note.empty())
    fmt::print("  {:<10}{}\n", tuning.reached ? "Note" : "Missed", tuning.note);
}

}  // namespace tercet::cli
