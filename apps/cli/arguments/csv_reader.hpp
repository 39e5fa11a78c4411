// The rows of a CSV text, one at a time.
#pragma once

#include <csv.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/result.hpp"

namespace tercet::cli {

struct CsvRow {
  int line = 1;                      // Where it starts.
  std::vector<std::string> cells{};  // Without the empty ones at its end.
};

class CsvReader {
 public:
  // As many as a spreadsheet has.
  static constexpr std::size_t max_columns = 16'384;

  CsvReader(std::string_view text, char separator);
  CsvReader(const CsvReader&) = delete;
  CsvReader& operator=(const CsvReader&) = delete;
  ~CsvReader() { csv_free(&parser_); }

  // Skips empty rows. None at the end of the text, or once there is a problem.
  std::optional<CsvRow> next();
  const std::optional<Problem>& problem() const { return problem_; }

 private:
  static void end_cell(void* cell, std::size_t size, void* reader);
  static void end_row(int terminator, void* reader);
  void fail(std::string message);

  std::string_view rest_;
  csv_parser parser_{};
  int line_ = 1;
  CsvRow open_;
  std::optional<CsvRow> closed_;
  std::optional<Problem> problem_;
};

}  // namespace tercet::cli
