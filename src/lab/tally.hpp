// A playtest's exact counts as text, to carry the result of a range of games from a worker to
// whoever adds the ranges up. Both ends must be the same version: it is not a format to store.
#pragma once

#include <string>
#include <string_view>

#include "tercet/playtest.hpp"

namespace tercet::lab {

std::string write_tally(const PlaytestResult& result);
// Fails unless the text is the tally of a level of this shape.
Result<PlaytestResult> read_tally(std::string_view text, const Level& level);

}  // namespace tercet::lab
