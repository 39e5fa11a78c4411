// Gathers a design's errors. Keys are those of the level file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/level_check.hpp"
#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {

// Each of its checks returns whether it held.
class ErrorList {
 protected:
  static constexpr std::size_t max_errors = 100;

  static std::string item(const std::string& key, std::size_t index) {
    return key + '[' + std::to_string(index) + ']';
  }

  bool require(bool holds, const std::string& key, std::string_view message,
               std::optional<Cell> cell = {}) {
    if (!holds && errors_.size() < max_errors) errors_.push_back({std::string(message), key, cell});
    return holds;
  }

  bool in_range(std::int64_t value, std::int64_t low, std::int64_t high, const std::string& key,
                std::optional<Cell> cell = {}) {
    return (value >= low && value <= high) ||
           require(false, key, wording::out_of_range(std::to_string(value), low, high), cell);
  }

  bool at_most(std::size_t size, std::size_t limit, const std::string& key) {
    return size <= limit || require(false, key, wording::too_many(size, limit));
  }

  bool is_cell(Cell cell, const LevelDesign& design, const std::string& key) {
    if (!design.contains(cell)) return require(false, key, wording::off_board(cell, design), cell);
    return require(design.grid[design.index(cell)].kind != PieceKind::gap, key,
                   to_text(cell) + " is a gap, not a cell.", cell);
  }

  // A name must not end in a digit, which would read as layers, or look like a gem.
  bool is_well_spelled(std::string_view name, std::string_view what, const std::string& key) {
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    return (name.size() >= 2 && name.size() <= max_name_length && is_letter(name.front()) &&
            is_letter(name.back()) &&
            name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") ==
                std::string_view::npos) ||
           require(false, key,
                   wording::quote(name) + " cannot name a " + std::string(what) +
                       ". Use 2 to 32 of a-z, 0-9 and _, with a letter at each end.");
  }

  bool is_unused(bool unused, std::string_view name, const std::string& key) {
    return (unused && name != "all") ||
           require(false, key,
                   wording::quote(name) + " already means something else. Choose another name.");
  }

  std::vector<Problem> errors_;
};

}  // namespace tercet::engine
