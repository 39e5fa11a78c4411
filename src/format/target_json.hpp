// A wanted win rate, as a level and a pack's curve write it.
#pragma once

#include "format/reader.hpp"
#include "tercet/level.hpp"

namespace tercet::format {

// One rate, or a list of the lowest and the highest.
Target read_target(Reader& reader, const Field& field);
Json target_json(Target target);

// A number from 0 to 1.
double read_rate(Reader& reader, const Field& field);

}  // namespace tercet::format
