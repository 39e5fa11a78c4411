#include "import/sheet_lines.hpp"

#include <algorithm>
#include <array>

#include "import/text.hpp"

namespace tercet::importing {
namespace {

constexpr std::string_view cell_separators = ",;\t";

// How often each separator stands outside quotes.
std::array<std::size_t, cell_separators.size()> count_separators(std::string_view text) {
  std::array<std::size_t, cell_separators.size()> counts{};
  bool quoted = false;
  for (const char letter : text) {
    if (letter == '"') quoted = !quoted;
    const std::size_t kind = cell_separators.find(letter);
    if (!quoted && kind != std::string_view::npos) ++counts[kind];
  }
  return counts;
}

int line_breaks(std::string_view text) {
  int breaks = 0;
  for (std::size_t at = 0; at < text.size(); ++at)
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n")) ++breaks;
  return breaks;
}

// Some programs on Windows end each row twice.
void undo_double_spacing(std::vector<SheetLine>& lines) {
  const auto is_on_odd_row = [](const SheetLine& line) { return line.row % 2 == 1; };
  if (lines.size() < 3 || !std::ranges::all_of(lines, is_on_odd_row)) return;
  for (SheetLine& line : lines) line.row = (line.row + 1) / 2;
}

}  // namespace

std::vector<SheetLine> read_sheet_lines(Source& source, std::string_view text) {
  const auto counts = count_separators(text);
  const std::size_t most = std::ranges::max_element(counts) - counts.begin();
  if (!source.count_cells(counts[most] + line_breaks(text), {})) return {};
  const auto rows = source.host().split_rows(text, cell_separators[most]);
  if (!rows) {
    const Problem& problem = rows.problems()[0];
    source.fail({.line = problem.line, .column = problem.column}, problem.message);
    return {};
  }
  std::vector<SheetLine> lines;
  int extra_lines = 0;
  for (const SheetRow& row : *rows) {
    SheetLine line{.line = row.line, .row = row.line - extra_lines};
    bool in_note = false;
    for (int column = 0; column < std::ssize(row.cells); ++column) {
      extra_lines += line_breaks(row.cells[column]);
      const std::string_view cell = trimmed(row.cells[column]);
      // A first line such as "sep=;" tells Excel the separator.
      in_note = in_note || cell.starts_with("//") || (row.line == 1 && cell.starts_with("sep="));
      if (!in_note && !cell.empty()) line.cells.push_back({column, std::string(cell)});
    }
    if (!line.cells.empty()) {
      lines.push_back(std::move(line));
    } else if (in_note) {
      lines.push_back({.line = line.line, .row = line.row});
    }
  }
  undo_double_spacing(lines);
  return lines;
}

}  // namespace tercet::importing
