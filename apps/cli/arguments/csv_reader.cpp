#include "arguments/csv_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tercet::cli {

CsvReader::CsvReader(std::string_view text, char separator) : rest_(text) {
  if (rest_.starts_with("\xef\xbb\xbf")) rest_.remove_prefix(3);
  csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL);
  csv_set_delim(&parser_, separator);
  // The parser would grow a long cell by 128 bytes at a time, and may copy it each time.
  csv_set_blk_size(&parser_, text.size() + 1);
}

std::optional<CsvRow> CsvReader::next() {
  // A line at a time, since the parser does not count them.
  for (; !closed_ && !problem_ && !rest_.empty(); ++line_) {
    std::size_t size = std::min(rest_.find_first_of("\r\n"), rest_.size() - 1);
    size += rest_.substr(size, 2) == "\r\n" ? 2 : 1;
    const bool sound = csv_parse(&parser_, rest_.data(), size, end_cell, end_row, this) == size;
    rest_.remove_prefix(size);
    if (!sound || (rest_.empty() && csv_fini(&parser_, end_cell, end_row, this) != 0))
      fail(
          "A quote is misplaced or never closed. Put the whole value in quotes, and double each "
          "quote inside it.");
  }
  return problem_ ? std::nullopt : std::exchange(closed_, {});
}

void CsvReader::end_cell(void* cell, std::size_t size, void* reader) {
  auto& self = *static_cast<CsvReader*>(reader);
  if (self.open_.cells.size() < max_columns) {
    self.open_.cells.emplace_back(static_cast<const char*>(cell), size);
  } else if (!self.problem_) {
    self.fail(fmt::format("This row has more columns than the limit of {}.", max_columns));
  }
}

void CsvReader::end_row(int /*terminator*/, void* reader) {
  auto& self = *static_cast<CsvReader*>(reader);
  CsvRow row = std::exchange(self.open_, {.line = self.line_ + 1});
  while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
  if (!row.cells.empty()) self.closed_ = std::move(row);
}

void CsvReader::fail(std::string message) {
  problem_ = Problem{.message = std::move(message), .line = open_.line, .column = 1};
}

}  // namespace tercet::cli
