#include "rules/wording.hpp"

#include <algorithm>
#include <numeric>

#include "tercet/notation.hpp"

namespace tercet::wording {
namespace {

constexpr std::size_t longest_quote = 40;

// Insertions, deletions, replacements and exchanges of neighbors.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  std::vector<std::size_t> above = row;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    const std::vector<std::size_t> two_above = above;
    above = row;
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const std::size_t replaced = above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, replaced});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  return lower;
}

std::string quote(std::string_view text) {
  if (text.size() <= longest_quote) return '"' + std::string(text) + '"';
  std::size_t length = longest_quote;
  while (length > 0 && !starts_character(text[length])) --length;
  return '"' + std::string(text.substr(0, length)) + "...\"";
}

std::string one_of(const std::vector<std::string>& names) {
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) list += i + 1 == names.size() ? " or " : ", ";
    list += names[i];
  }
  return list;
}

std::optional<std::string> nearest(std::string_view text, const std::vector<std::string>& names) {
  if (text.size() > longest_quote) return std::nullopt;
  const std::string lower = lowercase(text);
  std::optional<std::string> best;
  std::size_t best_distance = (lower.size() / 3) + 1;
  for (const std::string& name : names) {
    const std::size_t distance = edit_distance(lower, name);
    if (distance >= best_distance) continue;
    best = name;
    best_distance = distance;
  }
  return best;
}

std::string suggest(std::string_view text, const std::vector<std::string>& names) {
  if (const auto name = nearest(text, names)) return "Did you mean " + quote(*name) + "?";
  return "Use " + one_of(names) + ".";
}

std::string out_of_range(std::string_view number, std::int64_t low, std::int64_t high) {
  return "Expected a whole number from " + std::to_string(low) + " to " + std::to_string(high) +
         ", not " + std::string(number) + ".";
}

std::string too_many(std::size_t entries, std::size_t limit) {
  return "There are " + std::to_string(entries) + " entries, and the limit is " +
         std::to_string(limit) + ".";
}

std::string off_board(Cell cell, const LevelDesign& design) {
  return to_text(cell) + " is off the board, which ends at " +
         to_text(Cell{design.width - 1, design.height - 1}) + ".";
}

std::optional<int> parse_count(std::string_view digits, int low, int high) {
  const auto count = parse_number<int>(digits);
  return count >= low && count <= high ? count : std::nullopt;
}

}  // namespace tercet::wording
