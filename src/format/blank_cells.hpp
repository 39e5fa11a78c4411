// Cells left blank between commas or tabs, as a spreadsheet saves them. The reader skips them, so
// the author has to be told.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/reader.hpp"
#include "tercet/result.hpp"

namespace tercet::format {

// One row of `grid` or a key like it, as a spreadsheet would count it.
struct Blanks {
  int columns = 0;  // Blank or not.
  int count = 0;
  int first = 0;        // The first blank's column, from 0.
  Location location{};  // Of the first blank.
  bool by_tabs = false;
};
Blanks find_blanks(const Json& row);

// A sentence that says what to write in a blank cell of this key.
std::string blank_advice(std::string_view key);

// One for each row that loses a cell. Safe on any tree.
std::vector<Problem> blank_cell_warnings(const Field& level);

}  // namespace tercet::format
