// Text as people type it into cells and fields.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tercet::importing {

// Without the spaces around it, non-breaking ones too.
std::string_view trimmed(std::string_view text);

// The trimmed parts between any of `separators`, without empty ones.
std::vector<std::string_view> parts_of(std::string_view text, std::string_view separators);

bool is_digits(std::string_view text);

// "3" for "3.0" or "3,00", as a column of numbers may be saved. Any other text stays as it is, and
// so does "3.000", which may mean three thousand.
std::string_view without_zero_fraction(std::string_view text);

// Lowercase and with hyphens, for the name of a file. It may be empty.
std::string slug(std::string_view name);

bool looks_like_xml(std::string_view text);

}  // namespace tercet::importing
