// A playtest for a spreadsheet.
#include <fmt/core.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results/documents.hpp"

namespace tercet::cli {
namespace {

// An apostrophe keeps a spreadsheet from running text as a formula. Some split a line at
// semicolons, whatever the quotes say, so a cell may also start after one of those.
std::string text_field(std::string_view text) {
  std::string field = "\"";
  std::size_t cell_start = field.size();
  bool cell_has_text = false;  // Anything but blanks.
  bool may_be_formula = true;  // The cell has had only blanks and quotes.
  for (const char letter : text) {
    if (letter == '\0') continue;
    const auto is_one_of = [&](std::string_view letters) {
      return letters.find(letter) != std::string_view::npos;
    };
    if (may_be_formula && is_one_of("=+-@")) field.insert(cell_start, "'");
    field.append(letter == '"' ? 2 : 1, letter);
    cell_has_text = cell_has_text || !is_one_of(" \t\r\n");
    may_be_formula = may_be_formula && is_one_of(" \t\r\n\"");
    if (cell_has_text && is_one_of(";\t\r\n")) {
      cell_start = field.size();
      cell_has_text = false;
      may_be_formula = true;
    }
  }
  return field + '"';
}

std::string decimal_field(std::optional<double> number) {
  return number ? fmt::format("{:.4f}", *number) : "";
}

std::string whole_field(std::optional<std::int64_t> number) {
  return number ? std::to_string(*number) : "";
}

struct CsvCell {
  std::string column;
  std::string text;
};

std::vector<CsvCell> csv_cells(const Entry& entry, const PlaytestRun& run) {
  const PlaytestResult& result = entry.result;
  const auto goal = entry.hardest_goal();
  const bool predicts = run.calibration && entry.has_goals();
  const std::optional<Target> target = entry.target;
  return {
      {"name", text_field(entry.name)},
      {"file", text_field(entry.file)},
      {"id", text_field(entry.design().id)},
      {"bot", entry.bot.own_bot ? text_field(entry.bot.name()) : std::string(entry.bot.name())},
      {"games", whole_field(result.games)},
      {"wins", whole_field(result.wins)},
      {"win_rate", decimal_field(result.win_rate())},
      {"interval_low", decimal_field(result.interval().low)},
      {"interval_high", decimal_field(result.interval().high)},
      {"predicted_win_rate", predicts ? decimal_field(run.predicted(result.win_rate())) : ""},
      {"attempts_per_win", decimal_field(result.attempts_per_win())},
      {"moves", whole_field(entry.design().moves)},
      {"best_5_percent_moves", whole_field(result.moves_needed(best_share))},
      {"median_moves", whole_field(result.moves_needed(0.5))},
      {"near_misses", whole_field(result.near_misses)},
      {"hardest_goal", goal ? text_field(entry.goal_name(*goal)) : ""},
      {"hardest_goal_failed", goal ? whole_field(result.goals[*goal].failed) : ""},
      {"hardest_goal_mean_missing",
       goal ? decimal_field(lab::mean_missing(result.goals[*goal])) : ""},
      {"lost_to_fuse", whole_field(result.lost_to_fuse)},
      {"stuck", whole_field(result.stuck)},
      {"unfinished", whole_field(result.unfinished)},
      {"shuffled_games", whole_field(result.shuffled_games)},
      {"score_p10", whole_field(entry.scores.at(10))},
      {"score_p50", whole_field(entry.scores.at(50))},
      {"score_p90", whole_field(entry.scores.at(90))},
      {"interrupted", run.interrupted ? "true" : "false"},
      {"set", text_field(format::settings_text(entry.settings))},
      {"chapter", text_field(entry.chapter)},
      {"target_low", target ? decimal_field(target->low) : ""},
      {"target_high", target ? decimal_field(target->high) : ""},
      {"standing", target ? std::string(name(entry.standing)) : ""},
      {"saved_by_more_moves", decimal_field(lab::share_saved(result, entry.design()))},
      {"boosters_spent", whole_field(result.boosters_spent)},
      {"unaided_win_rate",
       result.unaided ? decimal_field(lab::unaided_part(result).win_rate()) : ""},
  };
}

std::string csv_line(const std::vector<CsvCell>& cells, std::string CsvCell::* part) {
  std::string line;
  for (const CsvCell& cell : cells)
    line.append(&cell == cells.data() ? "" : ",").append(cell.*part);
  return line + "\r\n";
}

}  // namespace

std::string playtest_csv(const PlaytestRun& run) {
  std::string text = "\xef\xbb\xbf";  // Without this mark, Excel does not read UTF-8.
  for (const Entry& entry : run.entries) {
    const std::vector<CsvCell> cells = csv_cells(entry, run);
    if (&entry == run.entries.data()) text += csv_line(cells, &CsvCell::column);
    text += csv_line(cells, &CsvCell::text);
  }
  return text;
}

}  // namespace tercet::cli
