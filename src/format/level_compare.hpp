// Whether two levels are the same to a player.
#pragma once

#include "tercet/level.hpp"

namespace tercet::format {

// Labels do not count, nor the order of lists whose order plays no part, nor whether a default is
// spelled out.
bool plays_alike(const Level& left, const Level& right);

}  // namespace tercet::format
