// Aligned columns of text.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tercet::cli {

class Table {
 public:
  // For each column, '<' to align it left or '>' to align it right.
  explicit Table(std::string alignments) : alignments_(std::move(alignments)) {}

  // Control characters in the cells are spelled out.
  void add(std::vector<std::string> row);

  // Leaves out a column that is empty below its first row.
  void print(std::string_view indent = "") const;

 private:
  std::string alignments_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace tercet::cli
