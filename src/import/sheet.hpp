// The levels in a spreadsheet: each has its keys, then its board, then any further layers.
#pragma once

#include <string_view>

#include "import/legend.hpp"
#include "import/source.hpp"

namespace tercet::importing {

// The legend tells a tile from a key or a title.
void read_sheet(Source& source, std::string_view text, const Mapping& mapping,
                const Legend& legend);

}  // namespace tercet::importing
