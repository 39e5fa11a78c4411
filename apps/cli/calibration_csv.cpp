#include "calibration_csv.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <regex>

#include "files.hpp"
#include "report.hpp"
#include "rules/wording.hpp"

namespace tercet::cli {
namespace {

constexpr std::size_t max_csv_bytes = std::size_t{64} << 20;
constexpr std::size_t max_csv_errors = 20;

struct CsvRow {
  int line = 1;  // Where it starts.
  std::vector<std::string> cells;
};

struct CsvTable {
  char separator = ',';
  std::vector<CsvRow> rows;
  std::optional<int> broken_line;  // The row at which a misplaced quote stopped the parser.
};

CsvTable parse_csv(std::string_view text, char separator) {
  struct State {
    CsvTable table;
    CsvRow row;
    int line = 1;
  } state{.table = {separator, {}, {}}, .row = {}};
  const auto end_cell = [](void* cell, std::size_t size, void* data) {
    static_cast<State*>(data)->row.cells.emplace_back(static_cast<const char*>(cell), size);
  };
  const auto end_row = [](int /*terminator*/, void* data) {
    auto& [table, row, line] = *static_cast<State*>(data);
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) table.rows.push_back(row);
    row = {line + 1, {}};
  };

  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL);
  csv_set_delim(&parser, separator);
  bool sound = true;
  // A line at a time, since the parser does not count them.
  for (; sound && !text.empty(); ++state.line) {
    std::size_t size = std::min(text.find_first_of("\r\n"), text.size() - 1);
    size += text.substr(size, 2) == "\r\n" ? 2 : 1;
    sound = csv_parse(&parser, text.data(), size, end_cell, end_row, &state) == size;
    text.remove_prefix(size);
  }
  if (!sound || csv_fini(&parser, end_cell, end_row, &state) != 0)
    state.table.broken_line = state.row.line;
  csv_free(&parser);
  return std::move(state.table);
}

// "Level ID" and "level_id" are both "levelid".
std::string column_key(std::string_view heading) {
  std::string key = wording::lowercase(heading);
  std::erase_if(key, [](char letter) { return letter < 'a' || letter > 'z'; });
  return heading.find('%') == std::string_view::npos ? key : "";
}

// The places of the id, the attempts and the wins, if this row is the header.
std::optional<std::array<std::size_t, 3>> find_columns(const CsvRow& row, const std::string& path) {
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

Result<std::uint64_t> parse_tally(std::string_view column, const std::string& text,
                                  char separator) {
  // Digits, in groups of three or not, and then perhaps a fraction of zeros.
  static const std::regex whole(
      "(\\d{1,15}|[1-9]\\d{0,2}(?:([,.' ]|\u00a0|\u202f)\\d{3})"
      "(?:\\2\\d{3}){0,3})(?:([.,])0+)?");
  // Where commas part the cells, the decimal mark is a point.
  static const std::regex point_or_comma(R"([1-9]\d{0,2}[.,]\d{3})");
  const std::string value = fmt::format("{} {}", column, wording::quote(text));
  std::smatch parts;
  if (text.size() > 40 || !std::regex_match(text, parts, whole) ||
      (parts[3].matched && parts[2] == parts[3]))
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

Result<PlayerRow> read_player_row(CsvRow row, const CsvRow& header,
                                  const std::array<std::size_t, 3>& columns, char separator) {
  if (row.cells.size() > header.cells.size())
    return Problem{
        fmt::format("{} is under no heading. Give its column one, or put quotes around "
                    "a value that holds the separator.",
                    wording::quote(row.cells.back()))};
  row.cells.resize(header.cells.size());
  const auto& [id, attempts_column, wins_column] = columns;
  PlayerRow result{.line = row.line, .id = row.cells[id]};
  if (row.cells[attempts_column].empty() && row.cells[wins_column].empty()) return result;
  const auto attempts = parse_tally("attempts", row.cells[attempts_column], separator);
  if (!attempts) return attempts.problems();
  const auto wins = parse_tally("wins", row.cells[wins_column], separator);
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

Problem broken_quote(int line) {
  return {.message =
              "A quote is misplaced or never closed. Put the whole value in quotes, and "
              "double each quote inside it.",
          .line = line,
          .column = 1};
}

// None if the table has no header.
std::optional<std::vector<PlayerRow>> read_player_rows(const CsvTable& table,
                                                       const std::string& path) {
  const auto header = std::ranges::find_if(
      table.rows, [&](const CsvRow& row) { return find_columns(row, path).has_value(); });
  if (header == table.rows.end()) return std::nullopt;
  const auto columns = *find_columns(*header, path);
  std::vector<PlayerRow> rows;
  std::vector<Problem> problems;
  for (auto row = header + 1; row != table.rows.end() && problems.size() < max_csv_errors; ++row) {
    const Result<PlayerRow> read = read_player_row(*row, *header, columns, table.separator);
    if (read)
      rows.push_back(*read);
    else
      problems.push_back({.message = read.problems()[0].message, .line = row->line, .column = 1});
  }
  if (table.broken_line) problems.push_back(broken_quote(*table.broken_line));
  if (!problems.empty()) throw BadInput{in_file(path, problems)};
  return rows;
}

}  // namespace

std::vector<PlayerRow> load_player_rows(const std::string& path) {
  const Result<std::string> file = read_file(path, max_csv_bytes);
  if (!file) throw BadInput{in_file(path, file.problems())};
  std::string_view text = *file;
  if (text.size() > max_csv_bytes)
    refuse(path, "The file is over 64 MiB. Sum the results to one row for each level.");
  if (text.find('\0') != std::string_view::npos)
    refuse(path, "This is not UTF-8 text. Save it as \"CSV UTF-8\".");
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  for (const char separator : {',', ';', '\t'})
    if (auto rows = read_player_rows(parse_csv(text, separator), path)) return *std::move(rows);
  refuse(path,
         "No row names the columns \"level\" (or \"level id\" or \"id\"), \"attempts\" and "
         "\"wins\". Add that header, with commas, semicolons or tabs between the names.");
}

}  // namespace tercet::cli
