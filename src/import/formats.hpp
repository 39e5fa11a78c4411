// Tells the formats apart by their content, since a pipe has no name and ".json" may be either.
#pragma once

#include "import/legend.hpp"
#include "import/source.hpp"

namespace tercet::importing {

// `text` is that of the source's file.
void read_any_format(Source& source, std::string_view text, const Mapping& mapping,
                     const Legend& legend);

}  // namespace tercet::importing
