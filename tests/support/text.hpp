// Cutting and joining the lines and rows that tests are written in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tercet::test {

// Parts are trimmed of spaces, and empty ones are left out.
std::vector<std::string> parts_of(std::string_view text, std::string_view separator);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

}  // namespace tercet::test
