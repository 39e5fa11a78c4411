// Writes a mapping for its reader to fill in.
#pragma once

#include "import/findings.hpp"
#include "import/import.hpp"

namespace tercet::importing {

// From what an import without a mapping has met.
MappingDraft draft_from(const Findings& findings);

}  // namespace tercet::importing
