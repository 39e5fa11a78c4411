#include "compare/saved_results.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "arguments/csv_reader.hpp"
#include "format/reader.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

constexpr std::size_t max_saved_rows = 100'000;
constexpr std::string_view bad_counts =
    "The games and the wins must be whole numbers, with at least one game, and no more wins than "
    "games.";

std::optional<lab::WinCount> parse_counts(std::string_view games_text, std::string_view wins_text) {
  const auto games = wording::parse_number<std::uint64_t>(games_text);
  const auto wins = wording::parse_number<std::uint64_t>(wins_text);
  if (!games || !wins || *games == 0 || *wins > *games) return std::nullopt;
  return lab::WinCount{*games, *wins};
}

Result<std::vector<SideRow>> rows_of_json(const format::Json& json) {
  format::Reader reader;
  std::vector<SideRow> rows;
  const auto levels = format::Field{&json}["levels"];
  if (!levels) return rows;
  for (const format::Field& entry : reader.items(*levels, "a list of results", max_saved_rows)) {
    const auto text_of = [&](std::string_view key) {
      return entry[key] ? entry[key]->value->text : "";
    };
    format::Settings settings;
    if (const auto set = entry["set"])
      for (const format::Json& value : set->value->items) settings.push_back({value.key, value});
    const auto count = parse_counts(text_of("games"), text_of("wins"));
    if (!count) reader.fail(entry, std::string(bad_counts));
    rows.push_back({text_of("name"), text_of("file"), text_of("id"), text_of("bot"),
                    format::settings_text(settings), count.value_or(lab::WinCount{})});
  }
  if (reader.failed()) return reader.problems();
  return rows;
}

Result<std::vector<SideRow>> rows_of_table(std::string_view text) {
  // A spreadsheet may have saved it again, with the separator of its own language.
  const std::size_t separator = std::min(text.find_first_of(",;\t"), text.size() - 1);
  CsvReader csv(text, text[separator]);
  const std::vector<std::string> header = csv.next().value_or(CsvRow{}).cells;
  if (std::ranges::count(header, "games") == 0 || std::ranges::count(header, "wins") == 0)
    return Problem{"The first row must be the headings, as `tercet playtest --csv` wrote them."};
  std::vector<SideRow> rows;
  while (const std::optional<CsvRow> row = csv.next()) {
    const auto cell = [&](std::string_view column) {
      const auto place =
          static_cast<std::size_t>(std::ranges::find(header, column) - header.begin());
      const std::string value =
          place < std::min(header.size(), row->cells.size()) ? row->cells[place] : "";
      // Without the apostrophe that kept it from being a formula.
      return value.starts_with('\'') && value.find_first_of("=+-@") == 1 ? value.substr(1) : value;
    };
    const auto count = parse_counts(cell("games"), cell("wins"));
    if (!count) return Problem{.message = std::string(bad_counts), .line = row->line, .column = 1};
    if (rows.size() == max_saved_rows)
      return Problem{fmt::format("There are more rows than the limit of {}.", max_saved_rows)};
    rows.push_back({cell("name"), cell("file"), cell("id"), cell("bot"), cell("set"), *count});
  }
  if (csv.problem()) return *csv.problem();
  return rows;
}

}  // namespace

std::optional<std::vector<SideRow>> read_saved_results(std::string_view text,
                                                       const std::string& path) {
  if (text.size() > max_saved_bytes)
    refuse(path, fmt::format("The file is longer than the limit of {} MiB. Save the results of so "
                             "many levels with --csv.",
                             max_saved_bytes >> 20U));
  std::vector<SideRow> rows;
  const format::FileKind kind = format::identify(text).kind;
  if (kind == format::FileKind::playtest_table) {
    rows = value_of(rows_of_table(text), path);
  } else if (kind == format::FileKind::playtest_results) {
    const format::Json json =
        value_of(format::parse_json(text, {max_saved_bytes, max_json_depth}), path);
    rows = value_of(rows_of_json(json), path);
  } else {
    return std::nullopt;
  }
  if (rows.empty()) refuse(path, "These results have no levels.");
  return rows;
}

}  // namespace tercet::cli
