// The text of a CSV or TSV file as the rows that its spreadsheet showed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "import/source.hpp"

namespace tercet::importing {

struct SheetCell {
  int column = 0;
  std::string text{};
};

// A row that is not blank, without its blank cells. A row that is all a note has no cells.
struct SheetLine {
  int line = 0;  // In the file.
  int row = 0;   // In the spreadsheet, where a cell of several lines is still in one row.
  std::vector<SheetCell> cells{};

  Location location(std::size_t cell = 0) const {
    return {.line = line, .column = cells[cell].column + 1};
  }
};

std::vector<SheetLine> read_sheet_lines(Source& source, std::string_view text);

}  // namespace tercet::importing
