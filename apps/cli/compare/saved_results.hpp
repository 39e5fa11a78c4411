// The results of an earlier playtest, from its JSON or its CSV.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "compare/sides.hpp"
#include "format/file_kind.hpp"

namespace tercet::cli {

inline constexpr std::size_t max_saved_bytes = format::max_file_bytes;

// At least one row. None if the text is of another kind. Throws `BadInput`.
std::optional<std::vector<SideRow>> read_saved_results(std::string_view text,
                                                       const std::string& path);

}  // namespace tercet::cli
