// A map of the Tiled editor.
#pragma once

#include "import/source.hpp"

namespace tercet::importing {

void read_tiled_map(Source& source, const Json& map);

}  // namespace tercet::importing
