#include "calibrate/player_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <regex>

#include "arguments/csv_reader.hpp"
#include "calibrate/folded.hpp"
#include "files.hpp"
#include "report.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

constexpr std::size_t max_csv_mib = 16;
constexpr std::size_t max_csv_rows = 100'000;
constexpr std::size_t max_csv_errors = 20;
constexpr std::string_view sum_up = "Sum the results to one row for each level.";
constexpr std::string_view not_utf8 = R"(This is not UTF-8 text. Save it as "CSV UTF-8".)";

// The places of the id, the attempts and the wins.
using Columns = std::array<std::size_t, 3>;

// "Level ID" and "level_id" are both "levelid".
std::string column_key(std::string_view heading) {
  std::string key = wording::lowercase(heading);
  std::erase_if(key, [](char letter) { return letter < 'a' || letter > 'z'; });
  return heading.find('%') == std::string_view::npos ? key : "";
}

// None unless this row is the header.
std::optional<Columns> find_columns(const CsvRow& row, const std::string& path) {
  if (row.cells.size() < std::tuple_size_v<Columns>) return std::nullopt;
  std::vector<std::string> keys(row.cells.size());
  std::ranges::transform(row.cells, keys.begin(), column_key);
  const auto has = [&](std::string_view key) { return std::ranges::count(keys, key) > 0; };
  constexpr std::array<std::string_view, 3> id_keys{"levelid", "level", "id"};
  const auto* const id_key = std::ranges::find_if(id_keys, has);
  if (id_key == id_keys.end() || !has("attempts") || !has("wins")) return std::nullopt;
  const auto place = [&](std::string_view key) -> std::size_t {
    const auto found = std::ranges::find(keys, key) - keys.begin();
    if (std::ranges::count(keys, key) == 1) return found;
    throw BadInput{in_file(path, {{.message = "Two columns are named like " +
                                              wording::quote(row.cells[found]) + ". Rename one.",
                                   .line = row.line,
                                   .column = 1}})};
  };
  return std::array{place(*id_key), place("attempts"), place("wins")};
}

// R writes 100000 as 1e+05. Returns the plain digits, or the text if it is no such whole number.
std::string without_exponent(const std::string& text) {
  static const std::regex scientific(R"((\d)(?:[.,](\d{0,15}?)0*)?[eE]\+?(\d\d?))");
  std::smatch parts;
  if (!std::regex_match(text, parts, scientific)) return text;
  const int zeros = std::stoi(parts[3]) - static_cast<int>(parts[2].length());
  return zeros < 0 ? text : parts[1].str() + parts[2].str() + std::string(zeros, '0');
}

Result<std::uint64_t> parse_count(std::string_view column, const std::string& cell,
                                  char separator) {
  // Digits, in groups of three or not, and then perhaps a fraction of zeros.
  static const std::regex whole(
      "(\\d{1,15}|[1-9]\\d{0,2}(?:([,.' ]|\u00a0|\u202f)\\d{3})"
      "(?:\\2\\d{3}){0,3})(?:([.,])0+)?");
  // Where commas part the cells, the decimal mark is a point.
  static const std::regex point_or_comma(R"([1-9]\d{0,2}[.,]\d{3})");
  const std::string value = fmt::format("{} {}", column, wording::quote(cell));
  const std::string text = cell.size() > 40 ? "" : without_exponent(cell);
  std::smatch parts;
  if (!std::regex_match(text, parts, whole) || (parts[3].matched && parts[2] == parts[3]))
    return Problem{value + " is not a count. Write a whole number in digits, 0 or more."};
  const bool is_grouped = std::regex_match(text, point_or_comma);
  std::string digits = is_grouped ? text : parts[1].str();
  std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
  if (is_grouped && (separator != ',' || text.find(',') == std::string::npos))
    return Problem{
        fmt::format("{} could be {} or a number with decimals. Save the column without "
                    "thousands separators or decimals.",
                    value, digits)};
  return std::uint64_t{std::stoull(digits)};
}

Result<PlayerRow> read_player_row(CsvRow row, const CsvRow& header, const Columns& columns,
                                  char separator) {
  if (row.cells.size() > header.cells.size())
    return Problem{
        fmt::format("{} is under no heading. Give its column one, or put quotes around "
                    "a value that holds the separator.",
                    wording::quote(row.cells.back()))};
  row.cells.resize(std::ranges::max(columns) + 1);
  const auto& [id, attempts_column, wins_column] = columns;
  if (!folded(row.cells[id])) return Problem{std::string(not_utf8)};
  PlayerRow result{.line = row.line, .id = row.cells[id]};
  if (row.cells[attempts_column].empty() && row.cells[wins_column].empty()) return result;
  const auto attempts = parse_count("attempts", row.cells[attempts_column], separator);
  if (!attempts) return attempts.problems();
  const auto wins = parse_count("wins", row.cells[wins_column], separator);
  if (!wins) return wins.problems();
  if (*wins > *attempts)
    return Problem{
        fmt::format("{} wins are more than {} attempts. Count every win as an attempt "
                    "too, and check that the columns are not swapped.",
                    *wins, *attempts)};
  result.attempts = *attempts;
  result.wins = *wins;
  return result;
}

std::vector<PlayerRow> read_player_rows(CsvReader& csv, const CsvRow& header,
                                        const Columns& columns, char separator,
                                        const std::string& path) {
  std::vector<PlayerRow> rows;
  std::vector<Problem> problems;
  for (auto row = csv.next(); row && problems.size() < max_csv_errors; row = csv.next()) {
    if (rows.size() == max_csv_rows)
      refuse(path,
             fmt::format("There are more rows than the limit of {}. {}", max_csv_rows, sum_up));
    const Result<PlayerRow> read = read_player_row(*row, header, columns, separator);
    if (read)
      rows.push_back(*read);
    else
      problems.push_back({.message = read.problems()[0].message, .line = row->line, .column = 1});
  }
  if (csv.problem()) problems.push_back(*csv.problem());
  if (!problems.empty()) throw BadInput{in_file(path, problems)};
  return rows;
}

}  // namespace

std::vector<PlayerRow> load_player_rows(const std::string& path) {
  const std::string text = load_text(path, max_csv_mib << 20);
  if (text.size() > max_csv_mib << 20)
    refuse(path,
           fmt::format("The file is longer than the limit of {} MiB. {}", max_csv_mib, sum_up));
  if (text.find('\0') != std::string::npos) refuse(path, std::string(not_utf8));

  std::vector<Problem> problems;
  for (const char separator : {',', ';', '\t'}) {
    CsvReader csv(text, separator);
    while (const auto row = csv.next())
      if (const auto columns = find_columns(*row, path))
        return read_player_rows(csv, *row, *columns, separator, path);
    // It may stand before the header.
    if (csv.problem() && problems.empty()) problems.push_back(*csv.problem());
  }
  problems.push_back(
      {"No row names the columns \"level\" (or \"level id\" or \"id\"), \"attempts\" and "
       "\"wins\". Add that header, with commas, semicolons or tabs between the names."});
  throw BadInput{in_file(path, problems)};
}

}  // namespace tercet::cli
