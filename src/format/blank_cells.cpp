#include "format/blank_cells.hpp"

#include <algorithm>

#include "format/level_rows.hpp"
#include "rules/wording.hpp"

namespace tercet::format {
namespace {

// None if spaces separate the cells, since any number of those count as one.
char separator_of(const Json& row) {
  const std::string_view text = row.text;
  if (text.find(',') != std::string_view::npos) return ',';
  if (row.spaces_were_tabs) return ' ';
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\t', start), text.size());
    const std::string_view cell = text.substr(start, end - start);
    if (cell.find(' ', cell.find_first_not_of(' ')) < cell.find_last_not_of(' ')) return '\0';
    start = end + 1;
  }
  return '\t';
}

// Empty unless they are few enough to be a board's.
std::vector<Blanks> blanks_by_row(const std::optional<Field>& rows) {
  std::vector<Blanks> found;
  if (rows && rows->is(Json::Type::list) && rows->value->items.size() <= max_side)
    for (const Json& row : rows->value->items) found.push_back(find_blanks(row));
  return found;
}

// A spreadsheet gives every row as many tabs. A person who lines up short tokens under a long one
// does not.
bool is_lined_up_by_tabs(const Field& rows, const std::vector<Blanks>& blanks) {
  constexpr std::size_t tab_width = 4;
  const auto has_long_token = [](const Json& row) {
    return std::ranges::any_of(split_words({&row}),
                               [](const Word& word) { return word.text.size() >= tab_width; });
  };
  return std::ranges::count(blanks, blanks[0].columns, &Blanks::columns) < std::ssize(blanks) &&
         std::ranges::any_of(rows.value->items, has_long_token);
}

bool is_only_at_end(const Blanks& blanks) { return blanks.first == blanks.columns - 1; }

std::string describe_blanks(const Blanks& blanks, int row, std::string_view key) {
  std::string text = "Row " + std::to_string(row + 1) + " has ";
  text += blanks.count == 1 ? "a blank cell in column "
                            : std::to_string(blanks.count) + " blank cells, the first in column ";
  text += std::to_string(blanks.first + 1) + ". Blank cells are skipped, so the row loses ";
  text += std::to_string(blanks.count) + " of its " + std::to_string(blanks.columns) + " columns. ";
  text += blank_advice(key) + " If no cell is meant, remove the extra ";
  text += blanks.by_tabs ? "tab" : "comma";
  return text + (blanks.count == 1 ? "." : "s.");
}

}  // namespace

Blanks find_blanks(const Json& row) {
  const std::string_view text = row.text;
  const char separator = separator_of(row);
  if (separator == '\0' || text.find(separator) == std::string_view::npos) return {};
  Blanks blanks{.by_tabs = separator != ','};
  Location location = row.location;
  ++location.column;
  bool filled = false;
  for (std::size_t at = 0; at <= text.size(); ++at) {
    const char letter = at < text.size() ? text[at] : separator;
    if (letter == separator || (letter == '\t' && blanks.by_tabs)) {
      if (!filled && blanks.count++ == 0) {
        blanks.first = blanks.columns;
        blanks.location = location;
      }
      ++blanks.columns;
      filled = false;
    } else if (letter != ' ' && letter != '\t') {
      filled = true;
    }
    // In the file, a tab that gets this far was the two characters \t.
    if (wording::starts_character(letter)) location.column += letter == '\t' ? 2 : 1;
  }
  return blanks;
}

std::string blank_advice(std::string_view key) {
  if (key.ends_with("grid"))
    return R"(Write "." for a random gem, "_" for an empty cell or "#" for a gap.)";
  if (key.ends_with("flow")) return R"(Write v, ^, < or > in each cell, or "#" in a gap.)";
  if (key.ends_with("covers")) return R"(Write "." for a cell without a cover, or "#" for a gap.)";
  if (key.ends_with("floors")) return R"(Write "." for a cell without a floor, or "#" for a gap.)";
  return R"(Write "." for a cell without layers, or "#" for a gap.)";
}

std::vector<Problem> blank_cell_warnings(const Field& level) {
  if (!level.is(Json::Type::object)) return {};
  // A grid row without blanks shows the width that is meant. A separator after the last cell of
  // another row then loses nothing.
  const bool width_is_plain =
      std::ranges::count(blanks_by_row(level["grid"]), 0, &Blanks::count) > 0;
  std::vector<Problem> warnings;
  for (const std::string_view key : row_keys) {
    const std::optional<Field> rows = level[key];
    const std::vector<Blanks> by_row = blanks_by_row(rows);
    if (by_row.empty()) continue;
    const bool lined_up = is_lined_up_by_tabs(*rows, by_row);
    for (int row = 0; row < std::ssize(by_row); ++row) {
      const Blanks& blanks = by_row[row];
      if (blanks.count == 0 || (blanks.by_tabs && lined_up)) continue;
      if (width_is_plain && is_only_at_end(blanks)) continue;
      warnings.push_back({.message = describe_blanks(blanks, row, key),
                          .key = rows->key,
                          .line = blanks.location.line,
                          .column = blanks.location.column});
    }
  }
  return warnings;
}

}  // namespace tercet::format
