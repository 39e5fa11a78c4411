// Changes the values that tuning sets in a level's text, and no other byte of it.
#pragma once

#include <string>
#include <string_view>

#include "tercet/level.hpp"
#include "tercet/result.hpp"

namespace tercet::format {

// `text` with the `moves`, goal counts and `stars` of `tuned`. A key that it lacks is added in the
// style of those around it. Fails unless the result reads back as exactly `tuned`.
Result<std::string> edit_level(std::string_view text, const LevelDesign& tuned);

}  // namespace tercet::format
