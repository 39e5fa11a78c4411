// Reading names and numbers, and putting messages into words.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tercet/level.hpp"

namespace tercet::wording {

// ASCII only, so that no locale changes what a level means.
std::string lowercase(std::string_view text);

// In double quotes, and cut short if it is long.
std::string quote(std::string_view text);

// "a, b or c".
std::string one_of(const std::vector<std::string>& names);

// The name that `text` is most likely a slip for, if any is close.
std::optional<std::string> nearest(std::string_view text, const std::vector<std::string>& names);

// A sentence that offers the nearest name, or else all of them.
std::string suggest(std::string_view text, const std::vector<std::string>& names);

// Sentences that refuse a number outside `low` to `high`, a list that is too long, and a cell.
std::string out_of_range(std::string_view number, std::int64_t low, std::int64_t high);
std::string too_many(std::size_t entries, std::size_t limit);
std::string off_board(Cell cell, const LevelDesign& design);

// A number that fits the type, and nothing else. `form` is what `std::from_chars` takes.
template <class Number>
std::optional<Number> parse_number(std::string_view text, auto... form) {
  Number number{};
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number, form...);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return number;
}

// Digits alone, with a value from `low` to `high`.
std::optional<int> parse_count(std::string_view digits, int low, int high);

// Whether this byte of UTF-8 is the first of its character.
constexpr bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

}  // namespace tercet::wording
