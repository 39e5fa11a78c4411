// New rows for `grid` or a key like it, in the way that the author wrote the old ones.
#pragma once

#include <string>
#include <vector>

#include "format/json_tree.hpp"

namespace tercet::format {

// Each cell's token as Tercet writes it, except that a gap is "#" in every layer.
using TokenRows = std::vector<std::vector<std::string>>;

// `written` is a list of rows that mean `before`. The result means `after`, with the same
// separators, alignment and mark for gaps, and the same spelling of cells that have not changed.
Json restyle_rows(const Json& written, const TokenRows& before, const TokenRows& after);

}  // namespace tercet::format
