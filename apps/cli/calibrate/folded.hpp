// Text as people compare it.
#pragma once

#include <optional>
#include <string>

namespace tercet::cli {

// The same for texts that differ only in letter case, in how an accent is encoded, or in invisible
// characters and kinds of space. None if the text is not UTF-8.
std::optional<std::string> folded(const std::string& text);

}  // namespace tercet::cli
