#include "printing/table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "printable.hpp"

namespace tercet::cli {
namespace {

// fmt knows which characters are wide, and shows it by how much it pads.
std::size_t width_on_screen(const std::string& text) {
  const std::size_t ample = (2 * text.size()) + 1;
  return ample + text.size() - fmt::format("{:<{}}", text, ample).size();
}

}  // namespace

void Table::add(std::vector<std::string> row) {
  row.resize(alignments_.size());
  for (std::string& cell : row) cell = printable(cell);
  rows_.push_back(std::move(row));
}

void Table::print(std::string_view indent) const {
  std::vector<std::string> lines(rows_.size(), std::string(indent));
  for (std::size_t column = 0; column < alignments_.size(); ++column) {
    std::size_t width = 0;
    for (std::size_t row = 1; row < rows_.size(); ++row)
      width = std::max(width, width_on_screen(rows_[row][column]));
    if (width == 0) continue;
    width = std::max(width, width_on_screen(rows_[0][column]));
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const std::string& cell = rows_[row][column];
      const std::string padding(width - width_on_screen(cell), ' ');
      lines[row].append(alignments_[column] == '<' ? cell + padding : padding + cell).append("  ");
    }
  }
  for (const std::string& line : lines)
    fmt::print("{}\n", line.substr(0, line.find_last_not_of(' ') + 1));
}

}  // namespace tercet::cli
