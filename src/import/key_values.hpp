// The value of a level's key, from what a person typed into a cell or a field.
#pragma once

#include <string_view>

#include "format/json_tree.hpp"
#include "tercet/result.hpp"

namespace tercet::importing {

// As in "20", "40%" or "jelly, red 20". What it cannot make out stays as it is where the level's
// reader has the better words for what is wrong.
Result<format::Json> value_for_key(std::string_view key, const format::Json& typed);

}  // namespace tercet::importing
