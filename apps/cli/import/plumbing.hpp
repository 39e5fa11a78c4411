// What the importer needs from the disk and from the system's libraries.
#pragma once

#include <string>
#include <vector>

#include "import/host.hpp"

namespace tercet::cli {

// Each path that it opens is added to `opened`.
importing::Host import_host(std::vector<std::string>& opened);

}  // namespace tercet::cli
