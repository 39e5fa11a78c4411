// Text for files that promise UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace tercet::cli {

// With U+FFFD for each byte that is not part of a character.
std::string valid_utf8(std::string_view text);

}  // namespace tercet::cli
