#include "printing/table.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>

#include "printable.hpp"

namespace tercet::cli {
namespace {

// A byte that is not UTF-8 shows as one character.
std::size_t width_on_screen(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    width += size > 0 ? utf8proc_charwidth(character) : 1;
    text.remove_prefix(size > 0 ? size : 1);
  }
  return width;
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
